import type { Hop, Peg } from "./move.ts";

/** A stretch of a solution: the transfer of disks `smallest` to `disk`, while all others rest. */
export interface Leg extends Hop {
  readonly smallest: number;
  /** The other pegs that it may use. */
  readonly spares: readonly Peg[];
  readonly length: bigint;
  /** The length as a double, which is exact below 2^53. A leg of 1 is a single move, and cannot be split. */
  readonly moveCount: number;
}

/** A way from a start to a goal, as O(n) legs. */
export interface Way {
  readonly legs: readonly Leg[];
  readonly length: bigint;
  /** False where the length is only the best known. */
  readonly proven: boolean;
}

const NO_PEGS: readonly Peg[] = [];

export function moveLeg(disk: number, from: Peg, to: Peg): Leg {
  return { smallest: disk, disk, from, to, spares: NO_PEGS, length: 1n, moveCount: 1 };
}

/** A leg's pegs, in the order of the parts that they play. */
export function rolesIn({ from, to, spares }: Leg): Peg[] {
  return [from, to, ...spares];
}

export function wayAlong(legs: readonly Leg[], proven = true): Way {
  // Single moves are counted apart, because adding 1 to a long bigint copies all of it.
  let singles = 0;
  let length = 0n;
  for (const leg of legs) {
    if (leg.moveCount === 1) singles++;
    else length += leg.length;
  }
  return { legs, length: length + BigInt(singles), proven };
}

export function longer(one: bigint, other: bigint): bigint {
  if (one > other) return one;
  return other;
}
