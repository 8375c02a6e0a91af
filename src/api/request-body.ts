// A body to text, with as few copies as can be. Memory follows the bytes that have come, not those that are declared.
import { MAX_LIST_BYTES } from "../input/decode.ts";
import { textsOf } from "../input/decode-stream.ts";
import { httpError } from "./problem.ts";

/**
 * A body is decoded a page at a time, as it comes. Given all of it, workerd's decoder takes 13 times its size unless it
 * is ASCII. Given each piece that a client sends, there could be millions of strings.
 */
const PAGE_BYTES = 256 * 1024;
const READ_BYTES = 64 * 1024;

export async function textOf(pages: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<string> {
  const texts: string[] = [];
  for await (const text of textsOf(pages)) texts.push(text);
  // Joined and not added, so that the reader gets one flat string, which is twice as quick to index.
  return texts.join("");
}

/** At least one page, and all but the last are full. A page is only lent: the next overwrites it. */
export async function* pagesOf(body: ReadableStream | null): AsyncGenerator<Uint8Array, void> {
  const page = new Uint8Array(PAGE_BYTES);
  let size = 0;
  for await (const chunk of body ? chunksOf(body) : []) {
    refuseOver(size + chunk.length);
    for (let at = 0; at < chunk.length; ) {
      const piece = chunk.subarray(at, at + PAGE_BYTES - (size % PAGE_BYTES));
      page.set(piece, size % PAGE_BYTES);
      at += piece.length;
      size += piece.length;
      if (size % PAGE_BYTES === 0) yield page;
    }
  }
  yield page.subarray(0, size % PAGE_BYTES);
}

export function refuseOver(size: number): void {
  if (size <= MAX_LIST_BYTES) return;
  throw httpError({ code: "body-too-large", detail: `The body may be at most 16 MiB (${MAX_LIST_BYTES} bytes).` });
}

/** The stream is never cancelled, which would close the connection before the client has heard why. */
async function* chunksOf(body: ReadableStream): AsyncGenerator<Uint8Array, void> {
  try {
    const reader = bufferReaderOf(body);
    if (!reader) return yield* body.values({ preventCancel: true });
    for (let { value, done } = await reader.read(new Uint8Array(READ_BYTES)); value && !done; ) {
      yield value;
      ({ value, done } = await reader.read(new Uint8Array(value.buffer)));
    }
  } catch {
    throw httpError({ code: "incomplete-body", detail: "The body ended early. Send it again.", parameter: "body" });
  }
}

/**
 * In workerd, reading into one buffer takes a quarter of the time and leaves no garbage. Elsewhere such a read may wait
 * for ever at the end of a host's stream.
 */
function bufferReaderOf(body: ReadableStream): ReadableStreamBYOBReader | null {
  try {
    return navigator.userAgent === "Cloudflare-Workers" ? body.getReader({ mode: "byob" }) : null;
  } catch {
    // It is no byte stream.
    return null;
  }
}
