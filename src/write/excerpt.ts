import type { Cursor } from "../hanoi/cursor.ts";
import type { Solution } from "../hanoi/solution.ts";
import type { Format } from "./formats.ts";

/** A run of consecutive moves, to be written as one document. */
export interface Excerpt {
  readonly format: Format;
  /** Stands before the first move. Clone it to walk on. */
  readonly start: Cursor;
  readonly after: bigint;
  readonly count: bigint;
}

/** How many moves follow `after`, up to the limit. */
export function movesAfter({ length }: Solution, after: bigint, limit?: bigint): bigint {
  return limit !== undefined && limit < length - after ? limit : length - after;
}

export function excerptOf(solution: Solution, format: Format, after: bigint, limit?: bigint): Excerpt {
  const start = solution.cursorAfter(after);
  // Descending once here saves every clone the way down a tall tower.
  start.nextMove();
  return { format, start, after, count: movesAfter(solution, after, limit) };
}
