// `check`: grades files or rows in order, and then sums them up.
import { writeFileSync } from "node:fs";
import { sentencesOf } from "../input/explain.ts";
import { shorten } from "../input/text.ts";
import { type Query, readQuery } from "../service/query.ts";
import { BYTE_ORDER_MARK } from "../write/grade-rows.ts";
import type { Call } from "./call.ts";
import { chartOf } from "./chart.ts";
import { CHECK_FLAGS } from "./commands.ts";
import { csvGrade, csvHeader, jsonGrade, passes } from "./describe.ts";
import { cellText, type Entry, type Grade, isError } from "./entry.ts";
import { wrongCall } from "./errors.ts";
import { fileEntries } from "./file-entries.ts";
import { filesNamed } from "./files.ts";
import { GradeTable } from "./grade-table.ts";
import { FAILED, isOutputClosed, print, warn } from "./output.ts";
import { Progress } from "./progress.ts";
import { collectGarbageOf } from "./results/memory.ts";
import { stepsOf, valueAt } from "./results/path.ts";
import { rowEntries } from "./results/rows.ts";
import { Summary } from "./summary.ts";

/** Standard input may never end, so only so many more of its rows are graded once nobody reads the grades. */
const UNREAD_ROWS = 20_000;
const TABLE_DELAY_MS = 500;
const PLAIN_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const REGIONAL_ADVICE =
  " A comma, or in a sheet that is not split by commas a point before three digits, may mark decimals or thousands. Save the numbers with a decimal point and no other mark, in a sheet split by commas.";

/** Sheets are split by semicolons where 2.500 is two and a half thousand. */
function hasRegionalSigns(text: string, separator = ","): boolean {
  return /^[+-]?\d[\d.]*,[\d,.]+$/.test(text) || (separator !== "," && /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/.test(text));
}

const namesIn = (lists: readonly (string | undefined)[]): string[] => [
  ...new Set(lists.flatMap((list) => list?.split(",") ?? []).flatMap((name) => name.trim() || [])),
];
const isOfReport = (name: string): boolean => stepsOf(name)[0]?.key === "report";

export async function check(call: Call): Promise<void> {
  const flags = readQuery(call.given, CHECK_FLAGS);
  const { format = "table", chart } = flags;
  const { rows } = call.repeated;
  refuseClashes(flags, call);
  const by = namesIn([flags.by]);
  const means = namesIn(call.repeated.mean ?? []);
  const chartBy = [...by.filter((name) => name !== "n"), "n"];
  const summary = new Summary(by, means);
  const charted = new Summary(chartBy, []);
  const opening = flags.bom === "on" ? BYTE_ORDER_MARK : "";
  const wanted = { "--by": by, "--mean": means.filter((name) => !isOfReport(name)) };
  const files = filesNamed([...(rows ?? []), ...call.operands]);
  const entries = rows
    ? rowEntries(files, flags, call.repeated.field ?? [], wanted)
    : fileEntries(files, flags, wanted);
  const progress = new Progress(rows ? undefined : files.length);

  let columns: string[] | undefined;
  let table: GradeTable | undefined;
  /** What the figures leave out, with the first place of each. */
  const omissions = new Map<string, string>();
  let unread = 0;
  // Someone who watches a slow stream should not wait for the table to learn its widths.
  if (process.stdout.isTTY) setInterval(() => progress.print(table?.flush() ?? ""), TABLE_DELAY_MS).unref();
  for await (const entry of entries) {
    const { grade, labelName } = entry;
    const cellsAt = (names: readonly string[]): string[] => names.map((name) => cellText(entry.valueAt(name)));
    if (!passes(grade, flags.require)) process.exitCode = FAILED;
    const omit = (what: string, why: string): void => {
      if (!omissions.has(what)) omissions.set(what, `The first is at ${placeOf(entry)}: ${why}`);
      process.exitCode = FAILED;
    };
    if ("error" in grade && isError(grade)) omit("Errors are left out of the share.", sentencesOf(grade.error));
    const numbers = means.map((name) => {
      const text = cellText(
        isOfReport(name) ? valueAt({ report: figuresOf(grade) }, name) : entry.valueAt(name),
      ).trim();
      const isRegional = hasRegionalSigns(text, entry.separator);
      if (!isRegional && PLAIN_NUMBER.test(text)) return Number(text);
      if (text === "true" || text === "false") return Number(text === "true");
      const isOmitted = !isError(grade) && (text !== "" || !isOfReport(name));
      if (isOmitted)
        omit(
          `The mean of ${name} leaves out rows with no plain number there.`,
          `"${shorten(text)}".${isRegional ? REGIONAL_ADVICE : ""}`,
        );
      return undefined;
    });
    summary.add(cellsAt(by), grade, numbers);
    if (chart) charted.add(cellsAt(chartBy), grade, []);
    if (!columns) {
      const own = [rows && files.length > 1 ? "file" : "", entry.valueAt("id") === undefined ? "" : "id"];
      columns = namesIn([...own, ...by]).filter((name) => name !== labelName);
      if (format === "table") table = new GradeTable([labelName, ...columns]);
      if (format === "csv") await print(opening + csvHeader([labelName, ...columns]));
    }
    collectGarbageOf(entry.length ?? 0);
    const values = [entry.label, ...cellsAt(columns)];
    if (table) await progress.print(table.add(values, grade));
    if (format === "csv") await progress.print(csvGrade(values, grade));
    if (format === "ndjson") await progress.print(jsonGrade(entry.fields(), grade));
    progress.advance();
    // The exit status is about every list, so the work goes on after a reader such as `head` has left.
    if (!isOutputClosed() || chart) continue;
    if (process.exitCode === FAILED || (rows?.includes("-") && ++unread > UNREAD_ROWS)) process.exit(FAILED);
  }
  progress.clear();

  if (!columns) throw wrongCall(`There are no rows in ${rows}.`);
  const empty = means.find((_, at) => summary.all.count("rows") > 0 && summary.all.mean(at, 1) === undefined);
  if (empty)
    throw wrongCall(
      `--mean names ${empty}, where no row has a number.${[...omissions.values()].some((why) => why.endsWith(REGIONAL_ADVICE)) ? REGIONAL_ADVICE : ""}`,
    );
  if (table) await print(`${table.flush()}\n${summary.toText()}`);
  else if (format === "summary") await print(opening + summary.toCsv());
  else if (by.length + means.length > 0) process.stderr.write(summary.toText());
  if (table || format === "summary" || chart || by.length + means.length > 0)
    for (const [what, first] of omissions) warn(`${what} ${first}`);
  if (chart) saveChart(chart, charted, chartBy.slice(0, -1));
}

function refuseClashes(flags: Query<typeof CHECK_FLAGS>, { repeated }: Call): void {
  const { text, input, join, on, format } = flags;
  const [rowFlag] = Object.entries({ text, input, field: repeated.field, join }).find(([, value]) => value) ?? [];
  if (!repeated.rows && rowFlag) throw wrongCall(`--${rowFlag} is about rows, so it needs --rows.`);
  if (!join !== !on) throw wrongCall("--join and --on go together, as in --join puzzles.jsonl --on custom_id=id.");
  if (flags.chart && !/\.svg$/i.test(flags.chart)) throw wrongCall("--chart needs a file name that ends in .svg.");
  const isCsv = format === "csv" || format === "summary";
  if (flags.bom === "on" && !isCsv) throw wrongCall("--bom needs --format csv or --format summary.");
  if (flags.explain === "on" && isCsv) throw wrongCall("--explain needs --format table or --format ndjson.");
}

function placeOf({ labelName, label, valueAt: fieldAt }: Entry): string {
  const file = labelName === "file" ? undefined : fieldAt("file");
  return `${labelName} ${label}${file ? ` of ${file}` : ""}`;
}

/** For a mean, an unreadable reply has played no move. */
function figuresOf(grade: Grade): object | undefined {
  if ("report" in grade) return grade.report;
  const shortest = grade.task?.solution.length;
  return (
    grade.task && {
      score: 0,
      solved: false,
      certain: false,
      movesRead: 0,
      legalMoves: 0,
      shortest,
      remaining: shortest,
    }
  );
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
