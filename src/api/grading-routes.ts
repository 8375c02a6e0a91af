// The routes that take a text. Each reads its query first, so that a bad one is refused before the body is read.
import { Hono } from "hono";
import { checkText } from "../grade/check.ts";
import { taskNamed } from "../grade/task.ts";
import { CHECK } from "../service/check-parameters.ts";
import { playTurn, turnNamed } from "../service/step.ts";
import type { Bindings } from "./cap.ts";
import { query } from "./query.ts";
import { uncached } from "./respond.ts";
import { readUpload } from "./upload.ts";

const checkQuery = query<typeof CHECK, { json?: unknown }>(CHECK);

export const gradingRoutes = new Hono<{ Bindings: Bindings }>()
  .post("/api/check", checkQuery, async (c) => {
    const task = taskNamed(c.req.valid("query"));
    const text = await readUpload(c.req.raw, c.req.valid("query"));
    return uncached(checkText(text, task).report);
  })
  .post("/api/step", checkQuery, async (c) => {
    const turn = turnNamed(c.req.valid("query"));
    const text = await readUpload(c.req.raw, c.req.valid("query"));
    return uncached(playTurn(text, turn));
  });
