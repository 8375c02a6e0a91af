import type { Leg } from "./leg.ts";
import type { Position } from "./position.ts";
import type { Rules } from "./rules.ts";

/**
 * A place in a solution: the textbook recursion, with its stack in the open. A caller either passes the
 * next leg whole or splits it, so stepping, seeking, measuring and writing are one descent.
 */
export class Cursor {
  readonly rules: Rules;
  /** Changes in place as the cursor moves. */
  readonly position: Position;
  /** The legs still to come, the next one last. */
  readonly #pending: Leg[];

  constructor(rules: Rules, position: Position, pending: Leg[]) {
    this.rules = rules;
    this.position = position;
    this.#pending = pending;
  }

  clone(): Cursor {
    return new Cursor(this.rules, this.position.slice(), this.#pending.slice());
  }

  /** Undefined at the goal. */
  nextLeg(): Leg | undefined {
    return this.#pending[this.#pending.length - 1];
  }

  /** Splits until the next leg has at most so many moves. */
  nextWithin(moves: number): Leg | undefined {
    while ((this.nextLeg()?.moveCount ?? 0) > moves) this.split();
    return this.nextLeg();
  }

  nextMove(): Leg | undefined {
    return this.nextWithin(1);
  }

  /** Replaces the next leg with its parts. */
  split(): void {
    const parts = this.rules.split(this.#pending.pop() as Leg);
    while (parts.length > 0) this.#pending.push(parts.pop() as Leg);
  }

  /** Plays the whole of the next leg. */
  pass(): void {
    const { smallest, disk, to } = this.#pending.pop() as Leg;
    if (smallest < disk) this.position.fill(to, smallest, disk + 1);
    else this.position[disk] = to;
  }

  /** Plays that many moves, or all that remain, in O(n) steps. */
  skip(moves: bigint): void {
    let left = moves;
    for (let leg = this.nextLeg(); leg && left > 0n; leg = this.nextLeg()) {
      if (leg.length > left) {
        this.split();
      } else {
        this.pass();
        left -= leg.length;
      }
    }
  }
}
