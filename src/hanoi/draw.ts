// Puzzles drawn from a seed. What a seed gives is promised for good, so nothing here may change the order of draws.
import { longer } from "./leg.ts";
import type { Peg } from "./move.ts";
import { digitsOf, type Position, towerOn } from "./position.ts";
import { Random } from "./random.ts";
import { type Puzzle, pegsOf, type Rules } from "./rules.ts";
import { Solution } from "./solution.ts";

/** What to draw. The disks must be at least one, and few enough for any search that the rules need. */
export interface Draw {
  readonly rules: Rules;
  readonly disks: number;
  readonly seed: string;
  /** Makes the start a tower on this peg, which is not `to`. */
  readonly from?: Peg | undefined;
  /** Makes the goal a tower on this peg. */
  readonly to?: Peg | undefined;
  /** From 1 to `longestWay`. */
  readonly distance?: bigint | undefined;
}

export interface Drawn extends Puzzle {
  readonly shortest: bigint;
}

/** Random pairs that are tried for a distance, before it is measured out from a tower. */
const PAIRS = 4;
/** Draws that are spent on avoiding a puzzle that has come before. Small puzzles run out. */
const REDRAWS = 20;
/** So many of the smallest disks tell puzzles apart well enough, and keep the record of them small. */
const KEY_DISKS = 32;

/** The longest way between whole towers, from `from` and to `to` where they are given. */
export function longestWay({ rules, disks, from, to }: Omit<Draw, "seed">): bigint {
  const lengths = (from === undefined ? pegsOf(rules) : [from]).flatMap((start) =>
    (to === undefined ? pegsOf(rules) : [to]).map(
      (goal) => rules.way(towerOn(start, disks), towerOn(goal, disks))?.length ?? 0n,
    ),
  );
  return lengths.reduce(longer);
}

/** Endless. */
export function* drawPuzzles(wanted: Draw): Generator<Drawn, never> {
  const draw = drawerFor(wanted);
  const random = new Random(wanted.seed);
  const seen = new Set<string>();
  const keyOf = ({ start, goal }: Puzzle): string =>
    digitsOf(start.subarray(0, KEY_DISKS)) + digitsOf(goal.subarray(0, KEY_DISKS));
  let redraws = REDRAWS;
  for (;;) {
    let puzzle = draw(random);
    for (let left = redraws; left > 0 && seen.has(keyOf(puzzle)); left--) puzzle = draw(random);
    if (seen.has(keyOf(puzzle))) redraws = Math.max(0, redraws - 1);
    seen.add(keyOf(puzzle));
    yield puzzle;
  }
}

function drawerFor(wanted: Draw): (random: Random) => Drawn {
  const { rules, disks, from, to, distance } = wanted;
  if (distance === undefined || (from !== undefined && to !== undefined)) return anyDistance(wanted);
  if (from === undefined) return exactDistance(wanted, distance);
  // A way from a tower is a way to one, run backwards. A cyclic way is then legal only in a mirror.
  const mirror = (peg: Peg): Peg => (rules.name === "cyclic" ? 2 - peg : peg);
  const backwards = exactDistance({ rules, disks, seed: wanted.seed, to: mirror(from) }, distance);
  return (random) => {
    const { start, goal } = backwards(random);
    return { rules, start: goal.map(mirror), goal: start.map(mirror), shortest: distance };
  };
}

function anySolution({ rules, disks, from, to }: Draw, random: Random): Solution {
  const anywhere = (): Position => new Uint8Array(disks).map(() => random.below(rules.pegs));
  return Solution.of({
    rules,
    start: from === undefined ? anywhere() : towerOn(from, disks),
    goal: to === undefined ? anywhere() : towerOn(to, disks),
  }) as Solution;
}

function anyDistance(wanted: Draw): (random: Random) => Drawn {
  return (random) => {
    for (;;) {
      const { puzzle, length } = anySolution(wanted, random);
      if (length > 0n) return { ...puzzle, shortest: length };
    }
  };
}

/** Any stretch of a shortest way is itself one, so a longer puzzle can be cut to size. */
function exactDistance(wanted: Draw, shortest: bigint): (random: Random) => Drawn {
  const { rules, disks, to } = wanted;
  const towers = (to === undefined ? pegsOf(rules) : [to])
    .map((peg) => ({ goal: towerOn(peg, disks), reach: longestWay({ rules, disks, to: peg }), peg }))
    .filter(({ reach }) => reach >= shortest)
    // Each tower in play keeps a search of its own.
    .slice(-3)
    .map((tower) => ({ ...tower, positionAt: rules.samplerAtDistance(disks, tower.peg) }));

  return (random) => {
    const stretchOf = (solution: Solution, after: bigint): Drawn => {
      const cursor = solution.cursorAfter(after);
      const start = cursor.position.slice();
      cursor.skip(shortest);
      return { rules, start, goal: cursor.position, shortest };
    };
    for (let tries = to === undefined ? PAIRS : 0; tries > 0; tries--) {
      const solution = anySolution(wanted, random);
      if (solution.length >= shortest) return stretchOf(solution, random.upTo(solution.length - shortest));
    }
    const { goal, reach, positionAt } = random.choose(towers);
    if (to !== undefined) return { rules, start: positionAt(shortest, random.choose), goal, shortest };
    const start = positionAt(shortest + random.upTo(reach - shortest), random.choose);
    return stretchOf(Solution.of({ rules, start, goal }) as Solution, 0n);
  };
}
