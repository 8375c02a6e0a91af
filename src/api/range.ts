import { HttpError } from "./problem.ts";

/** Bytes `start` up to, but not including, `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** The one range that a request asks for. Several ranges, bad syntax and a stale If-Range all ask for the whole. */
export function requestedRange(headers: Headers, length: number, etag: string): ByteRange | null {
  const isStale = (headers.get("If-Range") ?? etag) !== etag;
  const range = isStale ? null : rangeIn(headers, length);
  if (!range || range.start < range.end) return range;
  const detail = `The body has ${length} bytes, counted from 0, and the range holds none of them.`;
  throw new HttpError(416, "range-not-satisfiable", detail, { headers: { "Content-Range": `bytes */${length}` } });
}

/** How much of a body a request can get, whatever the ETag turns out to be. */
export function mostBytesRequested(headers: Headers, length: number): number {
  const range = headers.has("If-Range") ? null : rangeIn(headers, length);
  return range ? range.end - range.start : length;
}

function rangeIn(headers: Headers, length: number): ByteRange | null {
  const [, first = "", last = ""] = /^bytes=\s*(\d*)-(\d*)$/i.exec(headers.get("Range") ?? "") ?? [];
  if (!first && !last) return null;
  if (first && last && BigInt(last) < BigInt(first)) return null;
  return {
    start: first ? Number(first) : Math.max(0, length - Number(last)),
    end: first && last ? Math.min(length, Number(last) + 1) : length,
  };
}
