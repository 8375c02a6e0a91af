// A results file as records: the lines of JSON Lines, the rows of a CSV, or what one JSON document holds.
import { extname } from "node:path";
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import { InputError } from "../../input/error.ts";
import { shorten } from "../../input/text.ts";
import { type File, textChunksOf } from "../files.ts";
import { firstStar, isFields, isTooDeep, MAX_DEPTH } from "./path.ts";

export type FileFormat = "jsonl" | "json" | "csv";
export type Chunks = AsyncGenerator<string, undefined>;

export interface FileRecord {
  /** Its line, or its row in a spreadsheet. A JSON document has none. */
  readonly number?: number;
  /** An InputError if it cannot be read. */
  readonly value: unknown;
}

/** Room for the largest list, escaped, and for the rest of its row. */
export const MAX_ROW_LENGTH = 4 * MAX_LIST_BYTES;
/** A document is parsed whole, which takes several times its size in memory. */
const MAX_DOCUMENT_LENGTH = 256 * 2 ** 20;

export const invalidRow = (detail: string): InputError => new InputError({ code: "invalid-row", detail });

export const TOO_DEEP = invalidRow(`The row is nested more than ${MAX_DEPTH} levels deep.`);

export function formatByExtension(name: string): FileFormat {
  const extension = extname(name).toLowerCase();
  return extension === ".json" ? "json" : extension === ".csv" || extension === ".tsv" ? "csv" : "jsonl";
}

/** JSON Lines are often saved as `.json`. */
export async function formatOf(file: File): Promise<FileFormat> {
  const format = formatByExtension(file.name);
  return format === "json" && (await isJsonLines(textChunksOf(file))) ? "jsonl" : format;
}

export async function isJsonLines(chunks: Chunks): Promise<boolean> {
  let first: string | undefined;
  for await (const line of linesOf(chunks)) {
    if (line === null) break;
    if (line.trim() === "") continue;
    if (first !== undefined) return !(parseLine(first, 1) instanceof InputError);
    first = line;
  }
  return false;
}

/** An array's items are the records, unless `path`, which leads into a record, itself starts by taking them. */
export async function* recordsIn(
  file: File,
  format: FileFormat,
  path: string,
  columns: readonly string[],
): AsyncGenerator<FileRecord> {
  // A document that the path splits into rows is not refused for one of them.
  const isSplit = format === "json" && firstStar(path) >= 0;
  const checked = (value: unknown): unknown => (!isSplit && isTooDeep(value) ? TOO_DEEP : value);
  for await (const record of recordsOf(textChunksOf(file), format, columns)) {
    if (!Array.isArray(record.value) || firstStar(path) === 0) yield { ...record, value: checked(record.value) };
    else for (const item of record.value) yield { value: checked(item) };
  }
}

/** `columns` are the names that a CSV's header is expected to have. */
export async function* recordsOf(
  chunks: Chunks,
  format: FileFormat,
  columns: readonly string[],
): AsyncGenerator<FileRecord> {
  if (format === "csv") return yield* (await import("./csv.ts")).csvRecords(chunks, columns);
  if (format === "json") return yield { value: await documentOf(chunks) };
  let number = 0;
  for await (const line of linesOf(chunks)) {
    number++;
    if (line?.trim() !== "") yield { number, value: parseLine(line, number) };
  }
}

/** Null for a line too long to hold. */
async function* linesOf(chunks: Chunks): AsyncGenerator<string | null> {
  let open: string | null = "";
  let isAfterReturn = false;
  for await (const text of chunks) {
    const pieces = (isAfterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    isAfterReturn = text.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      open = open === null || open.length > MAX_ROW_LENGTH ? null : open + piece;
      if (index === pieces.length - 1) break;
      yield open;
      open = "";
    }
  }
  yield open;
}

function parseLine(line: string | null, number: number): unknown {
  if (line === null) {
    return new InputError({ code: "body-too-large", detail: `A row may be at most ${MAX_ROW_LENGTH / 2 ** 20} MiB.` });
  }
  try {
    const value = parseJson(line);
    if (isFields(value)) return value;
  } catch {
    // Broken JSON gets the same answer as JSON that is no object.
  }
  const advice = number === 1 && /^\s*(?:\[|\{\s*$)/.test(line) ? " For one JSON document, give --input json." : "";
  return invalidRow(`Line ${number} is not one JSON object: ${JSON.stringify(shorten(line))}.${advice}`);
}

async function documentOf(chunks: Chunks): Promise<unknown> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length <= MAX_DOCUMENT_LENGTH) continue;
    const detail = `One JSON document may be at most ${MAX_DOCUMENT_LENGTH / 2 ** 20} MiB. Save it as JSON Lines, which have no limit: jq -c '.[]' does that for an array.`;
    throw new InputError({ code: "body-too-large", detail });
  }
  try {
    return text.trim() === "" ? [] : parseJson(text);
  } catch (error) {
    throw invalidRow(
      `The file is not one JSON document: ${(error as Error).message}. For JSON Lines, give --input jsonl.`,
    );
  }
}

function parseJson(text: string): unknown {
  // Trimming also drops the byte-order mark of a file that was joined on.
  const trimmed = text.trim();
  try {
    return JSON.parse(trimmed, /[:,[]\s*-?\d{16}/.test(text) ? keepDigits : undefined);
  } catch (error) {
    // Only a reviver overflows the stack. Without it, the row that is nested so deeply can be refused by itself.
    if (error instanceof RangeError) return JSON.parse(trimmed);
    throw error;
  }
}

/** An id or a seed beyond 2^53 would be handed on rounded. */
function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  const isRounded = source && Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded ? (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(source) : value;
}
