// Moves in a declared notation. Its lines may have any length, so the body has none that is known in advance.
import { type Hop, packed } from "../hanoi/move.ts";
import type { Solution } from "../hanoi/solution.ts";
import { filledIn, type Notation } from "../read/notation.ts";
import { type Body, encode } from "./body.ts";

/** What the notation calls pegs, left to right, and the smallest disk. */
export interface Spelling {
  readonly notation: Notation;
  readonly pegs: readonly string[];
  readonly diskBase: number;
}

const LIST_SEPARATOR = ",\n ";
const CHUNK_LENGTH = 64 * 1024;
/** Marks the step's place in a line. No template has a line end. */
const STEP = "\n";

export function* notationTexts(
  solution: Solution,
  spelling: Spelling,
  after: bigint,
  count: bigint,
): Generator<string> {
  const { opening, separator, closing } = framingOf(spelling.notation, count);
  const textOf = moveWriter(spelling);
  const cursor = solution.cursorAfter(after);
  let text = opening;
  for (let step = after + 1n, last = after + count; step <= last; step++) {
    text += textOf(cursor.nextMove() as Hop, step) + (step < last ? separator : "");
    cursor.pass();
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text + closing;
}

/** What stands before, between and after so many moves. */
function framingOf({ form }: Notation, count: bigint): Record<"opening" | "separator" | "closing", string> {
  if (form === "list") return { opening: "[", separator: LIST_SEPARATOR, closing: "]\n" };
  return { opening: form === "judge" ? `${count}\n` : "", separator: "\n", closing: count > 0n ? "\n" : "" };
}

/** The template is filled in once for each move that differs in more than its step. */
function moveWriter({ notation, pegs, diskBase }: Spelling): (move: Hop, step: bigint) => string {
  const partsByMove = new Map<number, string[]>();
  return ({ disk, from, to }, step) => {
    const key = (disk << 8) | packed(from, to);
    let parts = partsByMove.get(key);
    if (!parts) {
      const values = { from: pegs[from], to: pegs[to], disk: disk + diskBase, step: STEP, other: "" };
      parts = filledIn(notation.move, (placeholder) => String(values[placeholder])).split(STEP);
      partsByMove.set(key, parts);
    }
    return parts.length > 1 ? parts.join(String(step)) : (parts[0] as string);
  };
}

export function notationBody(solution: Solution, spelling: Spelling, after: bigint, count: bigint): Body {
  return {
    length: null,
    *chunks(): Generator<Uint8Array> {
      for (const text of notationTexts(solution, spelling, after, count)) yield encode(text);
    },
  };
}

/** What one move cannot exceed, with its separator. It is exact where all names, disks and steps are as long. */
export function mostBytesOfMove({ notation, pegs, diskBase }: Spelling, disks: number, lastStep: bigint): number {
  const peg = pegs.reduce((longest, name) => (encode(name).length > encode(longest).length ? name : longest));
  const longest = { from: peg, to: peg, disk: String(disks - 1 + diskBase), step: String(lastStep), other: "" };
  const separator = notation.form === "list" ? LIST_SEPARATOR : "\n";
  return encode(filledIn(notation.move, (placeholder) => longest[placeholder]) + separator).length;
}
