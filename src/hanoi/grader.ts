import type { Cursor } from "./cursor.ts";
import { type Foul, Game } from "./game.ts";
import type { Move } from "./move.ts";
import type { Position, Puzzle } from "./position.ts";
import { numbered, Solution } from "./solution.ts";
import { distance, shortestWays } from "./ways.ts";

export type Verdict = "optimal" | "longer" | "unfinished" | "illegal";

/**
 * Judges moves one at a time. It follows the one or two shortest ways until the player leaves them, so no
 * move costs a distance. `Source` is whatever the caller wants back with the move that went wrong.
 */
export class Grader<Source> {
  readonly shortest: bigint;
  legalMoves = 0;
  detour: { readonly source: Source; readonly moveNumber: number; readonly best: Move | null } | null = null;
  illegal: { readonly source: Source; readonly moveNumber: number; readonly foul: Foul } | null = null;
  readonly #puzzle: Puzzle;
  readonly #game: Game;
  #way: Cursor;
  #otherWay: Cursor | undefined;

  constructor(puzzle: Puzzle) {
    const [way, otherWay] = shortestWays(puzzle);
    this.shortest = way.length;
    this.#puzzle = puzzle;
    this.#game = new Game(puzzle.rules, puzzle.start);
    this.#way = new Solution(puzzle, way).cursorAfter(0n);
    this.#otherWay = otherWay && new Solution(puzzle, otherWay).cursorAfter(0n);
  }

  /** Where the legal moves end. */
  get position(): Position {
    return this.#game.position;
  }

  /** Moves after the first illegal one are ignored. */
  judge(from: number, to: number, disk: number | null, source: Source): void {
    if (this.illegal) return;
    const moveNumber = this.legalMoves + 1;
    const foul = this.#game.play(from, to, disk);
    if (foul) {
      this.illegal = { source, moveNumber, foul };
      return;
    }
    this.legalMoves = moveNumber;
    if (this.detour) return;

    // The two ways differ from some move on. Until then both are followed.
    const expected = this.#way.nextMove();
    if (this.#otherWay && !follow(this.#otherWay, from, to)) this.#otherWay = undefined;
    if (follow(this.#way, from, to)) return;
    if (!this.#otherWay) this.detour = { source, moveNumber, best: numbered(expected, BigInt(moveNumber)) };
    this.#way = this.#otherWay ?? this.#way;
    this.#otherWay = undefined;
  }

  conclude(): { verdict: Verdict; remaining: bigint } {
    const remaining = distance({ ...this.#puzzle, start: this.position });
    if (this.illegal) return { verdict: "illegal", remaining };
    if (remaining > 0n) return { verdict: "unfinished", remaining };
    return { verdict: this.detour ? "longer" : "optimal", remaining };
  }
}

/** Steps along a way if this is its next move. */
function follow(way: Cursor, from: number, to: number): boolean {
  const next = way.nextMove();
  if (next?.from !== from || next.to !== to) return false;
  way.pass();
  return true;
}
