// `check`: grades files or rows in order, and then sums them up.
import { type Query, readQuery } from "../service/query.ts";
import { BYTE_ORDER_MARK } from "../write/grade-rows.ts";
import type { Call } from "./call.ts";
import { CHECK_FLAGS } from "./commands.ts";
import { csvGrade, csvHeader, jsonGrade, passes } from "./describe.ts";
import { cellsAt, type Entry } from "./entry.ts";
import { wrongCall } from "./errors.ts";
import { ChartFile, Figures, isOfReport } from "./figures.ts";
import { fileEntries } from "./file-entries.ts";
import { type File, filesNamed } from "./files.ts";
import { GradeTable } from "./grade-table.ts";
import { FAILED, isOutputClosed, print, warn } from "./output.ts";
import { Progress } from "./progress.ts";
import { collectGarbageOf } from "./results/memory.ts";
import { rowEntries } from "./results/rows.ts";

/** Standard input may never end, so only so many more of its rows are graded once nobody reads the grades. */
const UNREAD_ROWS = 20_000;
const TABLE_DELAY_MS = 500;

/** What a call of `check` asks for. */
interface Job {
  readonly flags: Query<typeof CHECK_FLAGS>;
  readonly files: File[];
  /** The files hold rows, and not one list each. */
  readonly hasRows: boolean;
  readonly by: readonly string[];
  readonly means: readonly string[];
  readonly fieldFlags: string[];
}

/** Prints the grades in one format. */
interface Printer {
  add(entry: Entry): Promise<void>;
  /** What has been held back. */
  rest(): string;
}

export async function check(call: Call): Promise<void> {
  const job = jobOf(call);
  const { flags, files, hasRows, by, means } = job;
  const figures = new Figures(by, means);
  const chart = flags.chart ? new ChartFile(flags.chart, by) : null;
  const progress = new Progress(hasRows ? undefined : files.length);
  const stopIfUnread = unreadOutputGuard(job);
  let printer: Printer | undefined;
  for await (const entry of entriesOf(job)) {
    figures.add(entry);
    chart?.add(entry);
    if (!passes(entry.grade, flags.require) || figures.omissions.size > 0) process.exitCode = FAILED;
    printer ??= await startPrinter(job, entry, progress);
    collectGarbageOf(entry.length ?? 0);
    await printer.add(entry);
    progress.advance();
    stopIfUnread();
  }
  progress.clear();
  if (!printer) throw wrongCall(`There are no rows in ${call.repeated.rows}.`);
  figures.refuseEmptyMean();
  await printFigures(job, figures, printer);
  chart?.save();
}

function jobOf(call: Call): Job {
  const flags = readQuery(call.given, CHECK_FLAGS);
  const { rows, mean = [], field = [] } = call.repeated;
  refuseClashes(flags, call);
  const files = filesNamed([...(rows ?? []), ...call.operands]);
  return {
    flags,
    files,
    hasRows: rows !== undefined,
    by: namesIn([flags.by]),
    means: namesIn(mean),
    fieldFlags: field,
  };
}

/** Each name once, from lists that are split by commas. */
function namesIn(lists: readonly (string | undefined)[]): string[] {
  const names = lists.flatMap((list) => list?.split(",") ?? []).map((name) => name.trim());
  return [...new Set(names.filter(Boolean))];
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

function entriesOf({ flags, files, hasRows, by, means, fieldFlags }: Job): AsyncGenerator<Entry> {
  const wanted = { "--by": by, "--mean": means.filter((name) => !isOfReport(name)) };
  return hasRows ? rowEntries(files, flags, fieldFlags, wanted) : fileEntries(files, flags, wanted);
}

const csvOpening = ({ flags }: Job): string => (flags.bom === "on" ? BYTE_ORDER_MARK : "");

/** The first entry decides which columns there are. */
async function startPrinter(job: Job, first: Entry, progress: Progress): Promise<Printer> {
  // No function below may refer to the entry itself, which would keep its row in memory for the whole run.
  const { labelName } = first;
  const file = job.hasRows && job.files.length > 1 ? "file" : "";
  const id = first.valueAt("id") === undefined ? "" : "id";
  const columns = namesIn([file, id, ...job.by]).filter((name) => name !== labelName);
  const names = [labelName, ...columns];
  const valuesOf = (entry: Entry): string[] => [entry.label, ...cellsAt(entry, columns)];
  const printing = (lineOf: (entry: Entry) => string, rest = (): string => ""): Printer => ({
    add: (entry) => progress.print(lineOf(entry)),
    rest,
  });
  switch (job.flags.format) {
    case "summary":
      return printing(() => "");
    case "ndjson":
      return printing((entry) => jsonGrade(entry.fields(), entry.grade));
    case "csv":
      await print(csvOpening(job) + csvHeader(names));
      return printing((entry) => csvGrade(valuesOf(entry), entry.grade));
    default: {
      const table = new GradeTable(names);
      // Someone who watches a slow stream should not wait for the table to learn its widths.
      if (process.stdout.isTTY) setInterval(() => progress.print(table.flush()), TABLE_DELAY_MS).unref();
      return printing(
        (entry) => table.add(valuesOf(entry), entry.grade),
        () => table.flush(),
      );
    }
  }
}

/** The exit status is about every list, so after a reader such as `head` has left, the work goes on until one fails. */
function unreadOutputGuard({ flags, files, hasRows }: Job): () => void {
  const mayNeverEnd = hasRows && files.some(({ name }) => name === "-");
  let unread = 0;
  return () => {
    if (!isOutputClosed() || flags.chart) return;
    if (process.exitCode === FAILED || (mayNeverEnd && ++unread > UNREAD_ROWS)) process.exit(FAILED);
  };
}

/** Beside CSV or JSON Lines, a summary goes to standard error, and only if it was asked for. */
async function printFigures(job: Job, { summary, omissions }: Figures, printer: Printer): Promise<void> {
  const { format = "table", chart } = job.flags;
  if (format === "table") await print(`${printer.rest()}\n${summary.toText()}`);
  else if (format === "summary") await print(csvOpening(job) + summary.toCsv());
  else if (job.by.length + job.means.length > 0) process.stderr.write(summary.toText());
  else if (!chart) return;
  for (const [what, first] of omissions) warn(`${what} ${first}`);
}
