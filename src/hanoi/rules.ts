import type { Peg } from "./move.ts";

export const RULE_NAMES = ["classic", "adjacent", "cyclic"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export const MIN_PEGS = 3;
export const MAX_PEGS = 9;

/** A kind of puzzle. */
export interface Rules {
  readonly name: RuleName;
  readonly pegs: number;
  /** Whether a disk may go straight between two different pegs. */
  allows(from: Peg, to: Peg): boolean;
}

/** Any rule but `classic` needs three pegs. */
export function rulesFor(name: RuleName, pegs: number): Rules {
  const allows = (from: Peg, to: Peg): boolean =>
    name === "classic" || (name === "adjacent" ? Math.abs(from - to) === 1 : to === (from + 1) % 3);
  return { name, pegs, allows };
}

/** The article's puzzle. */
export const CLASSIC = rulesFor("classic", 3);
