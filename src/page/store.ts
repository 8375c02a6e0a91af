import type { Solution } from "../hanoi/solution.ts";
import { readPlace, spellPlace } from "../read/place.ts";
import { type PuzzleName, puzzleNamed, solutionOf } from "../read/puzzle.ts";

export const MODES = ["watch", "play", "check", "download"] as const;
export type Mode = (typeof MODES)[number];

/** What a link to the page holds. */
export interface State {
  readonly name: PuzzleName;
  readonly solution: Solution;
  readonly after: bigint;
  readonly mode: Mode;
  /** `after` is changing many times a second. */
  readonly isFleeting: boolean;
}

export const OPENING_DISKS = 3;

export function posed(name: PuzzleName): Pick<State, "name" | "solution" | "after"> {
  return { name, solution: solutionOf(puzzleNamed(name)), after: 0n };
}

/** The puzzle and a step, spelled as in the API. */
export function queryOf({ name, solution }: State, after: bigint): URLSearchParams {
  const query = new URLSearchParams({ n: String(solution.puzzle.start.length) });
  const from = readPlace(name.from?.trim() || "0", "from", 3);
  const to = readPlace(name.to?.trim() || "2", "to", 3);
  if (from !== 0) query.set("from", spellPlace(from));
  if (to !== 2) query.set("to", spellPlace(to));
  if (after > 0n) query.set("after", String(after));
  return query;
}

type Listener = (state: State, before: State) => void;

export class Store {
  state: State = { ...posed({ n: OPENING_DISKS }), mode: "watch", isFleeting: false };
  readonly #listeners: Listener[] = [];

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  update(changes: Partial<State>): void {
    const before = this.state;
    this.state = { ...before, isFleeting: false, ...changes };
    for (const listener of this.#listeners) listener(this.state, before);
  }
}
