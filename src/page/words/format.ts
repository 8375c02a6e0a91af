import { type Hop, letterOf, type Peg } from "../../hanoi/move.ts";
import type { Solution } from "../../hanoi/solution.ts";
import { pegTag } from "../../write/board.ts";

export type Best = Pick<Solution, "length" | "proven">;

/** How a class did. A pass that is in doubt is not among the solved. */
export type ClassCounts = Readonly<Record<"files" | "solved" | "optimal" | "doubted" | "ungraded", number>>;

export const grouped = (count: bigint | number): string => count.toLocaleString("en-US");

/** A count of up to 478 digits, cut to fit a line. All of 2^64 - 1 fits. */
export function brief(count: bigint, maxLength = 26): string {
  const text = grouped(count);
  return text.length <= maxLength ? text : `${text.slice(0, text.indexOf(",") + 4)}…${text.slice(-7)}`;
}

export const listNames = (names: readonly string[]): string =>
  names.slice(0, 5).join(", ") + (names.length > 5 ? ", …" : "");

/** Such as `A → C`, in a list's own names if they are given. */
export function arrow({ from, to }: Hop, names: readonly string[] = []): string {
  return `${names[from] ?? letterOf(from)} → ${names[to] ?? letterOf(to)}`;
}

/** A peg's number and letter, which no line break may part. */
export const tightTag = (peg: Peg): string => pegTag(peg).replaceAll(" ", "\u00a0");

export function sizeText(bytes: number): string {
  const units = ["B", "kB", "MB", "GB"];
  const rounded = Number(bytes.toPrecision(3));
  const power = Math.floor((String(rounded).length - 1) / 3);
  return `${rounded / 1000 ** power} ${units[power]}`;
}
