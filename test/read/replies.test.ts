import { describe, expect, test } from "vitest";
import { fenced, outcome, printed, solutionOf, spelled } from "../support/lists.ts";

const SENTENCE = "Move disk %d from %F to %T";
const LINES = spelled(SENTENCE);
const LIST = `[${spelled("[%d,%f,%t]", ",")}]`;
const WRONG = "[[1,0,1],[2,0,1]]";
const part = (start, end) => LINES.split("\n").slice(start, end).join("\n");
const PLAN = "1. Move 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move 2 disks from B to C.\n";
const SOURCE = fenced(
  'def hanoi(n, source, target, spare):\n    if n == 1:\n        moves.append([1, source, target])\n    hanoi(n-1, source, spare, target)\n    print(f"Move disk {n} from {source} to {target}")',
);

describe("a reply whose answer is right", () => {
  test.each([
    ["a plan before it", `${PLAN}\nIn full:\n\n${spelled(`%s. ${SENTENCE}`)}`],
    ["a plan straight before it", `${PLAN}${LINES}`],
    ["a plan of half moves before it", `- Move disk 1 to C\n- Move disk 2 to B\n\n${LINES}`],
    ["a plan of all its moves before it", `${spelled(`- ${SENTENCE}`)}\n\n${LINES}`],
    ["blank lines between its phases", `${part(0, 3)}\n\n${part(3, 4)}\n\n${part(4)}`],
    ["a plan after it", `${LINES}\n\nThe idea:\n${PLAN}`],
    ["a heading that names two pegs", `From A to C:\n${spelled("%F %T")}`],
    ["its arguments before it", `from=A to=C via=B\n${LINES}`],
    ["a title that holds its shape", `Tower of Hanoi (A -> C)\n${spelled("%F -> %T")}`],
    ["a first move in other words", spelled("%F %T").replace("A C", "A -> C")],
    ["a goal before it", `We move 3 disks from A to C.\n${spelled("%F to %T")}`],
    ["an example of the format before it", `For example, "Move disk 2 from B to A" is one move.\n\n${LINES}`],
    ["a quotation in a sentence after it", `${LINES}\n\nNote that we move disk 3 from A to C only once.`],
    ["a quotation of its start", `moves = ${LIST}\n\nThe first two, [[1, 0, 2], [2, 0, 1]], clear the way.`],
    ["the program that made it", `${LIST}\n\n${SOURCE}`],
    ["a summary that repeats it", `${LINES}\n\nSummary:\n${spelled("%F → %T")}`],
    ["a draft that is given up", `${part(0, 2)}\nMove disk 1 from C to A\nWait, that is wrong. Again:\n${LINES}`],
    ["a draft in a block", `${fenced("A B\nA B")}That fails, so:\n${LINES}`],
    ["a sample that breaks off", `${part(0, 2)}\n...\n\nHere are all of them:\n${LINES}`],
    ["answer tags after a draft", `${WRONG}\n<answer>${LINES}</answer>`],
    ["answer tags before an afterthought", `<answer>\n${LINES}\n</answer>\nOr perhaps ${WRONG}`],
    ["answer tags that are only mentioned first", `I will use <answer> tags.\n${WRONG}\n<answer>${LIST}</answer>`],
    ["a heading that marks it", `${WRONG}\n\n## Final Answer\n\n${fenced(LINES)}`],
    ["a count as the final answer", `${LINES}\n\nThe final answer is 7 moves.`],
    ["a recap on one line", `${LINES}\n\nIn short: ${spelled("%F→%T", ", ")}`],
    ["a promise of a final answer", `I will check before my final answer.\n${WRONG}\nNo:\n${LIST}`],
    ["a box", `$$\\boxed{\\left[ ${LIST.slice(1, -1)} \\right]}$$\nNot ${WRONG}`],
    ["a box of arrows", `\\[\\boxed{${spelled("%F \\to %T", ",\\; ")}}\\]`],
    [
      "aligned LaTeX",
      `\\begin{align*}\n${spelled("&\\text{Move disk %d from } %F \\text{ to } %T \\\\")}\n\\end{align*}`,
    ],
    ["phases in blocks", `One\n${fenced(part(0, 3))}Two\n${fenced(part(3, 4))}Three\n${fenced(part(4))}`],
    ["phases in brackets", `a = [[1,0,2],[2,0,1],[1,2,1]]\nb = [[3,0,2]]\nc = [[1,1,0],[2,1,2],[1,0,2]]`],
    [
      "phases under headings",
      `### Move 2 disks from A to B\n${part(0, 3)}\n### Move disk 3 from A to C\n${part(3, 4)}\n### Move 2 disks from B to C\n${part(4)}`,
    ],
    ["a move that is announced", `${part(0, 3)}\nNow we can move disk 3 from A to C:\n${part(3)}`],
    ["a move in other words", `${part(0, 3)}\nNow the big one, disk 3, goes from A to C\n${part(4)}`],
    [
      "states between the moves",
      spelled(`**Step %s:** ${SENTENCE}.\n- Peg A has [%a], peg B has [%b], peg C has [%c].\n`),
    ],
    ["each move echoed as a tuple", spelled("Move disk %d from peg %f to peg %t\nMove: [%d, %f, %t]")],
    [
      "a story",
      `First, we move disk 1 from A to C.\nAfter that we move disk 2 from A to B.\n${printed(solutionOf(3).slice(2), "So now we move disk %d from %F to %T.")}`,
    ],
    [
      "a chat completion",
      JSON.stringify({ model: "m", choices: [{ message: { reasoning_content: WRONG, content: LINES } }] }),
    ],
    [
      "content blocks",
      JSON.stringify({
        role: "assistant",
        content: [
          { type: "thinking", thinking: WRONG },
          { type: "text", text: LIST },
        ],
      }),
    ],
    [
      "a conversation",
      JSON.stringify([
        { role: "assistant", content: LINES },
        { role: "user", content: `Why not\n${WRONG}` },
      ]),
    ],
    ["a row with its prompt", JSON.stringify({ n: 3, from: "A", to: "C", text: LINES, prompt: `Like\n${WRONG}` })],
    ["JSON with a note", JSON.stringify({ start: [[3, 2, 1], [], []], moves: JSON.parse(LIST), note: `not ${WRONG}` })],
  ])("with %s", (_name, text) =>
    expect(outcome(text)).toMatchObject({ verdict: "optimal", solved: true, movesRead: 7 }),
  );
});

describe("a right list beside moves that may belong to it", () => {
  test.each([
    ["a sample of other moves after it", `${LIST}\nThis follows moves = [[1, 0, 1], [2, 0, 2], ...]`],
    ["a pattern after it", `${LIST}\n\nDisk 1 keeps to a cycle:\n0→2, 2→1, 1→0`],
    ["a worse list under the same heading", `## Final Answer\n\n${fenced(LINES)}\nA worse one: ${WRONG}`],
    ["a quotation that ends its sentence", `${LINES}\n\nThe final answer is 7 moves.\n\nIt opens with [[1,0,2]].`],
  ])("is doubted with %s", (_name, text) =>
    expect(outcome(text)).toMatchObject({ verdict: "optimal", certain: false }),
  );
});

describe("a reply whose answer is wrong", () => {
  test.each([
    ["a marked answer after a right draft", `${LIST}\nHmm.\n### Final answer: ${WRONG}`, 2, 1],
    ["a marked answer before a right afterthought", `<answer>${WRONG}</answer>\n${LIST}`, 2, 1],
    ["a marked answer that is part of the draft", `${LIST}\nFinal answer:\n[[1,0,2],[2,0,1]]`, 2, 2],
    ["a later list", `${LIST}\nNo, rather:\n${WRONG}`, 2, 1],
    ["a spoilt phase", `One\n${fenced(part(0, 2))}Two\n${fenced(part(3, 4))}Three\n${fenced(part(4))}`, 6, 2],
  ])("with %s", (_name, text, movesRead, legalMoves) =>
    expect(outcome(text)).toMatchObject({ solved: false, movesRead, legalMoves }),
  );
});

describe("a marked answer", () => {
  test.each([
    "<answer>I give up.</answer>",
    "<answer></answer>",
    "<answer>7</answer>",
    "<answer>",
    "Final answer: I cannot do it for 3 disks.",
    "$\\boxed{\\text{impossible}}$",
  ])("%j has no moves, whatever stands before it", (mark) => {
    expect(outcome(`${LINES}\n\n${mark}`).code).toBe("no-moves");
  });

  test.each([
    "Final answer: 7 moves.",
    "**Final Answer**\n\nThe minimum is $\\boxed{2^3 - 1}$.",
    "Final answer: the sequence above.",
    "**Final answer:** 7 moves (A → C)",
    "Final answer: all disks are now on peg C.",
    "I did not use <answer> tags.",
  ])("%j is none", (words) => expect(outcome(`${LINES}\n\n${words}`)).toMatchObject({ solved: true, certain: true }));

  test("is graded, however wrong, in place of a right draft", () => {
    const illegal = { verdict: "illegal", certain: true, score: 0 };
    expect(outcome(`${LINES}\n<answer>\nMove disk 1 to C\nMove disk 2 to C\n</answer>`)).toMatchObject(illegal);
  });

  test("can be required", () => {
    expect(outcome(LINES, { n: 3, answer: "marked" }).code).toBe("no-moves");
    expect(outcome(`<answer>${LINES}</answer>`, { n: 3, answer: "marked" }).solved).toBe(true);
  });
});

test("list picks one of the lists, and only one that is there", () => {
  const text = `${LIST}\nOr:\n${WRONG}`;
  expect(outcome(text, { n: 3, list: 1 })).toMatchObject({ verdict: "optimal", solved: true });
  expect(outcome(text, { n: 3, list: 2 }).verdict).toBe("illegal");
  expect(outcome(text, { n: 3, list: 3 }).message).toBe("list must be from 1 to 2.");
});

test("a text without moves has its likeliest line quoted", () => {
  const { code, message } = outcome("Hello.\nMove 2 disks from A to B.");
  expect(code).toBe("no-moves");
  expect(message).toContain('line 2: "Move 2 disks');
});

test.each([
  ["JSON Lines", (rows) => rows.map((row) => JSON.stringify(row)).join("\n")],
  ["an array", (rows) => JSON.stringify(rows, null, 1)],
])("rows in %s are refused, and the command is named", (_name, file) => {
  for (const row of [
    { n: 3, from: "A", to: "C", text: LINES },
    { n: 1, from: "A", to: "C", text: "A C" },
    { id: 1, reply: LINES },
    { n: 3, moves: JSON.parse(LIST) },
    { question: "Solve it", answer: LINES, metadata: { num_disks: 3 } },
    { id: 1, n: 3, from: "000", to: "222", shortest: "7", prompt: "Solve it" },
  ]) {
    expect(outcome(file([row, row])), JSON.stringify(row)).toEqual({
      code: "several-rows",
      message: expect.stringContaining("check --rows"),
    });
  }
});

test("a CSV of replies is refused too, but not one that has a move in each row", () => {
  expect(outcome(`id,model_response\n1,"${WRONG}"\n2,"${LINES}"\n`).code).toBe("several-rows");
  expect(outcome(`step,output\n${spelled(`%s,"${SENTENCE}"`)}`)).toMatchObject({ verdict: "optimal", solved: true });
});

describe("plans", () => {
  const ACTIONS = ["d1 d2 peg3", "d2 d3 peg2", "d1 peg3 d2", "d3 peg1 peg3", "d1 d2 peg1", "d2 peg2 d3", "d1 peg1 d2"];
  const plan = (write, actions = ACTIONS) => actions.map(write).join("\n");

  test.each([
    ["a plan file", `${plan((action) => `(move ${action})`)}\n; cost = 7 (unit cost)`],
    [
      "Fast Downward",
      `[t=0.002s, 9 KB] Solution found!\n${plan((action) => `move ${action} (1)`)}\n[t=0.002s, 9 KB] Plan length: 7 step(s).`,
    ],
    [
      "FF",
      `ff: found legal plan as follows\nstep ${plan((action, step) => `  ${step}: MOVE ${action.toUpperCase()}`)}\n\ntime spent: 0.00 seconds`,
    ],
    ["timed actions", plan((action, step) => `${step}.000: (move ${action.replaceAll("d", "disc")}) [1.000]`)],
  ])("as %s prints them", (_name, text) =>
    expect(outcome(text)).toMatchObject({ verdict: "optimal", solved: true, movesRead: 7 }),
  );

  test.each([
    [1, "d2 d3 d1", "larger-on-smaller", "Disk 2 from peg 1 is larger than disk 1 on peg 3."],
    [0, "d1 d3 peg3", "wrong-disk", "The disks do not lie as the action says."],
    [2, "d1 peg3 peg2", "wrong-disk", "The disks do not lie as the action says."],
  ])("with action %i as %s", (index, action, reason, detail) => {
    const { firstIllegal } = outcome(plan((each) => `(move ${each})`, ACTIONS.with(index, action)));
    expect(firstIllegal).toMatchObject({ moveNumber: index + 1, reason, detail });
  });
});

describe("boards", () => {
  test.each([
    ["[3, 2, 1] [] []\n", "[%a] [%b] [%c]"],
    ["", "[[%a], [%b], [%c]]"],
    ["", "Step %s: A: [%a]  B: [%b]  C: [%c]"],
    ["{'A': [3, 2, 1], 'B': [], 'C': []}\n", "{'A': [%a], 'B': [%b], 'C': [%c]}"],
    ["Peg 1: 3, 2, 1\nPeg 2:\nPeg 3:\n\n", "Peg 1: %a\nPeg 2: %b\nPeg 3: %c\n"],
    ["", "Source: [%a]\nTarget: [%c]\nSpare: [%b]\n--"],
  ])("%j then %j", (head, pattern) =>
    expect(outcome(head + spelled(pattern))).toMatchObject({ verdict: "optimal", solved: true, movesRead: 7 }),
  );

  test("in one JSON array, they are no certain failure", () => {
    const boards = JSON.parse(`[[[3,2,1],[],[]],${spelled("[[%a],[%b],[%c]]", ",")}]`);
    for (const indent of [0, 2])
      expect(outcome(JSON.stringify(boards, null, indent))).not.toMatchObject({ solved: false, certain: true });
    expect(outcome(JSON.stringify(boards.slice(0, -1))).solved).toBeFalsy();
  });

  test("a board that is not one move on is refused, and an illegal one is illegal", () => {
    expect(outcome("[3, 2, 1] [] []\n[3] [2] [1]").message).toMatch(/^Line 2 /);
    expect(outcome("[3, 2, 1] [] []\n[3, 2] [] [1]\n[3, 2] [] [1, 1]").certain).toBeFalsy();
    expect(outcome("[3] [2] [1]\n[3] [2, 1] []").message).toMatch(/^Line 1 /);
    expect(outcome("[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [] [1, 2]").firstIllegal).toMatchObject({
      line: 3,
      reason: "larger-on-smaller",
    });
  });
});
