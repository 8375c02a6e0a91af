// Plays moves as they are read, up to the first illegal one. Every notation's moves are played here.
import { ANY_DISK, Game, type IllegalMove } from "../hanoi/game.ts";
import { packed, sourceOf, targetOf } from "../hanoi/move.ts";
import type { Position } from "../hanoi/position.ts";
import type { Rules } from "../hanoi/rules.ts";
import { MISPLACED, MoveBuffer, NO_PEG, NO_SOURCE } from "../read/buffer.ts";
import type { Span } from "../read/source.ts";

const MAX_BATCH = 32_768;

/** The first move that cannot be played. A peg is -1 for a name that is none, and the disk is null if none is named. */
export type Fault = (IllegalMove | { readonly reason: "no-such-disk" | "misplaced" }) & {
  readonly from: number;
  readonly to: number;
  readonly disk: number | null;
  readonly span: Span;
};

/** The moves that were in the buffer. The arrays are only lent. */
export interface PlayedBatch {
  readonly written: Uint8Array;
  readonly disks: Int32Array | null;
  readonly spans: Uint32Array;
  readonly legal: number;
}

/** From half of a packed move. -1 is no peg. */
export const pegIn = (half: number): number => (half === NO_PEG ? -1 : half);

export class Player extends MoveBuffer {
  movesRead = 0;
  legalMoves = 0;
  fault: Fault | null = null;
  readonly #game: Game;
  readonly #onBatch: ((batch: PlayedBatch) => void) | undefined;

  /** `length` is about how many characters will be read. `onBatch` gets every batch that `flush` plays. */
  constructor(rules: Rules, start: Position, length: number, onBatch?: (batch: PlayedBatch) => void) {
    super(Math.min(Math.floor(length / 8), MAX_BATCH));
    this.#game = new Game(rules, start);
    this.#onBatch = onBatch;
  }

  get position(): Position {
    return this.#game.position;
  }

  flush(): void {
    const batch = this.play();
    this.#onBatch?.(batch);
  }

  play(): PlayedBatch {
    const { count } = this;
    const written = this.moves.subarray(0, count);
    const disks = this.hasDisks ? this.disks.subarray(0, count) : null;
    if (this.lacksSources) this.#fillSources(written);
    const legal = this.fault ? 0 : this.#game.playAll(written, disks);
    if (legal < count) this.fault ??= this.#faultAt(legal);
    this.count = 0;
    this.movesRead += count;
    this.legalMoves += legal;
    return { written, disks, spans: this.spans.subarray(0, 2 * count), legal };
  }

  /** A move that names only its disk starts where that disk lies. */
  #fillSources(moves: Uint8Array): void {
    const position = this.position.slice();
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index] as number;
      const named = this.disks[index] as number;
      const disk = named === ANY_DISK ? position.indexOf(sourceOf(move)) : named;
      if (sourceOf(move) === NO_SOURCE) moves[index] = packed(position[disk] ?? NO_PEG, targetOf(move));
      position[disk] = targetOf(move);
    }
  }

  #faultAt(index: number): Fault {
    const move = this.moves[index] as number;
    const [from, to] = [pegIn(sourceOf(move)), pegIn(targetOf(move))];
    const named = this.hasDisks ? (this.disks[index] as number) : ANY_DISK;
    const disk = named === ANY_DISK || named === MISPLACED ? null : named;
    const span = { start: this.spans[2 * index] as number, end: this.spans[2 * index + 1] as number };
    const hasNoSource = from < 0 && disk !== null && this.unknownPeg === undefined;
    const why = named === MISPLACED ? "misplaced" : hasNoSource ? "no-such-disk" : null;
    return { ...(why ? { reason: why } : (this.#game.play(from, to, disk) as IllegalMove)), from, to, disk, span };
  }
}
