// One record of a results file, and the limits that bound its memory.
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import { InputError } from "../../input/error.ts";
import { MAX_DEPTH, measureJson } from "../../input/json.ts";

export type FileFormat = "jsonl" | "json" | "csv";

export interface FileRecord {
  readonly format: FileFormat;
  /** Its line, or its row in a spreadsheet. A JSON document has none. */
  readonly number?: number;
  /** An InputError if it cannot be read. */
  readonly value: unknown;
  /** How many characters it was read from. */
  readonly length: number;
  /** Of a document that a path splits: the index of the one item that this record keeps of its list. */
  readonly index?: number;
  /** Of a spreadsheet: what splits its cells. */
  readonly separator?: string;
}

/** Room for the largest list, escaped, and for the rest of its row. */
export const MAX_ROW_BYTES = 1.5 * MAX_LIST_BYTES;
/** Values and members' names together. Each takes up to 100 bytes once it is parsed. */
export const MAX_ROW_VALUES = 1_000_000;
/** To keep the digits of a long integer, the parser must note where every value came from. */
export const MAX_EXACT_VALUES = 100_000;

export const invalidRow = (detail: string): InputError => new InputError({ code: "invalid-row", detail });

const TOO_DEEP = invalidRow(`The row is nested more than ${MAX_DEPTH} levels deep.`);
const TOO_MANY = new InputError({
  code: "body-too-large",
  detail: `A row may have at most ${MAX_ROW_VALUES} JSON values and names, or ${MAX_EXACT_VALUES} beside an integer of over 15 digits. Give a long list of moves as one string.`,
});
export const TOO_LONG = new InputError({
  code: "body-too-large",
  detail: `A row may be at most ${MAX_ROW_BYTES / 2 ** 20} MiB, or half that if it has a character beyond Latin-1.`,
});

export const hasLongInteger = (text: string): boolean => /[:,[]\s*-?\d{16}/.test(text);

/** Why a text may not be parsed as JSON, if it may not. */
export function refusalOfJson(text: string): InputError | undefined {
  const { values, names, depth } = measureJson(text, 0, MAX_ROW_VALUES);
  const count = values + names;
  if (count > MAX_ROW_VALUES || (count > MAX_EXACT_VALUES && hasLongInteger(text))) return TOO_MANY;
  return depth > MAX_DEPTH ? TOO_DEEP : undefined;
}
