// Files that each hold one list.
import { dirname } from "node:path";
import { type Task, type TaskName, taskNamed } from "../grade/task.ts";
import { InputError } from "../input/error.ts";
import type { Given } from "../service/query.ts";
import type { Entry, Fields, Grade } from "./entry.ts";
import { chunksOf, type File, textChunksOf } from "./files.ts";
import { gradeChunks } from "./grader.ts";
import { rowsCommand } from "./results/suggest.ts";

const SEVERAL_ROWS = "This is a file of rows, each with its own reply.";
const RESULTS_EXTENSION = /\.(?:jsonl?|ndjson|[ct]sv)$/i;

/** `given` are the call's flags, which a suggested command keeps. */
export async function fileEntries(files: readonly File[], flags: TaskName, given: Given): Promise<Entry[]> {
  const [first] = files;
  if (first && files.length === 1 && [flags.n, flags.from, flags.to].every((flag) => flag === undefined))
    await refuseRows(first, given);
  const task = taskNamed(flags);
  const { rules, start } = task.puzzle;
  return files.map((file) => {
    const fields = { file: file.name };
    const all: Fields = { ...fields, folder: dirname(file.name), n: start.length, pegs: rules.pegs, rule: rules.name };
    return {
      label: file.name,
      labelName: "file",
      fields: () => fields,
      valueAt: ({ text }) => (Object.hasOwn(all, text) ? all[text] : undefined),
      grade: () => gradeFile(file, task, given),
    };
  });
}

/** Someone who names no puzzle, and a file of results, lacks `--rows` rather than `--n`. */
async function refuseRows(file: File, given: Given): Promise<void> {
  if (!RESULTS_EXTENSION.test(file.name)) return;
  const { command, isResults } = await rowsCommand(file.name, () => textChunksOf(file), given);
  if (isResults) throw new InputError({ code: "several-rows", detail: `${SEVERAL_ROWS} Grade it with: ${command}` });
}

/** The reader refuses the usual files of rows. One with their extension is also searched for replies at any depth. */
async function gradeFile(file: File, task: Task, given: Given): Promise<Grade> {
  const [grade, text = ""] = await gradeChunks(chunksOf(file), task);
  const isRefused = "error" in grade && grade.error.code === "several-rows";
  if (!isRefused && !RESULTS_EXTENSION.test(file.name)) return grade;
  const { command, isResults } = await rowsCommand(file.name, () => text.match(/.{1,65536}/gsu) ?? [], given);
  const error = { code: "several-rows", cause: SEVERAL_ROWS, advice: `Grade it with: ${command}` };
  return isRefused || isResults ? { error, isUngraded: true } : grade;
}
