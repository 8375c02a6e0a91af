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
import { type Layout, recordsIn } from "./file.ts";
import { readJoin, withJoinedText } from "./join.ts";
import { ROW_FIELDS } from "./parameters.ts";
import { firstStar, stepsOf, valuesAt } from "./path.ts";
import { type Place, type RowOptions, rowOf, unreadRow } from "./row.ts";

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
  const columns = [text, stepsOf(text)[0]?.key ?? "", ...used, ...fields.values()];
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
  const { text, join } = options;
  let firstFields: string | undefined;
  let hasText = false;
  for (const file of files) {
    const refuseDroppedZeros = droppedZerosGuard();
    let firstFilter: unknown;
    let count = 0;
    for await (const { format, number, value, length, index, separator } of recordsIn(file, layout)) {
      const isSplit = format === "json" && firstStar(text) >= 0;
      const nextPlace = (): Place => ({
        file: files.length > 1 ? file.name : undefined,
        unit: format === "jsonl" ? "line" : "row",
        number: number ?? ++count,
        isSplit,
        length,
        separator,
      });
      if (value instanceof InputError) {
        yield unreadRow(nextPlace(), value);
        continue;
      }
      const record = isSplit ? value : withJoinedText(value, text, join);
      if (isFields(record)) firstFields ??= fieldsOfFirst(record);
      // lm-eval writes each document's `resps` again for each of its filters.
      const filter = isFields(record) && text.startsWith("resps") && !isByFilter ? record.filter : undefined;
      firstFilter ??= filter;
      if (filter !== undefined && filter !== firstFilter) continue;
      for (const found of valuesAt(record, text, index === undefined ? [] : [index])) {
        hasText ||= found.value !== undefined;
        const entry = rowOf(options, nextPlace(), record, found);
        if (format === "csv" || join?.isCsv) refuseDroppedZeros(entry);
        yield entry;
      }
    }
  }
  if (!hasText && firstFields)
    throw wrongCall(`No row has a reply in "${text}". Name its path with --text. ${firstFields}`);
}

/** A spreadsheet turns the position 011 into 11, which is too short, and 001 into 1, which is a peg. */
function droppedZerosGuard(): (entry: Entry) => void {
  const seen = new Set<string>();
  return ({ valueAt, grade, labelName, label }) => {
    for (const end of ["from", "to"]) {
      const digits = /^\d+$/.exec(String(valueAt(end)))?.[0];
      if (!digits) continue;
      seen.add(`${end} ${digits.length === 1 ? "peg" : digits.startsWith("0") ? "zero" : "position"}`);
      const isShort = digits.length > 1 && "error" in grade && grade.error.code === "size-mismatch";
      if (!seen.has(`${end} zero`) && (isShort || (seen.has(`${end} peg`) && seen.has(`${end} position`))))
        throw wrongCall(
          `At ${labelName} ${label}, ${end} is ${digits}. A spreadsheet seems to have dropped the zeros in front of this column's positions. Write them in letters, such as AAB for 001.`,
        );
    }
  };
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
