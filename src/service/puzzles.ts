import { drawPuzzles, longestWay, type Order } from "../hanoi/draw.ts";
import { digitsOf } from "../hanoi/position.ts";
import type { RuleName } from "../hanoi/rules.ts";
import { isSearchable } from "../hanoi/search.ts";
import { InputError } from "../read/error.ts";
import { readPeg } from "../read/place.ts";
import { rulesNamed, tooManyPositions } from "../read/puzzle.ts";
import { promptFor } from "../write/prompt.ts";
import type { PUZZLES } from "./parameters.ts";
import type { Query } from "./query.ts";

/** A line of `/api/puzzles`. With a `text` added, it is a row for `check --rows`. */
export interface PuzzleRow {
  readonly id: number;
  readonly n: number;
  readonly pegs: number;
  readonly rule: RuleName;
  readonly from: string;
  readonly to: string;
  readonly shortest: bigint;
  readonly prompt: string;
}

/** Refuses at once an order that cannot be met. */
export function orderNamed({ n, pegs, rule, seed = "0", to, distance }: Query<typeof PUZZLES>): Order {
  const rules = rulesNamed({ pegs, rule });
  const order = { rules, disks: n, seed, to: to === undefined ? undefined : readPeg(to, "to", rules.pegs), distance };
  if (rules.pegs > 3 && !isSearchable(rules.pegs, n)) throw tooManyPositions(rules);
  if (distance === undefined) return order;
  const max = longestWay(order);
  if (distance < 1n || distance > max)
    throw new InputError({ code: "out-of-range", parameter: "distance", min: 1, max });
  return order;
}

export function* puzzleRows(order: Order, count = 1): Generator<PuzzleRow, void> {
  const { rules, disks } = order;
  const drawn = drawPuzzles(order);
  for (let id = 1; id <= count; id++) {
    const puzzle = drawn.next().value;
    const [from, to] = [digitsOf(puzzle.start), digitsOf(puzzle.goal)];
    const { shortest } = puzzle;
    yield { id, n: disks, pegs: rules.pegs, rule: rules.name, from, to, shortest, prompt: promptFor(puzzle) };
  }
}
