import { InputError } from "../input/error.ts";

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
} as const;

interface Extras {
  /** More members for the problem document. */
  readonly members?: Readonly<Record<string, unknown>>;
  readonly headers?: Readonly<Record<string, string>>;
}

/** A refusal, sent as RFC 9457 problem details. */
export class Problem extends Error {
  readonly status: keyof typeof TITLES;
  readonly code: string;
  readonly #extras: Extras;

  constructor(status: keyof typeof TITLES, code: string, detail: string, extras: Extras = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.#extras = extras;
  }

  toResponse(): Response {
    const { status, code, message: detail } = this;
    const document = { type: "about:blank", title: TITLES[status], status, code, detail, ...this.#extras.members };
    const headers = {
      "Content-Type": "application/problem+json",
      "Cache-Control": "no-store",
      ...this.#extras.headers,
    };
    return new Response(`${JSON.stringify(document)}\n`, { status, headers });
  }
}

/** The one place where errors become statuses. */
export function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof InputError) {
    const { data, code, message } = error;
    if ("parameter" in data) return new Problem(400, code, message, { members: { parameter: data.parameter } });
    return new Problem(422, code, message, { members: "line" in data ? { line: data.line } : {} });
  }
  console.error(error);
  return new Problem(500, "internal-error", "The service failed. This is a bug, whatever the request was.");
}
