/** Counts from 0, the leftmost. */
export type Peg = number;

export const PEGS: readonly Peg[] = [0, 1, 2];

export const letterOf = (peg: Peg): string => "ABCDEFGHI".charAt(peg);

/** A disk going from one peg to another. Disks count from 0, the smallest. */
export interface Hop {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** A hop with its place in a solution. Steps count from 1. */
export interface Move extends Hop {
  readonly step: bigint;
}

/** The third of three pegs, given two different ones. */
export function sparePeg(one: Peg, other: Peg): Peg {
  return 3 - one - other;
}

/** A move's pegs in one byte, so that millions can be kept. */
export const packed = (from: Peg, to: Peg): number => (from << 4) | to;
export const sourceOf = (move: number): Peg => move >> 4;
export const targetOf = (move: number): Peg => move & 15;
