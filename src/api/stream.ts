/** After this much, timers and other requests get a turn even if the reader never waits for a network. */
const TURN_BYTES = 64 * 1024 * 1024;

/**
 * Requests that came straight from the runtime, which copies a chunk before it asks for the next.
 * Any other reader may keep its chunks.
 */
export const goesToSocket = new WeakSet<Request>();

/**
 * Chunks are made only inside `pull`, and none ahead of the reader, so a reader that stalls or leaves stops
 * the work whether or not the runtime calls `cancel`. This is no byte stream, which would detach a lent chunk.
 */
export function contentOf(chunks: Iterable<Uint8Array>, length: number | null, mayLend = false): BodyInit {
  // One ready chunk needs no stream, which a fresh isolate is slow to set up.
  if (Array.isArray(chunks) && chunks.length === 1) return chunks[0];
  const iterator = chunks[Symbol.iterator]();
  let sinceTurn = 0;
  const source: UnderlyingSource<Uint8Array> = {
    // workerd ignores a Content-Length header on a stream, and sends `expectedLength` in its place.
    ...(length !== null && { expectedLength: length }),
    pull(controller) {
      const { done, value } = iterator.next();
      if (done) return controller.close();
      controller.enqueue(mayLend ? value : value.slice());
      sinceTurn += value.length;
      if (sinceTurn < TURN_BYTES) return;
      sinceTurn = 0;
      return new Promise((resolve) => setTimeout(resolve, 0));
    },
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}
