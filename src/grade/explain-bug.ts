// A likely bug as a beginner needs it: in English, and as code. `names` are the list's names for its pegs.
import { type Call, type LikelyBug, type Role, type Slip, TEXTBOOK } from "./likely-bug.ts";

/** A line of Python. It is marked where the slip is, or the fix. */
export interface CodeLine {
  readonly text: string;
  readonly isMarked: boolean;
}

const BASE_CASES = {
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

/** The textbook's program with the slip, and without it. */
export function listingsOf(
  { slip, pegs }: LikelyBug,
  names: readonly string[],
): Record<"slipped" | "fixed", CodeLine[]> {
  const listing = (program: Slip): CodeLine[] => {
    const { top, first, second, print, base, order } = { ...TEXTBOOK, ...program };
    const line = (text: string, mark?: unknown): CodeLine => ({ text, isMarked: Boolean(mark) });
    const call = (roles: Call, mark: unknown): CodeLine => line(`    hanoi(n - 1, ${roles.join(", ")})`, mark);
    const printing = (indent: string, place: Slip["onlyIn"], mark: unknown): CodeLine => {
      const isSlipped = slip.print && (slip.onlyIn ?? place) === place;
      return line(`${indent}print(n, ${(isSlipped ? print : TEXTBOOK.print).join(", ")})`, isSlipped || mark);
    };
    const atOne = [
      line("    if n == 1:", base),
      ...(base === "silent" ? [] : [printing("        ", "base-case", slip.base === "silent")]),
      ...(base === "no-return" ? [] : [line("        return", slip.base === "no-return")]),
    ];
    const atZero = [line(`    if n ${base === "late" ? "<" : "=="} 0:`, slip.base === "late"), line("        return")];
    const steps = [call(first, slip.first), call(second, slip.second)];
    steps.splice(order ? { before: 0, after: 2 }[order] : 1, 0, printing("    ", "recursive-case", slip.order));
    return [
      line("def hanoi(n, source, target, spare):"),
      ...(slip.onlyIn || slip.base === "silent" ? atOne : slip.base === "no-return" ? [...atZero, ...atOne] : atZero),
      ...steps,
      line(""),
      line(`hanoi(n, ${top.map((role) => JSON.stringify(names[pegs[role]])).join(", ")})`, slip.top),
    ];
  };
  return { slipped: listing(slip), fixed: listing({}) };
}
