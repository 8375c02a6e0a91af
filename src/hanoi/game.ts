import { packed, sourceOf, targetOf } from "./move.ts";
import { type Position, pegOf } from "./position.ts";
import type { Rules } from "./rules.ts";

/** Why a move cannot be played. `top` is the disk that would be lifted, `onto` the one it would land on. */
export type IllegalMove =
  | { readonly reason: "no-such-peg"; readonly end: "from" | "to" }
  | { readonly reason: "same-peg" | "forbidden-move" | "empty-peg" }
  | { readonly reason: "wrong-disk"; readonly top: number }
  | { readonly reason: "larger-on-smaller"; readonly top: number; readonly onto: number };

/** Among the disks that a player claims to move: this move names none. */
export const ANY_DISK = -(2 ** 30);

const allowedMoves = new WeakMap<Rules, Uint8Array>();

/** 1 for each packed move that the rules allow. A table, because it is read in the grader's inner loop. */
function allowedMovesOf(rules: Rules): Uint8Array {
  const known = allowedMoves.get(rules);
  if (known) return known;
  const table = new Uint8Array(256);
  for (let from = 0; from < rules.pegs; from++) {
    for (let to = 0; to < rules.pegs; to++) table[packed(from, to)] = rules.allows(from, to) ? 1 : 0;
  }
  allowedMoves.set(rules, table);
  return table;
}

/** The rules, applied to a changing position in constant time per move. */
export class Game {
  readonly position: Position;
  /** The top disk of each peg, and the disk under each disk. The floor counts as a disk larger than all. */
  readonly #tops: Int32Array;
  readonly #under: Int32Array;
  readonly #isAllowed: Uint8Array;

  constructor(rules: Rules, start: Position) {
    this.position = start.slice();
    this.#tops = new Int32Array(rules.pegs).fill(start.length);
    this.#under = new Int32Array(start.length);
    for (let disk = start.length - 1; disk >= 0; disk--) this.#put(disk, pegOf(start, disk));
    this.#isAllowed = allowedMovesOf(rules);
  }

  /** Plays the move, or says why not. `disk` is the one the player claims to move, if they name one. */
  play(from: number, to: number, disk: number | null = null): IllegalMove | null {
    const top = this.#tops[from];
    const onto = this.#tops[to];
    if (top === undefined) return { reason: "no-such-peg", end: "from" };
    if (onto === undefined) return { reason: "no-such-peg", end: "to" };
    if (from === to) return { reason: "same-peg" };
    if (!this.#isAllowed[packed(from, to)]) return { reason: "forbidden-move" };
    if (top === this.position.length) return { reason: "empty-peg" };
    if (disk !== null && disk !== top) return { reason: "wrong-disk", top };
    if (onto < top) return { reason: "larger-on-smaller", top, onto };
    this.#tops[from] = this.#under[top] as number;
    this.#put(top, to);
    return null;
  }

  /**
   * Plays packed moves up to the first that `play` would refuse, and returns how many those were. `disks` are the ones
   * that the player claims to move. With its state in local variables, this is several times as fast as `play`.
   */
  playAll(moves: Uint8Array, disks: Int32Array | null): number {
    const tops = this.#tops;
    const under = this.#under;
    const isAllowed = this.#isAllowed;
    const { position } = this;
    for (let index = 0, count = moves.length; index < count; index++) {
      const move = moves[index] as number;
      if (!isAllowed[move]) return index;
      const from = sourceOf(move);
      const to = targetOf(move);
      const top = tops[from] as number;
      const onto = tops[to] as number;
      if (top >= onto || (disks !== null && disks[index] !== top && disks[index] !== ANY_DISK)) return index;
      tops[from] = under[top] as number;
      under[top] = onto;
      tops[to] = top;
      position[top] = to;
    }
    return moves.length;
  }

  /** Null for an empty peg. */
  topOf(peg: number): number | null {
    const disk = this.#tops[peg];
    return disk === undefined || disk === this.position.length ? null : disk;
  }

  #put(disk: number, peg: number): void {
    this.#under[disk] = this.#tops[peg] as number;
    this.#tops[peg] = disk;
    this.position[disk] = peg;
  }
}

/** Where some legal, packed moves end. */
export function positionAfter(rules: Rules, start: Position, moves: Uint8Array): Position {
  const game = new Game(rules, start);
  game.playAll(moves, null);
  return game.position;
}
