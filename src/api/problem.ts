// The one place where errors become responses: RFC 9457 problem details.
import type { Context } from "hono";
import { InputError } from "../input/error.ts";
import { refusalForForm } from "./form-refusal.ts";
import { discardBody } from "./request-body.ts";

const TITLES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  412: "Precondition Failed",
  413: "Content Too Large",
  415: "Unsupported Media Type",
  416: "Range Not Satisfiable",
  422: "Unprocessable Content",
  500: "Internal Server Error",
  503: "Service Unavailable",
} as const;

/** The body of every refusal. */
export interface Problem {
  readonly type: "about:blank";
  readonly title: string;
  readonly status: keyof typeof TITLES;
  /** Stable, unlike the detail. */
  readonly code: string;
  readonly detail: string;
  readonly parameter?: string;
  readonly line?: number;
  readonly limit?: string | null;
  readonly range?: string | null;
}

/** What a refusal may show besides its code and its detail. */
interface Extras extends Pick<Problem, "parameter" | "line" | "limit" | "range"> {
  readonly headers?: Record<string, string>;
}

/** An error that only the API can meet. */
export class HttpError extends Error {
  readonly status: keyof typeof TITLES;
  readonly code: string;
  readonly extras: Extras;

  constructor(status: keyof typeof TITLES, code: string, detail: string, extras: Extras = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.extras = extras;
  }
}

function httpErrorOf(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof InputError) {
    const isOfQuery = "parameter" in error.data && !("isInJson" in error.data);
    return new HttpError(isOfQuery ? 400 : 422, error.code, error.message, error.data as Extras);
  }
  console.error(error);
  return new HttpError(500, "internal-error", "The service failed. This is a bug, whatever the request was.");
}

export async function refuse(error: unknown, c: Context): Promise<Response> {
  await discardBody(c.req.raw);
  const { status, code, message: detail, extras } = httpErrorOf(error);
  const { parameter, line, limit, range, headers } = extras;
  const problem: Problem = {
    type: "about:blank",
    title: TITLES[status],
    status,
    code,
    detail,
    parameter,
    line,
    limit,
    range,
  };
  const sentences = refusalForForm(c.req.raw, code, detail);
  const type = sentences ? "text/plain; charset=utf-8" : "application/problem+json";
  return new Response(sentences ?? `${JSON.stringify(problem)}\n`, {
    status,
    headers: { "Content-Type": type, "Cache-Control": "no-store", ...headers },
  });
}
