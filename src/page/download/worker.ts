import { MOVES } from "../../service/move-parameters.ts";
import { readQuery } from "../../service/query.ts";
import { movesAnswer } from "../../service/solver-answers.ts";

/** The bytes written so far, and at the end the file's URL, or null if the browser had no room for it. */
export type WriteProgress = number | { readonly url: string | null };

/** Each message draws the page again. */
const PROGRESS_BYTES = 4_000_000;

/**
 * Takes the query of a request to `/api/moves`. The file stays in this worker, so that ending the worker frees it at
 * once. In the page it would wait for the garbage collector, and a few large files would fill the browser's store.
 */
addEventListener("message", async ({ data }: MessageEvent<string>) => {
  const { body, mediaType } = movesAnswer(readQuery(new URLSearchParams(data), MOVES));
  const parts: Blob[] = [];
  let written = 0;
  for (const chunk of body.chunks(0, Number.POSITIVE_INFINITY)) {
    // A blob copies the lent chunk, and the browser may move it out of memory.
    parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
    if ((written % PROGRESS_BYTES) + chunk.length >= PROGRESS_BYTES) postMessage(written + chunk.length);
    written += chunk.length;
  }
  const file = new Blob(parts, { type: mediaType });
  try {
    // A blob that found no room fails only when it is read.
    await file.slice(-1).arrayBuffer();
    postMessage({ url: URL.createObjectURL(file) });
  } catch {
    postMessage({ url: null });
  }
});
