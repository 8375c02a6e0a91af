import { type Foul, Game } from "../hanoi/game.ts";
import type { Peg } from "../hanoi/move.ts";
import type { Position, Puzzle } from "../hanoi/position.ts";
import type { Solution } from "../hanoi/solution.ts";
import { solutionOf } from "../read/puzzle.ts";
import { pegLetter, type Said } from "./words/words.ts";

/** A player's game: a list of moves with a cursor, which is all that undo and redo need. */
export class Attempt {
  /** The shortest way on from here. */
  rest: Solution;
  played = 0;
  readonly #game: Game;
  readonly #moves: Said[] = [];

  constructor(puzzle: Puzzle) {
    this.#game = new Game(puzzle.rules, puzzle.start);
    this.rest = solutionOf(puzzle);
  }

  get position(): Position {
    return this.#game.position;
  }

  /** The last move played, and the one that redo would play. */
  get around(): { readonly last: Said | undefined; readonly next: Said | undefined } {
    return { last: this.#moves[this.played - 1], next: this.#moves[this.played] };
  }

  play(from: Peg, to: Peg): Foul | null {
    const disk = this.position.indexOf(from);
    const foul = this.#apply(from, to);
    if (foul) return foul;
    const { next } = this.around;
    // Playing the move that redo would play keeps the rest of the list.
    if (next?.from !== from || next.to !== to) this.#moves.splice(this.played, this.#moves.length, { disk, from, to });
    this.played++;
    return null;
  }

  undo(): void {
    const { last } = this.around;
    if (!last) return;
    this.#apply(last.to, last.from);
    this.played--;
  }

  /** With lettered pegs, so that no reader can mistake their numbering. */
  toText(): string {
    const line = ({ disk, from, to }: Said): string =>
      `Move disk ${disk} from ${pegLetter(from)} to ${pegLetter(to)}\n`;
    return this.#moves.slice(0, this.played).map(line).join("");
  }

  #apply(from: Peg, to: Peg): Foul | null {
    const foul = this.#game.play(from, to);
    if (!foul) this.rest = solutionOf({ ...this.rest.puzzle, start: this.position.slice() });
    return foul;
  }
}
