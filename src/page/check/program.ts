// The textbook's recursion in Python, with a pupil's slip and its fix.
import { type LikelyBug, type Slip, TEXTBOOK } from "../../grade/likely-bug.ts";

export interface ProgramLine {
  readonly kind: "same" | "slip" | "fix";
  readonly code: string;
}

/** Without its `fix` lines this is the pupil's program, and without its `slip` lines a right one. */
export function correctedProgram({ slip, pegs }: LikelyBug, disks: number, names: readonly string[]): ProgramLine[] {
  const stopsAtOne = slip.onlyIn !== undefined || slip.base === "silent" || slip.base === "no-return";
  const linesOf = (differences: Slip): (string | false)[] => {
    const { top, first, second, print, onlyIn, base, order } = { ...TEXTBOOK, ...differences };
    const printIn = (place: Slip["onlyIn"]): string =>
      `print(n, ${(onlyIn && onlyIn !== place ? TEXTBOOK.print : print).join(", ")})`;
    // By name, so that the fix holds whatever order the pupil's own parameters have.
    const passing = (values: readonly string[]): string =>
      values.map((value, at) => `${TEXTBOOK.top[at]}=${value}`).join(", ");
    const move = `  ${printIn("recursive-case")}`;
    return [
      "def hanoi(n, source, target, spare):",
      (!stopsAtOne || slip.base === "no-return") && `  if n ${base === "late" ? "<" : "=="} 0: return`,
      stopsAtOne && "  if n == 1:",
      stopsAtOne && base !== "silent" && `    ${printIn("base-case")}`,
      stopsAtOne && base !== "no-return" && "    return",
      order === "before" && move,
      `  hanoi(n - 1, ${passing(first)})`,
      !order && move,
      `  hanoi(n - 1, ${passing(second)})`,
      order === "after" && move,
      "",
      `hanoi(${disks}, ${passing(top.map((role) => JSON.stringify(names[pegs[role]])))})`,
    ];
  };
  const right = linesOf({});
  return linesOf(slip).flatMap((code, index) => {
    const versions = code === right[index] ? { same: code } : { slip: code, fix: right[index] };
    return Object.entries(versions).flatMap(([kind, code]) => (code === false ? [] : ({ kind, code } as ProgramLine)));
  });
}
