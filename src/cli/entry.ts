import type { Report } from "../grade/report.ts";
import type { Task } from "../grade/task.ts";
import { MAX_LIST_BYTES } from "../input/decode.ts";

/** Why a file or a row could not be graded. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string, detail: string) {
    super(detail);
    this.code = code;
  }
}

export const tooLarge = (): Refusal =>
  new Refusal("body-too-large", `A list may be at most ${MAX_LIST_BYTES / 2 ** 20} MiB.`);

export type Fields = Readonly<Record<string, unknown>>;

/** One thing to grade. */
export interface Entry {
  /** A file's path, or a row's line. */
  readonly label: string;
  /** What is handed on with its grade. */
  readonly fields: Fields;
  /** What else `--by` may name. */
  readonly extras: Fields;
  /** Throws if the entry cannot be graded. */
  load(): Promise<{ readonly text: string; readonly task: Task }>;
}

export type Outcome =
  { readonly report: Report } | { readonly error: { readonly code: string; readonly detail: string } };

/** A field by its name, or by a path such as `metadata.num_disks`. */
export function fieldIn(fields: unknown, path: string): unknown {
  if (typeof fields !== "object" || fields === null) return undefined;
  if (Object.hasOwn(fields, path)) return (fields as Fields)[path];
  const dot = path.indexOf(".");
  return dot < 0 ? undefined : fieldIn(fieldIn(fields, path.slice(0, dot)), path.slice(dot + 1));
}
