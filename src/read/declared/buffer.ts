import { packed } from "../../hanoi/move.ts";
import type { InputError } from "../../input/error.ts";
import type { Location, Span } from "../source.ts";

/** Added to a letter's place in the alphabet, and to a name's place in `pegNames`, so that neither is a number. */
export const [LETTER, NAME] = [-1000, -2000];
/** In a packed move, for what is no peg. */
export const NO_PEG = 15;

/** An empty buffer has room for at least so many moves. */
export const RUN = 256;

export const isNumber = (written: number): boolean => written > LETTER / 2;

/** How written pegs and disks are counted. */
export interface Numbering {
  readonly pegs: number;
  /** Null where pegs have names, and so no letter or number is one. */
  readonly pegBase: number | null;
  readonly diskBase: number;
}

/** The moves that a reader has found. Its inner loop may fill the arrays itself, with moves whose pegs exist. */
export abstract class MoveBuffer {
  count = 0;
  readonly numbering: Numbering;
  /** Packed. */
  readonly moves: Uint8Array;
  /** Counted from 0. Unused where the notation names no disks. */
  readonly disks: Int32Array;
  /** For each move, its start and its end in the text that is being read. */
  readonly spans: Uint32Array;
  /** As they were written: the list's first peg, and the first that does not exist. */
  protected firstPeg: number | undefined;
  protected unknownPeg: number | undefined;

  constructor(expected: number, numbering: Numbering) {
    const capacity = expected + RUN;
    this.numbering = numbering;
    this.moves = new Uint8Array(capacity);
    this.disks = new Int32Array(capacity);
    this.spans = new Uint32Array(2 * capacity);
  }

  /** Takes a move as it was written. */
  add(from: number, to: number, disk: number, start: number, end: number): void {
    if (this.count === this.moves.length) this.flush();
    const at = this.count++;
    this.firstPeg ??= from;
    this.moves[at] = packed(this.#pegOf(from), this.#pegOf(to));
    this.disks[at] = disk - this.numbering.diskBase;
    this.spans[2 * at] = start;
    this.spans[2 * at + 1] = end;
  }

  /** Uses the moves up, and sets `count` to 0. */
  abstract flush(): void;
  abstract locate(span: Span): Location;
  /** The error for the line on which a span starts. */
  abstract unreadable(span: Span): InputError;

  #pegOf(written: number): number {
    const { pegs, pegBase } = this.numbering;
    const peg = written - (pegBase === null ? NAME : isNumber(written) ? pegBase : LETTER);
    if (peg >= 0 && peg < pegs) return peg;
    this.unknownPeg ??= written;
    return NO_PEG;
  }
}
