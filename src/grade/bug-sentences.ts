// A likely bug in English, as a beginner needs it. `names` are the list's names for its pegs.
import { type LikelyBug, type Role, TEXTBOOK } from "./likely-bug.ts";

export const BASE_CASES = {
  silent:
    "The base case seems to return at n = 1 without printing, so the smallest disk never moves. Print its move before returning, or return at n = 0.",
  late: "The recursion seems to stop a level late, and so moves a disk 0. At n = 0, return without printing.",
  "no-return":
    "The base case seems not to return, so the smallest disk's moves are printed twice. Return after printing at n = 1.",
};

/** Speaks of what a call does and not of its arguments' order, because textbooks differ in that. */
export function explainBug({ slip, pegs }: LikelyBug, names: readonly string[]): string {
  const { top, print, onlyIn, base, order } = slip;
  const way = ([from, to]: readonly Role[]): string => `from the ${from} to the ${to}`;
  if (base) return BASE_CASES[base];
  if (order) return `The move seems to be printed ${order} both recursive calls. Print it between them.`;
  if (top) {
    const peg = (role: Role): string | undefined => names[pegs[role]];
    return `The recursion is right, but the outermost call seems to move the tower from ${peg(top[0])} to ${peg(top[1])}. Pass ${peg("source")} as the source, ${peg("target")} as the target and ${peg("spare")} as the spare.`;
  }
  if (print) {
    const place = onlyIn ? { "base-case": " in the base case", "recursive-case": " between the calls" }[onlyIn] : "";
    return `The print statement${place} seems to name a move ${way(print)}. Make it print the source and then the target.`;
  }
  const sentences = (["first", "second"] as const).flatMap((which) => {
    const [call, right] = [slip[which], TEXTBOOK[which]];
    if (!call) return [];
    return `The ${which} recursive call seems to move the smaller disks ${way(call)}. Reorder its pegs so that they go ${way(right)}, by way of the ${right[2]}.`;
  });
  return sentences.join(" ");
}
