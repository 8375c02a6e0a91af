// The functions that the package offers as `hanoi-stream/solver`. The solver itself is in hanoi/.
import { checkText } from "./grade/check.ts";
import type { Note, Report } from "./grade/report.ts";
import { taskNamed } from "./grade/task.ts";
import { firstMove as firstMoveByParity } from "./hanoi/first-move.ts";
import type { Move, Peg } from "./hanoi/move.ts";
import { digitsOf } from "./hanoi/position.ts";
import type { RuleName } from "./hanoi/rules.ts";
import { decodeText } from "./input/decode.ts";
import { atMost, readNumber } from "./input/number.ts";
import { readPeg } from "./input/place.ts";
import { puzzleNamed, solutionOf } from "./input/puzzle.ts";
import { CHECK } from "./service/check-parameters.ts";
import { PUZZLE } from "./service/parameters.ts";
import { drawNamed, PUZZLES, type PuzzleRow, puzzleRows } from "./service/puzzles.ts";
import { asTyped, givenIn, readQuery } from "./service/query.ts";
import { playTurn, type Step, turnNamed } from "./service/step.ts";
import { type Json, jsonText } from "./write/json.ts";

export { InputError } from "./input/error.ts";
export type { Json, Move, Note, Peg, PuzzleRow, Report, RuleName, Step };

/**
 * Named as in the API. `from` and `to` are a peg or a position.
 * @example const puzzle: Puzzle = { from: "011", to: "C" };
 */
export interface Puzzle {
  readonly n?: number;
  readonly pegs?: number;
  readonly rule?: RuleName;
  readonly from?: Peg | string;
  readonly to?: Peg | string;
}

/**
 * The shortest way from start to goal. Every seek is arithmetic, and moves are made only when asked for.
 * @example for (const move of solve({ n: 3 }).moves()) console.log(move.from, move.to);
 */
export interface Solution {
  readonly length: bigint;
  /** False where the length is only the best known. */
  readonly proven: boolean;
  /** Steps count from 1. Null for step 0 and beyond the end. */
  moveAt(step: bigint | number): Move | null;
  /** One peg digit per disk, largest disk first. */
  positionAfter(steps: bigint | number): string;
  moves(after?: bigint | number): Iterable<Move>;
}

/**
 * How a text is to be read.
 * @example const reading: Reading = { notation: "triples", answer: "marked" };
 */
export interface Reading {
  /** `auto`, `judge`, `triples`, or a template such as "{from} -> {to}". */
  readonly notation?: string;
  readonly answer?: "any" | "marked";
  /** Adds `lists`. */
  readonly explain?: boolean | "off" | "on";
  readonly pegBase?: 0 | 1;
  readonly diskBase?: 0 | 1;
  readonly pegNames?: readonly string[] | string;
  readonly list?: number;
  /** For bytes: a WHATWG label. By default UTF-8. */
  readonly encoding?: string;
}

/**
 * The parameters of `/api/puzzles`. `from` and `to` are pegs, which make that end a whole tower.
 * @example const order: PuzzleOrder = { n: 5, seed: "class-4b", count: 30 };
 */
export interface PuzzleOrder extends Puzzle {
  readonly n: number;
  readonly notation?: string;
  readonly seed?: string | number;
  readonly count?: number;
  readonly distance?: bigint | number;
}

/**
 * The first move of a whole tower, in constant time. Null when there is nothing to move.
 * @example firstMove(7)?.to; // 2
 */
export function firstMove(n: bigint | number, from: Peg | string = 0, to: Peg | string = 2): Move | null {
  return firstMoveByParity(whole(n, "n"), readPeg(String(from), "from"), readPeg(String(to), "to"));
}

/**
 * Solves a puzzle, without making any of its moves yet.
 * @example solve({ n: 64 }).moveAt(2n ** 63n)?.disk; // 63
 */
export function solve(puzzle: Puzzle): Solution {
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

/**
 * Grades a text, as `POST /api/check` does.
 * @example check("A B\nA C\nB C", { n: 2 }).solved; // true
 */
export function check(text: string | Uint8Array, options: Puzzle & Reading): Report {
  const query = readQuery(givenIn(options, CHECK), CHECK);
  return checkText(decoded(text, query.encoding), taskNamed(query)).report;
}

/**
 * Plays one reply from the position `from`, as `POST /api/step` does. A bad reply gives an `error`, and does not throw.
 * @example step("A C", { from: "000" }).position; // "002"
 */
export function step(text: string | Uint8Array, options: Puzzle & Reading): Step {
  const query = readQuery(givenIn(options, CHECK), CHECK);
  return playTurn(decoded(text, query.encoding), turnNamed(query));
}

/**
 * Puzzles drawn from a seed, lazily, as `/api/puzzles` gives them.
 * @example [...puzzles({ n: 5, distance: 12 })][0]?.shortest; // 12n
 */
export function puzzles(order: PuzzleOrder): Iterable<PuzzleRow> {
  const query = readQuery(givenIn(order, PUZZLES), PUZZLES);
  return puzzleRows(drawNamed(query), query.count);
}

/**
 * A move, a report or any other value as the API sends it: with each bigint as a decimal string.
 * @example JSON.stringify(toJson(firstMove(1))); // '{"step":"1","disk":0,"from":0,"to":2}'
 */
export function toJson<Value extends object | bigint | null>(value: Value): Json<Value> {
  return JSON.parse(jsonText(value));
}

const whole = (value: bigint | number, parameter: string): bigint => readNumber(asTyped(parameter, value), parameter);

const decoded = (text: string | Uint8Array, encoding: string | undefined): string =>
  typeof text === "string" ? text : decodeText(text, encoding);
