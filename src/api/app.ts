// The API. The solver's routes come first, and nothing in them needs the grader.
import { Hono } from "hono";
import { FIRST_MOVE, FIRST_MOVE_TABLE, MOVES, POSITION } from "../service/move-parameters.ts";
import { PUZZLES, puzzlesAnswer } from "../service/puzzles.ts";
import { firstMoveAnswer, firstMoveTableAnswer, movesAnswer, positionAnswer } from "../service/solver-answers.ts";
import type { Bindings } from "./cap.ts";
import { gradingRoutes } from "./grading-routes.ts";
import { commonHeaders } from "./headers.ts";
import { helpRoutes, refuseUnrouted } from "./help-routes.ts";
import { refuse } from "./problem.ts";
import { query } from "./query.ts";
import { respond } from "./respond.ts";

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
  .route("/", gradingRoutes)
  .route("/", helpRoutes);

app.all("/api/*", refuseUnrouted).notFound(refuseUnrouted).onError(refuse);
