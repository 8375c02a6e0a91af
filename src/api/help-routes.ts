// What the API says of itself: the guide, the OpenAPI document, and the answer to a request that no route takes.
import { Hono } from "hono";
import { basePath } from "hono/route";
import { shorten } from "../input/text.ts";
import { jsonAnswer } from "../service/answer.ts";
import type { Bindings } from "./cap.ts";
import { guide } from "./guide.ts";
import { OPERATIONS, openApiDocument } from "./openapi.ts";
import { HttpError, refuse } from "./problem.ts";
import { query } from "./query.ts";
import { type ApiContext, respond } from "./respond.ts";

const ALLOWED = { GET: "GET, HEAD, OPTIONS", POST: "POST, OPTIONS" };

export const helpRoutes = new Hono<{ Bindings: Bindings }>()
  .get("/api/openapi.json", query({}), (c) => respond(c, jsonAnswer(openApiDocument(mountOf(c)))))
  .get("/api", query({}), guideFor);

// Not in the chain above, so that a typed client has one way to the guide.
helpRoutes.get("/api/", query({}), guideFor);

/** 405 for a route's path under another method, and otherwise 404. */
export function refuseUnrouted(c: ApiContext): Promise<Response> {
  const prefix = basePath(c).replace(/\/$/, "");
  const routes = OPERATIONS.map(({ method, path }) => ({ path: prefix + path, allowed: ALLOWED[method] }));
  const route = routes.find(({ path }) => path === c.req.path);
  if (route) {
    const detail = `${route.path} accepts ${route.allowed}.`;
    return refuse(new HttpError(405, "method-not-allowed", detail, { headers: { Allow: route.allowed } }), c);
  }
  const detail = `Nothing is at ${shorten(c.req.path)}. The routes are ${routes.map(({ path }) => path).join(", ")}.`;
  return refuse(new HttpError(404, "not-found", detail), c);
}

/** The URL under which /api is mounted. */
function mountOf(c: ApiContext): string {
  const { origin, pathname } = new URL(c.req.url);
  return origin + pathname.slice(0, pathname.lastIndexOf("/api"));
}

function guideFor(c: ApiContext): Response {
  return respond(c, { mediaType: "text/plain", text: guide(`${mountOf(c)}/api`) });
}
