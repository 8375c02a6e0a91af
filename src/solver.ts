// The package's `hanoi-stream/solver` entry. Everything exported here is kept for good. The types without "Any" in
// their names are those of the article's puzzle, and stay as narrow as that.
import { checkText } from "./grade/check.ts";
import type { Report as AnyReport, Note } from "./grade/report.ts";
import { taskNamed } from "./grade/task.ts";
import { firstMove as firstMoveByParity } from "./hanoi/first-move.ts";
import type { Move as AnyMove } from "./hanoi/move.ts";
import { digitsOf } from "./hanoi/position.ts";
import type { RuleName } from "./hanoi/rules.ts";
import { InputError as ReadError } from "./input/error.ts";
import { atMost, readNumber } from "./input/number.ts";
import { readPeg } from "./input/place.ts";
import { puzzleNamed, solutionOf } from "./input/puzzle.ts";
import { CHECK } from "./service/grading.ts";
import { PUZZLE } from "./service/parameters.ts";
import { orderNamed, PUZZLES, type PuzzleRow, puzzleRows } from "./service/puzzles.ts";
import { givenIn, readQuery, textOf } from "./service/query.ts";
import { playTurn, type Step, turnNamed } from "./service/step.ts";

export type { AnyMove, AnyReport, Note, PuzzleRow, RuleName, Step };

/** Thrown for any input that cannot be read. `code` is the one that the API would send. */
export interface InputError extends Error {
  readonly code: string;
}
export const InputError: abstract new (...parts: never[]) => InputError = ReadError;

/** Left, middle, right. */
export type Peg = 0 | 1 | 2;

export interface Move extends AnyMove {
  readonly from: Peg;
  readonly to: Peg;
}

/** Named as in the API: `from` and `to` are a peg or a position, such as 0, "C", "011" or "[[2],[0,1],[]]". */
export interface Puzzle {
  readonly n?: number;
  readonly from?: Peg | string;
  readonly to?: Peg | string;
}

export interface AnyPuzzle {
  readonly n?: number;
  readonly pegs?: number;
  readonly rule?: RuleName;
  readonly from?: number | string;
  readonly to?: number | string;
}

/** The shortest way from start to goal. Every seek is arithmetic, and moves are made only when asked for. */
export interface Solution<Made = Move> {
  readonly length: bigint;
  /** Steps count from 1. Null for step 0 and beyond the end. */
  moveAt(step: bigint | number): Made | null;
  /** One peg digit per disk, largest disk first. */
  positionAfter(steps: bigint | number): string;
  moves(after?: bigint | number): Iterable<Made>;
}

export interface AnySolution<Made = AnyMove> extends Solution<Made> {
  /** False where the length is only the best known. */
  readonly proven: boolean;
}

type Illegal = NonNullable<AnyReport["firstIllegal"]>;

export interface Report
  extends Omit<
    AnyReport,
    "firstDetour" | "firstIllegal" | "read" | "proven" | "notes" | "certain" | "score" | "lists"
  > {
  readonly remaining: bigint;
  readonly firstDetour: (Omit<NonNullable<AnyReport["firstDetour"]>, "best"> & { readonly best: Move | null }) | null;
  readonly firstIllegal:
    | (Omit<Illegal, "reason"> & { readonly reason: Exclude<Illegal["reason"], "forbidden-move"> })
    | null;
  readonly read: Omit<AnyReport["read"], "pegNames">;
}

/** What `check` gives for the article's puzzle. */
export interface NotedReport extends Report {
  readonly read: AnyReport["read"];
  readonly proven: boolean;
  readonly notes: readonly Note[];
  readonly certain: boolean;
  readonly score: number;
  readonly lists?: AnyReport["lists"];
}

/** How a list is to be read. */
export interface Reading {
  readonly pegBase?: 0 | 1;
  readonly diskBase?: 0 | 1;
  readonly pegNames?: readonly string[] | string;
  readonly list?: number;
}

/** These have a type of their own, so that a row which extends `Reading` may keep an `answer` of any kind. */
export interface Declaration {
  /** `auto`, `judge`, `triples`, or a template such as "{from} -> {to}". */
  readonly notation?: string;
  readonly answer?: "any" | "marked";
  /** Adds `lists`. */
  readonly explain?: boolean | "off" | "on";
}

/** The parameters of `/api/puzzles`. */
export interface PuzzleOrder extends AnyPuzzle {
  readonly n: number;
  /** A peg, to make the start a whole tower there. */
  readonly from?: number | string;
  readonly notation?: string;
  readonly seed?: string | number;
  readonly count?: number;
  readonly distance?: bigint | number;
}

type Classic = Puzzle & { readonly pegs?: 3; readonly rule?: "classic" };
type Declared = Reading | (Reading & Declaration);

// Each last overload is the narrow one again, because that is what `ReturnType` and callbacks see.
export function solve(puzzle: Classic): AnySolution<Move>;
export function solve(puzzle: AnyPuzzle): AnySolution;
export function solve(puzzle: Puzzle): Solution;
export function solve(puzzle: AnyPuzzle): AnySolution | Solution {
  const solution = solutionOf(puzzleNamed(readQuery(givenIn(puzzle, PUZZLE), PUZZLE)));
  const within = (steps: bigint | number): bigint => atMost(solution.length, whole(steps, "after"), "after");
  return {
    length: solution.length,
    proven: solution.proven,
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
  return firstMoveByParity(whole(n, "n"), readPeg(String(from), "from"), readPeg(String(to), "to")) as Move | null;
}

/** Grades a list of moves in any notation that `POST /api/check` reads. */
export function check(text: string, puzzle: Classic & Declared): NotedReport;
export function check(text: string, puzzle: AnyPuzzle & Declared): AnyReport;
export function check(text: string, puzzle: Puzzle & Reading): Report;
export function check(text: string, puzzle: AnyPuzzle & Reading): AnyReport | Report {
  return checkText(text, taskNamed(readQuery(givenIn(puzzle, CHECK), CHECK))).report;
}

/** Plays one reply from the position `from`, as `POST /api/step` does. Only bad parameters throw. */
export function step(text: string, puzzle: AnyPuzzle & Declared): Step {
  return playTurn(text, turnNamed(readQuery(givenIn(puzzle, CHECK), CHECK)));
}

/** Puzzles drawn from a seed, as `/api/puzzles` gives them. */
export function puzzles(order: PuzzleOrder): Iterable<PuzzleRow> {
  const query = readQuery(givenIn(order, PUZZLES), PUZZLES);
  return puzzleRows(orderNamed(query), query.count);
}

function whole(value: bigint | number, parameter: string): bigint {
  return readNumber(textOf(parameter, value), parameter);
}
