// The other file of `--join`, which is held in memory.
import { InputError } from "../../input/error.ts";
import { type Fields, isFields } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { cellText } from "../entry.ts";
import { wrongCall } from "../errors.ts";
import type { File } from "../files.ts";
import { type Layout, recordsIn } from "./file.ts";
import { stepsOf, valueAt, valuesAt } from "./path.ts";

export interface Join {
  readonly name: string;
  /** Where a row of the results keeps its key. */
  readonly on: string;
  readonly rows: ReadonlyMap<string, Fields>;
  readonly isCsv: boolean;
}

/** The path of the `layout` is where this file keeps its key. */
export async function readJoin(file: File, on: string, layout: Layout): Promise<Join> {
  const { name } = file;
  const key = layout.path;
  let isCsv = false;
  const rows = new Map<string, Fields>();
  for await (const { value: record, format, index } of recordsIn(file, layout)) {
    isCsv = format === "csv";
    if (record instanceof InputError) throw wrongCall(`In ${name}: ${record.message}`);
    for (const { value, items } of valuesAt(record, key, index === undefined ? [] : [index])) {
      const row = items.findLast(isFields) ?? record;
      const text = cellText(value);
      if (rows.has(text))
        throw wrongCall(`Two rows of ${name} have the ${key} ${shorten(text)}, so --on is ambiguous.`);
      if (text && isFields(row)) rows.set(text, row);
    }
  }
  if (rows.size === 0) throw wrongCall(`--on names ${key}, which no row of ${name} has.`);
  return { name, on, rows, isCsv };
}

/** The replies may be in the joined file, and the puzzles in the results. */
export function withJoinedText(record: unknown, text: string, join: Join | undefined): unknown {
  if (!join || !isFields(record) || text in record || String(stepsOf(text)[0]?.key) in record) return record;
  return { ...join.rows.get(cellText(valueAt(record, join.on))), ...record };
}
