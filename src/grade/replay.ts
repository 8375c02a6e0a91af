import { Game, type IllegalMove } from "../hanoi/game.ts";
import { packed } from "../hanoi/move.ts";
import { largestMisplaced, type Position, towerPeg } from "../hanoi/position.ts";
import type { Block } from "../read/blocks.ts";
import type { Key, Meant } from "./keys.ts";
import { NO_PEG } from "./pegs.ts";
import type { WrittenIllegalMove } from "./report.ts";
import type { Task } from "./task.ts";

/** Plays blocks under a key, up to the first illegal move. */
export class Replay {
  readonly #key: Key;
  readonly #task: Task;
  readonly #game: Game;
  /** The legal moves, packed, in a buffer that grows. */
  #record = new Uint8Array(0);
  /** The moves that were legal, and those that were given. */
  legal = 0;
  count = 0;
  illegal: (IllegalMove & Pick<WrittenIllegalMove, "from" | "to" | "misplaced"> & { readonly block: Block }) | null =
    null;

  constructor(key: Key, task: Task, start = task.puzzle.start) {
    this.#key = key;
    this.#task = task;
    this.#game = new Game(task.puzzle.rules, start);
  }

  get moves(): Uint8Array {
    return this.#record.subarray(0, this.legal);
  }

  get position(): Position {
    return this.#game.position;
  }

  get isSolved(): boolean {
    const { puzzle, goalPegs } = this.#task;
    const isAtGoal =
      largestMisplaced(this.position, puzzle.goal) < 0 || !!goalPegs?.includes(towerPeg(this.position) ?? NO_PEG);
    return isAtGoal && !this.illegal && this.count > 0;
  }

  play(...blocks: readonly Block[]): this {
    const { log, moves } = this.#key;
    for (const block of blocks) {
      const { first, count } = block;
      this.count += count;
      if (!this.illegal && this.count > this.#record.length) {
        const record = new Uint8Array(Math.max(this.count, 2 * this.#record.length));
        record.set(this.#record);
        this.#record = record;
      }
      for (let index = first; index < first + count && !this.illegal; index++) {
        const move = moves[log.idAt(index)] as Meant;
        if (move.from === null || move.supports) this.#playIndirect(move, block);
        else this.#playMove(move.from, move.to, move.disk, block);
      }
    }
    return this;
  }

  #playMove(from: number, to: number, disk: number | null, block: Block): void {
    const illegal = this.#game.play(from, to, disk);
    if (illegal) this.illegal = { ...illegal, from, to, misplaced: null, block };
    else this.#record[this.legal++] = packed(from, to);
  }

  /** A move that gives a peg only by a disk that is on it. */
  #playIndirect(move: Meant, block: Block): void {
    const game = this.#game;
    const { position } = game;
    const [under = null, onto = null] = move.supports ?? [];
    const from = position[under ?? NO_PEG] ?? move.from ?? position[move.disk ?? NO_PEG] ?? position.at(-1) ?? NO_PEG;
    const to = position[onto ?? NO_PEG] ?? move.to;
    // A name that could be any disk gives no source.
    const disk = move.disk ?? (move.from === null ? position.length : null);
    const top = move.supports ? game.topOf(from) : null;
    const misplaced =
      top === null ? null : game.diskUnder(top) !== under ? "from" : game.topOf(to) !== onto ? "to" : null;
    if (misplaced && !new Game(this.#task.puzzle.rules, position).play(from, to, disk))
      this.illegal = { reason: "wrong-disk", top: top as number, from, to, misplaced, block };
    else this.#playMove(from, to, disk, block);
  }
}
