// Which requests the Worker answers itself: those that cost a fresh isolate under 5 ms of CPU, of the 10 ms that the
// Free plan allows. `npm run bench -- cold` measures the dearest request that each of these limits lets through.
import { getPath } from "hono/utils/url";
import { queryIn } from "../api/query.ts";
import { mostBytesRequested } from "../api/range.ts";
import { towerPeg } from "../hanoi/position.ts";
import type { Puzzle, Rules } from "../hanoi/rules.ts";
import { InputError } from "../input/error.ts";
import { atMost } from "../input/number.ts";
import { isAnyGoal, puzzleNamed, rulesNamed, solutionOf } from "../input/puzzle.ts";
import { CHECK } from "../service/check-parameters.ts";
import { FIRST_MOVE_TABLE, MOVES, POSITION } from "../service/move-parameters.ts";
import { PUZZLES } from "../service/puzzles.ts";
import { excerptOf, movesAfter } from "../write/excerpt.ts";
import { FORMATS } from "../write/formats.ts";
import { lengthOf } from "../write/length.ts";

export const WORKER_LIMITS = {
  urlLength: 1500,
  disks: 64,
  /** Of a puzzle that takes a search. 256 is four disks on four pegs. */
  positions: 256,
  bytesOfMoves: 8 * 1024,
  /** Of a body that is measured, for HEAD or for a range. */
  movesMeasured: 2n ** 20n,
  /** In an animation or a notation, which are written a move at a time. */
  slowMoves: 31n,
  puzzles: 3,
  uploadBytes: 200,
  /** Where the work is that of many solutions: to draw, to grade, or to measure any body but a plain tower's. */
  disksSolvedOften: 10,
} as const;

/** Decides from the URL and the headers, and reads no body. */
export function isShort(request: Request): boolean {
  if (request.url.length > WORKER_LIMITS.urlLength || uploadBytes(request) > WORKER_LIMITS.uploadBytes) return false;
  try {
    return IS_SHORT_BY_PATH.get(getPath(request))?.(request) ?? true;
  } catch (error) {
    // The app will refuse the same query as quickly.
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** Any other path, such as the first move's, costs the same whatever is asked. */
const IS_SHORT_BY_PATH = new Map<string, (request: Request) => boolean>([
  ["/api/first-move-table", ({ url }) => queryIn(url, FIRST_MOVE_TABLE).n <= WORKER_LIMITS.disks],
  ["/api/position", ({ url }) => isQuickToSolve(puzzleNamed(queryIn(url, POSITION)))],
  ["/api/moves", areFewMoves],
  ["/api/puzzles", areFewSmallPuzzles],
  ["/api/check", isSmallToGrade],
  ["/api/step", isSmallToGrade],
]);

/** A body that does not declare its length may have any. */
function uploadBytes({ body, headers }: Request): number {
  return body ? Number(headers.get("Content-Length") ?? Number.POSITIVE_INFINITY) : 0;
}

function areFewMoves({ url, method, headers }: Request): boolean {
  const query = queryIn(url, MOVES);
  const puzzle = puzzleNamed(query);
  const { rules, start } = puzzle;
  if (!isQuickToSolve(puzzle)) return false;
  const isPlain = rules.name === "classic" && areTowers(puzzle);
  if (!isPlain && start.length > WORKER_LIMITS.disksSolvedOften) return false;
  const solution = solutionOf(puzzle);
  const after = atMost(solution.length, query.after ?? 0n, "after");
  const { format = "trace", notation, limit } = query;
  const moves = movesAfter(solution, after, limit);
  if (format === "svg" || notation !== undefined)
    return moves <= WORKER_LIMITS.slowMoves && isQuickToSolveOften(rules, start.length);
  if (moves > WORKER_LIMITS.movesMeasured) return false;
  if (method === "HEAD") return true;
  const length = lengthOf(excerptOf(solution, FORMATS[format], after, limit));
  return length !== null && mostBytesRequested(headers, length) <= WORKER_LIMITS.bytesOfMoves;
}

function areFewSmallPuzzles({ url }: Request): boolean {
  const { n, pegs, rule, count = 1 } = queryIn(url, PUZZLES);
  return count <= WORKER_LIMITS.puzzles && isQuickToSolveOften(rulesNamed({ pegs, rule }), n);
}

function isSmallToGrade({ url }: Request): boolean {
  const query = queryIn(url, CHECK);
  const { rules, start } = puzzleNamed(isAnyGoal(query.to) ? { ...query, to: undefined } : query);
  return isQuickToSolveOften(rules, start.length);
}

function areTowers({ start, goal }: Puzzle): boolean {
  return towerPeg(start) !== undefined && towerPeg(goal) !== undefined;
}

function isQuickToSolve(puzzle: Puzzle): boolean {
  const disks = puzzle.start.length;
  return disks <= WORKER_LIMITS.disks && (areTowers(puzzle) || isQuickToSearch(puzzle.rules, disks));
}

function isQuickToSolveOften({ pegs }: Rules, disks: number): boolean {
  return disks <= WORKER_LIMITS.disksSolvedOften && pegs === 3;
}

/** Three pegs need no search. */
function isQuickToSearch({ pegs }: Rules, disks: number): boolean {
  return pegs === 3 || pegs ** disks <= WORKER_LIMITS.positions;
}
