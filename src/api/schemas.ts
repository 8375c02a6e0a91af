// JSON Schemas of the answers, for the OpenAPI document. Tests hold real answers against them.
import { MAX_PEGS, RULE_NAMES } from "../hanoi/rules.ts";

const object = (required: Record<string, object>, optional: Record<string, object> = {}): object => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
});
const listOf = (items: object): object => ({ type: "array", items });
const described = (schema: object, description: string): object => ({ ...schema, description });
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
const base = oneOf(0, 1);
const VERDICTS = ["optimal", "longer", "unfinished", "illegal"];
const lists = described(listOf(reference("List")), "Only with explain=on: all that could be a move, in order.");
const role = oneOf("source", "target", "spare");
const call = described(listOf(role), "What the call passes as the source, the target and the spare.");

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
  Puzzle: object(
    {
      id: count,
      n: count,
      pegs: count,
      rule: oneOf(...RULE_NAMES),
      from: position,
      to: position,
      shortest: bigCount,
      prompt: text,
    },
    { notation: described(text, "Only where one was asked for.") },
  ),
  IllegalMove: object({
    ...quoted,
    reason: oneOf("no-such-peg", "same-peg", "forbidden-move", "empty-peg", "wrong-disk", "larger-on-smaller"),
    detail: text,
  }),
  Report: object(
    {
      verdict: oneOf(...VERDICTS),
      solved: described(flag, "The list solves the puzzle, and its reading is certain."),
      movesRead: count,
      legalMoves: count,
      shortest: bigCount,
      remaining: orNull(bigCount),
      position,
      firstDetour: orNull(object({ ...quoted, best: move })),
      firstIllegal: orNull(reference("IllegalMove")),
      read: object({
        notation: oneOf("lines", "brackets", "table"),
        line: count,
        lists: count,
        pegBase: oneOf(0, 1, null),
        diskBase: oneOf(0, 1, null),
        cut: flag,
        pegNames: orNull(listOf(text)),
        template: described(orNull(text), "The notation that read the list, declared or inferred, if any one does."),
      }),
      proven,
      notes: listOf(reference("Note")),
      certain: described(flag, "No other reading that the text allows would change the verdict."),
      score: {
        type: "number",
        minimum: 0,
        maximum: 1,
        description: "shortest / movesRead, at most 1, when solved. Otherwise 0.",
      },
    },
    { lists },
  ),
  List: object({
    line: count,
    endLine: count,
    movesRead: count,
    use: oneOf("answer", "copy", "draft", "thought", "mention"),
    verdict: described(oneOf(...VERDICTS, null), "The list's own. Null for a mention."),
  }),
  Note: object(
    {
      code: oneOf(
        ...["other-size", "other-goal", "wrong-count", "likely-bug", "guessed-names", "skipped-line"],
        ...["other-list", "doubtful-line", "guessed-numbering", "unchecked-numbers"],
      ),
      detail: text,
    },
    {
      n: count,
      peg,
      line: count,
      rule: described(text, "Only on a doubt: the name of the rule that raised it. Names may change."),
      settle: described(
        orNull(object({}, { list: count, pegBase: base, diskBase: base, pegNames: text })),
        "Only on a note that makes certain false: the parameters that settle it, or null if the text must change.",
      ),
      bug: oneOf("top-call", "first-call", "second-call", "both-calls", "printed-pegs", "base-case", "order"),
      slip: described(reference("Slip"), "With likely-bug: where the program differs from the textbook's."),
      pegs: described(
        object({ source: peg, target: peg, spare: peg }),
        "With likely-bug: what the outermost call should pass.",
      ),
    },
  ),
  Slip: object(
    {},
    {
      top: call,
      first: call,
      second: call,
      print: described(listOf(role), "The two pegs that are printed."),
      onlyIn: oneOf("base-case", "recursive-case"),
      base: oneOf("silent", "late", "no-return"),
      order: oneOf("before", "after"),
    },
  ),
  Step: object(
    {
      position,
      played: count,
      illegal: orNull(reference("IllegalMove")),
      error: described(orNull(object({ code: text, detail: text })), "Why the reply was not read, and not played."),
      done: flag,
      remaining: orNull(bigCount),
      progress: described(orNull({ type: "integer" }), "By how much this turn shortened the distance to the goal."),
      legal: described(listOf(object({ disk: count, from: peg, to: peg })), "Disks and pegs count from 0."),
      prompt: described(text, "The next turn's message."),
    },
    { lists },
  ),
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
