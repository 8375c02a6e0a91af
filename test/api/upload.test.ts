import { expect, test } from "vitest";
import { jsonOf, post } from "../support/api.ts";

const encode = (text) => new TextEncoder().encode(text);
const bytes = (...parts) =>
  Uint8Array.from(parts.flatMap((part) => (typeof part === "string" ? [...encode(part)] : part)));
const utf16 = (text) => new Uint8Array(Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0)).buffer);
const upload = (part) => {
  const form = new FormData();
  form.append("moves", part);
  return form;
};

// "B ← A" and so on, which read the other way round if the arrow is dropped.
const arrows = (arrow) => bytes("B ", arrow, " A\nC ", arrow, " A\nC ", arrow, " B\n");
const SHIFT_JIS = arrows([0x81, 0xa9]);
const percentEncoded = (all) => `moves=${Array.from(all, (byte) => `%${byte.toString(16).padStart(2, "0")}`).join("")}`;

test.each([
  ["shift_jis", SHIFT_JIS],
  ["Shift_JIS", upload(new Blob([SHIFT_JIS]))],
  ["sjis", percentEncoded(SHIFT_JIS)],
  ["gbk", arrows([0xa1, 0xfb])],
  ["euc-kr", arrows([0xa1, 0xe7])],
  ["windows-1252", bytes("A ", [0x96], "> B\nA ", [0x96], "> C\nB ", [0x96], "> C")],
  ["utf-16le", utf16("A B\nA C\nB C")],
])("bytes in %s are refused until it is named", async (encoding, body) => {
  expect(await post("n=2", body)).toMatchObject({
    status: 422,
    code: "wrong-encoding",
    detail: expect.stringContaining("encoding="),
  });
  expect(await post(`n=2&encoding=${encoding}`, body)).toMatchObject({ solved: true, movesRead: 3 });
});

test("a step refuses them too, and reads them", async () => {
  const turn = (query) =>
    jsonOf(`/api/step?from=00${query}`, { method: "POST", body: bytes("B ", [0x81, 0xa9], " A") });
  expect((await turn("")).code).toBe("wrong-encoding");
  expect((await turn("&encoding=shift_jis")).position).toBe("01");
});

test("a byte-order mark outranks the parameter", async () => {
  for (const body of [encode("\ufeffC ← A"), utf16("\ufeffC ← A")])
    expect((await post("n=1&encoding=shift_jis", body)).solved).toBe(true);
});

test("a picture is not text in any encoding, and an unknown label is a bad parameter", async () => {
  const picture = bytes([0x89], "PNG\r\n\x1a\n\0\0\0\rIHDR A C");
  for (const query of ["n=1", "n=1&encoding=windows-1252"]) expect((await post(query, picture)).code).toBe("not-text");
  expect(await post("n=1&encoding=ansi", "A C")).toMatchObject({ status: 400, code: "unknown-encoding" });
});

test("a character that the end cuts off is refused, as is a field that the runtime could not decode", async () => {
  expect((await post("n=1", encode("A C 右").subarray(0, -1))).code).toBe("wrong-encoding");
  const body = bytes('--x\r\nContent-Disposition: form-data; name="moves"\r\n\r\n', [...SHIFT_JIS], "\r\n--x--\r\n");
  expect((await post("n=2", body, { "Content-Type": "multipart/form-data; boundary=x" })).code).toBe("wrong-encoding");
});

test.each([0, 1, 2, 3, 4, 5])("an arrow may lie across the pages of a long body, %i bytes on", async (shift) => {
  const text = `${" ".repeat(shift)}${"B←A\nA←B\n".repeat(50_000)}C←A`;
  expect(await post("n=1", text)).toMatchObject({ solved: true, movesRead: 100_001 });
});

test("a host's own stream is read, though it is no byte stream", async () => {
  const { app } = await import("../../src/api/app.ts");
  const body = ReadableStream.from(Array.from(encode("C←A"), (byte) => Uint8Array.of(byte)));
  const response = await app.request("/api/check?n=1", { method: "POST", body, headers: { "Content-Length": "5" } });
  expect((await response.json()).solved).toBe(true);
});

test("a stream that breaks is not graded", async () => {
  const { app } = await import("../../src/api/app.ts");
  const body = new ReadableStream({ pull: (controller) => controller.error(new Error("reset")) });
  const response = await app.request("/api/check?n=1", { method: "POST", body });
  expect(await response.json()).toMatchObject({ status: 400, code: "incomplete-body" });
});

const MULTIPART = { "Content-Type": 'multipart/form-data; boundary="x"' };
/** As .NET's HttpClient writes it, with no quotes around names. */
const unquoted = (fields) =>
  `${Object.entries(fields)
    .map(
      ([name, value]) =>
        `--x\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Disposition: form-data; name=${name}\r\n\r\n${value}\r\n`,
    )
    .join("")}--x--\r\n`;

test("parts whose names have no quotes are parts all the same", async () => {
  expect(await post("n=2", unquoted({ moves: "A B\nA C\nB C" }), MULTIPART)).toMatchObject({ solved: true });
  expect(await post("n=1", unquoted({ to: "B", moves: "A C" }), MULTIPART)).toMatchObject({
    status: 400,
    parameter: "to",
  });
  const asked = JSON.stringify({ role: "user", content: "[[1,0,2]]" });
  expect((await post("n=1", unquoted({ moves: asked }), MULTIPART)).code).toBe("no-moves");
});

test.each([
  ["plain text", "A C", MULTIPART],
  ["a body that lacks its end", unquoted({ moves: "A C" }).slice(0, -7), MULTIPART],
  ["another boundary", unquoted({ moves: "A C" }), { "Content-Type": "multipart/form-data; boundary=y" }],
  ["no boundary", unquoted({ moves: "A C" }), { "Content-Type": "multipart/form-data" }],
  ["parts under another type", unquoted({ moves: "A C" }), { "Content-Type": "text/plain" }],
])("a multipart upload is never graded raw: %s", async (_name, body, headers) => {
  expect(await post("n=1", body, headers)).toMatchObject({ status: 422, code: "invalid-multipart" });
});

test("a declared charset is used, unless the query names an encoding", async () => {
  const iso2022 = arrows([0x1b, 0x24, 0x42, 0x22, 0x2b, 0x1b, 0x28, 0x42]);
  const typed = (charset) => ({ "Content-Type": `text/plain; charset=${charset}` });
  expect((await post("n=2", iso2022, typed("ISO-2022-JP"))).solved).toBe(true);
  expect((await post("n=2", upload(new Blob([SHIFT_JIS], { type: "text/plain; charset=shift_jis" })))).solved).toBe(
    true,
  );
  expect((await post("n=2&encoding=shift_jis", SHIFT_JIS, typed("utf-8"))).solved).toBe(true);
  expect(await post("n=1", "A C", typed("ansi"))).toMatchObject({ code: "unknown-encoding", parameter: "charset" });
});

test("a form with two lists is not graded as its first", async () => {
  expect((await post("n=1", "moves=AC&moves=AB")).code).toBe("ambiguous-upload");
});

test("JSON that names another puzzle is refused as a body", async () => {
  expect(await post("n=1", '{"moves": [[1,0,2]], "n": 3}')).toMatchObject({
    status: 422,
    code: "misplaced-parameter",
    parameter: "n",
  });
});
