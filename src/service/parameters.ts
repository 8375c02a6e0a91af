// Each definition both reads a parameter and describes it, so the OpenAPI document cannot drift from the routes.
import type { Base } from "../grade/report.ts";
import { MAX_DISKS } from "../hanoi/position.ts";
import { InputError } from "../read/error.ts";
import { MAX_DIGITS, readNumber } from "../read/number.ts";
import { readPeg } from "../read/place.ts";
import { readDiskCount } from "../read/puzzle.ts";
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

const PEG_TEXT = "0, 1, 2, A, B, C, left, middle or right";
const POSITION_TEXT = "a position: one peg digit per disk, largest first (011), or three lists ([[2],[0,1],[]])";
const BIG_NUMBER = { type: "string", pattern: `^[0-9]{1,${MAX_DIGITS}}$` };

function choice<Value extends string | number>(values: readonly Value[]): Parameter<Value>["read"] {
  return (text, parameter) => {
    const value = values.find((candidate) => String(candidate) === fold(text));
    if (value !== undefined) return value;
    throw new InputError({ code: "invalid-choice", parameter, text, accepted: values.map(String) });
  };
}

function base(things: string): Parameter<Base> {
  return {
    description: `The number of the first of the ${things} in the list. By default, whichever keeps it legal longest.`,
    schema: { type: "integer", enum: [0, 1] },
    read: choice<Base>([0, 1]),
  };
}

const diskCount = { schema: { type: "integer", minimum: 0, maximum: MAX_DISKS }, read: readDiskCount };
const start = { schema: { type: "string", default: "0" } };
const goal = { schema: { type: "string", default: "2" } };

const puzzle = {
  n: { ...diskCount, description: "The number of disks. Required unless from or to is a position." },
  from: { ...start, description: `The start: a peg (${PEG_TEXT}) or ${POSITION_TEXT}.`, read: String },
  to: { ...goal, description: "The goal, written like from.", read: String },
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
  from: { ...start, description: `The peg that the tower stands on: ${PEG_TEXT}.`, read: readPeg },
  to: { ...goal, description: "The peg that it goes to.", read: readPeg },
} satisfies Parameters;

export const FIRST_MOVE_TABLE = {
  n: { ...diskCount, description: "The tallest tower.", required: true },
} satisfies Parameters;

export const MOVES = {
  ...puzzle,
  after,
  limit: { description: "The most moves to send. By default, all that remain.", schema: BIG_NUMBER, read: readNumber },
  format: {
    description: "How the moves are written. Accept plays no part.",
    schema: { type: "string", enum: FORMAT_NAMES, default: "trace" },
    read: choice(FORMAT_NAMES),
  },
} satisfies Parameters;

export const POSITION = { ...puzzle, after } satisfies Parameters;

export const CHECK = { ...puzzle, pegBase: base("pegs"), diskBase: base("disks") } satisfies Parameters;
