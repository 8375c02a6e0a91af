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
  const longest = runs.findLast(({ text }) => text !== undefined);
  const lines = longest ? linesOf(longest, SAMPLE_LINES) : [];
  for (const [index, line] of lines.slice(0, PROMPT_LINES).entries()) {
    const later = new Set(
      lines
        .slice(index + 1)
        .map(wordingOf)
        .filter((wording) => /\S.*\S/.test(wording)),
    );
    const length = line
      .slice(0, SAMPLE_LINES)
      .split("")
      .findIndex((_, at) => later.has(wordingOf(line.slice(at))));
    if (length <= 0) continue;
    const prompt = wordingOf(line.slice(0, length));
    const rests = new Set<string>();
    const cut = runs.map((run) => {
      const own = linesOf(run);
      const rest = own[index]?.slice(length) ?? "";
      if (run.text === undefined || wordingOf(own[index]?.slice(0, length) ?? "") !== prompt) return run;
      rests.add(rest.replace(/(?<=dis[ck] )\d+/i, ""));
      return regraded(run, own.with(index, rest).join("\n"), name);
    });
    // A title such as "Goal: A -> C" is the same for every n, and as a move it spoils a right list.
    const isBetter = (run: Run, at: number): boolean =>
      (reportOf(run)?.legalMoves ?? 0) >= (reportOf(runs[at] as Run)?.legalMoves ?? 0);
    const last = reportOf(cut[runs.indexOf(longest as Run)] as Run);
    if (cut.every(isBetter) && (rests.size > 1 || (last?.legalMoves === last?.movesRead && last?.certain))) return cut;
  }
  return runs;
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
    if (run.n >= SELF_EVIDENT || run.text === undefined || run.text.length > 100 * SAMPLE_LINES) return run;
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
  const cause = `The program prints the same ${count === 1 ? "move" : `${count} moves`} for every n, which ${isRight ? `${elsewhere ? "would be" : "is"} right for n = ${n}` : "is right for none"}.`;
  const advice = `${elsewhere ? `${elsewhere} ` : ""}Make it read n from standard input${isRight ? `, or test it with --n ${n}` : ""}. If it takes n as an argument, put {n} in --run.`;
  return runs.map((run) =>
    run.n === n && isRight ? run : { n: run.n, grade: { error: { code: "fixed-size", cause, advice } } },
  );
}
