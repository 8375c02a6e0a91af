import { type Draw, drawPuzzles, longestWay } from "../hanoi/draw.ts";
import { digitsOf, MAX_DISKS } from "../hanoi/position.ts";
import type { RuleName } from "../hanoi/rules.ts";
import { isSearchable } from "../hanoi/search.ts";
import { InputError } from "../input/error.ts";
import { readNumber } from "../input/number.ts";
import { readPeg } from "../input/place.ts";
import { puzzleNamed, rulesNamed, tooManyPositions } from "../input/puzzle.ts";
import { namingFor } from "../read/naming.ts";
import { readNotation } from "../read/notation.ts";
import { encode } from "../write/body.ts";
import { jsonText } from "../write/json.ts";
import { type AnswerForm, promptFor } from "../write/prompt.ts";
import type { Download } from "./answer.ts";
import { answerFormOf } from "./answer-form.ts";
import { NOTATION } from "./check-parameters.ts";
import { BIG_NUMBER, count, type Parameters, PLACE, RULES } from "./parameters.ts";
import type { Query } from "./query.ts";

const MAX_PUZZLES = 10_000;
const MAX_SEED_LENGTH = 100;

export const PUZZLES = {
  n: { ...count(1, MAX_DISKS, "The number of disks."), required: true },
  ...RULES,
  seed: {
    description: `Any text of up to ${MAX_SEED_LENGTH} characters. The same seed gives the same puzzles. By default 0.`,
    schema: { type: ["string", "integer"], maxLength: MAX_SEED_LENGTH, default: "0" },
    read(text, parameter): string {
      const seed = text.trim().normalize();
      if ([...seed].length > MAX_SEED_LENGTH)
        throw new InputError({ code: "too-long", parameter, max: MAX_SEED_LENGTH });
      return seed;
    },
  },
  count: count(1, MAX_PUZZLES, `How many puzzles, up to ${MAX_PUZZLES}. By default 1.`),
  from: { ...PLACE, description: "A peg, to make the start a whole tower there. By default the start is random." },
  to: { ...PLACE, description: "A peg, to make the goal a whole tower there. By default the goal is random." },
  distance: {
    description: "The exact length of the shortest solution, from 1 to the longest way between whole towers.",
    schema: BIG_NUMBER,
    read: readNumber,
  },
  notation: { ...NOTATION, description: `${NOTATION.description} The prompt asks for it, and each row has it.` },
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
  /** Only where one was asked for. */
  readonly notation?: string;
  readonly prompt: string;
}

/** What to draw, and how to ask for its solution. */
interface PromptedDraw extends Draw {
  readonly notation: string | undefined;
  readonly form: AnswerForm;
}

/** Refuses at once a draw that cannot be met. */
export function drawNamed(query: Query<typeof PUZZLES>): PromptedDraw {
  const { n, pegs, rule, seed = "0", distance } = query;
  const rules = rulesNamed({ pegs, rule });
  const [from, to] = (["from", "to"] as const).map((end) => {
    const text = query[end];
    return text === undefined ? undefined : readPeg(text, end, rules.pegs);
  });
  const asked = readNotation(query.notation ?? "auto");
  const form = answerFormOf({ notation: asked, naming: namingFor(puzzleNamed({ n: 0, pegs }), asked, {}) });
  const notation = query.notation && (asked?.name ?? "auto");
  const draw = { rules, disks: n, seed, from, to, distance, notation, form };
  const areTowers = from !== undefined && to !== undefined;
  if (areTowers && from === to) throw new InputError({ code: "same-peg", parameter: "to", other: "from" });
  if (rules.pegs > 3 && !areTowers && !isSearchable(rules.pegs, n)) throw tooManyPositions(rules);
  if (distance === undefined) return draw;
  const max = longestWay(draw);
  const min = areTowers ? max : 1n;
  if (distance < min || distance > max) throw new InputError({ code: "out-of-range", parameter: "distance", min, max });
  return draw;
}

export function* puzzleRows(draw: PromptedDraw, count = 1): Generator<PuzzleRow, void> {
  const { rules, disks, notation, form } = draw;
  const drawn = drawPuzzles(draw);
  for (let id = 1; id <= count; id++) {
    const puzzle = drawn.next().value;
    const [from, to] = [digitsOf(puzzle.start), digitsOf(puzzle.goal)];
    const row = { id, n: disks, pegs: rules.pegs, rule: rules.name, from, to, shortest: puzzle.shortest };
    yield { ...row, ...(notation && { notation }), prompt: promptFor(puzzle, form) };
  }
}

export function puzzlesAnswer(query: Query<typeof PUZZLES>): Download {
  const draw = drawNamed(query);
  const { count = 1 } = query;
  const { rules, disks, to, distance, seed, from, notation } = draw;
  // A puzzle may take a search, so each is a chunk, after which other requests can have their turn.
  function* chunks(): Generator<Uint8Array, void> {
    for (const row of puzzleRows(draw, count)) yield encode(jsonText(row));
  }
  return {
    cacheKey: [rules.name, rules.pegs, disks, from, to, distance, count, seed, notation],
    mediaType: "application/x-ndjson",
    body: { length: null, chunks },
    // The fixed words, two lines for each peg, and each disk in two positions, two lists and the distance.
    mostBytes: count * (800 + 30 * rules.pegs + 15 * disks + (notation ? 100 + 12 * notation.length : 0)),
  };
}
