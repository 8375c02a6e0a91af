import { checkText } from "../grade/check.ts";
import type { Task } from "../grade/task.ts";
import { decodeText, MAX_LIST_BYTES } from "../input/decode.ts";
import type { Grade } from "./entry.ts";
import { explained, FLAG_DIALECT } from "./explain.ts";

export const TOO_LARGE = {
  code: "body-too-large",
  cause: `A list may be at most ${MAX_LIST_BYTES / 2 ** 20} MiB.`,
  advice: "",
};

export function gradeText(text: string, task: Task): Grade {
  try {
    return checkText(text, task, FLAG_DIALECT);
  } catch (error) {
    return { error: explained(error), isUngraded: false };
  }
}

/** Grades a list whose bytes arrive in chunks. */
export class Grader {
  /** The most that it can grade. */
  readonly maxBytes = MAX_LIST_BYTES;
  readonly #task: Task;
  readonly #chunks: Uint8Array[] = [];
  #size = 0;

  constructor(task: Task) {
    this.#task = task;
  }

  /** False once no more bytes can change the grade. */
  write(chunk: Uint8Array): boolean {
    if (this.#size <= MAX_LIST_BYTES) this.#chunks.push(chunk);
    this.#size += chunk.length;
    return this.#size <= MAX_LIST_BYTES;
  }

  /** As much as was kept. */
  text(): string {
    return decodeText(Buffer.concat(this.#chunks));
  }

  end(): Grade {
    if (this.#size <= MAX_LIST_BYTES) return gradeText(this.text(), this.#task);
    const advice = "With --notation judge or a template, it may have any size. So may a file of replies, with --rows.";
    return { error: { ...TOO_LARGE, advice }, isUngraded: true };
  }
}
