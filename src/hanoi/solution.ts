import { Cursor } from "./cursor.ts";
import type { Leg, Way } from "./leg.ts";
import type { Move } from "./move.ts";
import type { Position } from "./position.ts";
import type { Puzzle } from "./rules.ts";

/** Where things stand after some moves, with the moves on either side. */
export interface Moment {
  readonly position: Position;
  readonly last: Move | null;
  readonly next: Move | null;
}

/** The shortest way known from one position to another. Nothing is generated until it is asked for. */
export class Solution {
  readonly puzzle: Puzzle;
  readonly length: bigint;
  /** False where the length is only the best known. */
  readonly proven: boolean;
  readonly #legs: readonly Leg[];

  /** Null where the puzzle would take too large a search. */
  static of(puzzle: Puzzle): Solution | null {
    const way = puzzle.rules.way(puzzle.start, puzzle.goal);
    return way && new Solution(puzzle, way);
  }

  private constructor(puzzle: Puzzle, { length, proven, legs }: Way) {
    this.puzzle = puzzle;
    this.length = length;
    this.proven = proven;
    this.#legs = legs;
  }

  cursorAfter(steps: bigint): Cursor {
    const cursor = new Cursor(this.puzzle.rules, this.puzzle.start.slice(), this.#legs.toReversed());
    cursor.skip(steps);
    return cursor;
  }

  momentAfter(steps: bigint): Moment {
    const cursor = this.cursorAfter(steps > 0n ? steps - 1n : 0n);
    const last = steps > 0n ? numbered(cursor.nextMove(), steps) : null;
    if (last) cursor.pass();
    return { position: cursor.position, last, next: numbered(cursor.nextMove(), steps + 1n) };
  }

  *moves(after = 0n): Generator<Move, void> {
    const cursor = this.cursorAfter(after);
    for (let step = after + 1n; step <= this.length; step++) {
      yield numbered(cursor.nextMove(), step) as Move;
      cursor.pass();
    }
  }
}

export function numbered(move: Leg | undefined, step: bigint): Move | null {
  return move ? { step, disk: move.disk, from: move.from, to: move.to } : null;
}
