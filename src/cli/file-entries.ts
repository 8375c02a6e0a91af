// Files that each hold one list.
import { dirname } from "node:path";
import { type Task, type TaskName, taskNamed } from "../grade/task.ts";
import type { Given } from "../service/query.ts";
import { type Entry, type Grade, mentionsIn, type Wanted } from "./entry.ts";
import { wrongCall } from "./explain.ts";
import { chunksOf, type File, textChunksOf } from "./files.ts";
import { gradeChunks } from "./grader.ts";
import { rowsCommand } from "./results/suggest.ts";

const SEVERAL_ROWS = "This is a file of rows, each with its own reply.";
const RESULTS_EXTENSION = /\.(?:jsonl?|ndjson|[ct]sv)$/i;

/** `given` are the call's flags, which a suggested command keeps. */
export async function* fileEntries(
  files: File[],
  flags: TaskName,
  given: Given,
  wanted: Wanted,
): AsyncGenerator<Entry> {
  // Someone who names no puzzle, and a file of results, lacks `--rows` rather than `--n`.
  const [first] = files;
  if (
    first &&
    files.length === 1 &&
    RESULTS_EXTENSION.test(first.name) &&
    (flags.n ?? flags.from ?? flags.to) === undefined
  ) {
    const { command, isResults } = await rowsCommand(first.name, () => textChunksOf(first), given);
    if (isResults) throw wrongCall(`${SEVERAL_ROWS} Grade it with: ${command}`);
  }
  const task = taskNamed(flags);
  const { rules, start } = task.puzzle;
  for (const file of files) {
    const label = file.name;
    const all = new Map(
      Object.entries({ file: label, folder: dirname(label), n: start.length, pegs: rules.pegs, rule: rules.name }),
    );
    const missing = mentionsIn(wanted).find(({ name }) => !all.has(name));
    if (missing)
      throw wrongCall(`${missing.flag} names ${missing.name}, but files have only file, folder, n, pegs and rule.`);
    const grade = await gradeFile(file, task, given);
    yield { label, labelName: "file", fields: () => ({ file: label }), valueAt: (name) => all.get(name), grade };
  }
}

/** The reader refuses the usual files of rows. One with their extension is also searched for replies at any depth. */
async function gradeFile(file: File, task: Task, given: Given): Promise<Grade> {
  const [grade, text = ""] = await gradeChunks(chunksOf(file), task);
  const isRefused = "error" in grade && grade.error.code === "several-rows";
  if (!isRefused && !RESULTS_EXTENSION.test(file.name)) return grade;
  const { command, isResults } = await rowsCommand(file.name, () => piecesOf(text), given);
  const error = { code: "several-rows", cause: SEVERAL_ROWS, advice: `Grade it with: ${command}` };
  return isRefused || isResults ? { error, isUngraded: true } : grade;
}

/** Standard input cannot be opened again, and only the first rows are wanted. */
async function* piecesOf(text: string): AsyncGenerator<string, undefined> {
  for (const [piece] of text.matchAll(/.{1,65536}/gsu)) yield piece;
}
