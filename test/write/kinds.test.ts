import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import app from "../../src/index.ts";
import { solve } from "../../src/library.ts";
import { documentOf } from "../oracle.ts";
import { anyStep, FORMATS, KINDS, puzzlesOfKind } from "../support/arbitraries.ts";

const textOf = async (path, init) => new TextDecoder().decode(await (await app.request(path, init)).arrayBuffer());
const jsonOf = async (path, init) => JSON.parse(await textOf(path, init));
const pathOf = (puzzle, rest) => `/api/moves?${new URLSearchParams({ ...puzzle, ...rest })}`;

describe.each(KINDS)("$pegs pegs, $rule", (kind) => {
  test("any excerpt in any format has the oracle's text, its exact length, and every range of it", async () => {
    const sizes = fc.oneof(puzzlesOfKind(kind, 30), puzzlesOfKind(kind, 130), puzzlesOfKind(kind, 1000));
    await fc.assert(
      fc.asyncProperty(
        sizes,
        fc.constantFrom(...FORMATS),
        anyStep,
        fc.nat(),
        fc.nat(),
        async (puzzle, format, seed, one, other) => {
          const solution = solve(puzzle);
          const after = seed % (solution.length + 1n);
          const limit = format === "trace" ? Math.floor(40_000 / (puzzle.n + 20)) : 6000;
          const expected = documentOf(
            format,
            solution.positionAfter(after),
            [...solution.moves(after).take(limit)],
            after,
            kind,
          );
          const path = pathOf(puzzle, { format, after, limit });
          const whole = await app.request(path);
          expect(whole.headers.get("Content-Length")).toBe(String(expected.length));
          expect((await whole.text()) === expected).toBe(true);
          if (expected === "") return;
          const [start, end] = [one, other].map((at) => at % expected.length).sort((a, b) => a - b);
          const part = await app.request(path, { headers: { Range: `bytes=${start}-${end}` } });
          expect((await part.text()) === expected.slice(start, end + 1)).toBe(true);
        },
      ),
      { numRuns: 20 },
    );
  });

  test.each(FORMATS)("what is written as %s is graded as optimal", async (format) => {
    const puzzle = { ...kind, n: kind.pegs === 3 ? 4 : 12 };
    const body = await textOf(pathOf(puzzle, { format }));
    const report = await jsonOf(`/api/check?${new URLSearchParams(puzzle)}`, { method: "POST", body });
    expect(report).toMatchObject({ verdict: "optimal", movesRead: Number(report.shortest), notes: [] });
  });
});

test.each([
  { pegs: 4, n: 500 },
  { pegs: 5, n: 1000 },
  { rule: "adjacent", n: 25 },
  { rule: "cyclic", n: 28 },
])("the last bytes of %j, far beyond what could be written, are its last lines", async (puzzle) => {
  const solution = solve(puzzle);
  const after = solution.length - 30n;
  for (const format of ["trace", "ndjson"]) {
    const expected = documentOf(format, solution.positionAfter(after), [...solution.moves(after)], after, puzzle);
    expect(await textOf(pathOf(puzzle, { format }), { headers: { Range: `bytes=-${expected.length}` } })).toBe(
      expected,
    );
  }
});

test("each kind has its own ETag, and its links keep the kind", async () => {
  const head = async (query) => (await app.request(`/api/moves?${query}`, { method: "HEAD" })).headers;
  const queries = ["", "&pegs=4", "&pegs=5", "&rule=adjacent", "&rule=cyclic"].map((kind) => `n=3&to=2&limit=1${kind}`);
  const tags = await Promise.all(queries.map(async (query) => (await head(query)).get("ETag")));
  expect(new Set(tags).size).toBe(5);
  expect((await head("n=3&to=2&limit=1&pegs=3&rule=classic")).get("ETag")).toBe(tags[0]);
  expect((await head("from=[[0,1],[],[],[]]&to=right&limit=1")).get("Link")).toContain(
    "?from=00&to=3&limit=1&after=1&pegs=4>",
  );
});

test.each([
  ["n=2&pegs=5&from=middle&to=E", { position: "22", pegs: [[], [], [0, 1], [], []], total: "3" }],
  ["from=[[1],[],[],[0]]", { position: "03", total: "3", proven: true }],
  ["n=30&pegs=6", { proven: false }],
  ["n=2&pegs=2", { code: "out-of-range", detail: "pegs must be from 3 to 9." }],
  ["n=2&pegs=4&from=middle", { code: "invalid-position" }],
  ["pegs=5&from=[[1],[],[],[0]]", { code: "invalid-position" }],
  ["n=2&pegs=4&rule=cyclic", { status: 400, code: "rule-needs-three-pegs", parameter: "rule" }],
  ["pegs=4&from=01230123012", { status: 422, code: "too-many-positions" }],
  ["n=2&to=any", { code: "invalid-position" }],
])("/api/position?%s", async (query, expected) =>
  expect(await jsonOf(`/api/position?${query}`)).toMatchObject(expected),
);

test("a host that keeps every chunk of several downloads at once gets the right bytes", async () => {
  const puzzles = [{ n: 14 }, { n: 14, to: 1 }, { n: 50, pegs: 4 }];
  const downloads = FORMATS.flatMap((format) => puzzles.map((puzzle) => ({ format, puzzle, chunks: [] })));
  const readers = await Promise.all(
    downloads.map(async ({ format, puzzle }) => (await app.request(pathOf(puzzle, { format }))).body.getReader()),
  );
  for (let isOpen = true; isOpen; ) {
    const results = await Promise.all(readers.map((reader) => reader.read()));
    results.forEach(({ value }, index) => void (value && downloads[index].chunks.push(value)));
    isOpen = results.some(({ done }) => !done);
  }
  for (const { format, puzzle, chunks } of downloads) {
    const expected = documentOf(format, "0".repeat(puzzle.n), [...solve(puzzle).moves()], 0n, puzzle);
    expect((await new Blob(chunks).text()) === expected, format).toBe(true);
  }
  expect(Math.max(...downloads.map(({ chunks }) => chunks.length))).toBeGreaterThan(3);
});
