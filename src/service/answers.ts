// What each question is answered with. The API and the command send these same bytes.
import { firstMove, parityOf } from "../hanoi/first-move.ts";
import { digitsOf, type Position, type Puzzle, stacksOf } from "../hanoi/position.ts";
import { CLASSIC, type Rules } from "../hanoi/rules.ts";
import type { Solution } from "../hanoi/solution.ts";
import { InputError } from "../input/error.ts";
import { atMost } from "../input/number.ts";
import { readPegNames } from "../input/peg-names.ts";
import { readPlace, spellPlace } from "../input/place.ts";
import { puzzleNamed, solutionOf } from "../input/puzzle.ts";
import { shorten } from "../input/text.ts";
import { animationOf, MAX_ANIMATED_MOVES } from "../write/animation.ts";
import { type Body, textBody } from "../write/body.ts";
import { excerptOf, movesAfter } from "../write/excerpt.ts";
import { firstMoveTable } from "../write/first-move-table.ts";
import { FORMATS } from "../write/formats.ts";
import { jsonText } from "../write/json.ts";
import { limitWithin } from "../write/length.ts";
import { movesBody } from "../write/moves-body.ts";
import { type PictureLabels, pictureOf } from "../write/picture.ts";
import { inNotation } from "./in-notation.ts";
import { FIRST_MOVE, FIRST_MOVE_TABLE, MOVES, type Parameters, PICTURE_LABELS, POSITION } from "./parameters.ts";
import { PUZZLES, puzzles } from "./puzzles.ts";
import { type Given, type Query, readQuery } from "./query.ts";

interface Representation {
  /** Equal for two requests when they ask for the same bytes, however they were spelled. Released ones are fixed. */
  readonly meaning: string;
  readonly mediaType: string;
}

export interface Short extends Representation {
  readonly text: string;
}

export interface Download extends Representation {
  readonly body: Body;
  /** For a body without a length: what it cannot exceed. */
  readonly mostBytes?: number;
  /** The moves of the whole solution. */
  readonly total?: bigint;
  /** The parameters of the next page. */
  readonly next?: [name: string, text: string][] | undefined;
  /** A `limit` under which the body fits in so many bytes. */
  readonly limitWithin?: (bytes: number) => number;
}

export type Answer = Short | Download;

export interface Question {
  readonly summary: string;
  readonly parameters: Parameters;
  /** Throws for bad input before any byte is made. */
  answer(given: Given): Answer;
}

function question<Defined extends Parameters>(
  summary: string,
  parameters: Defined,
  answer: (query: Query<Defined>) => Answer,
): Question {
  return { summary, parameters, answer: (given) => answer(readQuery(given, parameters)) };
}

function meaningOf({ rules, start, goal }: Puzzle): string {
  return `${rules === CLASSIC ? "" : `${rules.name} ${rules.pegs} `}${digitsOf(start)} ${digitsOf(goal)}`;
}

export const SVG = "image/svg+xml";

/** Refuses labels for any format but a picture, which would pass over them in silence. */
function labelsIn(query: Query<typeof MOVES> | Query<typeof POSITION>, { pegs }: Rules): PictureLabels {
  const { format, diskBase, pegNames } = query;
  const parameter = ["pegBase", ...(format === "svg" ? [] : Object.keys(PICTURE_LABELS))].find((name) => name in query);
  if (parameter) {
    const takers = parameter === "pegBase" ? "a notation" : "the format svg or a notation";
    const data = { code: "unknown-parameter", parameter, detail: `Only ${takers} takes ${parameter}.` };
    throw new InputError(data);
  }
  return { diskBase, pegNames: pegNames === undefined ? undefined : readPegNames(pegNames, pegs) };
}

function moves(query: Query<typeof MOVES>): Download {
  const { format = "trace", limit } = query;
  const solution = solutionOf(puzzleNamed(query));
  const { puzzle, length: total } = solution;
  const after = atMost(total, query.after ?? 0n, "after");
  const count = movesAfter(solution, after, limit);
  const hasMore = count > 0n && after + count < total;
  const next = hasMore ? linkParameters({ ...query, after: after + count }, puzzle.rules.pegs) : undefined;
  if (query.notation !== undefined) return { ...inNotation(query, solution, after, count), total, next };
  const labels = labelsIn(query, puzzle.rules);
  if (format === "svg") {
    const text = animated(solution, after, count, labels);
    return { meaning: text, mediaType: SVG, body: textBody(text), total, next };
  }
  const excerpt = excerptOf(solution, FORMATS[format], after, count);
  return {
    meaning: `${format} ${meaningOf(puzzle)} ${after} ${count}`,
    mediaType: excerpt.format.mediaType,
    body: movesBody(excerpt),
    total,
    next,
    limitWithin: (bytes) => limitWithin(excerpt, bytes),
  };
}

function animated(solution: Solution, after: bigint, count: bigint, labels: PictureLabels): string {
  if (count > MAX_ANIMATED_MOVES) {
    const limit = String(MAX_ANIMATED_MOVES);
    const detail = `An animation has at most ${limit} moves, not ${shorten(String(count))}. Give a limit of ${limit} or less.`;
    const data = { code: "too-large", detail, limit, range: null };
    throw new InputError(data);
  }
  return animationOf(solution, after, count, labels);
}

/** Positions become digits, which no longer show how many pegs there are. */
function linkParameters(query: Query<typeof MOVES>, pegs: number): [name: string, text: string][] {
  return Object.entries(pegs === 3 ? query : { ...query, pegs }).map(([name, value]) => [
    name,
    name === "from" || name === "to" ? spellPlace(readPlace(String(value), name, pegs)) : String(value),
  ]);
}

function position(query: Query<typeof POSITION>): Short {
  const puzzle = puzzleNamed(query);
  const meaning = meaningOf(puzzle);
  const labels = labelsIn(query, puzzle.rules);
  const picture = (of: Position): Short => ({ meaning, mediaType: SVG, text: pictureOf(puzzle.rules, of, labels) });
  // A picture of the start needs no solution, so any position can be drawn.
  if (query.format === "svg" && !query.after) return picture(puzzle.start);
  const solution = solutionOf(puzzle);
  const after = atMost(solution.length, query.after ?? 0n, "after");
  const { position, last, next } = solution.momentAfter(after);
  if (query.format === "svg") return picture(position);
  const figures = {
    n: position.length,
    total: solution.length,
    after,
    remaining: solution.length - after,
    position: digitsOf(position),
    pegs: stacksOf(position, puzzle.rules.pegs),
    last,
    next,
    proven: solution.proven,
  };
  return { meaning, mediaType: "application/json", text: jsonText(figures) };
}

export const QUESTIONS = {
  "first-move": question(
    "The first move of a whole tower, in constant time",
    FIRST_MOVE,
    ({ n, from = 0, to = 2 }) => ({
      meaning: `${n} ${from} ${to}`,
      mediaType: "application/json",
      text: jsonText({ parity: parityOf(n), move: firstMove(n, from, to) }),
    }),
  ),
  "first-move-table": question("The first line of the trace for 1 to n disks", FIRST_MOVE_TABLE, ({ n }) => ({
    meaning: `table ${n}`,
    mediaType: "text/plain",
    body: firstMoveTable(n),
  })),
  moves: question("The shortest solution, move by move", MOVES, moves),
  position: question("Where things stand after some moves", POSITION, position),
  puzzles: question("Puzzles drawn from a seed, each with a prompt", PUZZLES, puzzles),
} as const;
