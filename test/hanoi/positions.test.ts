import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC } from "../../src/hanoi/variants.ts";
import { check, solve } from "../../src/library.ts";
import { A060589, A290004 } from "../facts.ts";
import { allPositions, distancesTo, neighbours, play, shortestPaths } from "../oracle.ts";
import { puzzles } from "../support/arbitraries.ts";

const asText = (moves) => moves.map(({ from, to }) => `${"ABC"[from]} ${"ABC"[to]}\n`).join("");

/** One of each set of positions that differ only in which peg is which: peg 0 comes first, and then peg 1. */
const upToSymmetry = (n) => allPositions(n).filter((position) => /^0+(?:1|$)/.test(position));

test.each([1, 2, 3, 4, 5])("pairs of %i-disk positions are solved as breadth-first search solves them", (n) => {
  const faults = [];
  let ties = 0;
  for (const to of n < 4 ? allPositions(n) : upToSymmetry(n)) {
    const distances = distancesTo(to);
    for (const from of allPositions(n)) {
      const solution = solve({ n, from, to });
      const moves = [...solution.moves()];
      const end = moves.reduce((position, move) => position && play(position, move), from);
      if (end !== to || moves.length !== distances.get(from) || solution.length !== BigInt(moves.length))
        faults.push([from, to]);

      const paths = shortestPaths(from, distances);
      if (paths.length === 1) continue;
      ties++;
      const largest = Math.max(...moves.map(({ disk }) => disk));
      if (moves.filter(({ disk }) => disk === largest).length !== 1) faults.push([from, to, "moves twice on a tie"]);
      if (paths.some((path) => check(asText(path), { from, to }).verdict !== "optimal"))
        faults.push([from, to, "grade"]);
    }
  }
  expect(faults).toEqual([]);
  expect(ties > 0).toBe(n > 1);
});

test("the largest disk moves twice when that is shorter", () => {
  expect([...solve({ from: "022", to: "200" }).moves()].map(({ disk }) => disk)).toEqual([2, 0, 1, 0, 2]);
});

function sumOfDistances(starts, to) {
  const goal = Uint8Array.from(to, Number).reverse();
  return starts.reduce((sum, start) => sum + CLASSIC.way(start, goal).length, 0n);
}
const startsOf = (n) => Array.from(n > 0 ? allPositions(n) : [""], (digits) => Uint8Array.from(digits, Number));

test("distances to a tower sum to OEIS A060589", () => {
  expect(A060589.map((_, n) => String(sumOfDistances(startsOf(n), "2".repeat(n))))).toEqual(A060589);
});

test("distances between all pairs sum to OEIS A290004", () => {
  const wiener = (n) => {
    const starts = startsOf(n);
    const sums = upToSymmetry(n).map((to) => (to.includes("1") ? 6n : 3n) * sumOfDistances(starts, to));
    return sums.reduce((one, other) => one + other) / 2n;
  };
  expect(A290004.map((_, index) => String(wiener(index + 1)))).toEqual(A290004);
});

test("the grader finds the first detour of a wandering player, and a best move, as breadth-first search does", async () => {
  const whims = fc.array(fc.nat(20), { minLength: 1, maxLength: 40 });
  await fc.assert(
    fc.property(puzzles(1, 5), whims, (puzzle, choices) => {
      const distances = distancesTo(puzzle.to);
      const visited = [puzzle.from];
      const moves = choices.map((choice) => {
        const options = neighbours(visited.at(-1)).sort((a, b) => distances.get(a.next) - distances.get(b.next));
        const move = options[choice < 15 ? 0 : choice % options.length];
        visited.push(move.next);
        return move;
      });
      const left = visited.map((position) => distances.get(position));
      const detour = left.findIndex((distance, index) => index > 0 && distance >= left[index - 1]);

      const report = check(asText(moves), puzzle);
      expect(report.verdict).toBe(left.at(-1) > 0 ? "unfinished" : detour > 0 ? "longer" : "optimal");
      expect(report).toMatchObject({
        position: visited.at(-1),
        remaining: BigInt(left.at(-1)),
        shortest: BigInt(left[0]),
      });
      expect(report.firstDetour?.moveNumber ?? -1).toBe(detour);
      if (detour < 0) return;
      const { best } = report.firstDetour;
      if (left[detour - 1] === 0) expect(best).toBeNull();
      else
        expect([best.step, distances.get(play(visited[detour - 1], best))]).toEqual([
          BigInt(detour),
          left[detour - 1] - 1,
        ]);
    }),
    { numRuns: 200 },
  );
});
