// Each definition both reads a parameter and describes it, so neither the OpenAPI document nor the command's help
// can drift from what is accepted.
import type { Base } from "../grade/report.ts";
import { MAX_DISKS } from "../hanoi/position.ts";
import { MAX_PEGS, MIN_PEGS, RULE_NAMES } from "../hanoi/rules.ts";
import { InputError } from "../read/error.ts";
import { MAX_DIGITS, readNumber, within } from "../read/number.ts";
import { readPeg } from "../read/place.ts";
import { readDiskCount, readPegCount } from "../read/puzzle.ts";
import { fold } from "../read/text.ts";
import { FORMAT_NAMES } from "../write/formats.ts";

export interface Parameter<Value> {
  readonly description: string;
  /** JSON Schema for the plain spelling. `read` takes looser ones too. */
  readonly schema: object;
  readonly required?: true;
  read(text: string, name: string): Value;
}

export type Parameters = Readonly<Record<string, Parameter<unknown>>>;

const MAX_PUZZLES = 10_000;
const MAX_SEED_LENGTH = 100;
const BIG_NUMBER = { type: "string", pattern: `^[0-9]{1,${MAX_DIGITS}}$` };
const TEXT = { schema: { type: "string" }, read: (text: string): string => text };

export function choice<Value extends string | number>(values: readonly Value[], description: string): Parameter<Value> {
  return {
    description,
    schema: { type: typeof values[0] === "number" ? "integer" : "string", enum: values },
    read(text, parameter) {
      const value = values.find((candidate) => String(candidate) === fold(text));
      if (value !== undefined) return value;
      throw new InputError({ code: "invalid-choice", parameter, text, accepted: values.map(String) });
    },
  };
}

/** The first of the values is the default. */
export function option<const Value extends string>(values: readonly Value[], subject: string): Parameter<Value> {
  const { schema, ...rest } = choice(values, `${subject}: ${values[0]} (the default), ${values.slice(1).join(", ")}.`);
  return { ...rest, schema: { ...schema, default: values[0] } };
}

function count(minimum: number, maximum: number, description: string): Parameter<number> {
  return {
    description,
    schema: { type: "integer", minimum, maximum },
    read: (text, name) => within(minimum, maximum, readNumber(text, name), name),
  };
}

const base = (things: string): Parameter<Base> =>
  choice<Base>([0, 1], `Whether the list's ${things} count from 0 or 1. By default, as the whole list shows.`);

const diskCount = { schema: { type: "integer", minimum: 0, maximum: MAX_DISKS }, read: readDiskCount };

const kind = {
  pegs: {
    description: `${MIN_PEGS} to ${MAX_PEGS}. By default 3, or as many as a position has lists.`,
    schema: { type: "integer", minimum: MIN_PEGS, maximum: MAX_PEGS },
    read: readPegCount,
  },
  rule: option(RULE_NAMES, "Which moves three pegs allow"),
} satisfies Parameters;

export const PUZZLE = {
  n: { ...diskCount, description: "The number of disks. Required unless from or to is a position." },
  from: {
    ...TEXT,
    description:
      "The start: a peg (0, A, left), or a position as one peg digit per disk, largest first (011), " +
      "or as a list per peg ([[2],[0,1],[]]). By default the first peg.",
  },
  to: { ...TEXT, description: "The goal, written like from. By default the last peg." },
  ...kind,
} satisfies Parameters;

const after = {
  description: "Moves to skip, at most the total.",
  schema: { ...BIG_NUMBER, default: "0" },
  read: readNumber,
};

export const FIRST_MOVE = {
  n: {
    description: `The number of disks, of up to ${MAX_DIGITS} digits.`,
    schema: BIG_NUMBER,
    required: true,
    read: readNumber,
  },
  from: {
    description: "The peg that the tower stands on: 0, 1, 2, A, B, C, left, middle or right.",
    schema: { type: "string", default: "0" },
    read: readPeg,
  },
  to: { description: "The peg that it goes to.", schema: { type: "string", default: "2" }, read: readPeg },
} satisfies Parameters;

export const FIRST_MOVE_TABLE = {
  n: { ...diskCount, description: "The tallest tower.", required: true },
} satisfies Parameters;

export const MOVES = {
  ...PUZZLE,
  after,
  limit: { description: "The most moves to write. By default, all that remain.", schema: BIG_NUMBER, read: readNumber },
  format: option(FORMAT_NAMES, "How the moves are written"),
} satisfies Parameters;

export const POSITION = {
  ...PUZZLE,
  after,
  format: option(["json", "svg"], "Figures or a picture"),
} satisfies Parameters;

export const PUZZLES = {
  n: { ...count(1, MAX_DISKS, "The number of disks."), required: true },
  ...kind,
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

export const CHECK = {
  ...PUZZLE,
  to: { ...TEXT, description: `${PUZZLE.to.description} With any, a whole tower on any other peg will do.` },
  pegBase: base("pegs"),
  diskBase: base("disks"),
  pegNames: { ...TEXT, description: "The list's names for the pegs, left to right, such as oak,ash,elm." },
  list: count(1, 2 ** 31 - 1, "Which of the text's lists to grade, from 1. By default, its answer."),
} satisfies Parameters;
