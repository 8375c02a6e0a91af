// From the flags of `check --rows` to the rows of its files.
import { InputError } from "../../input/error.ts";
import { isFields } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import type { Query } from "../../service/query.ts";
import type { CHECK_FLAGS } from "../commands.ts";
import { type Entry, mentionsIn, type Wanted } from "../entry.ts";
import { wrongCall } from "../errors.ts";
import { type File, oneFileNamed } from "../files.ts";
import { warn } from "../output.ts";
import { droppedZerosGuard } from "./dropped-zeros.ts";
import { type Layout, recordsIn } from "./file.ts";
import { readJoin, withJoinedText } from "./join.ts";
import { ROW_FIELDS } from "./parameters.ts";
import { firstStar, pathSteps, valuesAt } from "./path.ts";
import type { FileRecord } from "./record.ts";
import { type RowOptions, type RowPlace, rowOf, unreadRow } from "./row.ts";

/** So many rows of a file are read ahead, to refuse a wrong call before anything is printed. */
const LOOKAHEAD_ROWS = 200;
/** Or fewer, once they hold so many characters. */
const LOOKAHEAD_LENGTH = 2 ** 20;

/** The two sides of `a=b`. */
const pairIn = (text: string): string[] => text.split(/=(.*)/s, 2).map((side) => side.trim());

/** `fieldFlags` are the values of `--field`. */
export async function* rowEntries(
  files: readonly File[],
  flags: Query<typeof CHECK_FLAGS>,
  fieldFlags: string[],
  wanted: Wanted,
): AsyncGenerator<Entry> {
  const { text = "text", on = "", encoding } = flags;
  const fields = readFields(fieldFlags);
  const [own = "", other = own] = pairIn(on);
  const used = [...ROW_FIELDS, "id", ...Object.values(wanted).flat(), own];
  const unused = [...fields.keys()].find((name) => !used.includes(name));
  if (unused) warn(`--field gives ${unused}, which is no parameter and is not in --by, so it changes no grade.`);
  const columns = [text, pathSteps(text)[0]?.key ?? "", ...used, ...fields.values()];
  const joinLayout = { encoding, path: other, columns: [other, ...columns] };
  const join = flags.join ? await readJoin(oneFileNamed(flags.join, "--join"), own, joinLayout) : undefined;
  const layout = { format: flags.input, encoding, path: text, columns };
  const entries = entriesOf(files, layout, { text, fields, join, flags }, used.includes("filter"));
  const all = { ...wanted, "--field": [...fields.values()], "--on": own ? [own] : [] };
  yield* withFields(entries, all, files.some(({ name }) => name === "-") ? 0 : LOOKAHEAD_ROWS);
}

/** The paths, by name. */
function readFields(flags: readonly string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const flag of flags) {
    const [name, path] = pairIn(flag);
    if (!name || !path) throw wrongCall(`--field needs NAME=PATH, such as n=doc.num_disks, not "${shorten(flag)}".`);
    if (fields.has(name)) throw wrongCall(`--field gives ${name} more than once.`);
    fields.set(name, path);
  }
  return fields;
}

/** Ends with a wrong call if no record has a reply. */
async function* entriesOf(
  files: readonly File[],
  layout: Layout,
  options: RowOptions,
  isByFilter: boolean,
): AsyncGenerator<Entry> {
  const seen: Seen = { hasReply: false };
  for (const file of files) {
    const rows = new FileRows(files.length > 1 ? file.name : undefined, options, isByFilter, seen);
    for await (const record of recordsIn(file, layout)) yield* rows.entriesIn(record);
  }
  if (!seen.hasReply && seen.firstFields)
    throw wrongCall(`No row has a reply in "${options.text}". Name its path with --text. ${seen.firstFields}`);
}

/** What all the files together have shown so far. */
interface Seen {
  hasReply: boolean;
  firstFields?: string;
}

/** Turns the records of one file into rows. A `*` in the path makes several of one. */
class FileRows {
  readonly #name: string | undefined;
  readonly #options: RowOptions;
  readonly #isByFilter: boolean;
  readonly #seen: Seen;
  readonly #refuseDroppedZeros = droppedZerosGuard();
  #firstFilter: unknown;
  #count = 0;

  constructor(name: string | undefined, options: RowOptions, isByFilter: boolean, seen: Seen) {
    this.#name = name;
    this.#options = options;
    this.#isByFilter = isByFilter;
    this.#seen = seen;
  }

  *entriesIn(record: FileRecord): Generator<Entry> {
    const { text, join } = this.#options;
    if (record.value instanceof InputError) return yield unreadRow(this.#nextPlace(record), record.value);
    const value = this.#isSplit(record) ? record.value : withJoinedText(record.value, text, join);
    if (isFields(value)) this.#seen.firstFields ??= fieldsOfFirst(value);
    if (this.#isRepeatedByFilter(value)) return;
    const isFromSheet = record.format === "csv" || join?.isCsv;
    for (const found of valuesAt(value, text, record.index === undefined ? [] : [record.index])) {
      this.#seen.hasReply ||= found.value !== undefined;
      const entry = rowOf(this.#options, this.#nextPlace(record), value, found);
      if (isFromSheet) this.#refuseDroppedZeros(entry);
      yield entry;
    }
  }

  /** lm-eval writes each document's `resps` again for each of its filters. Only the first filter's are graded. */
  #isRepeatedByFilter(value: unknown): boolean {
    if (this.#isByFilter || !this.#options.text.startsWith("resps") || !isFields(value)) return false;
    this.#firstFilter ??= value.filter;
    return value.filter !== undefined && value.filter !== this.#firstFilter;
  }

  #isSplit({ format }: FileRecord): boolean {
    return format === "json" && firstStar(this.#options.text) >= 0;
  }

  #nextPlace(record: FileRecord): RowPlace {
    const { format, number = ++this.#count, length, separator } = record;
    const unit = format === "jsonl" ? "line" : "row";
    return { file: this.#name, unit, number, isSplit: this.#isSplit(record), length, separator };
  }
}

function fieldsOfFirst(fields: object): string {
  const names = Object.entries(fields).flatMap(([name, value]) => ((value ?? null) === null ? [] : name));
  return `The first has: ${names.join(", ").slice(0, 300)}.`;
}

/** The same entries, and then a wrong call if a flag names a field that none of them has. */
async function* withFields(entries: AsyncIterable<Entry>, wanted: Wanted, lookahead: number): AsyncGenerator<Entry> {
  const held: Entry[] = [];
  let unseen = mentionsIn(wanted);
  let hint: string | undefined;
  let [count, length] = [0, 0];
  for await (const entry of entries) {
    unseen = unseen.filter(({ name }) => entry.valueAt(name) === undefined);
    if (unseen.length > 0) hint ??= hintFrom(entry);
    held.push(entry);
    length += entry.length ?? 0;
    if (++count > lookahead || length > LOOKAHEAD_LENGTH) yield* held.splice(0);
  }
  const [missing] = unseen;
  if (!hint || !missing) return yield* held;
  throw wrongCall(`${missing.flag} names ${missing.name}, which no row has. ${hint}`);
}

function hintFrom({ grade, fields }: Entry): string {
  return "error" in grade && grade.error.code === "invalid-row" ? grade.error.cause : fieldsOfFirst(fields());
}
