import { positionAfter } from "./game.ts";
import type { Move } from "./move.ts";
import { numbered, Solution } from "./solution.ts";

/** The first move that does not shorten the distance. `best` is null if it left the goal. */
export interface Detour {
  readonly moveNumber: number;
  readonly best: Move | null;
}

/** Follows a list's legal moves, a batch at a time, and keeps none of them. */
export class DetourFinder {
  readonly solution: Solution;
  #played = 0;
  #hasStrayed = false;
  /** The way on from where the moves so far end. Null beyond the search. */
  #rest: Solution | null;

  constructor(solution: Solution) {
    this.solution = solution;
    this.#rest = solution;
  }

  /**
   * Returns the first detour, if it is among these packed moves and no search for it is too large.
   * `onward` gives the way on from where they end. It may be a search, so it is not called once the list has strayed.
   */
  add(moves: Uint8Array, onward: () => Solution | null): Detour | null {
    if (this.#hasStrayed) return null;
    const [before, played] = [this.#rest, this.#played];
    this.#rest = onward();
    this.#played += moves.length;
    this.#hasStrayed = this.#rest !== null && this.#rest.length + BigInt(this.#played) > this.solution.length;
    return this.#hasStrayed && before ? firstDetour(this.solution, played, before, moves) : null;
  }
}

/**
 * Shortest ways are many, but a move once lost is never made up, so the first loss is found by bisection.
 * No move was lost among the `played` ones that came before, from whose end `before` leads on.
 */
function firstDetour(solution: Solution, played: number, before: Solution, moves: Uint8Array): Detour | null {
  const { puzzle, length } = before;
  let [sound, strayed] = [0, Math.min(moves.length, Number(length) + 1)];
  let rest = before;
  while (strayed - sound > 1) {
    const middle = (sound + strayed) >> 1;
    const start = positionAfter(puzzle.rules, rest.puzzle.start, moves.subarray(sound, middle));
    const onward = Solution.of({ ...puzzle, start });
    if (!onward) return null;
    if (onward.length + BigInt(middle) > length) strayed = middle;
    else [sound, rest] = [middle, onward];
  }
  // Where the solution itself went this far, its own next move is the best one to name.
  const moveNumber = played + strayed;
  const own = solution.momentAfter(BigInt(played + sound));
  const isOnIt = own.position.every((peg, disk) => peg === rest.puzzle.start[disk]);
  return { moveNumber, best: isOnIt ? own.next : numbered(rest.cursorAfter(0n).nextMove(), BigInt(moveNumber)) };
}
