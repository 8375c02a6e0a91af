import { checkReply, checkText } from "../grade/check.ts";
import type { Checked } from "../grade/report.ts";
import { canStream, checkStream } from "../grade/stream.ts";
import type { Task } from "../grade/task.ts";
import { decodeStream, decodeText, MAX_LIST_BYTES } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import type { Reply } from "../reply/reply.ts";
import type { Grade } from "./entry.ts";
import { explained, FLAG_DIALECT } from "./errors.ts";

/** Beyond so many bytes, a text under `judge` or a line's template is taken to be only its list, and is not held. */
const STREAMED_FROM = 2 ** 20;
/** These say nothing of the text's author. */
const NO_FAILURES = ["unreadable-file", "several-rows"];

export const TOO_LARGE = new InputError({
  code: "body-too-large",
  detail: `A list may be at most ${MAX_LIST_BYTES / 2 ** 20} MiB. A file may have any size with --notation judge or a template, without --answer marked or --explain.`,
});

function refusal(thrown: unknown, task: Task): Grade {
  const error = explained(thrown);
  return NO_FAILURES.includes(error.code) ? { error } : { error, task };
}

export function gradeText(text: string, task: Task): Grade {
  return graded(text, task, () => checkText(text, task, FLAG_DIALECT));
}

export function gradeReply(reply: Reply, task: Task): Grade {
  return graded(reply.text, task, () => checkReply(reply, task, FLAG_DIALECT));
}

function graded(text: string, task: Task, check: () => Checked): Grade {
  try {
    if (text.length > MAX_LIST_BYTES) throw TOO_LARGE;
    const { report, markup } = check();
    return { report, markup };
  } catch (error) {
    return refusal(error, task);
  }
}

/** The whole text, or for over `most` bytes a stream of it. */
export async function readAtMost(
  most: number,
  chunks: AsyncIterable<Uint8Array>,
  encoding: string | undefined,
): Promise<string | AsyncGenerator<string>> {
  const source = chunks[Symbol.asyncIterator]();
  const held: Uint8Array[] = [];
  for (let size = 0; size <= most; size += held.at(-1)?.length ?? 0) {
    const { value, done } = await source.next();
    if (done) return decodeText(Buffer.concat(held), encoding);
    held.push(value);
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    yield* held.splice(0);
    yield* { [Symbol.asyncIterator]: () => source };
  }
  return decodeStream(all(), encoding);
}

/** A text that had to be held whole comes back with its grade. */
export async function gradeChunks(
  chunks: AsyncIterable<Uint8Array>,
  task: Task,
  encoding: string | undefined,
): Promise<{ grade: Grade; text?: string }> {
  try {
    const text = await readAtMost(canStream(task) ? STREAMED_FROM : MAX_LIST_BYTES, chunks, encoding);
    if (typeof text === "string") return { grade: gradeText(text, task), text };
    if (!canStream(task)) throw TOO_LARGE;
    return { grade: { report: await checkStream(text, task, FLAG_DIALECT), markup: null } };
  } catch (error) {
    return { grade: refusal(error, task) };
  } finally {
    await chunks[Symbol.asyncIterator]().return?.();
  }
}
