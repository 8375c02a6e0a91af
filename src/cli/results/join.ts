// The other file of `--join`, which is held in memory.
import { InputError } from "../../input/error.ts";
import { type Fields, isFields } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { cellText } from "../entry.ts";
import { wrongCall } from "../errors.ts";
import type { File } from "../files.ts";
import { type Layout, recordsIn } from "./file.ts";
import { pathSteps, valueAt, valuesAt } from "./path.ts";
import type { FileRecord } from "./record.ts";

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
  for await (const record of recordsIn(file, layout)) {
    isCsv = record.format === "csv";
    if (record.value instanceof InputError) throw wrongCall(`In ${name}: ${record.value.message}`);
    for (const [text, row] of keyedRows(record, key)) {
      if (rows.has(text))
        throw wrongCall(`Two rows of ${name} have the ${key} ${shorten(text)}, so --on is ambiguous.`);
      rows.set(text, row);
    }
  }
  if (rows.size === 0) throw wrongCall(`--on names ${key}, which no row of ${name} has.`);
  return { name, on, rows, isCsv };
}

/** Under a `*`, a row is the innermost object that the path takes. One with no key can match nothing. */
function* keyedRows({ value: record, index }: FileRecord, path: string): Generator<[key: string, row: Fields]> {
  for (const { value, items } of valuesAt(record, path, index === undefined ? [] : [index])) {
    const [key, row] = [cellText(value), items.findLast(isFields) ?? record];
    if (key && isFields(row)) yield [key, row];
  }
}

/** The replies may be in the joined file, and the puzzles in the results. */
export function withJoinedText(record: unknown, text: string, join: Join | undefined): unknown {
  if (!join || !isFields(record) || text in record || String(pathSteps(text)[0]?.key) in record) return record;
  return { ...join.rows.get(cellText(valueAt(record, join.on))), ...record };
}
