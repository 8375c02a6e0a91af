import type { Context, TypedResponse } from "hono";
import { type Answer, type Download, SVG } from "../service/answer.ts";
import { encode } from "../write/body.ts";
import { type Json, jsonText } from "../write/json.ts";
import { type Bindings, capOf, tooLarge } from "./cap.ts";
import { etagOf, isUnchanged } from "./etag.ts";
import type { Problem } from "./problem.ts";
import { requestedRange } from "./range.ts";
import { contentOf } from "./stream.ts";

export type ApiContext = Context<{ Bindings: Bindings }>;

/** Compression would drop the length: no-transform stops it at the edge. */
const CACHE_CONTROL = "public, max-age=86400, no-transform";

/** A picture holds its caller's text, so it may run nothing and load nothing. */
const PICTURE_POLICY = { "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'" };

/** A problem has none of the answer's members, so a client that does not test `ok` finds each of them undefined. */
type Refused<Answered> = TypedResponse<Problem & Partial<Record<keyof Answered, undefined>>, Problem["status"], "json">;

/** What `hc` learns of a route: its answer, or the problem that `refuse` sends in its place. */
type Typed<Data> = [Data] extends [never]
  ? Response & (TypedResponse<string, 200, "text"> | Refused<unknown>)
  : Response & (TypedResponse<Json<Data>, 200, "json"> | Refused<Json<Data>>);

/** The answer to a POST. */
export function uncached<Data>(data: Data): Typed<Data> {
  return new Response(jsonText(data), {
    headers: { "Content-Type": "application/json", "Cache-Control": "no-store" },
  }) as Typed<Data>;
}

/** The answer to a GET or a HEAD. */
export function respond<Data = never>(c: ApiContext, answer: Answer<Data>): Typed<Data> {
  return cacheable(c, answer) as Typed<Data>;
}

function cacheable(c: ApiContext, answer: Answer): Response {
  const isShort = "text" in answer;
  const etag = etagOf(isShort ? answer.text : answer.cacheKey.join("\n"));
  const headers = {
    ...(!isShort && pageHeaders(c.req.url, answer)),
    ...(answer.mediaType === SVG && PICTURE_POLICY),
    ETag: etag,
    "Cache-Control": CACHE_CONTROL,
  };
  if (isUnchanged(etag, c.req.raw.headers)) return new Response(null, { status: 304, headers });
  if (!isShort) return download(c, answer, headers);
  const bytes = encode(answer.text);
  return new Response(bytes, { headers: { ...headers, ...contentHeaders(answer.mediaType, bytes.length) } });
}

/** A streamed answer, which is a seekable file whenever its length is known. */
function download(c: ApiContext, answer: Download<unknown>, known: { ETag: string }): Response {
  const { body, mediaType } = answer;
  // Hono answers HEAD by running the GET handler. Ranges are for GET alone (RFC 9110, 14.2).
  const isHead = c.req.method === "HEAD";
  const range = body.length === null || isHead ? null : requestedRange(c.req.raw.headers, body.length, known.ETag);
  const { start, end } = range ?? { start: 0, end: body.length ?? Number.POSITIVE_INFINITY };
  const cap = capOf(c.env);
  if ((answer.mostBytes ?? end - start) > cap) throw tooLarge(cap, answer, start);

  const length = body.length === null ? null : end - start;
  const headers: Record<string, string> = { ...known, ...contentHeaders(mediaType, length) };
  if (length !== null) headers["Accept-Ranges"] = "bytes";
  if (range) headers["Content-Range"] = `bytes ${start}-${end - 1}/${body.length}`;
  const content = isHead ? null : contentOf(body.chunks(start, end), length);
  return new Response(content, { status: range ? 206 : 200, headers });
}

/** The link is the request's own URL with another query, so that it also works where the app is mounted. */
function pageHeaders(requestUrl: string, { total, next }: Download<unknown>): Record<string, string> {
  const [path] = requestUrl.split(/[?#]/);
  return {
    ...(total !== undefined && { "Hanoi-Total-Moves": String(total) }),
    ...(next && { Link: `<${path}?${new URLSearchParams(next)}>; rel="next"` }),
  };
}

function contentHeaders(mediaType: string, length: number | null): Record<string, string> {
  return {
    "Content-Type": mediaType.startsWith("text/") ? `${mediaType}; charset=utf-8` : mediaType,
    // Local wrangler ignores no-transform, but honours this.
    "Content-Encoding": "identity",
    ...(length !== null && { "Content-Length": String(length) }),
  };
}
