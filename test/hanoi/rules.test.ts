import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { search } from "../../src/hanoi/search.ts";
import { check, solve } from "../../src/library.ts";
import { A005665, A007664, A007665 } from "../facts.ts";
import { allPositions, distancesFrom, distancesTo, frameStewart, neighbours, play, shortestPaths } from "../oracle.ts";
import { anyStep, KINDS, puzzlesOfKind } from "../support/arbitraries.ts";
import { outcome, printed } from "../support/lists.ts";

const asText = (moves) => printed(moves, "%F %T");
const replayed = (from, moves, kind) => moves.reduce((position, move) => position && play(position, move, kind), from);

describe.each(KINDS)("$pegs pegs, $rule", (kind) => {
  const small = { 3: 4, 4: 3 }[kind.pegs] ?? 2;

  test("every pair of small positions is solved as breadth-first search solves it", () => {
    const faults = [];
    for (let n = 1; n <= small; n++) {
      for (const from of allPositions(n, kind.pegs)) {
        for (const [to, distance] of distancesFrom(from, kind)) {
          const solution = solve({ ...kind, n, from, to });
          const moves = [...solution.moves()];
          const isRight = replayed(from, moves, kind) === to && solution.length === BigInt(distance) && solution.proven;
          if (!isRight || moves.length !== distance) faults.push([from, to]);
        }
      }
    }
    expect(faults).toEqual([]);
  });

  test("up to 1,000 disks, a seek agrees with stepping, and every move is legal", async () => {
    await fc.assert(
      fc.property(puzzlesOfKind(kind, 1000), anyStep, (puzzle, seed) => {
        const solution = solve(puzzle);
        let after = seed % (solution.length + 1n);
        let position = solution.positionAfter(after);
        for (const move of solution.moves(after).take(10)) {
          position = play(position, move, kind);
          expect([move, position]).toEqual([solution.moveAt(++after), solution.positionAfter(after)]);
        }
        expect(solution.positionAfter(solution.length)).toBe(puzzle.to);
      }),
      { numRuns: 15 },
    );
  });

  test("a wandering player's first detour, and a best move, are breadth-first search's", async () => {
    const whims = fc.array(fc.nat(30), { minLength: 1, maxLength: 30 });
    await fc.assert(
      fc.property(puzzlesOfKind(kind, small + 1), whims, (puzzle, choices) => {
        const distances = distancesTo(puzzle.to, kind);
        const visited = [puzzle.from];
        const moves = choices.map((choice) => {
          const options = neighbours(visited.at(-1), kind).sort(
            (a, b) => distances.get(a.next) - distances.get(b.next),
          );
          visited.push(options[choice < 22 ? 0 : choice % options.length].next);
          return options.find(({ next }) => next === visited.at(-1));
        });
        const left = visited.map((position) => distances.get(position));
        const detour = left.findIndex((distance, index) => index > 0 && distance >= left[index - 1]);

        const { verdict, remaining, firstDetour } = check(asText(moves), puzzle);
        expect(verdict).toBe(left.at(-1) > 0 ? "unfinished" : detour > 0 ? "longer" : "optimal");
        expect([remaining, firstDetour?.moveNumber ?? -1]).toEqual([BigInt(left.at(-1)), detour]);
        if (firstDetour?.best)
          expect(distances.get(play(visited[detour - 1], firstDetour.best, kind))).toBe(left[detour - 1] - 1);
      }),
      { numRuns: 20 },
    );
  });
});

test("lengths are the OEIS's", () => {
  expect(A007664.map((_, n) => String(solve({ n, pegs: 4 }).length))).toEqual(A007664);
  expect(A007665.map((_, index) => String(solve({ n: index + 1, pegs: 5 }).length))).toEqual(A007665);
  expect(A005665.map((_, n) => String(solve({ n, rule: "cyclic", to: 1 }).length))).toEqual(A005665);
  expect(solve({ n: 15, pegs: 4 }).length).toBe(129n);
  expect(solve({ n: 1000, rule: "adjacent" }).length).toBe(3n ** 1000n - 1n);
});

describe.each([
  [4, 10],
  [5, 8],
  [6, 7],
  [7, 7],
  [8, 6],
  [9, 6],
])("%i pegs, searched up to %i disks", (pegs, limit) => {
  test("a tower takes the best of Frame and Stewart's splits, and its moves are legal", () => {
    for (const n of [1, 2, 11, 37, 1000]) expect(solve({ n, pegs }).length).toBe(BigInt(frameStewart(n, pegs)));
    const moves = [...solve({ n: 40, pegs, from: 2, to: 1 }).moves()];
    expect(replayed("2".repeat(40), moves, { pegs })).toBe("1".repeat(40));
  });

  test("a tower is proven just where no search finds a shorter way", () => {
    for (let n = 1; n <= limit; n++) {
      const { length } = search(pegs, new Uint8Array(n), new Uint8Array(n).fill(1));
      expect(solve({ n, pegs })).toMatchObject({ length: BigInt(length), proven: true });
    }
    expect(solve({ n: limit + 1, pegs }).proven).toBe(pegs === 4);
  });

  test("larger disks that are in place do not count, and one disk more is refused", () => {
    const from = "01".padEnd(limit, "230");
    const moves = [...solve({ pegs, from: "3".repeat(500) + from, to: 3 }).moves()];
    expect(replayed(from, moves, { pegs })).toBe("3".repeat(limit));
    expect(() => solve({ pegs, from: `0${from}`, to: 3 })).toThrow(new RegExp(`reaches ${limit} disks`));
  });
});

test("each of the 40 shortest ways of five disks on four pegs is optimal", () => {
  const kind = { pegs: 4 };
  const ways = shortestPaths("00000", distancesTo("33333", kind), kind);
  expect(ways.map((way) => check(asText(way), { n: 5, pegs: 4 }).verdict)).toEqual(Array(40).fill("optimal"));
});

test("beyond the search, the verdict is exact and the distances are left out", () => {
  const puzzle = { n: 20, pegs: 5 };
  const moves = [...solve(puzzle).moves()];
  const wasted = [
    { from: 0, to: 1 },
    { from: 1, to: 0 },
  ];
  expect(check(asText(moves), puzzle)).toMatchObject({ verdict: "optimal", proven: false, remaining: 0n });
  expect(check(asText([...wasted, ...moves]), puzzle)).toMatchObject({ verdict: "longer", remaining: 0n });
  expect(check(asText(moves.slice(0, 9)), puzzle)).toMatchObject({
    verdict: "unfinished",
    remaining: null,
    firstDetour: null,
  });
  expect(check("A B\nA B", puzzle)).toMatchObject({ verdict: "illegal", firstIllegal: { moveNumber: 2 } });
  expect(outcome("A B", { pegs: 5, from: "01".repeat(10) }).code).toBe("too-many-positions");
});

test.each([
  ["A C", "adjacent", "forbidden-move"],
  ["C B", "cyclic", "forbidden-move"],
  ["C C", "cyclic", "same-peg"],
  ["B C", "cyclic", "empty-peg"],
])("%s under the %s rule is %s", (text, rule, reason) =>
  expect(check(text, { n: 2, rule }).firstIllegal.reason).toBe(reason),
);
