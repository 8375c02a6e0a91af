// The records of JSON Lines, and of one JSON document.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { InputError } from "../../input/error.ts";
import { isFields, parseJson } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { wrongCall } from "../errors.ts";
import { firstStar, pathSteps } from "./path.ts";
import { type FileRecord, hasLongInteger, invalidRow, refusalOfJson, TOO_LONG } from "./record.ts";
import { linesOf, type RowText } from "./row-text.ts";
import { Splitter } from "./splitter.ts";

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
 * What stands around that list may follow it, so the text is held, compressed, and read twice.
 */
export async function* documentRecords(texts: AsyncGenerator<string>, path: string): AsyncGenerator<FileRecord> {
  const held = new CompressedText();
  const outline = await readOutline(texts, held, path);
  if (outline === "json-lines") yield* lineRecords(oneAfterOther(held.pieces(), texts));
  else if (outline) yield* itemRecords(held, outline, path);
}

class CompressedText {
  readonly #pieces: Uint8Array[] = [];
  #length = 0;

  add(piece: string): void {
    this.#length += piece.length;
    if (this.#length > MAX_DOCUMENT_LENGTH) throw tooLong();
    // A copy, since zlib's result keeps a larger buffer alive.
    this.#pieces.push(Uint8Array.from(deflateRawSync(piece, { level: 1 })));
  }

  *pieces(): Generator<string> {
    for (const bytes of this.#pieces) yield inflateRawSync(bytes).toString();
  }
}

/** What the first pass learns of a document. */
interface Outline {
  readonly isList: boolean;
  /** The way to the list of records. */
  readonly keys: readonly string[];
  readonly splitter: Splitter;
}

function outlineFrom(opening: string, path: string): Outline {
  const isList = opening.trimStart().startsWith("[");
  const stepsToList = isList ? [] : pathSteps(path).slice(0, Math.max(0, firstStar(path)));
  const keys = stepsToList.map(({ key }) => key);
  return { isList, keys, splitter: new Splitter(keys) };
}

/** The first pass. It stops as soon as the text proves to be JSON Lines, which are often saved as `.json`. */
async function readOutline(
  texts: AsyncGenerator<string>,
  held: CompressedText,
  path: string,
): Promise<Outline | "json-lines" | undefined> {
  let outline: Outline | undefined;
  for (let next = await texts.next(); !next.done; next = await texts.next()) {
    held.add(next.value);
    if (!outline && next.value.trim() === "") continue;
    outline ??= outlineFrom(next.value, path);
    for (const _item of outline.splitter.read(next.value));
    if (outline.splitter.hasSecondValue && !outline.isList) return "json-lines";
  }
  return outline;
}

/** The second pass. A document with no such list is one record. */
function* itemRecords(held: CompressedText, { isList, keys, splitter }: Outline, path: string): Generator<FileRecord> {
  const outer = parsedPart(splitter.outer, false);
  const isTakenByStar = isList ? firstStar(path) === 0 : firstStar(path) >= 0;
  let index = 0;
  for (const item of outer instanceof InputError ? [] : itemsIn(held, keys)) {
    const value = parsedPart(item, index === 0);
    if (value === undefined) continue;
    const record = { format: "json", value, length: item.length } as const;
    const isInPlace = isTakenByStar && !(value instanceof InputError);
    yield isInPlace ? { ...record, index, value: withItem(outer, keys, index, value) } : record;
    index++;
  }
  if (index === 0 && (!isList || isTakenByStar)) yield { format: "json", value: outer, length: splitter.outer.length };
}

function* itemsIn(held: CompressedText, keys: readonly string[]): Generator<RowText> {
  const splitter = new Splitter(keys);
  for (const piece of held.pieces()) yield* splitter.read(piece);
}

async function* oneAfterOther(first: Iterable<string>, second: AsyncIterable<string>): AsyncGenerator<string> {
  yield* first;
  yield* second;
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
