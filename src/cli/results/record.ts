// One record of a results file, and its limits.
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import { InputError } from "../../input/error.ts";
import { MAX_DEPTH } from "./path.ts";

export type FileFormat = "jsonl" | "json" | "csv";

export interface FileRecord {
  readonly format: FileFormat;
  /** Its line, or its row in a spreadsheet. A JSON document has none. */
  readonly number?: number;
  /** An InputError if it cannot be read. */
  readonly value: unknown;
}

/** Room for the largest list, escaped, and for the rest of its row. */
export const MAX_ROW_LENGTH = 4 * MAX_LIST_BYTES;

export const invalidRow = (detail: string): InputError => new InputError({ code: "invalid-row", detail });

export const TOO_DEEP = invalidRow(`The row is nested more than ${MAX_DEPTH} levels deep.`);
export const TOO_LONG = new InputError({
  code: "body-too-large",
  detail: `A row may be at most ${MAX_ROW_LENGTH / 2 ** 20} MiB.`,
});

/** Each line without its end. Of one that is longer than `most`, only a beginning is kept, which is longer too. */
export async function* linesOf(texts: AsyncIterable<string>, most: number): AsyncGenerator<string> {
  let open = "";
  let isAfterReturn = false;
  for await (const text of texts) {
    const [first = "", ...others] = (isAfterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    isAfterReturn = text.endsWith("\r");
    if (open.length <= most) open += first;
    for (const next of others) {
      yield open;
      open = next;
    }
  }
  yield open;
}
