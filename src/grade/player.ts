// Plays the moves of a declared notation as they are read, and hands them to the judge in batches.
import { Game, type IllegalMove } from "../hanoi/game.ts";
import { letterOf, sourceOf, targetOf } from "../hanoi/move.ts";
import { pegsOf } from "../hanoi/rules.ts";
import { InputError } from "../input/error.ts";
import { isNumber, LETTER, MoveBuffer, NO_PEG } from "../read/declared/buffer.ts";
import { isBinary, LINE_END, type Location, likelyCauseOf, linesAt, locate, type Span } from "../read/source.ts";
import type { Played } from "./outcome.ts";
import type { Base, Labels, WrittenIllegalMove } from "./report.ts";
import type { Task } from "./task.ts";

const MAX_BATCH = 32_768;

/** A piece of a text, and the line and column at which it starts. */
export interface Piece {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export interface PlayedBatch extends Played {
  /** All of its moves, played or not, as a `MoveBuffer` has them. */
  readonly written: Uint8Array;
  readonly disks: Int32Array | null;
  readonly spans: Uint32Array;
}

/** From half of a packed move. -1 is no peg. */
export const pegIn = (half: number): number => (half === NO_PEG ? -1 : half);

export const pegBaseOf = ({ pegBase, notation }: Task): Base => pegBase ?? (notation?.kind === "triples" ? 0 : 1);

/** The pegs by the names given, or else as numbers or as letters. */
export function pegLabelsOf(task: Task, areNumbers: boolean): string[] {
  const label = (peg: number): string => (areNumbers ? String(peg + pegBaseOf(task)) : letterOf(peg));
  return task.pegNames?.map(({ raw }) => raw) ?? pegsOf(task.puzzle.rules).map(label);
}

export class Player extends MoveBuffer {
  piece: Piece;
  /** Of the first move. */
  line: number | undefined;
  readonly #task: Task;
  readonly #game: Game;
  readonly #onBatch: (batch: PlayedBatch) => void;
  readonly #hasDisks: boolean;
  #illegal: { readonly move: WrittenIllegalMove; readonly number: number; readonly location: Location } | undefined;
  /** The moves in earlier batches. */
  #earlier = 0;

  /** `length` is about how many characters will be read. `onBatch` gets every batch but the last. */
  constructor(task: Task, text: string, length: number, onBatch: (batch: PlayedBatch) => void) {
    const { notation, puzzle, pegNames, diskBase = 1 } = task;
    const numbering = { pegs: puzzle.rules.pegs, pegBase: pegNames ? null : pegBaseOf(task), diskBase };
    super(Math.min(Math.floor(length / 3), MAX_BATCH), numbering);
    this.piece = { text, line: 1, column: 1 };
    this.#task = task;
    this.#game = new Game(puzzle.rules, puzzle.start);
    this.#onBatch = onBatch;
    this.#hasDisks =
      notation?.kind === "template" ? notation.placeholders.includes("disk") : notation?.kind !== "judge";
  }

  /** Whether the list calls its pegs by numbers, as its first move shows. */
  get isNumbered(): boolean {
    return this.firstPeg !== undefined && isNumber(this.firstPeg) && !this.#task.pegNames;
  }

  /** A batch must end before its piece of text does. */
  flush(): void {
    this.#onBatch(this.play());
  }

  /** Plays the moves that are in the buffer, and says how the list stands. The arrays are only lent. */
  play(): PlayedBatch {
    const [count, earlier] = [this.count, this.#earlier];
    const written = this.moves.subarray(0, count);
    const locateAt = (index: number): Location =>
      this.locate({ start: this.spans[2 * index] as number, end: this.spans[2 * index + 1] as number });
    if (count > 0) this.line ??= locateAt(0).line;
    const diskBase = this.#hasDisks && this.line ? (this.#task.diskBase ?? 1) : null;
    const labels = { pegs: pegLabelsOf(this.#task, this.isNumbered), diskBase };
    const disks = this.#hasDisks ? this.disks.subarray(0, count) : null;
    const legal = this.#illegal ? 0 : this.#game.playAll(written, disks);
    if (legal < count)
      this.#illegal ??= {
        move: this.#illegalAt(legal, labels),
        number: earlier + legal + 1,
        location: locateAt(legal),
      };
    [this.count, this.#earlier] = [0, earlier + count];
    const illegal = this.#illegal;
    return {
      moves: written.subarray(0, legal),
      end: this.#game.position.slice(),
      locate: (number) => (number === illegal?.number ? illegal.location : locateAt(number - earlier - 1)),
      illegal: illegal?.move ?? null,
      movesRead: this.#earlier,
      labels,
      written,
      disks,
      spans: this.spans.subarray(0, 2 * count),
    };
  }

  locate(span: Span): Location {
    const { piece } = this;
    const { line, column, text } = locate(piece.text, span);
    return { line: piece.line + line - 1, column: line === 1 ? piece.column + column - 1 : column, text };
  }

  unreadable({ start }: Span): InputError {
    const { text } = this.piece;
    const cause = likelyCauseOf(text);
    const likelyCause = cause === "one-line" && this.#task.notation?.kind === "triples" ? null : cause;
    if (isBinary(text)) return new InputError({ code: "not-text" });
    const length = text.slice(start).search(LINE_END);
    const whole = { start: linesAt(text, [start])[0]?.start ?? 0, end: length < 0 ? text.length : start + length };
    // A list on one long line is quoted from the place that is wrong.
    const { line, text: quoted } = this.locate(start - whole.start > 40 ? { ...whole, start } : whole);
    const notation = this.#task.notation?.text ?? "";
    return new InputError({ code: "unreadable-line", line, text: quoted, likelyCause, notation });
  }

  #illegalAt(index: number, { pegs, diskBase }: Labels): WrittenIllegalMove {
    const move = this.moves[index] as number;
    const [from = -1, to = -1] = [sourceOf(move), targetOf(move)].map(pegIn);
    const disk = diskBase === null ? null : (this.disks[index] as number);
    const { unknownPeg = 0 } = this;
    const unknown = isNumber(unknownPeg) ? String(unknownPeg) : String.fromCharCode(0x41 + unknownPeg - LETTER);
    const written = {
      disk: disk === null ? null : disk + (diskBase ?? 0),
      from: pegs[from] ?? unknown,
      to: pegs[to] ?? unknown,
    };
    return { ...(this.#game.play(from, to, disk) as IllegalMove), from, to, misplaced: null, written };
  }
}
