// The bytes of a request's body, a page at a time.
import { MAX_LIST_BYTES, PAGE_BYTES } from "../input/decode.ts";

/** Cloudflare's own limit on a body, on the Free plan. Past it, a sender is not waited for. */
const MAX_DISCARDED_BYTES = 100_000_000;

export class BodyTooLarge extends Error {}

/** Each page is only lent: the next may overwrite it. A reader that stops early leaves the rest for `discardBody`. */
export async function* pagesOf(request: Request, maxBytes = MAX_LIST_BYTES): AsyncGenerator<Uint8Array> {
  const declared = Number(request.headers.get("Content-Length") ?? Number.NaN);
  if (declared > maxBytes) throw new BodyTooLarge();
  // One page needs no reader, which a fresh isolate is slow to set up.
  if (declared <= PAGE_BYTES) return yield await request.bytes();
  if (!request.body) return;
  const refilling = refillingReaderOf(request.body);
  let bytes = 0;
  for await (const page of refilling ? refilledPages(refilling) : request.body.values({ preventCancel: true })) {
    bytes += page.length;
    if (bytes > maxBytes) throw new BodyTooLarge();
    yield page;
  }
}

/** Reads what is left of a body. A client that is still sending would otherwise lose the answer with its connection. */
export async function discardBody(request: Request): Promise<void> {
  try {
    for await (const _page of pagesOf(request, MAX_DISCARDED_BYTES));
  } catch {
    // The body is broken, too large or another reader's. The answer is sent all the same.
  }
}

/** workerd can refill one buffer, which takes half the time of `arrayBuffer` and 38 MB less for 16 MiB. */
function refillingReaderOf(body: ReadableStream): ReadableStreamBYOBReader | null {
  try {
    return "readAtLeast" in ReadableStreamBYOBReader.prototype ? body.getReader({ mode: "byob" }) : null;
  } catch {
    // A host's own stream may be no byte stream.
    return null;
  }
}

async function* refilledPages(reader: ReadableStreamBYOBReader): AsyncGenerator<Uint8Array> {
  try {
    for (let buffer = new ArrayBuffer(PAGE_BYTES); ; ) {
      const { value } = await reader.readAtLeast(PAGE_BYTES, new Uint8Array(buffer));
      if (!value?.length) return;
      yield value;
      buffer = value.buffer;
    }
  } finally {
    reader.releaseLock();
  }
}
