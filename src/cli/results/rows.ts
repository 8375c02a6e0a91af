// From the flags of `check --rows` to the rows of its file.
import { InputError } from "../../input/error.ts";
import { shorten } from "../../input/text.ts";
import type { Query } from "../../service/query.ts";
import type { CHECK_FLAGS } from "../commands.ts";
import type { Entry } from "../entry.ts";
import { quoted, wrongCall } from "../explain.ts";
import { oneFileNamed } from "../files.ts";
import { warn } from "../output.ts";
import { readJoin, withJoinedText } from "./join.ts";
import { isTooDeep, type Path, readPath, valuesAt } from "./path.ts";
import { formatOf, recordsIn, TOO_DEEP } from "./records.ts";
import { ROW_FIELDS } from "./reply.ts";
import { type RowOptions, rowOf, unreadRow } from "./row.ts";
import { likelyReplyPath, SAMPLE_ROWS } from "./suggest.ts";

/** The two sides of `a=b`. */
export const pairIn = (text: string): string[] => text.split(/=(.*)/s, 2).map((side) => side.trim());

/** The values of `--field`, by name. */
export function readFields(flags: readonly string[]): Map<string, Path> {
  const fields = new Map<string, Path>();
  for (const flag of flags) {
    const [name, path] = pairIn(flag);
    if (!name || !path) throw wrongCall(`--field needs NAME=PATH, such as n=doc.num_disks, not "${shorten(flag)}".`);
    if (fields.has(name)) throw wrongCall(`--field gives ${name} more than once.`);
    fields.set(name, readPath(path));
  }
  return fields;
}

/** `named` are the fields that other flags name. */
export async function* rowEntries(
  flags: Query<typeof CHECK_FLAGS>,
  fields: ReadonlyMap<string, Path>,
  named: readonly string[],
): AsyncGenerator<Entry, void> {
  const [own = "", other = own] = pairIn(flags.on ?? "");
  const used = [...ROW_FIELDS, "id", ...named, own];
  const unused = [...fields.keys()].find((name) => !used.includes(name));
  if (unused) warn(`--field gives ${unused}, which is no parameter and is not in --by, so it changes no grade.`);
  const columns = [...used, ...[...fields.values()].map(({ text }) => text)];

  const file = oneFileNamed(flags.rows ?? "-", "--rows");
  const format = flags.input ?? (await formatOf(file));
  const text = readPath(flags.text ?? "text");
  const joined = flags.join && oneFileNamed(flags.join, "--join");
  const join = joined ? await readJoin(joined, readPath(own), readPath(other), [text.text, ...columns]) : undefined;
  const labelName = format === "jsonl" ? "line" : "row";
  const options: RowOptions = { labelName, isDocument: format === "json", text, fields, join, flags };

  const samples: unknown[] = [];
  let [count, hasText] = [0, false];
  for await (const { number, value } of recordsIn(file, format, text, columns)) {
    const isSplit = options.isDocument && text.star >= 0;
    const error = value instanceof InputError ? value : !isSplit && isTooDeep(value) && TOO_DEEP;
    if (error) {
      yield unreadRow(options, number ?? ++count, error);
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
  throw wrongCall(`No row has a reply in "${text.text}". ${advice}`);
}
