import type { Peg } from "./move.ts";

export const MAX_DISKS = 1000;

/** The peg of each disk, smallest disk first. Every such array is a legal position. */
export type Position = Uint8Array;

/** The disks on each peg, top disk first. */
export type Stacks = number[][];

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

export function stacksOf(position: Position, pegs: number): Stacks {
  const stacks: Stacks = Array.from({ length: pegs }, () => []);
  for (let disk = 0; disk < position.length; disk++) stacks[pegOf(position, disk)]?.push(disk);
  return stacks;
}

/** How many of the smallest disks stand in one tower. */
export function stackedHeight(position: Position): number {
  let height = 0;
  while (height < position.length && position[height] === position[0]) height++;
  return height;
}

/** The largest disk on which two positions differ, or -1. */
export function largestMisplaced(one: Position, other: Position): number {
  let disk = one.length - 1;
  while (disk >= 0 && one[disk] === other[disk]) disk--;
  return disk;
}

/** The peg that holds every disk, if one does. */
export function towerPeg(position: Position): Peg | undefined {
  return stackedHeight(position) === position.length ? position[0] : undefined;
}
