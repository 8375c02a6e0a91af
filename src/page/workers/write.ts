import { type Download, QUESTIONS } from "../../service/answers.ts";

/** The bytes written so far, and at the end the file. */
export type WriteNews = number | Blob;

/** Takes the query of a request to `/api/moves`. */
addEventListener("message", ({ data }: MessageEvent<string>) => {
  const { body, mediaType } = QUESTIONS.moves.answer(new URLSearchParams(data)) as Download;
  const parts: Blob[] = [];
  let written = 0;
  for (const chunk of body.chunks(0, Number.POSITIVE_INFINITY)) {
    // A blob copies the lent chunk, and the browser may move it out of memory.
    parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
    written += chunk.length;
    postMessage(written);
  }
  postMessage(new Blob(parts, { type: mediaType }));
});
