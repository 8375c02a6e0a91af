import { CHECK } from "../service/check-parameters.ts";
import { FIRST_MOVE, FIRST_MOVE_TABLE, MOVES, POSITION } from "../service/move-parameters.ts";
import type { Parameters } from "../service/parameters.ts";
import { PUZZLES } from "../service/puzzles.ts";
import { reference, SCHEMAS } from "./schemas.ts";

/** What the document says of a route. */
interface Operation {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly id: string;
  readonly summary: string;
  readonly parameters?: Parameters;
  readonly responses: object;
  readonly body?: object;
}

const TEXT = { schema: { type: "string" } };

const header = (description: string): object => ({ description, ...TEXT });
const problem = (description: string): object => ({
  description,
  content: { "application/problem+json": { schema: reference("Problem") } },
});
const json = (name: keyof typeof SCHEMAS): object => ({ "application/json": { schema: reference(name) } });
const ok = (description: string, content: object): object => ({ 200: { description, content } });

const TOO_LARGE = "too-large: the operator has capped the size of a response.";
const TOO_MANY = "too-many-positions: the puzzle is beyond the search.";

const UPLOAD = {
  413: problem("The body is over 16 MiB."),
  415: problem("The body has a Content-Encoding."),
  422: problem("The body or the puzzle cannot be graded. The code says why."),
};
const ANY_JSON = { schema: { type: ["string", "object", "array"], additionalProperties: true } };
const MOVES_CONTENT = {
  ...Object.fromEntries(
    ["text/plain", "text/csv", "application/x-ndjson", "image/svg+xml"].map((type) => [type, TEXT]),
  ),
  "application/json": { schema: { type: "array", items: reference("Move") } },
};
const MOVES_HEADERS = {
  "Hanoi-Total-Moves": header("The length of the whole solution."),
  Link: header('rel="next", when a limit above 0 stops short of the end.'),
};

function upload(description: string, example: string, required: boolean): object {
  const form = (moves: object): object => ({ schema: { type: "object", required: ["moves"], properties: { moves } } });
  const content = {
    "text/plain": { ...TEXT, example },
    "application/json": ANY_JSON,
    "application/x-www-form-urlencoded": form({ type: "string", examples: [example] }),
    "multipart/form-data": form({ type: "string", contentMediaType: "text/plain", description: "A field or a file." }),
  };
  return { description, required, content };
}

function seekable(content: object, ownHeaders: object = {}): object {
  const headers = {
    ...ownHeaders,
    ETag: header("Strong. Send it in If-Range to resume."),
    "Accept-Ranges": header("bytes, when the body is shorter than 2^53 bytes and so has a Content-Length."),
  };
  return {
    200: { description: "The whole document, streamed.", headers, content },
    206: {
      description: "The one range that the Range header asked for.",
      headers: { ...headers, "Content-Range": header("The range, and the whole length.") },
      content,
    },
    416: problem("The range lies outside the body."),
  };
}

/** A picture is left out of an answer's content, so that a generated client's type for it is just the JSON. */
export const OPERATIONS: readonly Operation[] = [
  {
    method: "GET",
    path: "/api/first-move",
    id: "getFirstMove",
    summary: "The first move of a whole tower, in constant time",
    parameters: FIRST_MOVE,
    responses: ok("The move is null when there is nothing to do.", json("FirstMove")),
  },
  {
    method: "GET",
    path: "/api/first-move-table",
    id: "getFirstMoveTable",
    summary: "The first line of the trace for 1 to n disks",
    parameters: FIRST_MOVE_TABLE,
    responses: { ...seekable({ "text/plain": TEXT }), 422: problem(TOO_LARGE) },
  },
  {
    method: "GET",
    path: "/api/moves",
    id: "getMoves",
    summary: "The shortest solution, streamed move by move",
    parameters: MOVES,
    responses: { ...seekable(MOVES_CONTENT, MOVES_HEADERS), 422: problem(`${TOO_LARGE} ${TOO_MANY}`) },
  },
  {
    method: "GET",
    path: "/api/position",
    id: "getPosition",
    summary: "Where things stand after some moves",
    parameters: POSITION,
    responses: { ...ok("With format=svg, a picture in its place.", json("Position")), 422: problem(TOO_MANY) },
  },
  {
    method: "GET",
    path: "/api/puzzles",
    id: "getPuzzles",
    summary: "Puzzles drawn from a seed, each with a prompt",
    parameters: PUZZLES,
    responses: {
      ...ok("One puzzle on each line.", { "application/x-ndjson": { schema: reference("Puzzle") } }),
      422: problem(`${TOO_LARGE} ${TOO_MANY}`),
    },
  },
  {
    method: "POST",
    path: "/api/check",
    id: "checkMoves",
    summary: "Grade a list of moves",
    parameters: CHECK,
    body: upload("A program's output, a model's reply, a table or a conversation.", "A B\nA C\nB C\n", true),
    responses: { ...ok("Any of the four verdicts.", json("Report")), ...UPLOAD },
  },
  {
    method: "POST",
    path: "/api/step",
    id: "playTurn",
    summary: "Play one turn, and get the next prompt",
    parameters: CHECK,
    body: upload("One reply, made in the position from. Empty for the opening turn.", "Move disk 1 from A to B", false),
    responses: { ...ok("The turn, also where the reply is illegal or cannot be read.", json("Step")), ...UPLOAD },
  },
  {
    method: "GET",
    path: "/api",
    id: "getGuide",
    summary: "A short guide",
    responses: ok("Text.", { "text/plain": TEXT }),
  },
  {
    method: "GET",
    path: "/api/openapi.json",
    id: "getOpenApi",
    summary: "This document",
    responses: ok("OpenAPI 3.1.", { "application/json": {} }),
  },
];

const CONDITIONS = {
  "If-None-Match": "ETags. If one still holds, the answer is 304.",
  "If-Match": "ETags. If none holds, the answer is 412.",
};
const RANGES = {
  Range: "One range of bytes, such as bytes=1000-1999.",
  "If-Range": "An ETag. If it no longer holds, Range is ignored.",
};

function operation({ method, id, summary, parameters = {}, responses, body }: Operation): object {
  const headers = { ...(method === "GET" && CONDITIONS), ...(206 in responses && RANGES) };
  return {
    operationId: id,
    summary,
    parameters: [
      ...Object.entries(parameters).map(([name, { description, schema, required = false }]) => ({
        name,
        in: "query",
        description,
        required,
        schema,
      })),
      ...Object.entries(headers).map(([name, description]) => ({ name, in: "header", description, ...TEXT })),
    ],
    ...(body && { requestBody: body }),
    responses: {
      400: problem("A parameter is missing, unknown, repeated or unreadable."),
      ...(method === "GET" && {
        304: { description: "An ETag in If-None-Match still holds." },
        412: problem("No ETag in If-Match holds."),
      }),
      ...responses,
      503: {
        ...problem("unavailable: a long request needs a Durable Object, and none can be had."),
        headers: { "Retry-After": header("The seconds to wait.") },
      },
    },
  };
}

/** `server` is the URL under which /api is mounted. */
export function openApiDocument(server: string): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "hanoi-stream",
      version: "3",
      description: "Tower of Hanoi solutions. Pegs count from 0, disks from 0, the smallest, and steps from 1.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: server }],
    security: [],
    paths: Object.fromEntries(
      OPERATIONS.map((route) => [route.path, { [route.method.toLowerCase()]: operation(route) }]),
    ),
    components: { schemas: SCHEMAS },
  };
}
