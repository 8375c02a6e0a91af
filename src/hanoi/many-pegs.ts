// Four pegs or more. Towers travel by Frame and Stewart's method, which is shortest for four pegs (Bousch 2014)
// and the best known beyond. No formula is known for any other position, so those are searched.
import { type Leg, type Way, wayAlong } from "./leg.ts";
import type { Peg } from "./move.ts";
import { largestMisplaced, type Position, pegOf, stackedHeight } from "./position.ts";
import type { Rules } from "./rules.ts";
import { isSearchable, samplerAtDistanceOf, search } from "./search.ts";

/** How a tower travels: its number of moves, and how many of its disks are set aside while the rest cross. */
interface Method {
  readonly moveCount: number;
  readonly aside: number;
}

/** By the number of spare pegs, then by height. Doubles will do: 1,000 disks on four pegs take under 2^50 moves. */
const methods: Method[][] = [];

/** Each further disk joins the part where it costs less, and on a tie the part that is set aside. */
function methodFor(spares: number, height: number): Method {
  if (spares === 1) return { moveCount: 2 ** height - 1, aside: height - 1 };
  methods[spares] ??= [
    { moveCount: 0, aside: 0 },
    { moveCount: 1, aside: 0 },
  ];
  const known = methods[spares];
  for (let disks = known.length; disks <= height; disks++) {
    const settingAside = (aside: number): Method => ({
      moveCount: 2 * (known[aside] as Method).moveCount + methodFor(spares - 1, disks - aside).moveCount,
      aside,
    });
    const { aside } = known[disks - 1] as Method;
    const [same, more] = [settingAside(aside), settingAside(aside + 1)];
    known.push(more.moveCount <= same.moveCount ? more : same);
  }
  return known[height] as Method;
}

function transfer(smallest: number, disk: number, from: Peg, to: Peg, spares: readonly Peg[]): Leg {
  const moveCount = smallest === disk ? 1 : methodFor(spares.length, disk - smallest + 1).moveCount;
  return { smallest, disk, from, to, spares, length: BigInt(moveCount), moveCount };
}

/** The top disks wait on the first spare, whose place among the spares goes to the peg that they do not need. */
function split({ smallest, disk, from, to, spares }: Leg): Leg[] {
  const waiting = spares[0] as Peg;
  const crossing = smallest + methodFor(spares.length, disk - smallest + 1).aside;
  return [
    transfer(smallest, crossing - 1, from, waiting, spares.with(0, to)),
    transfer(crossing, disk, from, to, spares.slice(1)),
    transfer(smallest, crossing - 1, waiting, to, spares.with(0, from)),
  ];
}

function wayOver(pegs: number, start: Position, goal: Position): Way | null {
  const height = largestMisplaced(start, goal) + 1;
  if (height === 0) return wayAlong([]);
  if (stackedHeight(start) < height || stackedHeight(goal) < height) {
    return isSearchable(pegs, height) ? wayAlong(search(pegs, start.slice(0, height), goal.slice(0, height))) : null;
  }
  const [from, to] = [pegOf(start, 0), pegOf(goal, 0)];
  const spares = Array.from({ length: pegs }, (_, peg) => peg).filter((peg) => peg !== from && peg !== to);
  // The tests search every tower that can be searched, and find no shorter way.
  return wayAlong([transfer(0, height - 1, from, to, spares)], pegs === 4 || isSearchable(pegs, height));
}

export function manyPegs(pegs: number): Rules {
  return {
    name: "classic",
    pegs,
    allows: () => true,
    way: (start, goal) => wayOver(pegs, start, goal),
    split,
    shapeOf: ({ smallest, disk, spares }) => `${spares.length} spares ${disk - smallest}`,
    samplerAtDistance: (disks, peg) => samplerAtDistanceOf(pegs, disks, peg),
  };
}
