// Each reader gets runs of its own signs. Whatever they are, it may only answer or refuse.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { csvRecords } from "../src/cli/results/csv.ts";
import { documentRecords, lineRecords } from "../src/cli/results/json-records.ts";
import app from "../src/index.ts";
import { check, InputError, step } from "../src/library.ts";

const words = (text) => text.split(" ");
const JSON_SIGNS = [
  ...words('{ } [ ] , : " \\ null 1 NaN "A" [[1,0,2]] {} {"from":"A","to":"C"} "type":"tool_use" "role":"assistant"'),
  ...words("moves text role content messages choices message output parts tool_calls function arguments n to").map(
    (name) => `"${name}":`,
  ),
  "\n",
];
const LIST_SIGNS = [
  ...words("[ ] ( ) { } , ; 1 0 2 A C -> # // ... [1,0,2] <answer> </answer> <think> \\boxed{ | : disk from to . あ"),
  " ",
  "\n",
  "\r",
];
const CSV_SIGNS = [...words('text n , ; | " "" > [[ 1 Total'), "A C", "\t", "\n", "\r\n"];
const TEMPLATE_SIGNS = [...words("{from} {to} {disk} {step} { } [ ] ( , ... ' \" \\ * 1 a"), " "];
const MULTIPART_SIGNS = [
  ...words('--x --x-- -- name=moves name="to" filename= " ; charset= = moves= & % %ff'),
  "Content-Disposition: form-data; ",
  "\r\n",
  "\r\n\r\n",
  "A C",
];

function runsOf(signs, openings = [""], longest = 3000) {
  const times = fc.oneof(
    { arbitrary: fc.constant(1), weight: 8 },
    { arbitrary: fc.integer({ min: 2, max: longest }), weight: 1 },
  );
  const run = fc.tuple(fc.array(fc.constantFrom(...signs), { minLength: 1, maxLength: 3 }), times);
  return fc
    .tuple(fc.constantFrom(...openings), fc.array(run, { maxLength: 12 }))
    .map(([opening, runs]) => opening + runs.map(([unit, count]) => unit.join("").repeat(count)).join(""));
}

const NAMES = words(
  "role type text content parts messages choices candidates message output moves move answer tool_calls function name arguments input functionCall from to n error",
);
const { value: jsonValues } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 6 },
    fc.constantFrom(
      null,
      1,
      true,
      "A C",
      "[[1,0,2]]",
      "assistant",
      "tool",
      "tool_use",
      "message",
      "move",
      '{"from":"A","to":"C"}',
      { toString: 1 },
    ),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...NAMES), tie("value"), { maxKeys: 4 }),
    fc.record({ role: fc.constant("assistant"), content: tie("value"), tool_calls: tie("value") }),
  ),
}));

async function expectOnlyRefusals(inputs, read, numRuns = 300) {
  const outcomes = new Set();
  const tried = async (input) => {
    try {
      outcomes.add(await read(input));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcomes.add(error.code);
    }
  };
  await fc.assert(fc.asyncProperty(inputs, tried), { numRuns });
  // Inputs that all met one early refusal would prove nothing.
  expect(outcomes.size).toBeGreaterThan(2);
}

const graded = (text, notation) =>
  step(text, { n: 2, notation }) && check(text, { n: 2, notation, explain: true }).verdict;

test("the JSON reader, on runs", () =>
  expectOnlyRefusals(
    runsOf(JSON_SIGNS, ['{"moves":', '[{"role":"assistant","content":', '"', '{"from":"A","to":"C"}']),
    graded,
  ));

test("the JSON reader, on values", () =>
  expectOnlyRefusals(jsonValues, (value) => graded(JSON.stringify(value)), 2000));

test.each(["auto", "triples", "judge", "{from} {to}", "[({disk}, {to}), ...]"])(
  "the list reader, under %s",
  (notation) =>
    expectOnlyRefusals(
      runsOf(LIST_SIGNS, ["", "A C\n".repeat(8), "[[1,0,2],", "1\n1 2\n", "[(1,C)]", "[(1,C),"]),
      (text) => graded(text, notation),
    ),
);

test("the template reader", () =>
  expectOnlyRefusals(
    fc.tuple(runsOf(TEMPLATE_SIGNS, ["", "{from}{to}", "[{disk}"], 30), runsOf(LIST_SIGNS, ["AC"], 30)),
    ([notation, text]) => graded(text, notation),
  ));

test("the multipart and form readers", () => {
  const bodies = runsOf(MULTIPART_SIGNS, ["", "moves=", "--x\r\nContent-Disposition: form-data; name=moves\r\n\r\n"]);
  const ends = fc.constantFrom("", "\r\n--x--\r\n");
  const types = fc.constantFrom("multipart/form-data; boundary=x", "application/x-www-form-urlencoded");
  return expectOnlyRefusals(fc.tuple(bodies, ends, types), async ([body, end, type]) => {
    const response = await app.request("/api/check?n=1", {
      method: "POST",
      body: body + end,
      headers: { "Content-Type": type },
    });
    expect(response.status).toBeLessThan(500);
    return (await response.json()).code;
  });
});

async function* inPieces(text) {
  for (let at = 0; at < text.length; at += 997) yield text.slice(at, at + 997);
}

test.each([
  [
    "CSV",
    runsOf(CSV_SIGNS, ["", "n,text\n"], 300),
    (text) => csvRecords(inPieces(text), ["text", "text", "n"], "file"),
  ],
  ["JSON Lines", runsOf(JSON_SIGNS, ["", "{}\n"], 300), (text) => lineRecords(inPieces(text))],
  [
    "JSON document",
    runsOf(JSON_SIGNS, ["", "[{}]", '{"messages":[', "{}\n"], 300),
    (text) => documentRecords({ first: () => inPieces(text), second: () => inPieces(text) }, "messages.*.text"),
  ],
])("the %s reader", (_name, inputs, read) =>
  expectOnlyRefusals(inputs, async (text) => (await Array.fromAsync(read(text))).length),
);

test("millions of blank lines after a run of moves overflow no stack", () => {
  for (const blank of ["\n", "\r\n", " \n"])
    for (const notation of ["auto", "{from} {to}"])
      expect(check(`${"A B\nB A\n".repeat(40)}${blank.repeat(4e6)}`, { n: 2, notation }).movesRead).toBe(80);
});
