// JSON Schemas of the answers, for the OpenAPI document. Tests hold real answers against them.
import { MAX_PEGS, RULE_NAMES } from "../hanoi/rules.ts";

const object = (properties: Record<string, object>): object => ({
  type: "object",
  required: Object.keys(properties),
  properties,
});
const orNull = (schema: object): object => ({ anyOf: [schema, { type: "null" }] });
const oneOf = (...values: (string | number | null)[]): object => ({ enum: values });

export const reference = (name: string): object => ({ $ref: `#/components/schemas/${name}` });

const text = { type: "string" };
const flag = { type: "boolean" };
const count = { type: "integer", minimum: 0 };
const peg = { type: "integer", minimum: 0, maximum: MAX_PEGS - 1 };
const bigCount = { type: "string", pattern: "^[0-9]+$", description: "A decimal string, since it outgrows a double." };
const position = { type: "string", pattern: "^[0-8]*$", description: "One peg digit per disk, largest disk first." };
const move = orNull(reference("Move"));
const proven = { ...flag, description: "False where the shortest length is only the best known." };
const quoted = { moveNumber: count, line: count, column: count, text };

export const SCHEMAS = {
  Move: object({ step: bigCount, disk: count, from: peg, to: peg }),
  FirstMove: object({ parity: oneOf("odd", "even"), move }),
  Position: object({
    n: count,
    total: bigCount,
    after: bigCount,
    remaining: bigCount,
    position,
    pegs: {
      type: "array",
      minItems: 3,
      maxItems: MAX_PEGS,
      items: { type: "array", items: count },
      description: "Top disk first.",
    },
    last: move,
    next: move,
    proven,
  }),
  Puzzle: object({
    id: count,
    n: count,
    pegs: count,
    rule: oneOf(...RULE_NAMES),
    from: position,
    to: position,
    shortest: bigCount,
    prompt: text,
  }),
  Report: object({
    verdict: oneOf("optimal", "longer", "unfinished", "illegal"),
    solved: flag,
    movesRead: count,
    legalMoves: count,
    shortest: bigCount,
    remaining: orNull(bigCount),
    position,
    firstDetour: orNull(object({ ...quoted, best: move })),
    firstIllegal: orNull(
      object({
        ...quoted,
        reason: oneOf("no-such-peg", "same-peg", "forbidden-move", "empty-peg", "wrong-disk", "larger-on-smaller"),
        detail: text,
      }),
    ),
    read: object({
      notation: oneOf("lines", "brackets", "table"),
      line: count,
      lists: count,
      pegBase: oneOf(0, 1, null),
      diskBase: oneOf(0, 1, null),
      cut: flag,
      pegNames: orNull({ type: "array", items: text }),
    }),
    proven,
    notes: { type: "array", items: reference("Note") },
    certain: flag,
    score: { type: "number", minimum: 0, maximum: 1 },
  }),
  Note: {
    type: "object",
    required: ["code", "detail"],
    properties: {
      code: oneOf("other-size", "other-goal", "wrong-count", "guessed-names", "skipped-line"),
      detail: text,
      n: count,
      peg,
      line: count,
    },
  },
  Problem: {
    type: "object",
    required: ["type", "title", "status", "code", "detail"],
    properties: {
      type: text,
      title: text,
      status: count,
      code: text,
      detail: text,
      parameter: text,
      line: count,
      limit: orNull(bigCount),
      range: orNull(text),
    },
  },
};
