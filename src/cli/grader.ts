import { checkText } from "../grade/check.ts";
import { canStream, checkStream } from "../grade/stream.ts";
import type { Task } from "../grade/task.ts";
import { decodeText, MAX_LIST_BYTES } from "../input/decode.ts";
import { textsOf } from "../input/decode-stream.ts";
import type { Grade } from "./entry.ts";
import { explained, FLAG_DIALECT } from "./explain.ts";

export const TOO_LARGE = {
  code: "body-too-large",
  cause: `A list may be at most ${MAX_LIST_BYTES / 2 ** 20} MiB.`,
  advice: "",
};
/** Beyond so many bytes, a text under `judge` or a line's template is taken to be only its list, and is not held. */
const STREAMED_FROM = 2 ** 20;
const ANY_SIZE =
  "It may have any size with --notation judge or a template, without --answer marked or --explain. " +
  "For a file of many replies, give --rows.";

/** Null if there is more than a list may hold. */
export async function textOf(chunks: AsyncIterable<Uint8Array>): Promise<string | null> {
  const all: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_LIST_BYTES) return null;
    all.push(chunk);
  }
  return decodeText(Buffer.concat(all));
}

export function gradeText(text: string, task: Task): Grade {
  try {
    const { report, markup } = checkText(text, task, FLAG_DIALECT);
    return { report, markup };
  } catch (error) {
    return { error: explained(error), isUngraded: false };
  }
}

/** A text that had to be held whole comes back with its grade. */
export async function gradeChunks(chunks: AsyncIterable<Uint8Array>, task: Task): Promise<[Grade, text?: string]> {
  try {
    const source = chunks[Symbol.asyncIterator]();
    const held: Uint8Array[] = [];
    const most = canStream(task) ? STREAMED_FROM : MAX_LIST_BYTES;
    for (let size = 0; size <= most; size += held.at(-1)?.length ?? 0) {
      const { value, done } = await source.next();
      if (done) {
        const text = decodeText(Buffer.concat(held));
        return [gradeText(text, task), text];
      }
      held.push(value);
    }
    if (!canStream(task)) {
      await source.return?.();
      return [{ error: { ...TOO_LARGE, advice: ANY_SIZE }, isUngraded: true }];
    }
    const all = async function* (): AsyncGenerator<Uint8Array> {
      yield* held.splice(0);
      yield* { [Symbol.asyncIterator]: () => source };
    };
    return [{ report: await checkStream(textsOf(all()), task, FLAG_DIALECT), markup: null }];
  } catch (thrown) {
    const error = explained(thrown);
    return [{ error, isUngraded: error.code === "unreadable-file" }];
  }
}
