// From the flags of `check --rows` to the rows of its file.
import { InputError } from "../../input/error.ts";
import { shorten } from "../../input/text.ts";
import type { Query } from "../../service/query.ts";
import type { CHECK_FLAGS } from "../commands.ts";
import { type Entry, mentionsIn, type Wanted } from "../entry.ts";
import { quoted, wrongCall } from "../explain.ts";
import { oneFileNamed } from "../files.ts";
import { warn } from "../output.ts";
import { readJoin, withJoinedText } from "./join.ts";
import { firstStar, isTooDeep, valuesAt } from "./path.ts";
import { type FileRecord, formatOf, recordsIn, TOO_DEEP } from "./records.ts";
import { ROW_FIELDS } from "./reply.ts";
import { type RowOptions, rowOf, unreadRow } from "./row.ts";
import { likelyReplyPath, SAMPLE_ROWS } from "./suggest.ts";

/** So many rows of a file are read ahead, to refuse a misspelt field before anything is printed. */
const LOOKAHEAD_ROWS = 200;

/** The two sides of `a=b`. */
const pairIn = (text: string): string[] => text.split(/=(.*)/s, 2).map((side) => side.trim());

/** `fieldFlags` are the values of `--field`. */
export async function* rowEntries(
  flags: Query<typeof CHECK_FLAGS>,
  fieldFlags: string[],
  wanted: Wanted,
): AsyncGenerator<Entry> {
  const { rows = "-", text = "text", on = "" } = flags;
  const fields = readFields(fieldFlags);
  const [own = "", other = own] = pairIn(on);
  const used = [...ROW_FIELDS, "id", ...Object.values(wanted).flat(), own];
  const unused = [...fields.keys()].find((name) => !used.includes(name));
  if (unused) warn(`--field gives ${unused}, which is no parameter and is not in --by, so it changes no grade.`);
  const columns = [text, ...used, ...fields.values()];

  const file = oneFileNamed(rows, "--rows");
  const format = flags.input ?? (await formatOf(file));
  const join = flags.join ? await readJoin(oneFileNamed(flags.join, "--join"), own, other, columns) : undefined;
  const labelName = format === "jsonl" ? "line" : "row";
  const options: RowOptions = {
    labelName,
    isSplit: format === "json" && firstStar(text) >= 0,
    text,
    fields,
    join,
    flags,
  };
  const entries = entriesOf(recordsIn(file, format, text, columns), options);
  const all = { ...wanted, "--field": [...fields.values()], "--on": own ? [own] : [] };
  yield* withFields(entries, all, rows === "-" ? 0 : LOOKAHEAD_ROWS);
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
async function* entriesOf(records: AsyncIterable<FileRecord>, options: RowOptions): AsyncGenerator<Entry> {
  const { text, join, isSplit } = options;
  const samples: unknown[] = [];
  let [count, hasText] = [0, false];
  for await (const { number, value } of records) {
    if (value instanceof InputError) {
      yield unreadRow(options, number ?? ++count, value);
      continue;
    }
    const record = isSplit ? value : withJoinedText(value, text, join);
    for (const found of valuesAt(record, text)) {
      count++;
      hasText ||= found.value !== undefined;
      if (isSplit && isTooDeep(found.items[0] ?? record)) yield unreadRow(options, count, TOO_DEEP);
      else yield rowOf(options, number ?? count, record, found);
    }
    if (!hasText && samples.length < SAMPLE_ROWS) samples.push(record);
  }
  if (hasText || samples.length === 0) return;
  const likely = likelyReplyPath(samples);
  const advice = likely ? `Try --text ${quoted(likely)}.` : "Name the reply's field with --text.";
  throw wrongCall(`No row has a reply in "${text}". ${advice}`);
}

/** The same entries, and then a wrong call if a flag names a field that none of them has. */
async function* withFields(entries: AsyncIterable<Entry>, wanted: Wanted, lookahead: number): AsyncGenerator<Entry> {
  const held: Entry[] = [];
  let unseen = mentionsIn(wanted);
  let first: Entry | undefined;
  for await (const entry of entries) {
    first ??= entry;
    unseen = unseen.filter(({ name }) => entry.valueAt(name) === undefined);
    if (held.push(entry) > lookahead || unseen.length === 0) yield* held.splice(0);
  }
  const [missing] = unseen;
  if (!first || !missing) return yield* held;
  const { grade } = first;
  const isUnread = "error" in grade && grade.error.code === "invalid-row";
  const known = Object.entries(first.fields()).flatMap(([name, value]) => ((value ?? null) === null ? [] : name));
  const hint = isUnread ? grade.error.cause : `The first has: ${known.join(", ").slice(0, 300)}.`;
  throw wrongCall(`${missing.flag} names ${missing.name}, which no row has. ${hint}`);
}
