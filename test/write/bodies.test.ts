import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { puzzleNamed, solutionOf } from "../../src/input/puzzle.ts";
import { solve } from "../../src/library.ts";
import { cached, MAX_CACHE_BYTES } from "../../src/write/cache.ts";
import { excerptOf } from "../../src/write/excerpt.ts";
import { FORMATS as DEFINITIONS } from "../../src/write/formats.ts";
import { lengthOf, limitWithin } from "../../src/write/length.ts";
import { movesBody } from "../../src/write/moves-body.ts";
import { plainText } from "../../src/write/plain.ts";
import { documentOf, PEG_PAIRS, recursion } from "../oracle.ts";
import { anyStep, FORMATS, puzzles } from "../support/arbitraries.ts";

function excerpt(format, { n, from = "", to = "" }, after = 0n, limit = undefined) {
  const solution = solutionOf(puzzleNamed({ n, from: String(from), to: String(to) }));
  return excerptOf(solution, DEFINITIONS[format], after, limit);
}

const decoder = new TextDecoder();
const read = (body, start = 0, end = body.length) =>
  Array.from(body.chunks(start, end), (chunk) => decoder.decode(chunk)).join("");

/** Names the first difference, since a diff of megabytes helps nobody. */
function expectSame(actual, expected) {
  if (actual === expected) return;
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const around = (text) => text.slice(Math.max(0, at - 80), at + 80);
  expect(around(actual), `at byte ${at}`).toBe(around(expected));
}

function expectFastIsPlain(part) {
  const body = movesBody(part);
  const plain = plainText(part);
  expect([body.length, lengthOf(part)]).toEqual([plain.length, plain.length]);
  expectSame(read(body), plain);
  return { body, plain };
}

describe.each(FORMATS)("%s", (format) => {
  test("both writers match the recursion for whole towers", () => {
    for (const [from, to] of PEG_PAIRS) {
      for (const n of [0, 1, 2, 3, 4, 5, 8, ...(from === 0 ? [10 + to] : [])]) {
        const { plain } = expectFastIsPlain(excerpt(format, { n, from, to }));
        expectSame(plain, documentOf(format, String(from).repeat(n), [...recursion(n, from, to)]));
      }
    }
  });

  test("any excerpt has the oracle's text, its exact length, and every slice of it", async () => {
    const sizes = fc.oneof(puzzles(1, 14), puzzles(1, 70), puzzles(1, 1000));
    await fc.assert(
      fc.property(sizes, anyStep, fc.nat(1500), fc.nat(), fc.nat(), (puzzle, seed, most, one, other) => {
        const solution = solve(puzzle);
        const after = seed % (solution.length + 1n);
        const limit = format === "trace" && puzzle.n > 70 ? most % 150 : most;
        const { body, plain } = expectFastIsPlain(excerpt(format, puzzle, after, BigInt(limit)));
        expectSame(
          plain,
          documentOf(format, solution.positionAfter(after), [...solution.moves(after).take(limit)], after),
        );
        const [start, end] = [one, other].map((at) => at % (plain.length + 1)).sort((a, b) => a - b);
        expectSame(read(body, start, end), plain.slice(start, end));
      }),
      { numRuns: 40 },
    );
  });

  test("every single byte of a short document can be asked for", () => {
    const { body, plain } = expectFastIsPlain(excerpt(format, { n: 5 }));
    expect(Array.from(plain, (_, at) => read(body, at, at + 1)).join("")).toBe(plain);
  });

  test("the fast writer holds across chunk edges", () => {
    const moves = { judge: 300_000n, csv: 90_000n }[format] ?? 30_000n;
    for (const puzzle of [{ n: 20 }, { n: 21, from: "012210120210122101201", to: "210201102210011220121" }]) {
      const { body } = expectFastIsPlain(excerpt(format, puzzle, 12_345n, moves));
      expect([...body.chunks(0, body.length)].filter((chunk) => chunk.length > 90_000).length).toBeGreaterThan(1);
    }
  });

  test("the fast writer holds across powers of ten, 2^32, 2^53, and where leading digits change", () => {
    const powers = Array.from({ length: 19 }, (_, index) => 10n ** BigInt(index + 1));
    for (const edge of [...powers, 2n ** 31n, 2n ** 32n, 2n ** 53n, 3n * 10n ** 8n, 1234n * 10n ** 12n, 56_780_000n]) {
      expectFastIsPlain(excerpt(format, { n: 64 }, edge > 600n ? edge - 600n : 0n, 1200n));
    }
    for (const edge of [10n ** 300n, 2n ** 999n, 2n ** 100n])
      expectFastIsPlain(excerpt(format, { n: 1000 }, edge - 100n, 200n));
  });

  test("far into a body too long to write, a byte range holds the lines that a seek by step finds", async () => {
    await fc.assert(
      fc.property(puzzles(45, 1000), anyStep, fc.bigInt(1n, 10n ** 12n), (puzzle, seed, skipped) => {
        const solution = solve(puzzle);
        fc.pre(solution.length > skipped + 100n);
        const after = seed % (solution.length - skipped - 50n);
        const whole = excerpt(format, puzzle, after, skipped + 40n);
        const tail = excerpt(format, puzzle, after + skipped, 40n);
        const lines = plainText(tail).slice(DEFINITIONS[format].head(40n).length);
        const body = movesBody(whole);
        expectSame(read(body, body.length - lines.length, body.length), lines);

        // The lengths of the two parts, each measured on its own descent, add up to the whole.
        const bare = (part) => lengthOf(part) - DEFINITIONS[format].head(part.count).length;
        const frame = format === "json" ? 1 : 0;
        expect(bare(excerpt(format, puzzle, after, skipped)) + lines.length - frame).toBe(bare(whole));
      }),
      { numRuns: 15 },
    );
  });

  test("limitWithin names a limit that fits, and wastes less than two lines", async () => {
    await fc.assert(
      fc.property(puzzles(1, 40), fc.integer({ min: 30, max: 5000 }), (puzzle, bytes) => {
        const limit = BigInt(limitWithin(excerpt(format, puzzle), bytes));
        expect(plainText(excerpt(format, puzzle, 0n, limit)).length).toBeLessThanOrEqual(bytes);
        const more = excerpt(format, puzzle, 0n, limit + 2n);
        if (more.count === limit + 2n) expect(plainText(more).length).toBeGreaterThan(bytes);
      }),
    );
  });
});

test("a length is known up to the last byte below 2^53", () => {
  // Four bytes a move, after a count of 16 digits and its line feed.
  const most = (2n ** 53n - 1n - 17n) / 4n;
  expect(lengthOf(excerpt("judge", { n: 64 }, 0n, most))).toBe(Number(4n * most + 17n));
  expect(lengthOf(excerpt("judge", { n: 64 }, 0n, most + 1n))).toBeNull();
});

test("the template cache forgets before it outgrows its bound", () => {
  let builds = 0;
  const megabyte = () => {
    builds++;
    return new Uint8Array(2 ** 20);
  };
  cached("first", megabyte);
  cached("first", megabyte);
  expect(builds).toBe(1);
  for (let index = 0; index < MAX_CACHE_BYTES / 2 ** 20; index++) cached(`filler ${index}`, megabyte);
  builds = 0;
  cached("first", megabyte);
  expect(builds).toBe(1);
});
