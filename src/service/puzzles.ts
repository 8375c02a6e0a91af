import { drawPuzzles, longestWay, type Order } from "../hanoi/draw.ts";
import { digitsOf, MAX_DISKS } from "../hanoi/position.ts";
import type { RuleName } from "../hanoi/rules.ts";
import { isSearchable } from "../hanoi/search.ts";
import { InputError } from "../input/error.ts";
import { readNumber } from "../input/number.ts";
import { readPeg } from "../input/place.ts";
import { rulesNamed, tooManyPositions } from "../input/puzzle.ts";
import { encode } from "../write/body.ts";
import { jsonText } from "../write/json.ts";
import { promptFor } from "../write/prompt.ts";
import type { Download } from "./answers.ts";
import { BIG_NUMBER, count, type Parameters, RULES, TEXT } from "./parameters.ts";
import type { Query } from "./query.ts";

const MAX_PUZZLES = 10_000;
const MAX_SEED_LENGTH = 100;

export const PUZZLES = {
  n: { ...count(1, MAX_DISKS, "The number of disks."), required: true },
  ...RULES,
  seed: {
    description: `Any text of up to ${MAX_SEED_LENGTH} characters. The same seed gives the same puzzles. By default 0.`,
    schema: { type: "string", maxLength: MAX_SEED_LENGTH, default: "0" },
    read(text, parameter): string {
      const seed = text.trim().normalize();
      if ([...seed].length > MAX_SEED_LENGTH)
        throw new InputError({ code: "too-long", parameter, max: MAX_SEED_LENGTH });
      return seed;
    },
  },
  count: count(1, MAX_PUZZLES, `How many puzzles, up to ${MAX_PUZZLES}. By default 1.`),
  to: { ...TEXT, description: "A peg, to make the goal a whole tower there. By default the goal is random." },
  distance: {
    description: "The exact length of the shortest solution, from 1 to the longest way between whole towers.",
    schema: BIG_NUMBER,
    read: readNumber,
  },
} satisfies Parameters;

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

/** Small enough that the first puzzles arrive at once, even where each takes a search. */
const PUZZLES_PER_CHUNK = 16;

export function puzzles(query: Query<typeof PUZZLES>): Download {
  const order = orderNamed(query);
  const { count = 1 } = query;
  const { rules, disks, to, distance, seed } = order;
  function* chunks(): Generator<Uint8Array, void> {
    let lines = "";
    for (const row of puzzleRows(order, count)) {
      lines += jsonText(row);
      if (row.id % PUZZLES_PER_CHUNK !== 0 && row.id < count) continue;
      yield encode(lines);
      lines = "";
    }
  }
  return {
    meaning: `puzzles ${rules.name} ${rules.pegs} ${disks} ${to} ${distance} ${count} ${seed}`,
    mediaType: "application/x-ndjson",
    body: { length: null, chunks },
    // The fixed words, two lines for each peg, and each disk in two positions, two lists and the distance.
    mostBytes: count * (700 + 30 * rules.pegs + 15 * disks),
  };
}
