import { assess } from "./assess.ts";
import { type Foul, Game } from "./game.ts";
import { packed } from "./move.ts";
import type { Position, Puzzle } from "./position.ts";
import { Solution } from "./solution.ts";

export type Verdict = "optimal" | "longer" | "unfinished" | "illegal";

/** Judges moves one at a time. `Source` is whatever the caller wants back with the move that went wrong. */
export class Grader<Source> {
  readonly shortest: bigint;
  illegal: { readonly source: Source; readonly moveNumber: number; readonly foul: Foul } | null = null;
  readonly #solution: Solution;
  readonly #game: Game;
  readonly #moves: number[] = [];
  readonly #sources: Source[] = [];

  constructor(puzzle: Puzzle) {
    this.#solution = Solution.of(puzzle) as Solution;
    this.shortest = this.#solution.length;
    this.#game = new Game(puzzle.rules, puzzle.start);
  }

  get position(): Position {
    return this.#game.position;
  }

  get legalMoves(): number {
    return this.#moves.length;
  }

  get detour() {
    const { detour } = assess(this.#solution, Uint8Array.from(this.#moves), this.position);
    return detour && { ...detour, source: this.#sources[detour.moveNumber - 1] as Source };
  }

  judge(from: number, to: number, disk: number | null, source: Source): void {
    if (this.illegal) return;
    const foul = this.#game.play(from, to, disk);
    if (foul) {
      this.illegal = { source, moveNumber: this.legalMoves + 1, foul };
      return;
    }
    this.#moves.push(packed(from, to));
    this.#sources.push(source);
  }

  conclude(): { verdict: Verdict; remaining: bigint } {
    const remaining = assess(this.#solution, new Uint8Array(), this.position).remaining ?? 1n;
    if (this.illegal) return { verdict: "illegal", remaining };
    if (remaining > 0n) return { verdict: "unfinished", remaining };
    return { verdict: this.legalMoves > this.shortest ? "longer" : "optimal", remaining };
  }
}
