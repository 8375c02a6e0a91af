import { decoderFor } from "./decode.ts";

/** Bytes to text. The chunks may be cut anywhere, and none is kept. */
export async function* textsOf(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  const opening: number[] = [];
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    // A byte-order mark has up to three bytes.
    if (!decoder && opening.length + chunk.length < 3) {
      opening.push(...chunk);
      continue;
    }
    decoder ??= decoderFor(Uint8Array.of(...opening, ...chunk.subarray(0, 3)));
    if (opening.length > 0) yield decoder.decode(Uint8Array.from(opening.splice(0)), { stream: true });
    yield decoder.decode(chunk, { stream: true });
  }
  const rest = Uint8Array.from(opening);
  yield (decoder ?? decoderFor(rest)).decode(rest);
}
