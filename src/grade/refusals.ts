// Texts that get no grade.
import { digitsOf } from "../hanoi/position.ts";
import { InputError } from "../input/error.ts";
import type { Fields } from "../input/json.ts";
import { puzzleNamed } from "../input/puzzle.ts";
import { endOfLine, LINE_END, lineFinder, locate, MAX_MOVE_LENGTH, unlessRefused } from "../read/source.ts";
import { locateIn, type Piece } from "./grading.ts";
import type { FoundLists } from "./list.ts";
import type { Task } from "./task.ts";

/** For a caller of the package who has decoded a picture. */
export function refuseBinary(text: string): void {
  if (text.includes("\0") && text.includes("\ufffd")) throw new InputError({ code: "not-text" });
}

const isOneLine = (text: string, { notation }: Task): boolean =>
  text !== "" && !LINE_END.test(text) && notation?.form !== "list";

export function noMoves(text: string, { lists, likeliest }: FoundLists, task: Task): InputError {
  const { line, text: quoted } = likeliest ? locate(text, likeliest) : { line: 0, text: "" };
  return new InputError({
    code: "no-moves",
    isOneLine: !task.notation && isOneLine(text, task),
    notation: task.notation?.name,
    isInMark: lists.length > 0,
    ...(likeliest && { line, text: quoted }),
  });
}

export function unreadableLine(piece: Piece, offset: number, task: Task): InputError {
  const { text } = piece;
  const lineStart = lineFinder(text)(offset).start;
  // A list on one long line is quoted from the place that is wrong.
  const { line, text: quoted } = locateIn(piece, {
    start: offset - lineStart > 40 ? offset : lineStart,
    end: endOfLine(text, offset),
  });
  return new InputError({
    code: "unreadable-line",
    line,
    text: quoted,
    isOneLine: isOneLine(text, task),
    notation: task.notation?.name,
  });
}

/** JSON that names its own puzzle would otherwise be graded against another in silence. */
export function refuseOtherPuzzle(fields: Fields, task: Task): void {
  for (const parameter of ["n", "from", "to"] as const) {
    const value = fields[parameter];
    if (value === undefined || value === null || (parameter === "to" && task.goalPegs)) continue;
    if (!namesSame(parameter, typeof value === "object" ? JSON.stringify(value) : String(value), task))
      throw new InputError({ code: "misplaced-parameter", parameter, isInJson: true });
  }
}

function namesSame(parameter: "n" | "from" | "to", text: string, { puzzle }: Task): boolean {
  const asked = { n: puzzle.start.length, pegs: puzzle.rules.pegs };
  if (parameter === "n") return Number(text) === asked.n;
  const end = parameter === "from" ? "start" : "goal";
  if (text.length > MAX_MOVE_LENGTH) return false;
  return unlessRefused(() => digitsOf(puzzleNamed({ ...asked, [parameter]: text })[end])) === digitsOf(puzzle[end]);
}
