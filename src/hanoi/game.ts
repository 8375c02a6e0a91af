import { type Position, type Stacks, stacksOf } from "./position.ts";
import type { Rules } from "./rules.ts";

/** Why a move cannot be played. `top` is the disk that would be lifted, `onto` the one it would land on. */
export type Foul =
  | { readonly reason: "no-such-peg"; readonly end: "from" | "to" }
  | { readonly reason: "same-peg" | "forbidden-move" | "empty-peg" }
  | { readonly reason: "wrong-disk"; readonly top: number }
  | { readonly reason: "larger-on-smaller"; readonly top: number; readonly onto: number };

/** The rules, applied to a changing position in constant time per move. */
export class Game {
  readonly position: Position;
  /** Top disk last. */
  readonly #piles: Stacks;

  readonly #rules: Rules;

  constructor(rules: Rules, start: Position) {
    this.#rules = rules;
    this.position = start.slice();
    this.#piles = stacksOf(start, rules.pegs);
    for (const pile of this.#piles) pile.reverse();
  }

  /** Plays the move, or says why not. `disk` is the one the player claims to move, if they name one. */
  play(from: number, to: number, disk: number | null = null): Foul | null {
    const source = this.#piles[from];
    const target = this.#piles[to];
    if (!source) return { reason: "no-such-peg", end: "from" };
    if (!target) return { reason: "no-such-peg", end: "to" };
    if (from === to) return { reason: "same-peg" };
    if (!this.#rules.allows(from, to)) return { reason: "forbidden-move" };
    const top = source.at(-1);
    if (top === undefined) return { reason: "empty-peg" };
    if (disk !== null && disk !== top) return { reason: "wrong-disk", top };
    const onto = target.at(-1);
    if (onto !== undefined && onto < top) return { reason: "larger-on-smaller", top, onto };
    source.pop();
    target.push(top);
    this.position[top] = to;
    return null;
  }
}
