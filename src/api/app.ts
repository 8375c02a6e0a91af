import { Hono } from "hono";
import { checkText } from "../grade/check.ts";
import { taskNamed } from "../grade/task.ts";
import { shorten } from "../input/text.ts";
import { jsonAnswer } from "../service/answer.ts";
import { firstMoveAnswer, firstMoveTableAnswer, movesAnswer, positionAnswer } from "../service/answers.ts";
import { CHECK } from "../service/check-parameters.ts";
import { FIRST_MOVE, FIRST_MOVE_TABLE, MOVES, POSITION } from "../service/move-parameters.ts";
import { PUZZLES, puzzlesAnswer } from "../service/puzzles.ts";
import { playTurn, turnNamed } from "../service/step.ts";
import type { Bindings } from "./cap.ts";
import { guide } from "./guide.ts";
import { commonHeaders } from "./headers.ts";
import { OPERATIONS, openApiDocument } from "./openapi.ts";
import { HttpError, refuse } from "./problem.ts";
import { query } from "./query.ts";
import { type ApiContext, respond, uncached } from "./respond.ts";
import { readUpload } from "./upload.ts";

/**
 * The API. Mount it in another Hono app, or give its type to `hc`.
 * @example new Hono().route("/hanoi", app);
 */
export const app = new Hono<{ Bindings: Bindings }>()
  // Middleware and the 404 are scoped to /api, so that a host which mounts this app keeps its own.
  .use("/api/*", ...commonHeaders)
  .get("/api/first-move", query(FIRST_MOVE), (c) => respond(c, firstMoveAnswer(c.req.valid("query"))))
  .get("/api/first-move-table", query(FIRST_MOVE_TABLE), (c) => respond(c, firstMoveTableAnswer(c.req.valid("query"))))
  .get("/api/moves", query(MOVES), (c) => respond(c, movesAnswer(c.req.valid("query"))))
  .get("/api/position", query(POSITION), (c) => respond(c, positionAnswer(c.req.valid("query"))))
  .get("/api/puzzles", query(PUZZLES), (c) => respond(c, puzzlesAnswer(c.req.valid("query"))))
  .post("/api/check", query<typeof CHECK, { json?: unknown }>(CHECK), async (c) => {
    const task = taskNamed(c.req.valid("query"));
    return uncached(checkText(await readUpload(c, c.req.valid("query")), task).report);
  })
  .post("/api/step", query<typeof CHECK, { json?: unknown }>(CHECK), async (c) => {
    const turn = turnNamed(c.req.valid("query"));
    return uncached(playTurn(await readUpload(c, c.req.valid("query")), turn));
  })
  .get("/api/openapi.json", query({}), (c) => respond(c, jsonAnswer(openApiDocument(mountOf(c)))))
  .get("/api", query({}), guideFor);

app.get("/api/", query({}), guideFor);
for (const { method, path } of OPERATIONS) {
  const allowed = method === "GET" ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
  app.all(path, () => {
    throw new HttpError(405, "method-not-allowed", `${path} accepts ${allowed}.`, { headers: { Allow: allowed } });
  });
}
app.all("/api/*", notFound).notFound(notFound).onError(refuse);

/** The URL under which /api is mounted. */
function mountOf(c: ApiContext): string {
  const { origin, pathname } = new URL(c.req.url);
  return origin + pathname.slice(0, pathname.lastIndexOf("/api"));
}

function guideFor(c: ApiContext): Response {
  return respond(c, { mediaType: "text/plain", text: guide(`${mountOf(c)}/api`) });
}

function notFound(c: ApiContext): Promise<Response> {
  const detail = `Nothing is at ${shorten(c.req.path)}. The routes are ${OPERATIONS.map(({ path }) => path).join(", ")}.`;
  return refuse(new HttpError(404, "not-found", detail), c);
}
