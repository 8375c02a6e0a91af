import { InputError } from "../input/error.ts";
import { QUERY_DIALECT } from "../input/explain.ts";
import { isDamaged } from "../read/damage.ts";
import type { Findings } from "../read/findings.ts";
import { findLists } from "../read/lists.ts";
import type { Name, Run } from "../read/run.ts";
import { damageOf, linesAt, locate, type Span, unreadable } from "../read/source.ts";
import { type Choice, type Chosen, chooseList } from "./choose.ts";
import { checkDeclared } from "./declared.ts";
import { withOpeningMove, withPegColumns } from "./mend.ts";
import { notesOn } from "./notes.ts";
import { type Numbering, numberingOf } from "./numbering.ts";
import { outcomeOf, reportOf } from "./outcome.ts";
import { countOf, eachMove, replay, type Stop } from "./replay.ts";
import type { Checked, WrittenIllegalMove } from "./report.ts";
import type { Task } from "./task.ts";

/** Reads a list of moves and grades it. */
export function checkText(wrapped: string, task: Task, dialect = QUERY_DIALECT): Checked {
  if (task.notation) return checkDeclared(wrapped, task, task.notation, dialect);
  const { rules, start } = task.puzzle;
  const findings = findLists(wrapped, { count: rules.pegs, given: task.pegNames?.map(({ text }) => text) ?? [] });
  const { text, names } = findings;
  const choice = chooseList(findings, task);
  const list = chosenFrom(choice, task);
  const runs = list?.runs.flatMap((run) => withOpeningMove(withPegColumns(run, rules.pegs), task)) ?? [];
  refuseUnclear(findings, runs, list, task);

  const numbering = numberingOf(runs, names.all, task);
  if (numbering.fault) throw new InputError(numbering.fault);
  const { labels } = numbering;
  const played = replay(runs, numbering.key, rules, start);
  const { moves, end, stop } = played;
  const illegal = stop && offenceAt(runs, moves.length + 1, stop, numbering);
  const movesRead = countOf(runs);
  const outcome = outcomeOf(task, {
    moves,
    end,
    illegal,
    movesRead,
    labels,
    locate: (number) => locate(text, moveAt(runs, number)),
  });
  const { puzzle } = outcome.solution;
  const skipped = skippedIn(runs, list === choice.answer ? choice.passedOver : undefined);
  const read = {
    notation: runs[0]?.notation ?? "lines",
    line: linesAt(text, [runs[0]?.start ?? 0])[0]?.line ?? 1,
    lists: choice.lists.length,
    pegBase: numbering.pegBase,
    diskBase: labels.diskBase,
    cut: runs.at(-1)?.isCut ?? false,
    pegNames: numbering.pegNames,
  };
  const notes = notesOn({ text, runs, skipped, puzzle, numbering, played, isSolved: outcome.solved });
  const report = reportOf(outcome, read, notes, dialect);
  if (!task.explain) return { report, puzzle, moves, labels, illegal, markup: null };

  const spans: number[] = [];
  eachMove(runs, (_from, _to, _disk, _isBare, first, last) => spans.push(first, last) > 0);
  const lists = choice.lists.map((each, index) => {
    const movesRead = countOf(each.runs);
    const [line = 1, endLine = 1] = linesAt(text, [each.runs[0]?.start ?? 0, moveAt(each.runs, movesRead).start]).map(
      ({ line }) => line,
    );
    const { verdict } = checkText(wrapped, { ...task, list: index + 1, explain: false }).report;
    return {
      line,
      endLine,
      movesRead,
      use: each === list ? ("answer" as const) : ("draft" as const),
      verdict,
      list: index + 1,
    };
  });
  const markup = { text, lists, moveSpans: Uint32Array.from(spans) };
  return {
    report: { ...report, lists: lists.map(({ list: _, ...entry }) => entry) },
    puzzle,
    moves,
    labels,
    illegal,
    markup,
  };
}

function chosenFrom({ lists: all, answer }: Choice, { list }: Task): Chosen | undefined {
  if (list === undefined || all.length === 0) return answer;
  if (list > all.length)
    throw new InputError({ code: "out-of-range", parameter: "list", min: 1, max: BigInt(all.length) });
  return all[list - 1];
}

function refuseUnclear(
  { text, likeliest }: Findings,
  runs: readonly Run[],
  list: Chosen | undefined,
  task: Task,
): void {
  const fault = [list?.doubt, ...runs.map((run) => run.fault)].filter((span) => span !== undefined);
  const [earliest] = fault.sort((one, other) => one.start - other.start);
  if (earliest) throw unreadable(text, earliest);
  if (!task.pegNames && isDamaged(text, runs)) throw unreadable(text, { start: 0, end: text.length });
  if (countOf(runs) > 0) return;
  // A text that opens with a spoilt move was meant as a list, so that line is the better thing to report.
  if (likeliest?.isOpening) throw unreadable(text, likeliest);
  if (task.solution.length === 0n) return;
  const { line, text: quoted } = likeliest ? locate(text, likeliest) : { line: undefined, text: undefined };
  throw new InputError({ code: "no-moves", likelyCause: damageOf(text), ...(line && { line, text: quoted }) });
}

/** A heading that turned out to be the list's first move was not skipped after all. */
function skippedIn(runs: readonly Run[], passedOver: Run | undefined): number[] {
  const starts = new Set(runs.map(({ start }) => start));
  const spans = [...runs.flatMap(({ skipped }) => skipped), ...(passedOver ? [passedOver] : [])];
  return spans.map(({ start }) => start).filter((start) => !starts.has(start));
}

/** A move as the list writes it, and where it stands. */
function moveAt(runs: readonly Run[], moveNumber: number): Span & WrittenIllegalMove["written"] {
  const names = runs[0]?.names.all ?? [];
  const shown = (id: number): string => {
    const { text, raw } = names[id] as Name;
    return text.length === 1 ? text.toUpperCase() : /^-?\d/.test(text) ? text : raw;
  };
  let found = { start: 0, end: 0, disk: null as number | null, from: "", to: "" };
  let left = moveNumber;
  eachMove(runs, (from, to, disk, _isBare, start, end) => {
    if (--left === 0) found = { start, end, disk, from: shown(from), to: shown(to) };
    return left > 0;
  });
  return found;
}

function offenceAt(
  runs: readonly Run[],
  moveNumber: number,
  stop: Stop,
  { key, labels }: Numbering,
): WrittenIllegalMove {
  const { disk, from, to } = moveAt(runs, moveNumber);
  // A planner names what a disk lies on, where most fouls are about the peg.
  const named = (peg: number, written: string): string => (key.disks && !stop.misplaced && labels.pegs[peg]) || written;
  return {
    ...stop.foul,
    from: stop.from,
    to: stop.to,
    misplaced: stop.misplaced,
    written: { disk, from: named(stop.from, from), to: named(stop.to, to) },
  };
}
