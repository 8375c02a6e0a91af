/** A document whose bytes are made on demand. */
export interface Body {
  /** Null when it is 2^53 bytes or more. Such a body can only be read from its start. */
  readonly length: number | null;
  /** The bytes from `start` up to `end`, which may be infinite. A chunk is only lent: the next may overwrite it. */
  chunks(start: number, end: number): Iterable<Uint8Array>;
}

const encoder = new TextEncoder();

export function encode(text: string): Uint8Array<ArrayBuffer> {
  return encoder.encode(text);
}

export function textBody(text: string): Body {
  const bytes = encode(text);
  return { length: bytes.length, chunks: (start, end) => [bytes.subarray(start, end)] };
}

/** Bytes `start` up to `end` of a run of chunks, pulling no chunk beyond them. */
export function* clip(chunks: Iterable<Uint8Array>, start: number, end: number): Generator<Uint8Array, void> {
  if (end <= Math.max(start, 0)) return;
  let offset = 0;
  for (const chunk of chunks) {
    const piece = chunk.subarray(Math.max(0, start - offset), end - offset);
    if (piece.length > 0) yield piece;
    offset += chunk.length;
    if (offset >= end) return;
  }
}
