// Reads one program's runs together. What a longer run shows of its prompt and its notation serves for the shorter ones.
import type { Report } from "../../grade/report.ts";
import { type TaskName, taskNamed } from "../../grade/task.ts";
import { MAX_DISKS } from "../../hanoi/position.ts";
import type { Grade } from "../entry.ts";
import { gradeText } from "../grader.ts";

export interface Run {
  readonly n: number;
  readonly grade: Grade;
  /** What it printed, unless it was stopped or printed too much to hold. */
  readonly text?: string | undefined;
}

/** A prompt is looked for in so many lines, and its first move in so many more. */
const PROMPT_LINES = 10;
const SAMPLE_LINES = 200;
const MAX_PROMPT_LENGTH = 200;
/** In characters. A run of one or two disks that prints more is not read again. */
const MAX_SHORT_RUN = 20_000;
/** From so many disks on, a run has enough moves to show its own notation. */
const SELF_EVIDENT = 3;

const reportOf = ({ grade }: Run): Report | undefined => ("report" in grade ? grade.report : undefined);
const linesOf = ({ text = "" }: Run, limit?: number): string[] => text.split(/\r\n?|\n/, limit);
/** A line without the values that change from move to move. */
const wordingOf = (line: string): string =>
  line
    .replace(/\d+|(?<![a-z])[A-I](?![a-z])/g, "#")
    .replace(/\s+/g, " ")
    .trim();

const regraded = ({ n }: Run, text: string, name: TaskName): Run => ({
  n,
  text,
  grade: gradeText(text, taskNamed({ ...name, n })),
});

/** The runs are in the order of their sizes. */
export function readTogether(runs: readonly Run[], name: TaskName): readonly Run[] {
  const isDeclared = taskNamed({ ...name, n: runs[0]?.n }).notation !== null;
  return withFixedSize(isDeclared ? runs : withNotation(withoutPrompt(runs, name), name), name);
}

/** With no terminal to echo the answer, the first move follows a prompt on its line, and is worded like later lines. */
function withoutPrompt(runs: readonly Run[], name: TaskName): readonly Run[] {
  const longest = runs.findLastIndex(({ text }) => text !== undefined);
  const lines = runs[longest] ? linesOf(runs[longest], SAMPLE_LINES) : [];
  for (const [index, line] of lines.slice(0, PROMPT_LINES).entries()) {
    const prompt = promptIn(line, lines.slice(index + 1));
    if (prompt === "") continue;
    const cut = runs.map((run) => withPromptCut(run, index, prompt, name));
    // A title such as "Goal: A -> C" is the same for every n, and as a move it spoils a right list.
    const isNoWorse = cut.every((run, at) => legalMovesOf(run) >= legalMovesOf(runs[at]));
    const changed = cut.filter((run, at) => run !== runs[at]);
    if (isNoWorse && (differAtLine(changed, index) || isLegalThroughout(cut[longest]))) return cut;
  }
  return runs;
}

/** What stands before the part of a line that is worded like a later line. */
function promptIn(line: string, laterLines: readonly string[]): string {
  const later = new Set(laterLines.map(wordingOf).filter((wording) => wording.length > 1));
  for (let at = 0; at < Math.min(line.length, MAX_PROMPT_LENGTH); at++)
    if (later.has(wordingOf(line.slice(at)))) return line.slice(0, at);
  return "";
}

/** The same run, if its line does not open with that prompt. */
function withPromptCut(run: Run, index: number, prompt: string, name: TaskName): Run {
  const lines = linesOf(run);
  const line = lines[index] ?? "";
  if (run.text === undefined || wordingOf(line.slice(0, prompt.length)) !== wordingOf(prompt)) return run;
  return regraded(run, lines.with(index, line.slice(prompt.length)).join("\n"), name);
}

const legalMovesOf = (run: Run | undefined): number => (run && reportOf(run)?.legalMoves) ?? 0;

/** By more than the number of a disk. A first move does, since it depends on the parity of n. */
function differAtLine(runs: readonly Run[], index: number): boolean {
  return new Set(runs.map((run) => linesOf(run)[index]?.replace(/(?<=dis[ck] )\d+/i, ""))).size > 1;
}

function isLegalThroughout(run: Run | undefined): boolean {
  const report = run && reportOf(run);
  return report?.certain === true && report.legalMoves === report.movesRead;
}

/** A short run is read by the template and the names of a longer one, without the lines that both print around moves. */
function withNotation(runs: readonly Run[], name: TaskName): readonly Run[] {
  const model = runs.findLast((run) => run.n >= SELF_EVIDENT && reportOf(run)?.certain && run.text);
  if (!model) return runs;
  const { template, notation, pegBase, diskBase, pegNames } = (reportOf(model) as Report).read;
  const named = {
    ...name,
    pegBase: pegBase ?? name.pegBase,
    diskBase: diskBase ?? name.diskBase,
    pegNames: pegNames?.join() ?? name.pegNames,
  };
  const declared = { ...named, notation: template ?? undefined };
  const known = new Set(linesOf(model).map(wordingOf));
  return runs.map((run) => {
    if (run.n >= SELF_EVIDENT || run.text === undefined || run.text.length > MAX_SHORT_RUN) return run;
    const isAround = (line: string): boolean =>
      notation === "lines" &&
      template !== null &&
      known.has(wordingOf(line)) &&
      !reportOf(regraded(run, line, declared));
    const moves = linesOf(run).map((line) => (isAround(line) ? "" : line));
    const { grade } = [regraded(run, moves.join("\n"), declared), regraded(run, run.text, named)].find(reportOf) ?? run;
    return { ...run, grade };
  });
}

/** Whatever else seems wrong with a program that prints one list for every n, that is the cause. */
function withFixedSize(runs: readonly Run[], name: TaskName): readonly Run[] {
  const listOf = (run: Run): string =>
    linesOf(run)
      .slice((reportOf(run)?.read.line ?? 1) - 1)
      .join("\n")
      .trim();
  const [first] = runs;
  const count = first && reportOf(first)?.movesRead;
  if (!first?.text || !count || runs.length < 2 || runs.some((run) => listOf(run) !== listOf(first))) return runs;
  const sizes = Array.from({ length: Math.min(count, MAX_DISKS) }, (_, index) => index + 1);
  const n = sizes.find((size) => taskNamed({ ...name, n: size }).solution.length >= BigInt(count)) ?? 1;
  const report = reportOf(regraded({ ...first, n }, first.text, name));
  const elsewhere = report?.notes.find(({ code }) => code === "other-goal")?.detail;
  const isRight = report?.verdict === "optimal" || elsewhere !== undefined;
  const moves = count === 1 ? "move" : `${count} moves`;
  const fit = isRight ? `${elsewhere ? "would be" : "is"} right for n = ${n}` : "is right for none";
  const cause = `The program prints the same ${moves} for every n, which ${fit}.`;
  const advice = `${elsewhere ? `${elsewhere} ` : ""}Make it read n from standard input${isRight ? `, or test it with --n ${n}` : ""}. If it takes n as an argument, put {n} in --run.`;
  return runs.map((run) =>
    run.n === n && isRight ? run : { n: run.n, grade: { error: { code: "fixed-size", cause, advice } } },
  );
}
