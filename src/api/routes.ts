// Every route, once: the app and the OpenAPI document are both made from this list.
import { checkText } from "../grade/check.ts";
import { taskNamed } from "../grade/task.ts";
import { QUESTIONS, type Question } from "../service/answers.ts";
import { CHECK } from "../service/check-parameters.ts";
import type { Parameters } from "../service/parameters.ts";
import { type Given, readQuery } from "../service/query.ts";
import { playTurn, turnNamed } from "../service/step.ts";
import { jsonText } from "../write/json.ts";
import { guide } from "./guide.ts";
import { BODIES, type Described, openApiDocument, RESPONSES } from "./openapi.ts";
import { type ApiContext, respond } from "./respond.ts";
import { readUpload } from "./upload.ts";

export interface Route extends Described {
  handle(c: ApiContext): Response | Promise<Response>;
}

/** What shared links pick up on their way. */
const TRACKING = /^(?:utm_|fbclid$)/;

function queryOf(c: ApiContext): Given {
  return [...new URL(c.req.url).searchParams].filter(([name]) => !TRACKING.test(name));
}

function asking(name: keyof typeof QUESTIONS, id: string, responses: object): Route {
  const { summary, parameters, answer }: Question = QUESTIONS[name];
  const handle: Route["handle"] = (c) => respond(c, answer(queryOf(c)));
  return { method: "GET", path: `/api/${name}`, id, summary, parameters, responses, handle };
}

/** A route that describes the service, given the URL under which /api is mounted. */
function describing(
  meaning: string,
  mediaType: string,
  write: (mount: string) => string,
): Pick<Route, "method" | "parameters" | "handle"> {
  const parameters: Parameters = {};
  const handle: Route["handle"] = (c) => {
    readQuery(queryOf(c), parameters);
    const { origin, pathname } = new URL(c.req.url);
    const text = write(origin + pathname.slice(0, Math.max(0, pathname.lastIndexOf("/api"))));
    return respond(c, { meaning, mediaType, text });
  };
  return { method: "GET", parameters, handle };
}

async function postCheck(c: ApiContext): Promise<Response> {
  const query = readQuery(queryOf(c), CHECK);
  const task = taskNamed(query);
  return uncached(checkText(await readUpload(c, query.encoding), task).report);
}

async function postStep(c: ApiContext): Promise<Response> {
  const query = readQuery(queryOf(c), CHECK);
  const turn = turnNamed(query);
  return uncached(playTurn(await readUpload(c, query.encoding), turn));
}

const uncached = (answer: object): Response =>
  new Response(jsonText(answer), { headers: { "Content-Type": "application/json", "Cache-Control": "no-store" } });

export const ROUTES: readonly Route[] = [
  {
    ...describing("guide", "text/plain", (mount) => guide(`${mount}/api`)),
    path: "/api",
    id: "getGuide",
    summary: "A short guide",
    responses: RESPONSES.guide,
  },
  {
    ...describing("openapi", "application/json", (mount) => jsonText(openApiDocument(mount, ROUTES))),
    path: "/api/openapi.json",
    id: "getOpenApi",
    summary: "This document",
    responses: RESPONSES.openApi,
  },
  asking("first-move", "getFirstMove", RESPONSES.firstMove),
  asking("first-move-table", "getFirstMoveTable", RESPONSES.firstMoveTable),
  asking("moves", "getMoves", RESPONSES.moves),
  asking("position", "getPosition", RESPONSES.position),
  asking("puzzles", "getPuzzles", RESPONSES.puzzles),
  {
    method: "POST",
    path: "/api/check",
    id: "checkMoves",
    summary: "Grade a list of moves",
    parameters: CHECK,
    responses: RESPONSES.check,
    body: BODIES.list,
    handle: postCheck,
  },
  {
    method: "POST",
    path: "/api/step",
    id: "playTurn",
    summary: "Play one turn, and get the next prompt",
    parameters: CHECK,
    responses: RESPONSES.step,
    body: BODIES.reply,
    handle: postStep,
  },
];
