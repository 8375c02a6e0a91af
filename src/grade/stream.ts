// Grades a text of any size in flat memory, under a notation that can be judged while it is read.
import { InputError } from "../input/error.ts";
import { QUERY_DIALECT } from "../input/explain.ts";
import { plainSigns, withoutInvisible } from "../input/text.ts";
import type { Notation } from "../read/notation.ts";
import { pieceReaderFor } from "../read/piece-reader.ts";
import { lineStartBefore, Unreadable } from "../read/source.ts";
import type { PieceReader } from "../read/template.ts";
import { templateOf } from "./declared.ts";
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
  const reader = pieceReaderFor(notation, task.naming, grading.player);
  let rest: Rest = { text: "", column: 1 };
  try {
    for await (const more of texts) {
      rest = { ...rest, text: rest.text + more };
      if (rest.text.length >= PIECE_LENGTH) rest = readPiece(visiblePart(rest), reader, grading);
    }
    rest = visiblePart(rest);
    grading.piece = { ...rest, line: reader.lineEnds + 1 };
    reader.read(plainSigns(rest.text), 0, true);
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

/** The text that has not been read yet, and the column at which it starts. */
interface Rest {
  readonly text: string;
  readonly column: number;
}

/** A colour code that the end of a piece cuts in two stays unread with its line or word, and goes when it is whole. */
const visiblePart = ({ text, column }: Rest): Rest => ({ text: withoutInvisible(text), column });

/** Reads and plays all that is sure to be whole, and gives what is left. */
function readPiece({ text, column }: Rest, reader: PieceReader, grading: Grading): Rest {
  grading.piece = { text, column, line: reader.lineEnds + 1 };
  // A last CR waits to see whether an LF follows it.
  const end = reader.read(plainSigns(text.endsWith("\r") ? text.slice(0, -1) : text), 0, false);
  if (text.length - end >= PIECE_LENGTH) throw new Unreadable(end);
  grading.player.flush();
  // A stream may be of any length, so the limit holds for each piece.
  grading.player.unevenMoves = 0;
  const lineStart = lineStartBefore(text, end);
  return { text: text.slice(end), column: (lineStart > 0 ? 1 : column) + end - lineStart };
}
