// The package's `hanoi-stream/solver` entry. Everything exported here is kept for good.
import { firstMove as firstMoveByParity } from "./hanoi/first-move.ts";
import type { Move, Peg } from "./hanoi/move.ts";
import { digitsOf, type Puzzle as Positions } from "./hanoi/position.ts";
import { Solution as Solved } from "./hanoi/solution.ts";
import { checkText, type Report } from "./read/check.ts";
import { InputError as ReadError } from "./read/error.ts";
import { atMost, readNumber } from "./read/number.ts";
import { readPeg } from "./read/place.ts";
import { puzzleNamed, readDiskCount } from "./read/puzzle.ts";

export type { Move, Peg, Report };

/** Thrown for any input that cannot be read. `code` is the one that the API would send. */
export interface InputError extends Error {
  readonly code: string;
}
export const InputError: abstract new (...parts: never[]) => InputError = ReadError;

/** Named as in the API: `from` and `to` are a peg or a position, such as 0, "C", "011" or "[[2],[0,1],[]]". */
export interface Puzzle {
  readonly n?: number;
  readonly from?: Peg | string;
  readonly to?: Peg | string;
}

/** The shortest way from start to goal. Every seek is arithmetic, and moves are made only when asked for. */
export interface Solution {
  readonly length: bigint;
  /** Steps count from 1. Null for step 0 and beyond the end. */
  moveAt(step: bigint | number): Move | null;
  /** One peg digit per disk, largest disk first. */
  positionAfter(steps: bigint | number): string;
  moves(after?: bigint | number): Iterable<Move>;
}

export function solve(puzzle: Puzzle): Solution {
  const solution = new Solved(positionsOf(puzzle));
  const within = (steps: bigint | number): bigint => atMost(solution.length, whole(steps, "after"), "after");
  return {
    length: solution.length,
    moveAt(step) {
      const wanted = whole(step, "step");
      return wanted > solution.length ? null : solution.momentAfter(wanted).last;
    },
    positionAfter: (steps) => digitsOf(solution.cursorAfter(within(steps)).position),
    moves: (after = 0n) => solution.moves(within(after)),
  };
}

/** The first move of a whole tower, in constant time. Null when there is nothing to move. */
export function firstMove(n: bigint | number, from: Peg | string = 0, to: Peg | string = 2): Move | null {
  return firstMoveByParity(whole(n, "n"), readPeg(String(from), "from"), readPeg(String(to), "to"));
}

/** Grades a list of moves in any notation that `POST /api/check` reads. */
export function check(text: string, puzzle: Puzzle & { readonly pegBase?: 0 | 1; readonly diskBase?: 0 | 1 }): Report {
  const base = (parameter: "pegBase" | "diskBase"): 0 | 1 | undefined => {
    const value = puzzle[parameter];
    if (value === undefined || value === 0 || value === 1) return value;
    throw new ReadError({ code: "invalid-choice", parameter, text: String(value), accepted: ["0", "1"] });
  };
  return checkText(text, positionsOf(puzzle), { pegBase: base("pegBase"), diskBase: base("diskBase") }).report;
}

function positionsOf({ n, from, to }: Puzzle): Positions {
  return puzzleNamed({
    n: String(n ?? "").trim() ? readDiskCount(String(n), "n") : undefined,
    from: String(from ?? ""),
    to: String(to ?? ""),
  });
}

/** A number beyond 2^53 has already lost digits, so it is refused and not rounded. */
function whole(value: bigint | number, parameter: string): bigint {
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER) {
    throw new ReadError({ code: "out-of-range", parameter, max: BigInt(Number.MAX_SAFE_INTEGER) });
  }
  return readNumber(String(value), parameter);
}
