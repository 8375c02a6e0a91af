import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";

/** What a script on another origin may read. */
const EXPOSED = [
  "Hanoi-Total-Moves",
  "Hanoi-Served-By",
  "Link",
  "ETag",
  "Content-Length",
  "Content-Range",
  "Accept-Ranges",
  "Allow",
  "Retry-After",
];

/** A picture has a policy of its own, which lets any site frame it. */
const framedOnlyBySameOrigin: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.res.headers.has("Content-Security-Policy")) c.res.headers.set("X-Frame-Options", "SAMEORIGIN");
};

/** The middleware that gives every answer of the API its CORS and security headers. */
export const commonHeaders: readonly [MiddlewareHandler, MiddlewareHandler, MiddlewareHandler] = [
  cors({ allowMethods: ["GET", "HEAD", "POST"], exposeHeaders: EXPOSED, maxAge: 86400 }),
  // HSTS is the domain owner's choice, and the answers are for any origin.
  secureHeaders({ strictTransportSecurity: false, crossOriginResourcePolicy: "cross-origin", xFrameOptions: false }),
  framedOnlyBySameOrigin,
];
