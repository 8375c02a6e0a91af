import { checkText } from "../grade/check.ts";
import { taskNamed } from "../grade/task.ts";
import { InputError } from "../input/error.ts";
import { sentencesOf } from "../input/explain.ts";
import { readQuery } from "../service/query.ts";
import { type Call, UsageError } from "./call.ts";
import { CHECK_FLAGS } from "./commands.ts";
import { type Entry, fieldIn, type Outcome, Refusal } from "./entry.ts";
import { explain, FLAG_DIALECT } from "./explain.ts";
import { fileEntries } from "./files.ts";
import { LAYOUTS } from "./layouts.ts";
import { print, warn } from "./output.ts";
import { Progress } from "./progress.ts";
import { rowEntries } from "./rows.ts";
import { Summary } from "./summary.ts";

const UNSOLVED = 1;
const MAX_COLUMN_WIDTH = 48;

export async function check({ given, paths }: Call): Promise<void> {
  const { rows, text, by: splits = "", format = "table", ...flags } = readQuery(given, CHECK_FLAGS);
  if (rows !== undefined && paths.length > 0) throw new UsageError("Give either --rows or files, not both.");
  if (rows === undefined && text !== undefined)
    throw new UsageError("--text names a field of a row, so it needs --rows.");
  const files = rows === undefined ? fileEntries(paths, taskNamed(flags)) : undefined;
  const by = splits.split(",").flatMap((name) => name.trim() || []);
  const summary = new Summary(by);
  const progress = new Progress(files?.length);
  const unseen = new Set(by);
  let write: ((entry: Entry, outcome: Outcome) => string) | undefined;

  for await (const entry of files ?? rowEntries(rows as string, text ?? "text", flags)) {
    const outcome = await grade(entry);
    if (!("report" in outcome && outcome.report.solved)) process.exitCode = UNSOLVED;
    summary.add(
      by.map((name) => cellOf(entry, name)),
      outcome,
    );
    for (const name of unseen) if (cellOf(entry, name) !== "") unseen.delete(name);
    if (process.stdout.isTTY) progress.clear();
    write ??= await begin(format, files ?? [entry], [
      files ? "file" : "line",
      ...(cellOf(entry, "id") ? ["id"] : []),
      ...by,
    ]);
    await print(write(entry, outcome));
    progress.advance();
  }

  progress.clear();
  if (!write) throw new UsageError(`There are no rows in ${rows}.`);
  if (format === "table") await print(`\n${summary.toText()}`);
  else if (by.length > 0) process.stderr.write(summary.toText());
  if (unseen.size > 0) warn(`--by names ${[...unseen].join(" and ")}, which nothing has.`);
}

async function grade({ load }: Entry): Promise<Outcome> {
  try {
    const { text, task } = await load();
    return { report: checkText(text, task, FLAG_DIALECT).report };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Refusal)) throw error;
    return {
      error: { code: error.code, detail: error instanceof InputError ? sentencesOf(explain(error)) : error.message },
    };
  }
}

function cellOf({ fields, extras }: Entry, name: string): string {
  const value = fieldIn(fields, name) ?? fieldIn(extras, name) ?? "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Prints the head. Rows are not known in advance, so the first stands for them all in the columns' widths. */
async function begin(
  format: keyof typeof LAYOUTS,
  known: readonly Entry[],
  fields: readonly string[],
): Promise<(entry: Entry, outcome: Outcome) => string> {
  const names = [...new Set(fields)];
  const valuesOf = (entry: Entry): string[] => [entry.label, ...names.slice(1).map((name) => cellOf(entry, name))];
  const widths = known.map(valuesOf).reduce(
    (most, values) => most.map((width, at) => Math.max(width, Math.min(values[at]?.length ?? 0, MAX_COLUMN_WIDTH))),
    names.map(({ length }) => Math.max(length, 5)),
  );
  const layout = LAYOUTS[format]({ names, widths });
  await print(layout.head);
  return (entry, outcome) => layout.line(entry, valuesOf(entry), outcome);
}
