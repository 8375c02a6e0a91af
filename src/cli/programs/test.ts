// `test`: runs each program for each n, several at a time, and prints the grades in order.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { PassThrough } from "node:stream";
import { canStream } from "../../grade/stream.ts";
import { type Task, taskNamed } from "../../grade/task.ts";
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import { readDiskCount } from "../../input/puzzle.ts";
import { fold, shorten } from "../../input/text.ts";
import { readQuery } from "../../service/query.ts";
import { BYTE_ORDER_MARK } from "../../write/grade-rows.ts";
import type { Call } from "../call.ts";
import { TEST_FLAGS } from "../commands.ts";
import { csvGrade, csvHeader, jsonGrade, passes } from "../describe.ts";
import { wrongCall } from "../errors.ts";
import { filesNamed } from "../files.ts";
import { gradeChunks } from "../grader.ts";
import { FAILED, isOutputClosed, print, warn } from "../output.ts";
import { Progress } from "../progress.ts";
import { ClassTable } from "./class-table.ts";
import { type RunFailure, runProgram } from "./run.ts";
import { type Program, programOf, readRunners } from "./runners.ts";
import { type Run, readTogether } from "./together.ts";

/** A run may print this much, and so much more for each move of the shortest solution, which leaves room for drawings. */
const OUTPUT_BYTES = 2 ** 20;
const OUTPUT_BYTES_PER_MOVE = 2 ** 10;

export async function test({ given, repeated, operands }: Call): Promise<void> {
  const {
    n: range,
    timeout = "2",
    jobs = availableParallelism(),
    format = "table",
    ...flags
  } = readQuery(given, TEST_FLAGS);
  const sizes = readSizes(range);
  const tasks = sizes.map((n) => taskNamed({ ...flags, n }));
  const seconds = Number(fold(timeout).replace(/ ?s$/, ""));
  if (!(seconds > 0))
    throw wrongCall(`--timeout must be a number of seconds, such as 2 or 0.5, not "${shorten(timeout)}".`);
  if (flags.bom === "on" && format !== "csv") throw wrongCall("--bom needs --format csv.");
  const programs = programsNamed(operands, readRunners(repeated.run ?? []));

  const progress = new Progress(programs.length * tasks.length);
  const inTurn = limiter(jobs);
  const results = programs.map((program) =>
    Promise.all(
      tasks.map((task) =>
        inTurn(() => runOnce(program, task, seconds, flags.encoding).finally(() => progress.advance())),
      ),
    ).then((runs) => readTogether(runs, flags).map(({ n, grade }) => ({ n, grade }))),
  );
  // Only the first failure to start is reported, where it is awaited.
  for (const result of results) result.catch(() => {});

  const table = new ClassTable(
    programs.map(({ name }) => name),
    sizes,
    flags.require,
  );
  const opening = flags.bom === "on" ? BYTE_ORDER_MARK : "";
  let header = { table: table.header(), csv: opening + csvHeader(["file", "n"]), ndjson: "" }[format];
  for (const [index, { name: file }] of programs.entries()) {
    const runs = await (results[index] as Promise<Run[]>);
    if (!runs.every(({ grade }) => passes(grade, flags.require))) process.exitCode = FAILED;
    const lineFor = ({ n, grade }: Run): string =>
      format === "csv" ? csvGrade([file, n], grade) : jsonGrade({ file, n }, grade);
    await progress.print(header + (format === "table" ? table.line(file, runs) : runs.map(lineFor).join("")));
    header = "";
    if (isOutputClosed() && process.exitCode === FAILED) process.exit();
  }
  progress.clear();
  if (format === "table") await print(table.footer());
}

function readSizes(text = ""): number[] {
  const example = "give the numbers of disks, such as --n 1..8 or --n 3,5.";
  if (!text) throw wrongCall(`--n is required: ${example}`);
  const sizes = fold(text)
    .split(",")
    .flatMap((part) => {
      const [, first, last = first] = /^\s*(\d+)\s*(?:(?:\.{2,3}|-)\s*(\d+)\s*)?$/.exec(part) ?? [];
      if (!first || !last || Number(first) > Number(last))
        throw wrongCall(`--n cannot be "${shorten(text)}": ${example}`);
      const [low, high] = [readDiskCount(first, "n"), readDiskCount(last, "n")];
      return Array.from({ length: high - low + 1 }, (_, index) => low + index);
    });
  return [...new Set(sizes)].sort((one, other) => one - other);
}

function programsNamed(operands: readonly string[], runners: ReadonlyMap<string, string[]>): Program[] {
  if (operands.length === 0) throw wrongCall("Name the programs to test: files, or a folder.");
  const skipped: string[] = [];
  const programs = filesNamed(operands).flatMap((file) => {
    if (!existsSync(file.path) && operands.includes(file.name)) throw wrongCall(`There is no file ${file.name}.`);
    const program = programOf(file, runners);
    if (!program) skipped.push(file.name);
    return program ?? [];
  });
  const message = `No --run is for ${skipped.slice(0, 5).join(", ")}${skipped.length > 5 ? ` or ${skipped.length - 5} more` : ""}`;
  if (programs.length === 0) throw wrongCall(`${message}.`);
  if (skipped.length > 0) warn(`${message}, so ${skipped.length > 1 ? "they were" : "it was"} not run.`);
  return programs;
}

/** Starts jobs in the order given, at most `count` at once. After one has thrown, no more start. */
function limiter(count: number): <Result>(job: () => Promise<Result>) => Promise<Result> {
  const waiting: (() => void)[] = [];
  let free = count;
  let failure: unknown;
  return async (job) => {
    if (free-- <= 0) await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      if (failure) throw failure;
      return await job();
    } catch (error) {
      failure = error;
      throw error;
    } finally {
      free++;
      waiting.shift()?.();
    }
  };
}

async function runOnce(program: Program, task: Task, seconds: number, encoding: string | undefined): Promise<Run> {
  const n = task.puzzle.start.length;
  const words = program.wordsFor(n);
  const room = OUTPUT_BYTES + OUTPUT_BYTES_PER_MOVE * Number(task.solution.length);
  const bytes = canStream(task) ? room : Math.min(room, MAX_LIST_BYTES);
  // The grader may stop reading early, and the program must still run to its end.
  const output = new PassThrough().on("error", () => {});
  const grading = gradeChunks(output, task, encoding);
  const error = await runProgram(words, `${n}\n`, { seconds, bytes }, (chunk) => output.write(chunk)).catch(
    ({ code }): RunFailure => {
      const reason = code === "ENOENT" ? "it was not found" : code === "EACCES" ? "it is not executable" : code;
      if (!program.isExecutable) throw wrongCall(`Cannot start ${words[0]}: ${reason}.`);
      return { code: "crashed", cause: `The program cannot be started: ${reason}.`, advice: "" };
    },
  );
  if (error && !("silentStatus" in error)) return { n, grade: { error } };
  output.end();
  const graded = await grading;
  if (!error) return { n, ...graded };
  // C's `void main()` exits with whatever was left in a register.
  const cause = `The moves are right, but the program exited with status ${error.silentStatus}.`;
  const advice = "Make it exit with 0. In C, declare int main, and end it with return 0.";
  return { n, grade: { error: passes(graded.grade) ? { code: error.code, cause, advice } : error } };
}
