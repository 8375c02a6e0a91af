// A text to its report: read it, judge it, and report.
import { InputError } from "../input/error.ts";
import { QUERY_DIALECT } from "../input/explain.ts";
import { readText } from "../read/read.ts";
import type { Region } from "../read/region.ts";
import { linesAt } from "../read/source.ts";
import { checkDeclared } from "./declared.ts";
import { type Entry, entriesOf, markupOf } from "./entries.ts";
import { judge } from "./judge.ts";
import { lineNotes } from "./line-notes.ts";
import { diagnose } from "./notes.ts";
import { outcomeOf, reportOf } from "./outcome.ts";
import { playedOf } from "./played.ts";
import { refuseEmpty, refuseUnclear } from "./refusals.ts";
import type { Checked, Report } from "./report.ts";
import type { Task } from "./task.ts";

export function checkText(wrapped: string, task: Task, dialect = QUERY_DIALECT): Checked {
  if (task.notation) return checkDeclared(wrapped, task, task.notation, dialect);
  const { rules, start } = task.puzzle;
  const reading = readText(wrapped, { count: rules.pegs, given: task.pegNames?.map(({ text }) => text) ?? [] }, start);
  const { text } = reading;
  if (task.needsMark && !reading.mark) throw new InputError({ code: "no-moves", likelyCause: null, lacksMark: true });

  const scope = judge(reading.scope, task, reading.mark);
  const entriesIn = (region: Region | null): Entry[] => (region ? entriesOf(judge(region, task), task) : []);
  const entries = [...entriesIn(reading.before), ...entriesOf(scope, task), ...entriesIn(reading.after)];
  const lists = entries.flatMap(({ list }) => list ?? []);
  if (lists.length > 0 && (task.list ?? 0) > lists.length)
    throw new InputError({ code: "out-of-range", parameter: "list", min: 1, max: BigInt(lists.length) });
  const list = task.list === undefined ? scope.answer : lists[task.list - 1];
  const entry = list && entries.find((each) => each.list === list);
  const judged = entry?.judged ?? scope;
  if (list) refuseUnclear(text, judged, list);
  else refuseEmpty(reading, task);

  const played = playedOf(text, judged.key, list, task);
  const { pegs, labels, moves, illegal } = played;
  const outcome = outcomeOf(task, played);
  const notes = [
    ...(list ? lineNotes(reading, judged, list, lists, task) : []),
    ...(list?.cut ? [] : diagnose(task, outcome, played.written)),
    ...(pegs.guess?.code === "guessed-names" && !outcome.solved ? [{ code: pegs.guess.code }] : []),
  ];
  const read: Report["read"] = {
    notation: list?.blocks[0].notation ?? "lines",
    line: linesAt(text, [list?.blocks[0].start ?? 0])[0]?.line ?? 1,
    lists: lists.length,
    pegBase: pegs.pegBase,
    diskBase: labels.diskBase,
    cut: list?.cut !== undefined,
    pegNames: pegs.pegNames,
  };
  const report = reportOf(outcome, read, notes, dialect);
  const markup = task.explain ? markupOf(text, entries, entriesIn(reading.thoughts()), entry, task) : null;
  const explained = markup ? { ...report, lists: markup.lists.map(({ list: _, ...rest }) => rest) } : report;
  return { report: explained, puzzle: outcome.solution.puzzle, moves, labels, illegal, markup };
}
