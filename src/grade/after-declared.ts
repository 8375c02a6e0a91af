// A declared list is at least as strict as an inferred one: whatever after it would be a doubt makes it unreadable.
import { newAllowance } from "../read/infer/cut.ts";
import { codeOnList } from "../read/list-code.ts";
import { within } from "../read/scope.ts";
import { before, lineFinder, type Span, startOfLine, Unreadable } from "../read/source.ts";
import { inferredLists } from "./inferred.ts";
import { trial } from "./list.ts";
import type { Task } from "./task.ts";

/** So much of a list's end shows the inferring reader how its moves are written. */
const SAMPLE_LENGTH = 20_000;
const NEXT_VALUE = /[\p{L}\d]/gu;

export function refuseDoubtsAfter(text: string, list: Span, scope: readonly Span[], task: Task): void {
  const code = codeOnList(text.slice(0, scope.at(-1)?.end), list);
  if (code !== undefined) throw new Unreadable(code);
  const following = within(scope, { start: list.end, end: text.length });
  if (following.every(({ start, end }) => before(NEXT_VALUE, text, start) >= end)) return;

  const start = Math.max(list.start, list.end - SAMPLE_LENGTH);
  const spans = within(scope, { start, end: text.length });
  const inferring = { ...task, notation: null, pegBase: task.naming.pegBase, diskBase: task.naming.diskBase };
  const { lists } = inferredLists(text, { spans, reply: spans, mark: null, thoughts: [] }, inferring, newAllowance());
  const last = lists.at(-1);
  if (!last) return;
  if (last.end > list.end)
    throw new Unreadable(last.start >= list.end ? last.start : before(NEXT_VALUE, text, list.end));

  const lastLine = lineFinder(text)(list.end).line;
  const notes = last.review({ ...trial(last.read, inferring), reachesGoal: true }, lists);
  const doubt = notes.find(
    (note) => "settle" in note && note.code === "skipped-line" && note.rule !== "cut-off" && note.line >= lastLine,
  );
  if (doubt && "line" in doubt) throw new Unreadable(Math.max(list.end, startOfLine(text, doubt.line)));
}
