import { Hono } from "hono";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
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
import { OPERATIONS, openApiDocument } from "./openapi.ts";
import { HttpError, problemResponse } from "./problem.ts";
import { query } from "./query.ts";
import { type ApiContext, respond, uncached } from "./respond.ts";
import { readUpload } from "./upload.ts";

/**
 * The API. Mount it in another Hono app, or give its type to `hc`.
 * @example new Hono().route("/hanoi", app);
 */
export const app = new Hono<{ Bindings: Bindings }>()
  // Middleware and the 404 are scoped to /api, so that a host which mounts this app keeps its own.
  .use(
    "/api/*",
    cors({
      allowMethods: ["GET", "HEAD", "POST"],
      exposeHeaders: ["Hanoi-Total-Moves", "Link", "ETag", "Content-Length", "Content-Range", "Accept-Ranges", "Allow"],
      maxAge: 86400,
    }),
    // HSTS is the domain owner's choice, and the answers are for any origin.
    secureHeaders({ strictTransportSecurity: false, crossOriginResourcePolicy: "cross-origin", xFrameOptions: false }),
    // A picture has a policy of its own, which lets any site frame it.
    async (c, next) => {
      await next();
      if (!c.res.headers.has("Content-Security-Policy")) c.res.headers.set("X-Frame-Options", "SAMEORIGIN");
    },
  )
  .get("/api/first-move", query(FIRST_MOVE), (c) => respond(c, firstMoveAnswer(c.req.valid("query"))))
  .get("/api/first-move-table", query(FIRST_MOVE_TABLE), (c) => respond(c, firstMoveTableAnswer(c.req.valid("query"))))
  .get("/api/moves", query(MOVES), (c) => respond(c, movesAnswer(c.req.valid("query"))))
  .get("/api/position", query(POSITION), (c) => respond(c, positionAnswer(c.req.valid("query"))))
  .get("/api/puzzles", query(PUZZLES), (c) => respond(c, puzzlesAnswer(c.req.valid("query"))))
  .post("/api/check", query<typeof CHECK, { json?: unknown }>(CHECK), async (c) => {
    const task = taskNamed(c.req.valid("query"));
    return uncached(checkText(await readUpload(c, c.req.valid("query").encoding), task).report);
  })
  .post("/api/step", query<typeof CHECK, { json?: unknown }>(CHECK), async (c) => {
    const turn = turnNamed(c.req.valid("query"));
    return uncached(playTurn(await readUpload(c, c.req.valid("query").encoding), turn));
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
app.all("/api/*", notFound).notFound(notFound).onError(problemResponse);

/** The URL under which /api is mounted. */
function mountOf(c: ApiContext): string {
  const { origin, pathname } = new URL(c.req.url);
  return origin + pathname.slice(0, pathname.lastIndexOf("/api"));
}

function guideFor(c: ApiContext): Response {
  return respond(c, { mediaType: "text/plain", text: guide(`${mountOf(c)}/api`) });
}

function notFound(c: ApiContext): Response {
  const detail = `Nothing is at ${shorten(c.req.path)}. The routes are ${OPERATIONS.map(({ path }) => path).join(", ")}.`;
  return problemResponse(new HttpError(404, "not-found", detail));
}
