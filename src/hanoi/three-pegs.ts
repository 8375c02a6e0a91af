// Three pegs, with some or all of the moves between them allowed. A disk goes straight if it may, and otherwise by
// the third peg. That is shortest for the classic, adjacent and cyclic rules, but not for every set of moves.
import { type Leg, longer, moveLeg, type Way, wayAlong } from "./leg.ts";
import { PEGS, type Peg, sparePeg } from "./move.ts";
import { largestMisplaced, type Position, pegOf, stackedHeight, towerOn } from "./position.ts";
import type { Choose, RuleName, Rules } from "./rules.ts";

/** How one disk changes pegs. The smaller disks must be a tower on `before`, and are left as one on `after`. */
interface Crossing {
  readonly before: Peg;
  readonly legs: Leg[];
  readonly after: Peg;
}

const SPARES = PEGS.map((peg) => [peg]);

export function threePegs(name: RuleName, allows: Rules["allows"]): Rules {
  // Under each rule, a tower's length depends only on whether its largest disk may go straight.
  const straightSizes: Pick<Leg, "length" | "moveCount">[] = [];
  const roundaboutSizes: typeof straightSizes = [];
  const isAllowed = PEGS.flatMap((from) => PEGS.map((to) => from !== to && allows(from, to)));
  const goesStraight = (from: Peg, to: Peg): boolean => isAllowed[3 * from + to] as boolean;

  /** Every rule allows the move from peg 0 to peg 1. Those that forbid any forbid the one from 0 to 2. */
  function measureUpTo(disks: number): void {
    for (let disk = straightSizes.length; disk < disks; disk++) {
      const [near, far] = [wayAlong(partsOf(disk, 0, 1)).length, wayAlong(partsOf(disk, 0, 2)).length];
      straightSizes.push({ length: near, moveCount: Number(near) });
      roundaboutSizes.push({ length: far, moveCount: Number(far) });
    }
  }

  /** The transfer of disks 0 to `disk`, which must have been measured. */
  function tower(disk: number, from: Peg, to: Peg): Leg {
    const { length, moveCount } = (goesStraight(from, to) ? straightSizes : roundaboutSizes)[disk] as Leg;
    return { smallest: 0, disk, from, to, spares: SPARES[sparePeg(from, to)] as Peg[], length, moveCount };
  }

  function straight(disk: number, from: Peg, to: Peg): Crossing {
    return { before: sparePeg(from, to), legs: [moveLeg(disk, from, to)], after: sparePeg(from, to) };
  }

  function roundabout(disk: number, from: Peg, to: Peg): Crossing {
    const out = moveLeg(disk, from, sparePeg(from, to));
    const on = moveLeg(disk, sparePeg(from, to), to);
    return { before: to, legs: disk > 0 ? [out, tower(disk - 1, to, from), on] : [out, on], after: from };
  }

  function crossing(disk: number, from: Peg, to: Peg): Crossing {
    return goesStraight(from, to) ? straight(disk, from, to) : roundabout(disk, from, to);
  }

  function partsOf(disk: number, from: Peg, to: Peg): Leg[] {
    const { before, legs, after } = crossing(disk, from, to);
    if (disk === 0) return legs;
    const parts = [tower(disk - 1, from, before)];
    for (const leg of legs) parts.push(leg);
    parts.push(tower(disk - 1, after, to));
    return parts;
  }

  /** From a position to a tower of its `height` smallest disks, worked out from the last leg to the first. */
  function gather(position: Position, height: number, peg: Peg): Leg[] {
    const stacked = Math.min(height, stackedHeight(position));
    const backwards: Leg[] = [];
    let target = peg;
    for (let disk = height - 1; disk >= stacked; disk--) {
      if (position[disk] === target) continue;
      const { before, legs, after } = crossing(disk, pegOf(position, disk), target);
      backwards.push(tower(disk - 1, after, target));
      while (legs.length > 0) backwards.push(legs.pop() as Leg);
      target = before;
    }
    if (stacked > 0 && position[0] !== target) backwards.push(tower(stacked - 1, pegOf(position, 0), target));
    return backwards.reverse();
  }

  /** From a tower of `height` disks to a position. A cyclic way cannot be run backwards, so this is no gathering. */
  function scatter(peg: Peg, height: number, position: Position): Leg[] {
    const stacked = Math.min(height, stackedHeight(position));
    const forwards: Leg[] = [];
    let source = peg;
    for (let disk = height - 1; disk >= stacked; disk--) {
      if (position[disk] === source) continue;
      const { before, legs, after } = crossing(disk, source, pegOf(position, disk));
      forwards.push(tower(disk - 1, source, before));
      for (const leg of legs) forwards.push(leg);
      source = after;
    }
    if (stacked > 0 && position[0] !== source) forwards.push(tower(stacked - 1, source, pegOf(position, 0)));
    return forwards;
  }

  /**
   * Only the largest misplaced disk has a choice. Where it may go either way, the roundabout one is sometimes
   * shorter (Hinz; Romik, arXiv math/0310109). On a tie it goes straight.
   */
  function way(start: Position, goal: Position): Way {
    const disk = largestMisplaced(start, goal);
    if (disk < 0) return wayAlong([]);
    measureUpTo(disk + 1);
    const [from, to] = [pegOf(start, disk), pegOf(goal, disk)];
    const by = ({ before, legs, after }: Crossing): Way =>
      wayAlong(gather(start, disk, before).concat(legs, scatter(after, disk, goal)));
    const usual = by(crossing(disk, from, to));
    const hasChoice = allows(from, to) && allows(from, sparePeg(from, to)) && allows(sparePeg(from, to), to);
    const other = hasChoice ? by(roundabout(disk, from, to)) : usual;
    return other.length < usual.length ? other : usual;
  }

  /** No position of so many disks is farther from a tower on `peg` than the farthest other tower is. */
  function reach(disks: number, peg: Peg): bigint {
    if (disks === 0) return 0n;
    const [one, other] = [tower(disks - 1, (peg + 1) % 3, peg), tower(disks - 1, (peg + 2) % 3, peg)];
    return longer(one.length, other.length);
  }

  /** Puts each disk, largest first, on a peg that leaves the smaller ones a distance within their reach. */
  function positionAt(disks: number, peg: Peg, distance: bigint, choose: Choose): Position {
    measureUpTo(disks);
    const position = towerOn(peg, disks);
    let rest = { target: peg, distance };
    for (let disk = disks - 1; disk >= 0; disk--) {
      const options = PEGS.map((from) => {
        if (from === rest.target) return { ...rest, from };
        const { before } = crossing(disk, from, rest.target);
        const opening = disk > 0 ? tower(disk - 1, from, before).length : 0n;
        return { target: before, distance: rest.distance - (tower(disk, from, rest.target).length - opening), from };
      });
      const chosen = choose(options.filter((each) => each.distance >= 0n && each.distance <= reach(disk, each.target)));
      position[disk] = chosen.from;
      rest = chosen;
    }
    return position;
  }

  return {
    name,
    pegs: 3,
    allows,
    way,
    split: ({ disk, from, to }) => partsOf(disk, from, to),
    shapeOf: ({ smallest, disk, from, to }) => `${name} ${disk - smallest} ${from}${to}`,
    samplerAtDistance: (disks, peg) => (distance, choose) => positionAt(disks, peg, distance, choose),
  };
}
