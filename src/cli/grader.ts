import { checkText } from "../grade/check.ts";
import { canStream, checkStream } from "../grade/declared.ts";
import type { Task } from "../grade/task.ts";
import { decodeText, MAX_LIST_BYTES } from "../input/decode.ts";
import type { Grade } from "./entry.ts";
import { explained, FLAG_DIALECT } from "./explain.ts";

export const TOO_LARGE = {
  code: "body-too-large",
  cause: `A list may be at most ${MAX_LIST_BYTES / 2 ** 20} MiB.`,
  advice: "",
};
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
    if (canStream(task)) return [{ report: await checkStream(chunks, task, FLAG_DIALECT), markup: null }];
    const text = await textOf(chunks);
    if (text !== null) return [gradeText(text, task), text];
    return [{ error: { ...TOO_LARGE, advice: ANY_SIZE }, isUngraded: true }];
  } catch (thrown) {
    const error = explained(thrown);
    return [{ error, isUngraded: error.code === "unreadable-file" }];
  }
}
