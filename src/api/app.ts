import { Hono } from "hono";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import { shorten } from "../input/text.ts";
import type { Bindings } from "./cap.ts";
import { HttpError, problemResponse } from "./problem.ts";
import type { ApiContext } from "./respond.ts";
import { ROUTES } from "./routes.ts";

export const app: Hono<{ Bindings: Bindings }> = new Hono();

// Middleware and the 404 are scoped to /api, so that a host which mounts this app keeps its own.
app.use(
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
);

for (const { method, path, handle } of ROUTES) {
  const allowed = method === "GET" ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
  for (const spelling of path === "/api" ? [path, "/api/"] : [path]) {
    app.on(method, spelling, handle);
    app.all(spelling, () => {
      throw new HttpError(405, "method-not-allowed", `${spelling} accepts ${allowed}.`, {
        headers: { Allow: allowed },
      });
    });
  }
}
app.all("/api/*", notFound);
app.notFound(notFound);
app.onError(problemResponse);

function notFound(c: ApiContext): Response {
  const detail = `Nothing is at ${shorten(c.req.path)}. The routes are ${ROUTES.map(({ path }) => path).join(", ")}.`;
  return problemResponse(new HttpError(404, "not-found", detail));
}
