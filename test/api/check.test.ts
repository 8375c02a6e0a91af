import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import app from "../../src/index.ts";
import { check } from "../../src/library.ts";
import { recursion } from "../oracle.ts";
import { post, textOf } from "../support/api.ts";
import { FORMATS, puzzles } from "../support/arbitraries.ts";

const TWO_DISKS = "A B\nA C\nB C\n";
const TREES = ["oak", "ash", "elm"];
const MAX_BYTES = 16 * 1024 * 1024;

test("a report, in full", async () => {
  expect(await post("n=2", "A C\nA C\n")).toEqual({
    verdict: "illegal",
    solved: false,
    movesRead: 2,
    legalMoves: 1,
    shortest: "3",
    remaining: "3",
    position: "02",
    firstDetour: { moveNumber: 1, line: 1, column: 1, text: "A C", best: { step: "1", disk: 0, from: 0, to: 1 } },
    firstIllegal: {
      moveNumber: 2,
      line: 2,
      column: 1,
      text: "A C",
      reason: "larger-on-smaller",
      detail: "The top disk on peg A is larger than the top disk on peg C.",
    },
    read: {
      notation: "lines",
      line: 1,
      lists: 1,
      pegBase: null,
      diskBase: null,
      cut: false,
      pegNames: null,
      template: "{from} {to}",
    },
    proven: true,
    notes: [],
    certain: true,
    score: 0,
  });
});

test("a doubted pass is not solved, until its doubt is settled", async () => {
  const text = [...recursion(3, 0, 2)]
    .map(({ from, to }) => [from, to].map((peg) => TREES[peg]).join(" -> "))
    .join("\n");
  const doubted = { verdict: "optimal", solved: false, certain: false, score: 0 };
  const report = await post("n=3", text);
  expect(report).toMatchObject(doubted);
  expect(report.notes).toMatchObject([{ code: "guessed-names", settle: { pegNames: TREES.join() } }]);
  expect(check(text, { n: 3 })).toMatchObject(doubted);
  expect(await post(`n=3&pegNames=${TREES}`, text)).toMatchObject({ solved: true, certain: true, score: 1 });
});

test.each(FORMATS)("whatever /api/moves writes as %s pipes back in as optimal", async (format) => {
  const expectOptimal = async (query, extra = "") => {
    const report = await post(query + extra, await textOf(`/api/moves?${query}&format=${format}`));
    expect([report.verdict, String(report.movesRead), report.read.cut]).toEqual(["optimal", report.shortest, false]);
  };
  for (const n of [0, 1, 2, 3, 11])
    for (const ends of ["", "&from=1", "&from=2&to=1"]) await expectOptimal(`n=${n}${ends}`);
  const base = { csv: "&pegBase=0", judge: "&pegBase=1" }[format];
  await fc.assert(
    fc.asyncProperty(puzzles(1, 7), (puzzle) => expectOptimal(String(new URLSearchParams(puzzle)), base)),
  );
  await expectOptimal(`from=${"1".repeat(996)}0120&to=1`, base);
});

describe("wrapped text is unwrapped", () => {
  const form = (...parts) => {
    const data = new FormData();
    for (const part of parts) data.append(...part);
    return data;
  };
  const utf16 = (isLittle) => {
    const view = new DataView(new ArrayBuffer(2 * TWO_DISKS.length + 2));
    [...`\ufeff${TWO_DISKS}`].forEach(
      (character, index) => void view.setUint16(2 * index, character.charCodeAt(0), isLittle),
    );
    return view.buffer;
  };

  test.each([
    ["UTF-8 with a mark", `\ufeff${TWO_DISKS}`],
    ["UTF-16LE", utf16(true)],
    ["UTF-16BE", utf16(false)],
    ["a JSON string", JSON.stringify(TWO_DISKS)],
    ["a JSON string in an object", JSON.stringify({ moves: TWO_DISKS }, null, 2)],
    ["a form field", new URLSearchParams({ n: "2", moves: TWO_DISKS })],
    ["a form field with raw brackets", "moves=[[1%2C0%2C1]%2C[2%2C0%2C2]%2C[1%2C1%2C2]]"],
    ["an assignment that only looks like a form", "moves=[[1,0,1],[2,0,2],[1,1,2]]"],
    ["a multipart field called answer", form(["answer", TWO_DISKS])],
    ["a multipart field", form(["note", "A C"], ["moves", TWO_DISKS])],
    ["a multipart file in UTF-16", form(["note", "A C"], ["upload", new Blob([utf16(true)]), "moves.txt"])],
  ])("%s", async (_name, body, headers) => {
    expect(await post("n=2", body, headers)).toMatchObject({ verdict: "optimal", movesRead: 3 });
  });

  test("a parameter in the form is not ignored", async () => {
    expect(await post("n=2", new URLSearchParams({ to: "1", moves: TWO_DISKS }))).toMatchObject({
      status: 400,
      parameter: "to",
    });
  });

  test("a compressed body, and an upload of very many parts, are refused", async () => {
    expect(await post("n=2", TWO_DISKS, { "Content-Encoding": "gzip" })).toMatchObject({
      status: 415,
      code: "unsupported-encoding",
    });
    expect((await post("n=2", TWO_DISKS, { "Content-Encoding": "Identity" })).verdict).toBe("optimal");
    const parts = (count) => form(["moves", TWO_DISKS], ...Array(count - 1).fill(["note", "x"]));
    expect([(await post("n=2", parts(100))).verdict, (await post("n=2", parts(101))).code]).toEqual([
      "optimal",
      "ambiguous-upload",
    ]);
  });

  test("two files are not guessed between", async () => {
    const files = form(["a", new Blob(["A B"]), "a.txt"], ["b", new Blob(["A C"]), "b.txt"]);
    expect((await post("n=2", files)).code).toBe("ambiguous-upload");
  });
});

test("characters of several bytes survive wherever a long body is cut into pieces", async () => {
  for (const indent of ["", " ", "  "]) {
    expect(await post("n=1", indent + "Ａ→Ｂ\nＢ→Ａ\n".repeat(30_000))).toMatchObject({
      movesRead: 60_000,
      legalMoves: 60_000,
    });
  }
});

describe("the size limit", () => {
  function endlessBody() {
    const counter = { bytes: 0 };
    const pull = (controller) => {
      counter.bytes += 2 ** 20;
      controller.enqueue(new Uint8Array(2 ** 20).fill(10));
    };
    return { counter, body: new ReadableStream({ pull }, { highWaterMark: 0 }) };
  }

  test.each([
    // 17 MiB are read to find the body too large. What is left is discarded, as far as 100 MB.
    [{}, (17 + 96) * 2 ** 20],
    [{ "Content-Length": String(MAX_BYTES + 1) }, 96 * 2 ** 20],
    [{ "Content-Length": "100000001" }, 0],
  ])("an endless body with headers %j gets 413 after %i bytes", async (headers, bytes) => {
    const { counter, body } = endlessBody();
    const response = await app.request("/api/check?n=2", { method: "POST", body, headers });
    expect([response.status, (await response.json()).code, counter.bytes]).toEqual([413, "body-too-large", bytes]);
  });

  test("exactly 16 MiB is graded", async () => {
    expect((await post("n=2", TWO_DISKS.padEnd(MAX_BYTES))).verdict).toBe("optimal");
    expect((await post("n=2", TWO_DISKS.padEnd(MAX_BYTES + 1))).status).toBe(413);
  });
});
