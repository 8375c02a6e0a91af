import { type Body, clip, encode, textBody } from "./body.ts";
import type { Excerpt } from "./excerpt.ts";
import { lineChunks } from "./fast/chunks.ts";
import { lengthOf, linesWithin } from "./length.ts";
import { plainLines, plainText } from "./plain.ts";

/** Up to this many moves, writing them costs less than preparing the fast writer. */
const FEW_MOVES = 16n;

export function movesBody(excerpt: Excerpt): Body {
  if (excerpt.count <= FEW_MOVES) return textBody(plainText(excerpt));
  const { format, count } = excerpt;
  const head = encode(format.head(count));
  const tail = encode(format.tail(count));
  const length = lengthOf(excerpt);
  const tailAt = length === null ? Number.POSITIVE_INFINITY : length - tail.length;
  // The first line's separator is not written, so the lines begin as if under the end of the head.
  const linesAt = head.length - format.separatorLength;

  return {
    length,
    *chunks(start, end) {
      yield* clip([head], start, end);
      // A range that reaches the tail takes every later line, so its end needs no seek.
      const linesEnd = end < tailAt ? end - linesAt : Number.POSITIVE_INFINITY;
      yield* lineBytes(excerpt, Math.max(start, head.length) - linesAt, linesEnd);
      if (length === null) yield tail;
      else yield* clip([tail], start - tailAt, end - tailAt);
    },
  };
}

/** Writes only the lines that the range touches. */
function lineBytes(excerpt: Excerpt, start: number, end: number): Iterable<Uint8Array> {
  if (end <= start) return [];
  const before = linesWithin(excerpt, start);
  const through = Number.isFinite(end) ? BigInt(linesWithin(excerpt, end - 1).moveCount + 1) : excerpt.count;
  const skipped = BigInt(before.moveCount);
  const touched = { ...excerpt, start: before.cursor, after: excerpt.after + skipped, count: through - skipped };
  const chunks = touched.count <= FEW_MOVES ? [encode(plainLines(touched))] : lineChunks(touched);
  return clip(chunks, start - before.bytes, end - before.bytes);
}
