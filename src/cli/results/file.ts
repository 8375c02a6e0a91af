// A results file as records: the lines of JSON Lines, the rows of a CSV, or what one JSON document holds.

import { isFields, parseJson } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { wrongCall } from "../errors.ts";
import { type File, rowTextsOf } from "../files.ts";
import { firstStar, isTooDeep } from "./path.ts";
import { type FileFormat, type FileRecord, invalidRow, linesOf, MAX_ROW_LENGTH, TOO_DEEP, TOO_LONG } from "./record.ts";

/** How to read a file. */
export interface Layout {
  /** By default, as its extension says. */
  readonly format?: FileFormat | undefined;
  readonly encoding: string | undefined;
  /** What is wanted of each record. In a JSON document, its first `*` takes the records. */
  readonly path: string;
  /** The names that a CSV's header may have. */
  readonly columns: readonly string[];
}

/** A document is parsed whole, which takes several times its size in memory. */
const MAX_DOCUMENT_LENGTH = 256 * 2 ** 20;

export async function* recordsIn(file: File, layout: Layout): AsyncGenerator<FileRecord> {
  const extension = /\.(json|csv|tsv)(?:\.gz)?$/i.exec(file.name)?.[1]?.toLowerCase();
  const format = layout.format ?? (extension === "json" ? "json" : extension ? "csv" : "jsonl");
  const texts = rowTextsOf(file, layout.encoding);
  if (format === "csv") yield* (await import("./csv.ts")).csvRecords(texts, layout.columns, file.name);
  else yield* jsonRecords(texts, format === "json", layout.path);
}

/** JSON Lines are often saved as `.json`, so a document ends where a whole object has more lines after it. */
async function* jsonRecords(
  texts: AsyncIterable<string>,
  mayBeDocument: boolean,
  path: string,
): AsyncGenerator<FileRecord> {
  let document = mayBeDocument ? "" : undefined;
  let number = 0;
  let filled = 0;
  for await (const line of linesOf(texts, mayBeDocument ? MAX_DOCUMENT_LENGTH : MAX_ROW_LENGTH)) {
    number++;
    if (!/\S/.test(line)) continue;
    if (document !== undefined && ++filled === 2 && /^\s*\{.*\}\s*$/s.test(document.slice(0, 9) + document.slice(-9))) {
      yield lineRecord(document, number - 1);
      document = undefined;
    }
    if (document === undefined) yield lineRecord(line, number);
    else document += `${line}\n`;
    if ((document?.length ?? 0) > MAX_DOCUMENT_LENGTH)
      throw wrongCall(
        `One JSON document may be at most ${MAX_DOCUMENT_LENGTH / 2 ** 20} MiB. Save it as JSON Lines, as jq -c '.[]' does for an array.`,
      );
  }
  if (document) for (const value of itemsOf(document, path)) yield { format: "json", value };
}

function lineRecord(line: string, number: number): FileRecord {
  const record = (value: unknown): FileRecord => ({ format: "jsonl", number, value });
  if (line.length > MAX_ROW_LENGTH) return record(TOO_LONG);
  try {
    const value = parseExactly(line);
    if (isFields(value)) return record(isTooDeep(value) ? TOO_DEEP : value);
  } catch {
    // Broken JSON gets the same answer as JSON that is no object.
  }
  const advice = number === 1 && /^\s*(?:\[|\{\s*$)/.test(line) ? " For one JSON document, give --input json." : "";
  return record(invalidRow(`Line ${number} is not one JSON object: ${JSON.stringify(shorten(line))}.${advice}`));
}

/** An array's items are the records, unless the path itself starts by taking them. */
function itemsOf(document: string, path: string): unknown[] {
  try {
    const value = parseExactly(document);
    const items = Array.isArray(value) && firstStar(path) !== 0 ? value : [value];
    // A document that the path splits into rows is not refused for one of them.
    return items.map((item) => (firstStar(path) < 0 && isTooDeep(item) ? TOO_DEEP : item));
  } catch (error) {
    throw wrongCall(`The file is not one JSON document: ${(error as Error).message}.`);
  }
}

function parseExactly(text: string): unknown {
  // Trimming also drops the byte-order mark of a file that was joined on.
  const trimmed = text.trim();
  try {
    return parseJson(trimmed, /[:,[]\s*-?\d{16}/.test(text) ? keepDigits : undefined);
  } catch (error) {
    // Only a reviver overflows the stack. Without it, the row that is nested so deeply can be refused by itself.
    if (error instanceof RangeError) return parseJson(trimmed);
    throw error;
  }
}

/** An id or a seed beyond 2^53 would be handed on rounded. */
function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  const isRounded = source && Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded ? (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(source) : value;
}
