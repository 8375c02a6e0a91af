/** Counts from 0, the leftmost. */
export type Peg = number;

export const PEGS: readonly Peg[] = [0, 1, 2];

/** Steps count from 1, and disks from 0, the smallest. */
export interface Move {
  readonly step: bigint;
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** The third peg, given two different ones. */
export function sparePeg(one: Peg, other: Peg): Peg {
  return 3 - one - other;
}

/** A move in one byte, so that millions can be kept. */
export const packed = (from: Peg, to: Peg): number => (from << 4) | to;
export const sourceOf = (move: number): Peg => move >> 4;
export const targetOf = (move: number): Peg => move & 15;
