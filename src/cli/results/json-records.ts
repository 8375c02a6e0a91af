// The records of JSON Lines, and of one JSON document.
import { InputError } from "../../input/error.ts";
import { isFields, parseJson } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { wrongCall } from "../errors.ts";
import { firstStar, pathSteps } from "./path.ts";
import { type FileRecord, hasLongInteger, invalidRow, refusalOfJson, TOO_LONG } from "./record.ts";
import { linesOf, type RowText } from "./row-text.ts";
import { Splitter } from "./splitter.ts";
import type { TwoPasses } from "./two-passes.ts";

const MAX_DOCUMENT_LENGTH = 256 * 2 ** 20;

export async function* lineRecords(texts: AsyncIterable<string>): AsyncGenerator<FileRecord> {
  let number = 0;
  for await (const line of linesOf(texts)) {
    number++;
    const value = objectIn(line, number);
    if (value !== undefined) yield { format: "jsonl", number, value, length: line.length };
  }
}

/** Undefined for a blank line. */
function objectIn(text: RowText, number: number): unknown {
  const line = text.take();
  if (line?.trim() === "") return undefined;
  try {
    const value = parsedRow(line);
    if (isFields(value)) return value;
  } catch {
    // Broken JSON gets the same answer as JSON that is no object.
  }
  const advice =
    number === 1 && /^(?:\[|\{$)/.test(line?.trim() ?? "") ? " For one JSON document, give --input json." : "";
  return invalidRow(`Line ${number} is not one JSON object: ${JSON.stringify(shorten(line ?? ""))}.${advice}`);
}

/**
 * The records are the items of the list that the path's first `*` takes, or else those of a document that is a list.
 * What stands around that list may follow it, so the text is read twice.
 */
export async function* documentRecords(passes: TwoPasses, path: string): AsyncGenerator<FileRecord> {
  const outline = await readOutline(passes.first(), path);
  if (outline === "json-lines") yield* lineRecords(passes.second());
  else if (outline) yield* itemRecords(passes.second(), outline, path);
}

/** What the first pass learns of a document. */
interface Outline {
  readonly isList: boolean;
  /** The way to the list of records. */
  readonly keys: readonly string[];
  readonly splitter: Splitter;
  readonly length: number;
}

function outlineFrom(opening: string, path: string): Omit<Outline, "length"> {
  const isList = opening.trimStart().startsWith("[");
  const stepsToList = isList ? [] : pathSteps(path).slice(0, Math.max(0, firstStar(path)));
  const keys = stepsToList.map(({ key }) => key);
  return { isList, keys, splitter: new Splitter(keys) };
}

/** The first pass. It stops as soon as the text proves to be JSON Lines, which are often saved as `.json`. */
async function readOutline(texts: AsyncIterable<string>, path: string): Promise<Outline | "json-lines" | undefined> {
  let outline: Omit<Outline, "length"> | undefined;
  let length = 0;
  for await (const text of texts) {
    length += text.length;
    if (length > MAX_DOCUMENT_LENGTH) throw tooLong();
    if (!outline && text.trim() === "") continue;
    outline ??= outlineFrom(text, path);
    for (const _item of outline.splitter.read(text));
    if (outline.splitter.hasSecondValue && !outline.isList) return "json-lines";
  }
  return outline && { ...outline, length };
}

/** The second pass. A document with no such list is one record. */
async function* itemRecords(texts: AsyncIterable<string>, outline: Outline, path: string): AsyncGenerator<FileRecord> {
  const { isList, keys, splitter } = outline;
  const outer = parsedPart(splitter.outer, false);
  const isTakenByStar = isList ? firstStar(path) === 0 : firstStar(path) >= 0;
  let index = 0;
  for await (const item of outer instanceof InputError ? [] : itemsIn(texts, outline)) {
    const value = parsedPart(item, index === 0);
    if (value === undefined) continue;
    const record = { format: "json", value, length: item.length } as const;
    const isInPlace = isTakenByStar && !(value instanceof InputError);
    yield isInPlace ? { ...record, index, value: withItem(outer, keys, index, value) } : record;
    index++;
  }
  if (index === 0 && (!isList || isTakenByStar)) yield { format: "json", value: outer, length: splitter.outer.length };
}

async function* itemsIn(texts: AsyncIterable<string>, outline: Outline): AsyncGenerator<RowText> {
  const splitter = new Splitter(outline.keys);
  let length = 0;
  for await (const text of texts) {
    length += text.length;
    yield* splitter.read(text);
  }
  // A log that is being written again would otherwise lose its last rows in silence.
  if (length !== outline.length) throw wrongCall("The file changed while it was read. Try again when it is complete.");
}

/** The document with just one item in its list, at that item's own index. */
function withItem(outer: unknown, [key, ...deeper]: readonly string[], index: number, item: unknown): unknown {
  if (key === undefined) return Object.assign([], { [index]: item });
  return isFields(outer) ? { ...outer, [key]: withItem(outer[key], deeper, index, item) } : outer;
}

const tooLong = (): InputError =>
  wrongCall(
    `One JSON document may be at most ${MAX_DOCUMENT_LENGTH / 2 ** 20} MiB. Save it as JSON Lines, as jq -c '.[]' does for an array.`,
  );

/** The first item of an empty list is blank, and gives undefined. */
function parsedPart(part: RowText, mayBeBlank: boolean): unknown {
  const text = part.take();
  if (mayBeBlank && text?.trim() === "") return undefined;
  try {
    return parsedRow(text);
  } catch (error) {
    throw wrongCall(`The file is not one JSON document: ${(error as Error).message}.`);
  }
}

/** The value, or an InputError for a text past a limit. Throws for one that is not JSON. */
function parsedRow(text: string | null): unknown {
  if (text === null) return TOO_LONG;
  // Trimming also drops the byte-order mark of a file that was joined on.
  const trimmed = text.trim();
  return refusalOfJson(trimmed) ?? parseJson(trimmed, hasLongInteger(trimmed) ? keepDigits : undefined);
}

/** An id or a seed beyond 2^53 would be handed on rounded. */
function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  const isRounded = source && Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded ? (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(source) : value;
}
