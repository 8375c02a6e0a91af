import type { Hop } from "../../hanoi/move.ts";
import type { Puzzle } from "../../hanoi/rules.ts";
import { CLASSIC } from "../../hanoi/variants.ts";
import { COLOURS, colourOf } from "../../write/board.ts";
import { isTower } from "../state/puzzle.ts";

/** A taller tower shows only its lowest digits. */
const MAX_DIGITS = 10;

/** The base in which each step raises the digit of the disk that moves, or null if this solution has none. */
export function counterBase({ rules, start, goal }: Puzzle): 2 | 3 | null {
  if (!isTower(start) || start.length === 0) return null;
  if (rules === CLASSIC && isTower(goal)) return 2;
  // Between neighbours, all positions lie on one path, which runs from a tower at one end to a tower at the other.
  return rules.name === "adjacent" && start[0] !== 1 ? 3 : null;
}

/** A digit over each disk. The digit of the `last` move is marked. */
export function counterMarkup(step: bigint, base: number, disks: number, last: Hop | null): string {
  const digits = [...step.toString(base).padStart(disks, "0").slice(-MAX_DIGITS)].map((digit, index, shown) => {
    const disk = shown.length - 1 - index;
    const tag =
      `<svg viewBox="0 0 24 14" aria-hidden="true"><rect width="24" height="14" rx="5" fill="${colourOf(disk)}"/>` +
      `<text x="12" y="7" dy=".35em" text-anchor="middle" fill="${COLOURS.ink}">${disk}</text></svg>`;
    return `<span>${disk === last?.disk ? `<mark>${digit}</mark>` : `<b>${digit}</b>`}${tag}</span>`;
  });
  return (disks > MAX_DIGITS ? "<span><b>…</b></span>" : "") + digits.join("");
}
