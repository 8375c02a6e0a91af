// The shapes follow each vendor's published schema. The right answer is planted wherever it must not be read.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outcome } from "../support/lists.ts";

const MOVES = [
  { disk: 1, from: 0, to: 1 },
  { disk: 2, from: 0, to: 2 },
  { disk: 1, from: 1, to: 2 },
];
const RIGHT = "<answer>[[1,0,1],[2,0,2],[1,1,2]]</answer>";
const halves = (text) => [text.slice(0, 12), text.slice(12)];
const grade = (value, options) => outcome(JSON.stringify(value), { n: 2, ...options });

const earlier = [
  { role: "system", content: RIGHT },
  { role: "developer", content: RIGHT },
  { role: "user", content: [{ type: "text", text: RIGHT }] },
  { role: "assistant", content: RIGHT },
  { role: "tool", tool_call_id: "a", content: RIGHT },
  { role: "user", content: `Again, like this: ${RIGHT}` },
];

const SHAPES = {
  "a message": (text) => ({ role: "assistant", content: text, reasoning_content: RIGHT }),
  "a list of messages": (text) => [...earlier, { role: "assistant", content: text }],
  "messages that end with the user's": (text) => ({ messages: [{ role: "assistant", content: text }, earlier[5]] }),
  "OpenAI's chat completion": (text) => ({
    id: "chatcmpl-1",
    object: "chat.completion",
    choices: [text, RIGHT].map((content, index) => ({
      index,
      message: { role: "assistant", content, refusal: null, reasoning: RIGHT, annotations: [] },
      finish_reason: "stop",
    })),
  }),
  "OpenAI's response": (text) => ({
    id: "resp_1",
    object: "response",
    instructions: RIGHT,
    error: null,
    text: { format: { type: "text" } },
    reasoning: { effort: "low", summary: RIGHT },
    output: [
      {
        type: "reasoning",
        summary: [{ type: "summary_text", text: RIGHT }],
        content: [{ type: "reasoning_text", text: RIGHT }],
      },
      { type: "function_call_output", call_id: "a", output: RIGHT },
      {
        type: "message",
        role: "assistant",
        content: halves(text).map((half) => ({ type: "output_text", text: half })),
      },
    ],
  }),
  "Anthropic's message": (text) => ({
    type: "message",
    role: "assistant",
    content: [
      { type: "thinking", thinking: RIGHT, signature: "x" },
      { type: "web_search_tool_result", content: [{ type: "text", text: RIGHT }] },
      ...halves(text).map((half) => ({ type: "text", text: half })),
    ],
  }),
  "Anthropic's conversation": (text) => ({
    system: RIGHT,
    messages: [
      { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: RIGHT }] },
      { role: "assistant", content: [{ type: "text", text }] },
    ],
  }),
  "Gemini's response": (text) => ({
    candidates: [
      {
        content: {
          role: "model",
          parts: [{ text: RIGHT, thought: true }, ...halves(text).map((half) => ({ text: half }))],
        },
      },
      { content: { role: "model", parts: [{ text: RIGHT }] } },
    ],
  }),
  "Gemini's conversation": (text) => ({
    systemInstruction: { parts: [{ text: RIGHT }] },
    contents: [
      { role: "user", parts: [{ text: RIGHT }] },
      { role: "model", parts: [{ text }] },
    ],
  }),
  "Inspect's sample": (text) => {
    const message = {
      role: "assistant",
      content: [
        { type: "reasoning", reasoning: RIGHT },
        { type: "text", text },
      ],
    };
    return { id: 1, input: RIGHT, target: RIGHT, messages: [earlier[2], message], output: { choices: [{ message }] } };
  },
  "an object with a stated name": (text) => ({ prompt: RIGHT, reasoning: RIGHT, expected: RIGHT, reply: text }),
};

const RIGHT_LIST = MOVES.map(Object.values);
const PLANTS = [
  RIGHT,
  RIGHT_LIST,
  JSON.stringify(RIGHT_LIST),
  { moves: RIGHT_LIST },
  [{ role: "assistant", content: RIGHT }],
];
const UNKNOWN_NAMES = ["gold", "expected", "metadata", "reasoning_details", "x"];

/** The same value with every object's members shuffled, and with a right list under a name that no shape has. */
function disguised(value, draw) {
  if (Array.isArray(value)) return value.map((item) => disguised(item, draw));
  if (typeof value !== "object" || value === null) return value;
  const members = Object.entries(value).map(([name, member]) => [name, disguised(member, draw)]);
  const name = draw(fc.constantFrom, ...UNKNOWN_NAMES);
  if (!(name in value)) members.push([name, draw(fc.constantFrom, ...PLANTS)]);
  const ranks = new Map(members.map((member) => [member, draw(fc.nat)]));
  return Object.fromEntries(members.sort((one, other) => ranks.get(one) - ranks.get(other)));
}

const REPLIES = [
  [RIGHT, { solved: true, movesRead: 3 }],
  ["<answer>[[1,0,2],[2,0,1]]</answer>", { verdict: "unfinished", movesRead: 2 }],
  ['{"reasoning": "[[1,0,1],[2,0,2],[1,1,2]]", "moves": [[1,0,2]]}', { verdict: "unfinished", movesRead: 1 }],
  ["I cannot.", { code: "no-moves" }],
];

describe.each(Object.entries(SHAPES))("%s", (_name, wrap) => {
  test("has a grade that no order of members and no planted list changes", async () => {
    await fc.assert(
      fc.property(
        fc.constantFrom(...REPLIES),
        fc.constantFrom("auto", "triples"),
        fc.gen(),
        ([text, expected], notation, draw) => {
          expect(grade(disguised(wrap(text), draw), { notation })).toMatchObject(expected);
        },
      ),
    );
  });

  test.each([{}, { notation: "triples", answer: "marked" }])(
    "is graded by the assistant's text, under %j",
    (options) => {
      expect(grade(wrap(RIGHT), options)).toMatchObject({ solved: true, movesRead: 3 });
      expect(grade(wrap("<answer>[[1,0,2],[2,0,1]]</answer>"), options)).toMatchObject({
        verdict: "unfinished",
        movesRead: 2,
      });
      for (const refusal of ["I cannot.", ""]) expect(grade(wrap(refusal), options).code).toBe("no-moves");
    },
  );
});

test.each([
  { choices: [{ message: { role: "assistant", content: null, refusal: `Not even ${RIGHT}` } }] },
  { candidates: [{ content: { role: "model" }, finishReason: "MAX_TOKENS" }] },
  { role: "assistant", content: [{ type: "thinking", thinking: RIGHT }] },
  { role: "assistant", content: [{ type: "refusal", refusal: RIGHT }] },
  earlier.filter(({ role }) => role !== "assistant"),
  { solutions: { best: RIGHT } },
])("%j has no moves", (value) => expect(grade(value).code).toBe("no-moves"));

const CALLS = {
  "OpenAI's chat": (inputs) =>
    inputs.flatMap((input) => [
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id: "a", type: "function", function: { name: "move", arguments: JSON.stringify(input) } }],
      },
      { role: "tool", tool_call_id: "a", content: RIGHT },
    ]),
  "OpenAI's response": (inputs) => ({
    text: { format: { type: "text" } },
    output: inputs.map((input) => ({ type: "function_call", name: "move", arguments: JSON.stringify(input) })),
  }),
  Anthropic: (inputs) =>
    inputs.flatMap((input) => [
      {
        role: "assistant",
        content: [
          { type: "text", text: "Next." },
          { type: "tool_use", id: "a", name: "move", input },
        ],
      },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: RIGHT }] },
    ]),
  Gemini: (inputs) => ({
    contents: inputs.flatMap((args) => [
      { role: "model", parts: [{ functionCall: { name: "move", args } }] },
      { role: "user", parts: [{ functionResponse: { name: "move", response: { text: RIGHT } } }] },
    ]),
  }),
  Inspect: (inputs) => ({
    messages: inputs.map((input) => ({
      role: "assistant",
      content: "",
      tool_calls: [{ id: "a", function: "move", arguments: input, type: "function" }],
    })),
  }),
};

describe.each(Object.entries(CALLS))("a game in the tool calls of %s", (_name, wrap) => {
  test("is all of its calls of one move, or the call with a whole list", () => {
    const triples = MOVES.map(Object.values);
    for (const inputs of [MOVES, triples.map((move) => ({ move })), [{ moves: triples }]])
      expect(grade(wrap(inputs))).toMatchObject({ solved: true, movesRead: 3 });
    expect(grade(wrap(MOVES.slice(1)))).toMatchObject({ verdict: "illegal", movesRead: 2 });
  });

  test("is doubted with a malformed call, or with lists that may go on from one another", () => {
    const doubtOf = (inputs) => grade(wrap(inputs)).notes.find((note) => "settle" in note)?.code;
    expect(doubtOf(MOVES.toSpliced(1, 0, { disk: 2 }))).toBe("skipped-line");
    expect(doubtOf([{ moves: MOVES.slice(0, 2) }, { moves: MOVES.slice(2) }])).toBe("other-list");
  });

  test("has a grade that no order of members and no planted list changes", async () => {
    await fc.assert(
      fc.property(
        fc.constantFrom([MOVES, "optimal"], [[...MOVES, MOVES[1]], "illegal"]),
        fc.gen(),
        ([moves, verdict], draw) => {
          const inputs = moves.map((move) => disguised(move, draw));
          expect(grade(disguised(wrap(inputs), draw))).toMatchObject({
            verdict,
            certain: true,
            movesRead: moves.length,
          });
        },
      ),
    );
  });
});

test("Python's NaN spoils nothing, and is left alone inside a string", () => {
  expect(outcome(`{"loss": NaN, "best": -Infinity, "text": ${JSON.stringify(RIGHT)}}`, { n: 2 }).solved).toBe(true);
  const { firstIllegal } = outcome('{"loss": NaN, "text": "\\"NaN\\": move disk 1 from B to C"}', { n: 2 });
  expect(firstIllegal.text).toContain("NaN");
});

test("several samples are not graded as the last of them", () => {
  expect(grade({ completion: ["A C\nA B\nC B", "A B\nA C\nB C"] }).code).toBe("several-rows");
});

test("JSON that names another puzzle is refused", () => {
  expect(grade({ n: 2, to: "C", text: RIGHT }).solved).toBe(true);
  for (const fields of [{ n: 3 }, { to: "B" }, { from: "01" }])
    expect(grade({ ...fields, text: RIGHT }).code).toBe("misplaced-parameter");
});

describe("an earlier call whose list cannot be read", () => {
  const call = (input) => ({ role: "assistant", content: [{ type: "tool_use", id: "a", name: "submit", input }] });

  test.each([
    ["JSON of another shape", { moves: { plan: { first: 1 } } }, {}],
    ["a text that breaks the notation", { moves: "first A, then B" }, { notation: "{from} {to}" }],
  ])("as %s does not spoil the answer, and is refused when it is the answer", (_name, input, options) => {
    const right = call({ moves: "A B\nA C\nB C" });
    expect(grade([call(input), right], options)).toMatchObject({ verdict: "optimal", movesRead: 3 });
    expect(grade([right, call(input)], options).code).toMatch(/^(?:no-moves|unreadable-line)$/);
  });
});
