import { HttpError } from "./problem.ts";

/** Bytes `start` up to, but not including, `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** The one range that a request asks for. Several ranges, bad syntax and a stale If-Range all ask for the whole. */
export function requestedRange(headers: Headers, length: number, etag: string): ByteRange | null {
  const [, first = "", last = ""] = /^bytes=\s*(\d*)-(\d*)$/i.exec(headers.get("Range") ?? "") ?? [];
  if (!first && !last) return null;
  if (first && last && BigInt(last) < BigInt(first)) return null;
  if ((headers.get("If-Range") ?? etag) !== etag) return null;

  const start = first ? Number(first) : Math.max(0, length - Number(last));
  const end = first && last ? Math.min(length, Number(last) + 1) : length;
  if (start < end) return { start, end };
  const detail = `The body has ${length} bytes, counted from 0, and the range holds none of them.`;
  throw new HttpError(416, "range-not-satisfiable", detail, { headers: { "Content-Range": `bytes */${length}` } });
}
