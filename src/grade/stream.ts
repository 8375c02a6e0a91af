// Grades a text of any size in flat memory, under a notation that can be judged while it is read.
import { InputError } from "../input/error.ts";
import { QUERY_DIALECT } from "../input/explain.ts";
import type { Notation } from "../read/notation.ts";
import { Unreadable } from "../read/source.ts";
import { readerFor, templateOf } from "./declared.ts";
import { Grading } from "./grading.ts";
import { unreadableLine } from "./refusals.ts";
import type { Report } from "./report.ts";
import type { Task } from "./task.ts";

/** A stream is read in pieces of at least so many characters. No line or move of it may be longer. */
const PIECE_LENGTH = 60_000;

/** Whether `checkStream` will do: the notation is `judge` or a line's template, and nothing needs the whole text. */
export function canStream(task: Task): task is Task & { readonly notation: Notation } {
  return task.notation !== null && task.notation.form !== "list" && !task.needsMark && !task.explain;
}

/**
 * The texts may be cut anywhere, and none is kept. They hold only the list, with no JSON or marks around it.
 * Throws an `InputError` as `checkText` would, at once for an unreadable line, which also ends the iteration.
 */
export async function checkStream(
  texts: AsyncIterable<string> | Iterable<string>,
  task: Task & { readonly notation: Notation },
  dialect = QUERY_DIALECT,
): Promise<Report> {
  const { notation } = task;
  const grading = new Grading(task, task.naming, null);
  const reader = readerFor(task, notation, grading.player);
  let pending = "";
  let column = 1;
  try {
    for await (const more of texts) {
      pending += more;
      if (pending.length < PIECE_LENGTH) continue;
      const text = pending;
      grading.piece = { text, line: reader.lineEnds + 1, column };
      // A last CR waits to see whether an LF follows it.
      const end = reader.read(text.endsWith("\r") ? text.slice(0, -1) : text, 0, false);
      if (text.length - end >= PIECE_LENGTH) throw new Unreadable(end);
      grading.player.flush();
      // A stream may be of any length, so the limit holds for each piece.
      grading.player.unevenMoves = 0;
      let lineStart = end;
      while (lineStart > 0 && !"\n\r\u0085\u2028\u2029".includes(text.charAt(lineStart - 1))) lineStart--;
      pending = text.slice(end);
      column = (lineStart > 0 ? 1 : column) + end - lineStart;
    }
    grading.piece = { text: pending, line: reader.lineEnds + 1, column };
    reader.read(pending, 0, true);
    const lists = reader.finish() ? 1 : 0;
    if (lists === 0 && task.solution.length > 0n) throw new InputError({ code: "no-moves", notation: notation.name });
    return grading.report(
      grading.outcome(),
      { notation: "lines", lists, cut: false, template: lists ? templateOf(notation) : null },
      [],
      dialect,
    );
  } catch (error) {
    throw error instanceof Unreadable ? unreadableLine(grading.piece, error.offset, task) : error;
  }
}
