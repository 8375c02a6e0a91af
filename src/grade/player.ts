// Plays the moves of a declared notation as they are read, and hands them to the judge in batches.
import { Game, type IllegalMove } from "../hanoi/game.ts";
import { letterOf, packed } from "../hanoi/move.ts";
import { pegsOf } from "../hanoi/rules.ts";
import { InputError } from "../input/error.ts";
import { LETTER, type MoveSink, NAME } from "../read/declared/notation.ts";
import { damageOf, LINE_END, type Location, linesAt, locate, type Span } from "../read/source.ts";
import type { Batch, Played } from "./outcome.ts";
import type { Base, WrittenIllegalMove } from "./report.ts";
import type { Task } from "./task.ts";

const NO_PEG = -1;
const MAX_BATCH = 65_536;

/** A piece of a text, and the line and column at which it starts. */
export interface Piece {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export const pegBaseOf = ({ pegBase, notation }: Task): Base => pegBase ?? (notation?.kind === "triples" ? 0 : 1);

/** The pegs by the names given, or else as numbers or as letters. */
export function pegLabelsOf(task: Task, areNumbers: boolean): string[] {
  const label = (peg: number): string => (areNumbers ? String(peg + pegBaseOf(task)) : letterOf(peg));
  return task.pegNames?.map(({ raw }) => raw) ?? pegsOf(task.puzzle.rules).map(label);
}

export class Player implements MoveSink {
  piece: Piece;
  /** The first move, which shows what the list calls things. */
  first: { readonly line: number; readonly isNumbered: boolean; readonly hasDisk: boolean } | undefined;
  readonly #task: Task;
  readonly #game: Game;
  readonly #onBatch: (batch: Batch) => void;
  readonly #pegs: number;
  /** What a written peg has in excess of its place, for a number or a name, and for a letter. */
  readonly #pegOffset: number;
  readonly #letterOffset: number;
  readonly #diskBase: Base;
  #illegal: (WrittenIllegalMove & { readonly number: number; readonly location: Location }) | null = null;
  readonly #moves: Uint8Array;
  readonly #spans: Uint32Array;
  /** The moves in this batch, and in those before it. */
  #count = 0;
  #earlier = 0;

  /** `length` is about how many characters will be read. */
  constructor(task: Task, text: string, length: number, onBatch: (batch: Batch) => void) {
    this.piece = { text, line: 1, column: 1 };
    this.#task = task;
    this.#game = new Game(task.puzzle.rules, task.puzzle.start);
    this.#onBatch = onBatch;
    this.#pegs = task.puzzle.rules.pegs;
    this.#pegOffset = task.pegNames ? NAME : pegBaseOf(task);
    this.#letterOffset = task.pegNames ? NAME : LETTER;
    this.#diskBase = task.diskBase ?? 1;
    this.#moves = new Uint8Array(Math.min(Math.floor(length / 2) + 1, MAX_BATCH));
    this.#spans = new Uint32Array(2 * this.#moves.length);
  }

  add(writtenFrom: number, writtenTo: number, disk: number | null, start: number, end: number): void {
    if (this.#count === this.#moves.length) this.flush();
    const count = this.#count++;
    const from = this.#pegOf(writtenFrom);
    const to = this.#pegOf(writtenTo);
    this.#moves[count] = packed(from & 15, to & 15);
    this.#spans[2 * count] = start;
    this.#spans[2 * count + 1] = end;
    this.first ??= {
      line: this.locate({ start, end }).line,
      isNumbered: isNumber(writtenFrom),
      hasDisk: disk !== null,
    };
    if (this.#illegal) return;
    const illegal = this.#game.play(from, to, disk === null ? null : disk - this.#diskBase);
    if (illegal) this.#stop(illegal, writtenFrom, writtenTo, disk);
  }

  /** Ends a batch. It must end before its piece does. */
  flush(): void {
    this.#onBatch(this.#batch());
    this.#earlier += this.#count;
    this.#count = 0;
  }

  /** All of this batch's moves, played or not, and the start and the end of each. The arrays are only lent. */
  written(): { moves: Uint8Array; spans: Uint32Array } {
    return { moves: this.#moves.subarray(0, this.#count), spans: this.#spans.subarray(0, 2 * this.#count) };
  }

  /** The list with its last batch, which has not been flushed. */
  played(): Played {
    const { isNumbered = false, hasDisk = false } = this.first ?? {};
    const labels = { pegs: pegLabelsOf(this.#task, isNumbered), diskBase: hasDisk ? this.#diskBase : null };
    return { ...this.#batch(), illegal: this.#illegal, movesRead: this.#earlier + this.#count, labels };
  }

  locate(span: Span): Location {
    const { piece } = this;
    const { line, column, text } = locate(piece.text, span);
    return { line: piece.line + line - 1, column: line === 1 ? piece.column + column - 1 : column, text };
  }

  unreadable({ start }: Span): InputError {
    const { text } = this.piece;
    const damage = damageOf(text);
    const likelyCause = damage === "one-line" && this.#task.notation?.kind === "triples" ? null : damage;
    if (text.includes("\0") && text.includes("\ufffd")) return new InputError({ code: "not-text" });
    const length = text.slice(start).search(LINE_END);
    const whole = { start: linesAt(text, [start])[0]?.start ?? 0, end: length < 0 ? text.length : start + length };
    // A list on one long line is quoted from the place that is wrong.
    const { line, text: quoted } = this.locate(start - whole.start > 40 ? { ...whole, start } : whole);
    const notation = this.#task.notation?.text ?? "";
    return new InputError({ code: "unreadable-line", line, text: quoted, likelyCause, notation });
  }

  #pegOf(written: number): number {
    const peg = written - (isNumber(written) ? this.#pegOffset : this.#letterOffset);
    return peg >= 0 && peg < this.#pegs ? peg : NO_PEG;
  }

  #batch(): Batch {
    const illegal = this.#illegal;
    const legal = illegal ? Math.max(0, illegal.number - 1 - this.#earlier) : this.#count;
    return {
      moves: this.#moves.subarray(0, legal),
      end: this.#game.position.slice(),
      locate: (number) => (number === illegal?.number ? illegal.location : this.#locateMove(number)),
    };
  }

  #locateMove(number: number): Location {
    const [start = 0, end = 0] = this.#spans.subarray(2 * (number - 1 - this.#earlier));
    return this.locate({ start, end });
  }

  #stop(illegal: IllegalMove, from: number, to: number, disk: number | null): void {
    const number = this.#earlier + this.#count;
    const shown = (peg: number): string =>
      isNumber(peg)
        ? String(peg)
        : (this.#task.pegNames?.[peg - NAME]?.raw ?? String.fromCharCode(0x41 + peg - LETTER));
    this.#illegal = {
      ...illegal,
      from: this.#pegOf(from),
      to: this.#pegOf(to),
      misplaced: null,
      written: { disk, from: shown(from), to: shown(to) },
      number,
      location: this.#locateMove(number),
    };
  }
}

const isNumber = (written: number): boolean => written > LETTER / 2;
