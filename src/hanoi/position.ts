import type { Peg } from "./move.ts";
import type { Rules } from "./rules.ts";

export const MAX_DISKS = 1000;

/** The peg of each disk, smallest disk first. Every such array is a legal position. */
export type Position = Uint8Array;

/** The disks on each peg, top disk first. */
export type Stacks = number[][];

export interface Puzzle {
  readonly rules: Rules;
  readonly start: Position;
  readonly goal: Position;
}

export function towerOn(peg: Peg, disks: number): Position {
  return new Uint8Array(disks).fill(peg);
}

export function pegOf(position: Position, disk: number): Peg {
  return position[disk] as Peg;
}

/** One digit per disk, largest disk first, as in OEIS A055662. */
export function digitsOf(position: Position): string {
  return position.toReversed().join("");
}

/** Leaves out the disks below `smallest`. */
export function stacksOf(position: Position, pegs: number, smallest = 0): Stacks {
  const stacks: Stacks = Array.from({ length: pegs }, () => []);
  for (let disk = smallest; disk < position.length; disk++) stacks[pegOf(position, disk)]?.push(disk);
  return stacks;
}
