import { firstMove, parityOf } from "../hanoi/first-move.ts";
import { digitsOf, type Puzzle, stacksOf } from "../hanoi/position.ts";
import { Solution } from "../hanoi/solution.ts";
import { checkText } from "../read/check.ts";
import { atMost } from "../read/number.ts";
import { readPlace, spellPlace } from "../read/place.ts";
import { puzzleNamed } from "../read/puzzle.ts";
import { excerptOf } from "../write/excerpt.ts";
import { firstMoveTable } from "../write/first-move-table.ts";
import { FORMATS } from "../write/formats.ts";
import { limitWithin } from "../write/length.ts";
import { movesBody } from "../write/moves-body.ts";
import { CHECK, FIRST_MOVE, FIRST_MOVE_TABLE, MOVES, POSITION } from "./parameters.ts";
import { type Query, readQuery } from "./query.ts";
import { type ApiContext, type Download, jsonText, respondWithDownload, respondWithText } from "./respond.ts";
import { readUpload } from "./upload.ts";

const meaningOf = ({ start, goal }: Puzzle): string => `${digitsOf(start)} ${digitsOf(goal)}`;

export function getFirstMove(c: ApiContext): Response {
  const { n, from = 0, to = 2 } = readQuery(c.req.url, FIRST_MOVE);
  const answer = { parity: parityOf(n), move: firstMove(n, from, to) };
  return respondWithText(c, `${n} ${from} ${to}`, "application/json", jsonText(answer));
}

export function getFirstMoveTable(c: ApiContext): Response {
  const { n } = readQuery(c.req.url, FIRST_MOVE_TABLE);
  return respondWithDownload(c, { meaning: `table ${n}`, mediaType: "text/plain", body: firstMoveTable(n) });
}

export function getMoves(c: ApiContext): Response {
  return respondWithDownload(c, movesAt(c.req.url));
}

// V8 compiles a function when it first runs. A request has 10 ms of CPU and start-up has an allowance of its
// own, so one small puzzle is solved here. It builds no tables.
movesAt("http://localhost/api/moves?n=3");

function movesAt(url: string): Download {
  const query = readQuery(url, MOVES);
  const solution = new Solution(puzzleNamed(query));
  const after = atMost(solution.length, query.after ?? 0n, "after");
  const excerpt = excerptOf(solution, FORMATS[query.format ?? "trace"], after, query.limit);
  const { format, count } = excerpt;
  const hasMore = count > 0n && after + count < solution.length;
  return {
    meaning: `${format.name} ${meaningOf(solution.puzzle)} ${after} ${count}`,
    mediaType: format.mediaType,
    body: movesBody(excerpt),
    headers: {
      "Hanoi-Total-Moves": String(solution.length),
      ...(hasMore && { Link: `<${urlOf(url, { ...query, after: after + count })}>; rel="next"` }),
    },
    limitWithin: (bytes) => limitWithin(excerpt, bytes),
  };
}

/** The request's own URL with a clean query, so that a link also works where the app is mounted under a prefix. */
function urlOf(requestUrl: string, query: Query<typeof MOVES>): string {
  const url = new URL(requestUrl);
  const spelled = Object.entries(query).map(([name, value]) => [
    name,
    name === "from" || name === "to" ? spellPlace(readPlace(String(value), name, 3)) : String(value),
  ]);
  url.search = new URLSearchParams(spelled).toString();
  return url.href;
}

export function getPosition(c: ApiContext): Response {
  const query = readQuery(c.req.url, POSITION);
  const solution = new Solution(puzzleNamed(query));
  const after = atMost(solution.length, query.after ?? 0n, "after");
  const { position, last, next } = solution.momentAfter(after);
  const answer = {
    n: position.length,
    total: solution.length,
    after,
    remaining: solution.length - after,
    position: digitsOf(position),
    pegs: stacksOf(position, 3),
    last,
    next,
  };
  return respondWithText(c, meaningOf(solution.puzzle), "application/json", jsonText(answer));
}

export async function postCheck(c: ApiContext): Promise<Response> {
  const query = readQuery(c.req.url, CHECK);
  const puzzle = puzzleNamed(query);
  const { report } = checkText(await readUpload(c.req.raw), puzzle, query);
  return new Response(jsonText(report), {
    headers: { "Content-Type": "application/json", "Cache-Control": "no-store" },
  });
}
