import * as fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../src/library.ts";
import { A000225, A001511, A055662, A060571, A060572 } from "../facts.ts";
import { PEG_PAIRS, play, recursion } from "../oracle.ts";
import { anyStep, puzzles } from "../support/arbitraries.ts";

test.each(PEG_PAIRS)("whole solutions from %i to %i are the recursion's, and end on the goal", (from, to) => {
  for (let n = 0; n <= 9; n++) {
    const solution = solve({ n, from, to });
    const expected = [...recursion(n, from, to)].map((move, index) => ({ step: BigInt(index + 1), ...move }));
    expect([...solution.moves()]).toEqual(expected);
    expect(solution.positionAfter(solution.length)).toBe(String(to).repeat(n));
  }
});

test("lengths are exact", () => {
  expect(A000225.map((_, n) => String(solve({ n }).length))).toEqual(A000225);
  expect(solve({ n: 54 }).length).toBe(18014398509481983n);
  expect(solve({ n: 100 }).length).toBe(1267650600228229401496703205375n);
});

test.each([
  { n: 8, to: 2 },
  { n: 9, to: 1 },
  { n: 1000, to: 2 },
])("moves and positions are the OEIS's for %o", (puzzle) => {
  const solution = solve(puzzle);
  const moves = A001511.map((_, index) => solution.moveAt(index + 1));
  expect(moves.map(({ disk }) => String(disk + 1))).toEqual(A001511);
  expect(moves.map(({ from }) => String(from))).toEqual(A060571);
  expect(moves.map(({ to }) => String(to))).toEqual(A060572);
  expect(A055662.map((_, steps) => solution.positionAfter(steps).replace(/^0+(?=.)/, ""))).toEqual(A055662);
});

test("up to 1,000 disks, a seek agrees with stepping, and every move is legal and shortens the way", async () => {
  await fc.assert(
    fc.property(puzzles(1, 1000), anyStep, fc.boolean(), (puzzle, seed, isFromEnd) => {
      const solution = solve(puzzle);
      const offset = seed % (solution.length + 1n);
      let after = isFromEnd ? solution.length - offset : offset;
      let position = solution.positionAfter(after);
      for (const move of solution.moves(after).take(20)) {
        after++;
        position = play(position, move);
        expect(move).toEqual(solution.moveAt(after));
        expect(position).toBe(solution.positionAfter(after));
      }
      expect(solve({ ...puzzle, from: position }).length).toBe(solution.length - after);
      expect(solution.positionAfter(solution.length)).toBe(puzzle.to);
    }),
    { numRuns: 30 },
  );
});
