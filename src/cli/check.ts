// `check`: grades files or rows in order, and then sums them up.
import { writeFileSync } from "node:fs";
import { sentencesOf } from "../input/explain.ts";
import { shorten } from "../input/text.ts";
import { type Query, readQuery } from "../service/query.ts";
import { chartOf } from "../write/chart.ts";
import { BYTE_ORDER_MARK } from "../write/grade-rows.ts";
import type { Call } from "./call.ts";
import { CHECK_FLAGS } from "./commands.ts";
import { passes } from "./describe.ts";
import { cellText, type Entry, type Grade } from "./entry.ts";
import { wrongCall } from "./explain.ts";
import { fileEntries } from "./file-entries.ts";
import { filesNamed } from "./files.ts";
import { LAYOUTS, type Layout } from "./layouts.ts";
import { FAILED, isOutputClosed, print, warn } from "./output.ts";
import { Progress } from "./progress.ts";
import { type Path, readPath, valuesAt } from "./results/path.ts";
import { pairIn, readFields, rowEntries } from "./results/rows.ts";
import { Summary } from "./summary.ts";

type Flags = Query<typeof CHECK_FLAGS>;

/** So many rows of a file are read ahead, to refuse a misspelt field before anything is printed. */
const LOOKAHEAD_ROWS = 200;
/** Standard input may never end, so only so many more of its rows are graded once nobody reads the grades. */
const UNREAD_ROWS = 20_000;
const TABLE_DELAY_MS = 500;
const ID = readPath("id");

const pathsIn = (lists: readonly (string | undefined)[]): Path[] =>
  [...new Set(lists.flatMap((list) => list?.split(",") ?? []).flatMap((name) => name.trim() || []))].map(readPath);
const namesOf = (paths: readonly Path[]): string[] => paths.map(({ text }) => text);

export async function check(call: Call): Promise<void> {
  const flags = readQuery(call.given, CHECK_FLAGS);
  const { format = "table", chart, rows } = flags;
  refuseClashes(flags, call);
  const [by, means] = [pathsIn([flags.by]), pathsIn(call.repeated.mean ?? [])];
  const chartBy = [...by.filter(({ text }) => text !== "n"), readPath("n")];
  const summary = new Summary(namesOf(by), namesOf(means));
  const charted = new Summary(namesOf(chartBy), []);
  const opening = flags.bom === "on" ? BYTE_ORDER_MARK : "";
  const [entries, total] = await entriesOf(call, flags, by, means);
  const progress = new Progress(total);
  const numberAt = numberReader();

  let layout: Layout | undefined;
  let columns: Path[] = [];
  let firstError: string | undefined;
  let unread = 0;
  // Someone who watches a slow stream should not wait for the table to learn its widths.
  const timer = process.stdout.isTTY
    ? setInterval(() => progress.print(layout?.flush() ?? ""), TABLE_DELAY_MS).unref()
    : undefined;
  for await (const entry of entries) {
    const grade = await entry.grade();
    const cellsAt = (paths: readonly Path[]): string[] => paths.map((path) => cellText(entry.valueAt(path)));
    if (!passes(grade, flags.require)) process.exitCode = FAILED;
    if ("error" in grade && grade.isUngraded)
      firstError ??= `${entry.labelName} ${entry.label}: ${sentencesOf(grade.error)}`;
    const numbers = means.map((path) => numberAt(entry, grade, path));
    summary.add(cellsAt(by), grade, numbers);
    if (chart) charted.add(cellsAt(chartBy), grade, []);
    if (!layout) {
      const hasId = entry.valueAt(ID) !== undefined;
      columns = pathsIn([hasId ? "id" : "", flags.by]).filter(({ text }) => text !== entry.labelName);
      layout = LAYOUTS[format]([entry.labelName, ...namesOf(columns)], opening);
    }
    await progress.print(layout.add(entry, [entry.label, ...cellsAt(columns)], grade));
    progress.advance();
    // The exit status is about every list, so the work goes on after a reader such as `head` has left.
    if (!isOutputClosed() || chart) continue;
    if (process.exitCode === FAILED || (rows === "-" && ++unread > UNREAD_ROWS)) process.exit(FAILED);
  }
  clearInterval(timer);
  progress.clear();

  if (!layout) throw wrongCall(`There are no rows in ${rows}.`);
  const empty = means.find((_, at) => summary.all.rows > 0 && summary.all.mean(at) === undefined);
  if (empty) throw wrongCall(`--mean names ${empty.text}, where no row has a number.`);
  await print(layout.flush());
  if (format === "summary") await print(opening + summary.toCsv());
  else if (format === "table") await print(`\n${summary.toText()}`);
  else if (by.length + means.length > 0) process.stderr.write(summary.toText());
  if (format === "summary" && firstError) warn(`Errors are left out of the share. The first is at ${firstError}`);
  if (chart) saveChart(chart, charted, namesOf(chartBy.slice(0, -1)));
}

function refuseClashes(flags: Flags, { operands, repeated }: Call): void {
  const { rows, join, on, format = "table" } = flags;
  const rowFlag = Object.entries({ text: flags.text, input: flags.input, field: repeated.field, join }).find(
    ([, value]) => value,
  );
  if (rows !== undefined && operands.length > 0) throw wrongCall("Give either --rows or files, not both.");
  if (rows === undefined && rowFlag) throw wrongCall(`--${rowFlag[0]} is about rows, so it needs --rows.`);
  if (!join !== !on) throw wrongCall("--join and --on go together, as in --join puzzles.jsonl --on custom_id=id.");
  if (flags.chart && !/\.svg$/i.test(flags.chart)) throw wrongCall("--chart needs a file name that ends in .svg.");
  const isCsv = format === "csv" || format === "summary";
  if (flags.bom === "on" && !isCsv) throw wrongCall("--bom needs --format csv or --format summary.");
  if (flags.explain === "on" && isCsv) throw wrongCall("--explain needs --format table or --format ndjson.");
}

/** With the number of files, or undefined for rows, which are not known in advance. */
async function entriesOf(
  { given, repeated, operands }: Call,
  flags: Flags,
  by: readonly Path[],
  means: readonly Path[],
): Promise<[entries: AsyncIterable<Entry>, total?: number]> {
  const fields = readFields(repeated.field ?? []);
  const wanted = {
    "--by": by,
    "--mean": means.filter((path) => !isOfReport(path)),
    "--field": [...fields.values()],
    "--on": pathsIn(pairIn(flags.on ?? "").slice(0, 1)),
  };
  if (flags.rows === undefined) {
    const files = await fileEntries(filesNamed(operands), flags, given);
    return [withFields(files, wanted, files.length), files.length];
  }
  const rows = rowEntries(flags, fields, namesOf([...by, ...means]));
  return [withFields(rows, wanted, flags.rows === "-" ? 0 : LOOKAHEAD_ROWS)];
}

/** The same entries, and then a wrong call if a flag names a field that none of them has. */
async function* withFields(
  entries: AsyncIterable<Entry> | Iterable<Entry>,
  wanted: Readonly<Record<string, readonly Path[]>>,
  lookahead: number,
): AsyncGenerator<Entry, void> {
  const held: Entry[] = [];
  let unseen = Object.entries(wanted).flatMap(([flag, paths]) => paths.map((path) => ({ flag, path })));
  let first: Entry | undefined;
  for await (const entry of entries) {
    first ??= entry;
    unseen = unseen.filter(({ path }) => entry.valueAt(path) === undefined);
    if (held.push(entry) > lookahead || unseen.length === 0) yield* held.splice(0);
  }
  const [missing] = unseen;
  if (!first || !missing) return yield* held;
  const named = `${missing.flag} names ${missing.path.text}`;
  if (first.labelName === "file") throw wrongCall(`${named}, but files have only file, folder, n, pegs and rule.`);
  const grade = await first.grade();
  const isUnread = "error" in grade && grade.error.code === "invalid-row";
  const known = Object.entries(first.fields()).flatMap(([name, value]) => ((value ?? null) === null ? [] : name));
  const hint = isUnread ? grade.error.cause : `The first has: ${known.join(", ").slice(0, 300)}.`;
  throw wrongCall(`${named}, which no row has. ${hint}`);
}

const isOfReport = ({ steps }: Path): boolean => steps[0]?.key === "report";

/** Reads a row's number for `--mean`. The first value of each path that is no number gets a warning. */
function numberReader(): (entry: Entry, grade: Grade, path: Path) => number | undefined {
  const warned = new Set<Path>();
  return (entry, grade, path) => {
    const value = isOfReport(path) ? valuesAt(grade, path)[0]?.value : entry.valueAt(path);
    const text = cellText(value).trim();
    if (/^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(text)) return Number(text);
    const example = `"${shorten(text)}" at ${entry.labelName} ${entry.label}`;
    if (text && !warned.has(path) && warned.add(path)) warn(`--mean leaves out what is no plain number: ${example}.`);
    return undefined;
  };
}

function saveChart(path: string, summary: Summary, names: readonly string[]): void {
  const series = summary.toSeries();
  if (series.length === 0) throw wrongCall("No row could be graded, so there is no chart.");
  try {
    writeFileSync(path, chartOf(series, names.join(", ")));
  } catch (error) {
    throw wrongCall(`Cannot write the chart: ${(error as Error).message}`);
  }
}
