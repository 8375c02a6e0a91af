import type { Leg, Way } from "./leg.ts";
import type { Peg } from "./move.ts";
import type { Position } from "./position.ts";

export const RULE_NAMES = ["classic", "adjacent", "cyclic"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export const MIN_PEGS = 3;
export const MAX_PEGS = 9;

/** Picks one of some options. */
export type Choose = <Option>(options: readonly Option[]) => Option;

/** A kind of puzzle, as a grammar of legs. Cursors, lengths and writers know nothing else about it. */
export interface Rules {
  readonly name: RuleName;
  readonly pegs: number;
  /** Whether a disk may go straight between two different pegs. */
  allows(from: Peg, to: Peg): boolean;
  /** The shortest way known. Null where finding it would take too large a search. */
  way(start: Position, goal: Position): Way | null;
  /** The parts of a leg of several moves, in order. */
  split(leg: Leg): Leg[];
  /** Equal for two legs that make the same moves, but for which disks and pegs play the parts. */
  shapeOf(leg: Leg): string;
  /** Gives a way to draw positions at a distance from a tower on `peg`. No distance may pass another tower's. */
  samplerAtDistance(disks: number, peg: Peg): (distance: bigint, choose: Choose) => Position;
}

export interface Puzzle {
  readonly rules: Rules;
  readonly start: Position;
  readonly goal: Position;
}

export function pegsOf({ pegs }: Rules): Peg[] {
  return Array.from({ length: pegs }, (_, peg) => peg);
}
