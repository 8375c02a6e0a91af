// Each definition both reads a parameter and describes it, so neither the OpenAPI document nor the command's help
// can drift from what is accepted.
import { MAX_DISKS } from "../hanoi/position.ts";
import { MAX_PEGS, MIN_PEGS, RULE_NAMES } from "../hanoi/rules.ts";
import { InputError } from "../input/error.ts";
import { inRange, MAX_DIGITS, readNumber } from "../input/number.ts";
import { readDiskCount, readPegCount } from "../input/puzzle.ts";
import { fold } from "../input/text.ts";

export interface Parameter<Value> {
  readonly description: string;
  /** JSON Schema for the plain spelling. `read` takes looser ones too. */
  readonly schema: object;
  readonly required?: true;
  /** A row or a form may use this name for something else, such as its solution. Only these values are the parameter's. */
  readonly ownValues?: RegExp;
  read(text: string, name: string): Value;
}

export type Parameters = Readonly<Record<string, Parameter<unknown>>>;

export const BIG_NUMBER = { type: ["integer", "string"], minimum: 0, pattern: `^[0-9]{1,${MAX_DIGITS}}$` };
export const TEXT = { schema: { type: "string" }, read: (text: string): string => text };

export const PLACE = { ...TEXT, schema: { type: ["string", "integer"] } };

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

export function count(minimum: number, maximum: number, description: string): Parameter<number> {
  return {
    description,
    schema: { type: ["integer", "string"], minimum, maximum },
    read: (text, name) => inRange(minimum, maximum, readNumber(text, name), name),
  };
}

const diskCount = { schema: { type: ["integer", "string"], minimum: 0, maximum: MAX_DISKS }, read: readDiskCount };

export const RULES = {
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
    ...PLACE,
    description:
      "The start: a peg (0, A, left), or a position as one peg digit per disk, largest first (011), " +
      "or as a list per peg ([[2],[0,1],[]]). By default the first peg.",
  },
  to: { ...PLACE, description: "The goal, written like from. By default the last peg." },
  ...RULES,
} satisfies Parameters;
