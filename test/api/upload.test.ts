import { expect, test } from "vitest";
import { readUpload } from "../../src/api/upload.ts";

const post = (body, headers) =>
  new Request("http://hanoi.test/api/check", { method: "POST", body, headers, duplex: "half" });
const encode = (text) => new TextEncoder().encode(text);
const encodeUtf16 = (text) => new Uint8Array(Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0)).buffer);

function inPieces(bytes, size, type) {
  const pull = (controller) => {
    if (bytes.length > 0) controller.enqueue(bytes.slice(0, size));
    else controller.close();
    bytes = bytes.subarray(size);
  };
  return new ReadableStream({ type, pull });
}

// Over two pages. With the indents, a page ends inside a character at each of its bytes.
const LONG = ["", " ", "  ", "   "].map((indent) => indent + "🗼".repeat(140_000));

test.each([undefined, "bytes"])("a stream of type %s gives its text, however it is cut", async (type) => {
  const cases = [...LONG.map((text) => [text, 100_003]), ["手順\nA C", 1], ["", 1], ["A".repeat(2 ** 18), 2 ** 18]];
  for (const [text, size] of cases) {
    for (const bytes of [encode(text), encode(`\ufeff${text}`), encodeUtf16(`\ufeff${text}`)]) {
      expect((await readUpload(post(inPieces(bytes, size, type)))) === text).toBe(true);
    }
  }
});

test("a character that the end cuts off is not dropped", async () => {
  expect(await readUpload(post(encode("A 右").subarray(0, -1)))).toBe("A \ufffd");
});

test("a long file comes whole out of a form", async () => {
  const form = new FormData();
  form.append("file", new Blob([LONG[1]]), "moves.txt");
  expect((await readUpload(post(form))) === LONG[1]).toBe(true);
});

test("parts are counted once, also where a page ends inside a boundary", async () => {
  const part = (name, text) => `--xyz\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${text}\r\n`;
  for (let before = 0; before <= 6; before++) {
    const first = part("note", "x".repeat(2 ** 18 - before - part("note", "").length));
    const upload = (parts) => {
      const body = `${first}${part("note", "x").repeat(parts - 2)}${part("moves", "A C")}--xyz--\r\n`;
      return readUpload(post(body, { "Content-Type": "multipart/form-data; boundary=xyz" })).catch(({ code }) => code);
    };
    expect([await upload(100), await upload(101)]).toEqual(["A C", "ambiguous-upload"]);
  }
});

test.each([undefined, "bytes"])("a stream of type %s that breaks is not graded", async (type) => {
  const body = new ReadableStream({ type, pull: (controller) => controller.error(new Error("reset")) });
  await expect(readUpload(post(body))).rejects.toMatchObject({ code: "incomplete-body" });
});
