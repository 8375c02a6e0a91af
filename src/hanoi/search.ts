// Breadth-first search over any number of pegs. A position is numbered by reading its pegs as digits.
import { type Leg, moveLeg } from "./leg.ts";
import type { Peg } from "./move.ts";
import { largestMisplaced, type Position, pegOf, towerOn } from "./position.ts";
import type { Rules } from "./rules.ts";

export const MAX_POSITIONS = 2 ** 20;

/** The most disks that can be searched. */
export function searchableDisks(pegs: number): number {
  let disks = 0;
  while (isSearchable(pegs, disks + 1)) disks++;
  return disks;
}

export function isSearchable(pegs: number, disks: number): boolean {
  return pegs ** disks <= MAX_POSITIONS;
}

/** All positions of some disks. */
class Space {
  readonly size: number;
  /** Filled by `findNeighbours`. */
  readonly neighbours: Int32Array;
  readonly #pegs: number;
  readonly #disks: number;

  constructor(pegs: number, disks: number) {
    this.size = (pegs ** disks) | 0;
    this.neighbours = new Int32Array(pegs * pegs);
    this.#pegs = pegs;
    this.#disks = disks;
  }

  numberOf(position: Position): number {
    return position.reduceRight((number, peg) => number * this.#pegs + peg, 0);
  }

  positionOf(number: number): Position {
    return new Uint8Array(this.#disks).map((_, disk) => Math.floor(number / this.#pegs ** disk) % this.#pegs);
  }

  /** Returns how many there are. A disk may leave a peg that has no smaller one, for any other such peg. */
  findNeighbours(number: number): number {
    const { neighbours } = this;
    const pegs = this.#pegs;
    let open = (1 << pegs) - 1;
    let count = 0;
    for (let rest = number, weight = 1; weight < this.size && open & (open - 1); weight *= pegs) {
      const higher = (rest / pegs) | 0;
      const from = rest - higher * pegs;
      rest = higher;
      if (!(open & (1 << from))) continue;
      open ^= 1 << from;
      for (let left = open; left; left &= left - 1) {
        neighbours[count++] = number + (31 - Math.clz32(left & -left) - from) * weight;
      }
    }
    return count;
  }
}

/** The positions around an origin, a ring at a time. */
class Wave {
  /** For each position, its distance plus 1, or 0 if the wave has not reached it. */
  readonly marks: Uint8Array;
  ring: number[];
  readonly #space: Space;

  constructor(space: Space, origin: Position) {
    this.#space = space;
    this.marks = new Uint8Array(space.size);
    this.ring = [space.numberOf(origin)];
    this.marks[space.numberOf(origin)] = 1;
  }

  /** Adds a ring. It stops at the first position that the other wave has reached, and returns that. */
  spread(other?: Wave): number | undefined {
    const { marks } = this;
    const { neighbours } = this.#space;
    const ring: number[] = [];
    for (const number of this.ring) {
      const count = this.#space.findNeighbours(number);
      for (let index = 0; index < count; index++) {
        const next = neighbours[index] as number;
        if (marks[next] !== 0) continue;
        marks[next] = (marks[number] as number) + 1;
        if (other?.marks[next]) return next;
        ring.push(next);
      }
    }
    this.ring = ring;
    return undefined;
  }

  /** The positions from one that the wave has reached back to its origin. */
  trailFrom(number: number): Position[] {
    const { marks } = this;
    const space = this.#space;
    const trail = [number];
    for (let at = number; marks[at] !== 1; trail.push(at)) {
      const nearer = (marks[at] as number) - 1;
      at = space.neighbours.subarray(0, space.findNeighbours(at)).find((next) => marks[next] === nearer) as number;
    }
    return trail.map((each) => space.positionOf(each));
  }
}

/** A shortest way, searched from both ends. Which one it finds is part of the released bytes. */
export function search(pegs: number, start: Position, goal: Position): Leg[] {
  const space = new Space(pegs, start.length);
  const [out, back] = [new Wave(space, start), new Wave(space, goal)];
  let meeting: number | undefined;
  while (meeting === undefined) {
    const [smaller, other] = out.ring.length <= back.ring.length ? [out, back] : [back, out];
    meeting = smaller.spread(other);
  }
  const trail = [...out.trailFrom(meeting).reverse(), ...back.trailFrom(meeting).slice(1)];
  return trail.slice(1).map((position, index) => {
    const before = trail[index] as Position;
    const disk = largestMisplaced(before, position);
    return moveLeg(disk, pegOf(before, disk), pegOf(position, disk));
  });
}

export function samplerAtDistanceOf(pegs: number, disks: number, peg: Peg): ReturnType<Rules["samplerAtDistance"]> {
  const space = new Space(pegs, disks);
  const wave = new Wave(space, towerOn(peg, disks));
  const rings = [wave.ring];
  return (distance, choose) => {
    while (rings.length <= distance) {
      wave.spread();
      rings.push(wave.ring);
    }
    return space.positionOf(choose(rings[Number(distance)] as number[]));
  };
}
