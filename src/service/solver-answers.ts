// From a query to its answer. Each throws for bad input before any byte is made.

import { firstMove, type Parity, parityOf } from "../hanoi/first-move.ts";
import type { Move } from "../hanoi/move.ts";
import { digitsOf, type Position, type Stacks, stacksOf } from "../hanoi/position.ts";
import type { Rules } from "../hanoi/rules.ts";
import type { Solution } from "../hanoi/solution.ts";
import { InputError } from "../input/error.ts";
import { atMost } from "../input/number.ts";
import { readPegNames } from "../input/peg-names.ts";
import { readPlace, spellPlace } from "../input/place.ts";
import { puzzleNamed, solutionOf } from "../input/puzzle.ts";
import { shorten } from "../input/text.ts";
import { animationOf, MAX_ANIMATED_MOVES } from "../write/animation.ts";
import { textBody } from "../write/body.ts";
import { excerptOf, movesAfter } from "../write/excerpt.ts";
import { firstMoveTable } from "../write/first-move-table.ts";
import { FORMATS } from "../write/formats.ts";
import { limitWithin } from "../write/length.ts";
import { movesBody } from "../write/moves-body.ts";
import { type PictureLabels, pictureOf } from "../write/picture.ts";
import { type Download, jsonAnswer, type Short, SVG } from "./answer.ts";
import { inNotation } from "./in-notation.ts";
import {
  type FIRST_MOVE,
  type FIRST_MOVE_TABLE,
  type MOVES,
  PICTURE_LABELS,
  type POSITION,
} from "./move-parameters.ts";
import type { Query } from "./query.ts";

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

export function firstMoveAnswer({
  n,
  from = 0,
  to = 2,
}: Query<typeof FIRST_MOVE>): Short<{ parity: Parity; move: Move | null }> {
  return jsonAnswer({ parity: parityOf(n), move: firstMove(n, from, to) });
}

export function firstMoveTableAnswer({ n }: Query<typeof FIRST_MOVE_TABLE>): Download {
  return { mediaType: "text/plain", body: firstMoveTable(n), cacheKey: [n] };
}

export function movesAnswer(query: Query<typeof MOVES>): Download<Move[]> {
  const { format = "trace", limit } = query;
  const solution = solutionOf(puzzleNamed(query));
  const { puzzle, length: total } = solution;
  const after = atMost(total, query.after ?? 0n, "after");
  const count = movesAfter(solution, after, limit);
  const hasMore = count > 0n && after + count < total;
  const next = hasMore ? linkParameters({ ...query, after: after + count }, puzzle.rules.pegs) : undefined;
  const stretch = [puzzle.rules.name, puzzle.rules.pegs, digitsOf(puzzle.start), digitsOf(puzzle.goal), after, count];
  if (query.notation !== undefined) {
    const answer = inNotation(query, solution, after, count);
    return { ...answer, cacheKey: [...stretch, answer.cacheKey], total, next };
  }
  const labels = labelsIn(query, puzzle.rules);
  if (format === "svg") {
    const text = animated(solution, after, count, labels);
    return { cacheKey: [text], mediaType: SVG, body: textBody(text), total, next };
  }
  const excerpt = excerptOf(solution, FORMATS[format], after, count);
  return {
    cacheKey: [...stretch, format],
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

/** Where things stand after some moves of a solution. */
export interface Standing {
  readonly n: number;
  readonly total: bigint;
  readonly after: bigint;
  readonly remaining: bigint;
  readonly position: string;
  readonly pegs: Stacks;
  readonly last: Move | null;
  readonly next: Move | null;
  readonly proven: boolean;
}

export function positionAnswer(query: Query<typeof POSITION>): Short<Standing> {
  const puzzle = puzzleNamed(query);
  const labels = labelsIn(query, puzzle.rules);
  const picture = (of: Position): Short => ({ mediaType: SVG, text: pictureOf(puzzle.rules, of, labels) });
  // A picture of the start needs no solution, so any position can be drawn.
  if (query.format === "svg" && !query.after) return picture(puzzle.start);
  const solution = solutionOf(puzzle);
  const after = atMost(solution.length, query.after ?? 0n, "after");
  const { position, last, next } = solution.momentAfter(after);
  if (query.format === "svg") return picture(position);
  return jsonAnswer({
    n: position.length,
    total: solution.length,
    after,
    remaining: solution.length - after,
    position: digitsOf(position),
    pegs: stacksOf(position, puzzle.rules.pegs),
    last,
    next,
    proven: solution.proven,
  });
}
