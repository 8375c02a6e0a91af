// The one place where errors become responses: RFC 9457 problem details.
import { type EdgeErrorData, InputError } from "../input/error.ts";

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

/** An error that only the API can meet, with the values that its response shows. */
interface HttpErrorData extends EdgeErrorData {
  readonly parameter?: string;
  readonly line?: number;
  readonly limit?: string | null;
  readonly range?: string | null;
  /** The methods of a route. */
  readonly allowed?: string;
  /** The bytes of a whole body. */
  readonly length?: number;
}

interface Reply {
  readonly status: keyof typeof TITLES;
  readonly headers?: (data: HttpErrorData) => Record<string, string>;
}

/** Any other code is a 400 if it names a parameter, or else a 422. */
const REPLIES: Readonly<Record<string, Reply>> = {
  "not-found": { status: 404 },
  "method-not-allowed": { status: 405, headers: ({ allowed }) => ({ Allow: `${allowed}` }) },
  "precondition-failed": { status: 412 },
  "body-too-large": { status: 413 },
  "unsupported-encoding": { status: 415, headers: () => ({ "Accept-Encoding": "identity" }) },
  "range-not-satisfiable": { status: 416, headers: ({ length }) => ({ "Content-Range": `bytes */${length}` }) },
  "bad-configuration": { status: 500 },
  "internal-error": { status: 500 },
};

export const httpError = (data: HttpErrorData): InputError => new InputError(data);

export function problemResponse(error: unknown): Response {
  const isBug = !(error instanceof InputError);
  if (isBug) console.error(error);
  const data: HttpErrorData = isBug
    ? { code: "internal-error", detail: "The service failed. This is a bug, whatever the request was." }
    : { ...error.data, detail: error.message };
  const { code, detail, parameter, line, limit, range } = data;
  const { status, headers }: Reply = REPLIES[code] ?? { status: parameter === undefined ? 422 : 400 };
  const document = { type: "about:blank", title: TITLES[status], status, code, detail, parameter, line, limit, range };
  return new Response(`${JSON.stringify(document)}\n`, {
    status,
    headers: { "Content-Type": "application/problem+json", "Cache-Control": "no-store", ...headers?.(data) },
  });
}
