/** Other requests get a turn after so many bytes of moves, some 15 ms of work. More turns cost speed. */
const TURN_BYTES = 16 * 1024 * 1024;
/** In a body of unknown length, a smaller chunk is no run of moves, and may have taken a search. */
const RUN_BYTES = 32 * 1024;

/** A reader that never waits would otherwise keep the event loop to itself. Node's timers take a millisecond. */
const { setImmediate = setTimeout } = globalThis as { setImmediate?: (resume: () => void) => unknown };

/** What the Worker may set on a stream after the app has made it. */
interface Controls {
  /** Whether the reader is given the writer's own buffer, and not a copy of each chunk. */
  isLent: boolean;
  onEnd?: () => void;
}

const controlsOfStream = new WeakMap<ReadableStream, Controls>();
const controlsOf = ({ body }: Response): Controls | undefined => (body ? controlsOfStream.get(body) : undefined);

/** Every way in which code can get at a response's chunks. The runtime itself uses none of them. */
const READERS = ["body", "clone", "arrayBuffer", "blob", "bytes", "formData", "json", "text"];

/**
 * For a response on its way to workerd, which copies a chunk before it asks for the next, and so needs no copy from
 * us. Any other reader may keep its chunks, so the loan ends as soon as code reaches for the body.
 */
export function lentToRuntime(response: Response): Response {
  const controls = controlsOf(response);
  if (!controls) return response;
  controls.isLent = true;
  for (const name of READERS) {
    const get = (): unknown => {
      controls.isLent = false;
      return Reflect.get(Response.prototype, name, response);
    };
    Object.defineProperty(response, name, { get, configurable: true });
  }
  return response;
}

/** Calls back when the last chunk has been taken or the reader has left, and at once for a body that is no stream. */
export function whenSent(response: Response, onEnd: () => void): void {
  const controls = controlsOf(response);
  if (controls) controls.onEnd = onEnd;
  else onEnd();
}

/**
 * Chunks are made only inside `pull`, and none ahead of the reader, so a reader that stalls or leaves stops
 * the work whether or not the runtime calls `cancel`. This is no byte stream, which would detach a lent chunk.
 */
export function contentOf(chunks: Iterable<Uint8Array>, length: number | null): BodyInit {
  // One ready chunk needs no stream, which a fresh isolate is slow to set up.
  if (Array.isArray(chunks) && chunks.length === 1) return chunks[0];
  const iterator = chunks[Symbol.iterator]();
  const controls: Controls = { isLent: false };
  let sinceTurn = 0;
  const source: UnderlyingSource<Uint8Array> = {
    // workerd ignores a Content-Length header on a stream, and sends `expectedLength` in its place.
    ...(length !== null && { expectedLength: length }),
    pull(controller) {
      const { done, value } = iterator.next();
      if (done) {
        controller.close();
        return controls.onEnd?.();
      }
      controller.enqueue(controls.isLent ? value : value.slice());
      sinceTurn += length === null && value.length < RUN_BYTES ? TURN_BYTES : value.length;
      if (sinceTurn < TURN_BYTES) return;
      sinceTurn = 0;
      return new Promise((resolve) => setImmediate(resolve));
    },
    cancel: () => controls.onEnd?.(),
  };
  const stream = new ReadableStream(source, { highWaterMark: 0 });
  controlsOfStream.set(stream, controls);
  return stream;
}
