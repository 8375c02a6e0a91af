import { readNumber } from "../input/number.ts";
import type { Download } from "../service/answer.ts";
import { HttpError } from "./problem.ts";

/** The Worker's variables. */
export interface Bindings {
  /** Responses of more bytes are refused with 422. Unset by default. */
  readonly MAX_RESPONSE_BYTES?: string | number;
}

/** The operator's cap on a response, or infinity. */
export function capOf(env: Bindings | undefined): number {
  const text = String(env?.MAX_RESPONSE_BYTES ?? "");
  if (text.trim() === "") return Number.POSITIVE_INFINITY;
  try {
    const cap = Number(readNumber(text, "MAX_RESPONSE_BYTES"));
    if (cap > 0) return Math.min(cap, Number.MAX_SAFE_INTEGER);
  } catch {
    // A cap that cannot be read must not pass for no cap.
  }
  throw new HttpError(500, "bad-configuration", "MAX_RESPONSE_BYTES must be a whole number above 0, such as 1000000.");
}

/** Names a limit, where the route has one, and a range from `start`, where the body has a length. */
export function tooLarge(
  cap: number,
  { body: { length }, mostBytes, limitWithin }: Download<unknown>,
  start: number,
): HttpError {
  const range = `bytes=${start}-${start + cap - 1}`;
  const limit = limitWithin?.(cap);
  const advice = [
    `This service sends at most ${cap} bytes at a time.`,
    limit !== undefined && `Ask for limit=${limit} and follow the Link header.`,
    length !== null && `Range: ${range} fits, of ${length} bytes in all.`,
    length === null && !mostBytes && `With a limit that keeps the body under 2^53 bytes, Range: ${range} fits too.`,
    !limitWithin && mostBytes && "Lower count.",
  ];
  return new HttpError(422, "too-large", advice.filter(Boolean).join(" "), {
    limit: limit === undefined ? null : String(limit),
    range: length === null ? null : range,
  });
}
