import type { Parameters } from "../service/parameters.ts";
import { reference, SCHEMAS } from "./schemas.ts";

/** What the document says of a route. */
export interface Described {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly id: string;
  readonly summary: string;
  readonly parameters: Parameters;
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

const UPLOAD = { 413: problem("The body is over 16 MiB."), 415: problem("The body has a Content-Encoding.") };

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

export const RESPONSES = {
  guide: ok("Plain text.", { "text/plain": TEXT }),
  openApi: ok("OpenAPI 3.1.", { "application/json": {} }),
  firstMove: ok("The move is null when there is nothing to do.", json("FirstMove")),
  firstMoveTable: { ...seekable({ "text/plain": TEXT }), 422: problem(TOO_LARGE) },
  moves: {
    ...seekable(
      {
        "text/plain": TEXT,
        "text/csv": TEXT,
        "application/x-ndjson": TEXT,
        "image/svg+xml": TEXT,
        "application/json": { schema: { type: "array", items: reference("Move") } },
      },
      {
        "Hanoi-Total-Moves": header("The length of the whole solution."),
        Link: header('rel="next", when a limit above 0 stops short of the end.'),
      },
    ),
    422: problem(`${TOO_LARGE} ${TOO_MANY}`),
  },
  position: {
    ...ok("The position with the moves on either side, or its picture.", {
      ...json("Position"),
      "image/svg+xml": TEXT,
    }),
    422: problem(TOO_MANY),
  },
  puzzles: {
    ...ok("One puzzle on each line.", { "application/x-ndjson": { schema: reference("Puzzle") } }),
    422: problem(`${TOO_LARGE} ${TOO_MANY}`),
  },
  check: {
    ...ok("Any of the four verdicts.", json("Report")),
    ...UPLOAD,
    422: problem(
      `The text cannot be graded: no-moves, unreadable-line, wrong-count, not-text, wrong-encoding, several-rows, too-irregular, ambiguous-numbering, ambiguous-names or ambiguous-upload. ${TOO_MANY}`,
    ),
  },
  step: {
    ...ok("The turn, also where the reply is illegal or cannot be read.", json("Step")),
    ...UPLOAD,
    422: problem("The body cannot be read: not-text, wrong-encoding or ambiguous-upload."),
  },
};

const CONDITIONS = {
  "If-None-Match": "ETags. If one still holds, the answer is 304.",
  "If-Match": "ETags. If none holds, the answer is 412.",
};
const RANGES = {
  Range: "One range of bytes, such as bytes=1000-1999.",
  "If-Range": "An ETag. If it no longer holds, Range is ignored.",
};
export const BODIES = {
  list: {
    description: "The list as text, whatever the Content-Type: a program's output, a model's reply, a table or JSON.",
    required: true,
    content: { "text/plain": { ...TEXT, example: "A B\nA C\nB C\n" } },
  },
  reply: {
    description: "One reply, of one move or many, made in the position that from gives. Empty for the opening turn.",
    required: false,
    content: { "text/plain": { ...TEXT, example: "Move disk 1 from A to B" } },
  },
};

function operation({ method, id, summary, parameters, responses, body }: Described): object {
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
    },
  };
}

/** `server` is the URL under which /api is mounted. */
export function openApiDocument(server: string, routes: readonly Described[]): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "hanoi-stream",
      version: "1",
      description: "Tower of Hanoi solutions. Pegs count from 0, disks from 0, the smallest, and steps from 1.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: server }],
    security: [],
    paths: Object.fromEntries(routes.map((route) => [route.path, { [route.method.toLowerCase()]: operation(route) }])),
    components: { schemas: SCHEMAS },
  };
}
