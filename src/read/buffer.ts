import { packed } from "../hanoi/move.ts";
import { InputError } from "../input/error.ts";

/** In a packed move: a name that is no peg, and the source of a move that names only its disk. */
export const NO_PEG = 15;
export const NO_SOURCE = 14;

/** In place of a disk, for a planner's action that says wrongly what its disk lies on. */
export const MISPLACED = -(2 ** 29);

/** An empty buffer has room for at least so many moves. */
export const RUN = 256;

/** Eight for its span, four for its disk, and one for its pegs. */
const BYTES_PER_MOVE = 13;
const MAX_UNEVEN_MOVES = 300_000;

/** The moves that a reader has found. Its inner loop may fill the arrays itself. */
export abstract class MoveBuffer {
  count = 0;
  /** Packed. */
  readonly moves: Uint8Array;
  /** Counted from 0, or `ANY_DISK`. They are read only if `hasDisks`. */
  readonly disks: Int32Array;
  /** For each move, its start and its end in the text that is being read. */
  readonly spans: Uint32Array;
  hasDisks = false;
  lacksSources = false;
  /** How many moves were read one by one, since they were not spelled like their neighbours. */
  unevenMoves = 0;
  /** As they were written: the first peg and disk, and the first peg that does not exist. */
  firstPeg: string | undefined;
  firstDisk: string | undefined;
  unknownPeg: string | undefined;

  constructor(expected: number) {
    const capacity = expected + RUN;
    // One allocation, since a text of many short lists makes thousands of buffers.
    const memory = new ArrayBuffer(BYTES_PER_MOVE * capacity);
    this.spans = new Uint32Array(memory, 0, 2 * capacity);
    this.disks = new Int32Array(memory, this.spans.byteLength, capacity);
    this.moves = new Uint8Array(memory, this.spans.byteLength + this.disks.byteLength, capacity);
  }

  add(from: number, to: number, disk: number, start: number, end: number): void {
    if (++this.unevenMoves > MAX_UNEVEN_MOVES) throw new InputError({ code: "too-irregular" });
    if (this.count === this.moves.length) this.flush();
    const at = this.count++;
    this.moves[at] = packed(from, to);
    this.disks[at] = disk;
    this.spans[2 * at] = start;
    this.spans[2 * at + 1] = end;
    this.lacksSources ||= from === NO_SOURCE;
  }

  /** Uses the moves up, and sets `count` to 0. */
  abstract flush(): void;
}
