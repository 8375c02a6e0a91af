// The way from the answer to the endpoint's own stream.
import type { Solution } from "../../hanoi/solution.ts";
import { queryOf } from "../state/puzzle.ts";

/** A browser shows a stream as one text, and grows slow beyond about this size. */
const MAX_TAB_BYTES = 1_000_000;

/** How many lines of a trace a tab can hold. Each has every disk with a comma, a pair of brackets for each peg, and the move. */
export function movesForTab(disks: number, pegs: number): number {
  const lineBytes =
    Array.from({ length: disks }, (_, disk) => `${disk},`).join("").length + 3 * pegs + "[] (0 -> 1)\n".length;
  return Math.floor(MAX_TAB_BYTES / lineBytes);
}

/** The query of as much of a solution as a tab can hold, and that many moves if they are not all. */
export function streamForTab({ puzzle, length }: Solution): { query: string; limit: number | null } {
  const limit = movesForTab(puzzle.start.length, puzzle.rules.pegs);
  return length > limit
    ? { query: `${queryOf(puzzle)}&limit=${limit}`, limit }
    : { query: queryOf(puzzle), limit: null };
}
