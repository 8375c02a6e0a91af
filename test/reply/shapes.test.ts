import { describe, expect, test } from "vitest";
import { outcome, printed, solutionOf } from "../support/lists.ts";

const RIGHT = "[[1,0,1],[2,0,2],[1,1,2]]";
const WRONG = "[[1,0,2],[2,0,2],[1,2,1]]";
const grade = (text, options) => outcome(text, { n: 2, ...options });
const response = (text) => JSON.stringify({ type: "message", role: "assistant", content: [{ type: "text", text }] });

test.each([
  ["shape", `{"result": {"moves": ${RIGHT}}}`],
  ["shape", `{"steps": ${RIGHT}}`],
  ["shape", `[{"type": "human", "content": "${RIGHT}"}, 3]`],
  ["shape", `${'{"response":'.repeat(9)}${RIGHT}${"}".repeat(9)}`],
  ["cut", `{"reasoning": "${RIGHT}", "answer": "On refl`],
  ["cut", `{"moves": ${RIGHT}`],
  ["python", `{'moves': ${RIGHT}}`],
  ["python", `[{'role': 'user', 'content': '${RIGHT}'}]`],
  ["broken", `{"moves": ${RIGHT},}`],
  ["broken", `{ reasoning: '${RIGHT}', answer: 'none' }`],
  ["text-follows", `{"prompt": "Solve it"}\n${RIGHT}`],
  ["repeated-name", `{"moves": ${WRONG}, "moves": ${RIGHT}}`],
  ["events", `data: {"choices": [{"delta": {"reasoning_content": "${RIGHT}"}}]}`],
  ["events", `{"choices": [{"delta": {"content": "${RIGHT}"}}]}`],
])("JSON with the flaw %s is never searched: %s", (jsonFlaw, text) => {
  for (const notation of ["auto", "triples"])
    expect(grade(text, { notation })).toMatchObject({ code: "no-moves", jsonFlaw });
});

test.each([
  [`{"answer": "${RIGHT}", "completion": "No idea."}`, ["answer", "completion"]],
  [`{"response": null, "solution": ${RIGHT}}`, ["solution", "response"]],
  [
    `{"messages": [${response(RIGHT)}, {"role": "user", "content": "Again"}], "completion": "No."}`,
    ["messages", "completion"],
  ],
])("%s is ambiguous", (text, names) => expect(grade(text)).toMatchObject({ code: "ambiguous-reply", names }));

test.each([
  `${response(WRONG)}\n${response(RIGHT)}`,
  `[${response(WRONG)}, ${response(RIGHT)}]`,
  `{"moves": ${WRONG}}\n{"moves": ${RIGHT}}`,
  `[{"text": "${WRONG}"}, {"text": "${RIGHT}"}]`,
  `"${WRONG}"\n"${RIGHT}"`,
  `{"moves": [${WRONG}, ${RIGHT}]}`,
])("%s is several replies", (text) => expect(grade(text).code).toBe("several-rows"));

test.each([
  `{"author": "user", "text": "${RIGHT}"}`,
  `{"thought": true, "text": "${RIGHT}"}`,
  `[{"type": "human", "content": "${RIGHT}"}]`,
])("%s is not the assistant's", (text) => expect(grade(text).code).toBe("no-moves"));

test.each([
  ["prose that holds JSON", `Here it is: {"steps": ${RIGHT}}`],
  ["a string that only opens the text", '"A" -> "B"\n"A" -> "C"\n"B" -> "C"'],
  ["moves that Python has printed", "[{'from': 'A', 'to': 'B'}, {'from': 'A', 'to': 'C'}, {'from': 'B', 'to': 'C'}]"],
  ["a board above the moves", "{'A': [2, 1], 'B': [], 'C': []}\nA B\nA C\nB C"],
  ["a conversation with a message on each line", `{"role": "user", "content": "${WRONG}"}\n${response(RIGHT)}`],
  [
    "moves whose members differ in order",
    '[{"to":"B","from":"A"},{"from":"A","to":"C","why":"not B to A"},{"to":"C","from":"B"}]',
  ],
])("%s is read", (_name, text) => expect(grade(text)).toMatchObject({ solved: true, movesRead: 3 }));

test.each(["012", "021", "102", "120", "201", "210"])(
  "moves whose members are in the order %s have one grade",
  (order) => {
    const members = ['"disk": %d', '"from": %f', '"to": %t'];
    const listOf = (moves) =>
      `[${printed(moves, `{${Array.from(order, (at) => members[at])}}`, { separator: ",\n" })}]`;
    expect(outcome(listOf(solutionOf(3)))).toMatchObject({ solved: true, movesRead: 7 });
    const spoilt = solutionOf(3).with(3, { disk: 1, from: 0, to: 2 });
    expect(outcome(listOf(spoilt))).toMatchObject({ certain: true, firstIllegal: { line: 4, reason: "wrong-disk" } });
  },
);

test("a list under `moves` may have more values than can be parsed, and its neighbours still count for nothing", () => {
  const list = `[${"[1,0,1],[1,1,0],".repeat(100_000)}[1,0,1]]`;
  for (const text of [`{"moves": ${list}, "gold": [[1,0,2]]}`, `{"gold": [[1,0,2]], "moves": ${list}}`])
    expect(outcome(text, { n: 1 })).toMatchObject({ verdict: "unfinished", movesRead: 200_001 });
  expect(outcome(`{"gold": ${list}, "moves": [[1,0,2]]}`, { n: 1 }).code).toBe("too-irregular");
});

describe("in a transcript", () => {
  const said = (content) => ({ role: "assistant", content });
  const call = (name, input = {}) => said([{ type: "tool_use", id: name, name, input }]);
  const result = (id, fields) => ({ role: "user", content: [{ type: "tool_result", tool_use_id: id, ...fields }] });
  const user = { role: "user", content: "Go on." };
  const GAME = ["AB", "AC", "BC"].map(([from, to]) => call("move", { from, to }));
  const check = (list) => call("validate", { moves: JSON.parse(list) });
  const submit = (answer) => call("submit", { answer });
  const ruleOf = (messages, options) => {
    const report = grade(JSON.stringify(messages), options);
    return report.solved
      ? "solved"
      : (report.code ?? report.notes.find((note) => "settle" in note)?.rule ?? report.verdict);
  };

  test.each([
    ["a game between looks", [call("mcp__hanoi__getState"), ...GAME, call("is_solved"), said("Done.")]],
    ["a game that is then told of", [...GAME, said("Last, I moved disk 1 from B to C.")]],
    ["a game that is then submitted", [...GAME, submit("done")]],
    ["a list that is checked and submitted", [check(RIGHT), submit(RIGHT), said("Submitted.")]],
    ["a list that is mended and submitted", [check(WRONG), submit(RIGHT)]],
    ["a marked answer after a wrong try", [check(WRONG), said(`Final answer: ${RIGHT}`)]],
    ["a text after a call that plans", [call("plan", { disks: 2, source: "A", target: "C" }), said(RIGHT)]],
  ])("%s passes", (_name, messages) => expect(ruleOf(messages)).toBe("solved"));

  test.each([
    ["undo", [...GAME, call("undo")]],
    ["a reset with a known word in its name", [...GAME, call("reset_state")]],
    ["an unknown tool", [GAME[0], call("shake"), ...GAME.slice(1)]],
    ["a move that is only tried", [...GAME.slice(0, 2), call("is_legal", { from: "B", to: "C" })]],
    ["a second tool that takes a move", [...GAME, call("teleport", { from: "C", to: "A" })]],
    ["a move that is marked as rejected", [...GAME, result("move", { is_error: true })]],
    ["a move that the tool calls illegal", [...GAME, result("move", { content: "Illegal move" })]],
    ["a move that cannot be read", [...["A B", "A C", "B C", "?"].map((move) => call("move", { move }))]],
    ["a submission in an unknown form", [check(RIGHT), call("submit", { plan: WRONG })]],
  ])("%s is a doubt", (_name, messages) => expect(ruleOf(messages)).toBe("unclear-call"));

  test.each([
    ["other-list-solves", [check(RIGHT), submit(WRONG)]],
    ["earlier-list-fails", [submit(WRONG), check(RIGHT)]],
    ["earlier-message", [said("[[1,0,1],[2,0,2]]"), user, said("[[1,1,2]]")]],
    ["illegal", [said("Which pegs?"), user, said(WRONG)]],
    ["no-moves", [check(RIGHT), submit("none")]],
    ["no-moves", [submit(RIGHT), user, said("I cannot.")]],
  ])("the outcome is %s, under any notation: %j", (rule, messages) => {
    for (const notation of ["auto", "triples"]) expect(ruleOf(messages, { notation })).toBe(rule);
  });

  test("a remark that takes a call's list back is a doubt", () => {
    expect(grade(JSON.stringify([check(RIGHT), said("Wait, that is wrong. I give up.")]))).toMatchObject({
      certain: false,
    });
  });

  test("`list` chooses among the calls", () => {
    expect(ruleOf([check(RIGHT), submit(WRONG)], { list: 1 })).toBe("solved");
  });
});

test.each([
  { choices: [{ message: { content: "[[1,0,1]]" }, finish_reason: "length" }] },
  { role: "assistant", content: "[[1,0,1]]", stop_reason: "max_tokens" },
  { candidates: [{ content: { parts: [{ text: "[[1,0,1]]" }] }, finishReason: "MAX_TOKENS" }] },
])("%j is cut", (value) => expect(grade(JSON.stringify(value)).read.cut).toBe(true));
