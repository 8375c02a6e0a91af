import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canStream, checkStream } from "../../src/grade/stream.ts";
import { taskNamed } from "../../src/grade/task.ts";
import { check } from "../../src/library.ts";
import { distancesTo, neighbours, play, recursion } from "../oracle.ts";
import { KINDS } from "../support/arbitraries.ts";
import { outcome } from "../support/lists.ts";

const SENTENCE = "Move disk {disk} from Peg {from} to Peg {to}";
const TWO = "[[1,0,1],[2,0,2],[1,1,2]]";
const letter = (peg) => "ABCDEFGHIJ"[peg];

/** How each notation writes a list with one move on each line, and the line of the first. */
const WRITERS = {
  judge: (moves) => [2, `${moves.length}\n${moves.map(({ from, to }) => `${from + 1} ${to + 1}\n`).join("")}`],
  triples: (moves) => [
    2,
    `moves = [\n${moves.map(({ disk, from, to }) => `[${disk + 1}, ${from}, ${to}]`).join(",\n")}]`,
  ],
  [SENTENCE]: (moves) => [
    1,
    moves.map(({ disk, from, to }) => `Move disk ${disk + 1} from Peg ${letter(from)} to Peg ${letter(to)}\n`).join(""),
  ],
  "{step}: {from}{to}": (moves) => [
    1,
    moves.map(({ from, to }, at) => `${at + 1} :  ${from + 1}${letter(to)}`).join("\r\n"),
  ],
};

function streamed(text, parameters, size) {
  const chunks = Array.from({ length: Math.ceil(text.length / size) }, (_, at) =>
    text.slice(at * size, (at + 1) * size),
  );
  return checkStream(chunks, taskNamed(parameters)).catch((error) => ({ ...error.data, message: error.message }));
}

describe.each([{ pegs: 3, rule: "classic" }, ...KINDS.slice(0, 4)])("$pegs pegs, $rule", (kind) => {
  const [from, to] = ["010", "222"];
  const distances = distancesTo(to, kind);
  const peg = fc.nat(kind.pegs);
  /** Mostly the best move, sometimes any legal one, and now and then any at all. */
  const choice = fc.oneof(
    { weight: 30, arbitrary: fc.constant("best") },
    { weight: 2, arbitrary: fc.nat(20) },
    { weight: 1, arbitrary: fc.record({ disk: fc.nat(3), from: peg, to: peg }) },
  );

  test.each(Object.keys(WRITERS))("%s is graded as the oracle plays it", (notation) => {
    const hasDisks = notation === "triples" || notation === SENTENCE;
    const property = fc.property(fc.array(choice, { minLength: 1, maxLength: 30, size: "max" }), (choices) => {
      const moves = [];
      let [position, illegal, detour] = [from, null, null];
      for (const chosen of choices) {
        if (chosen === "best" && position === to) break;
        const options = neighbours(position, kind).sort((a, b) => distances.get(a.next) - distances.get(b.next));
        const option = chosen === "best" ? options[0] : typeof chosen === "number" && options[chosen % options.length];
        const move = option ? { ...option, disk: 2 - position.lastIndexOf(option.from) } : chosen;
        moves.push(move);
        const next = illegal ? null : play(position, { ...move, disk: hasDisks ? move.disk : undefined }, kind);
        if (!next) illegal ??= moves.length;
        else if (distances.get(next) >= distances.get(position)) detour ??= moves.length;
        position = next ?? position;
      }
      const [line, text] = WRITERS[notation](moves);
      const quoted = (moveNumber) => moveNumber && { moveNumber, line: line + moveNumber - 1, column: 1 };
      const solved = !illegal && position === to;
      expect(check(text, { ...kind, from, to, notation })).toMatchObject({
        verdict: illegal ? "illegal" : !solved ? "unfinished" : detour ? "longer" : "optimal",
        movesRead: moves.length,
        position,
        remaining: BigInt(distances.get(position)),
        firstIllegal: quoted(illegal),
        firstDetour: quoted(detour),
        certain: true,
        score: solved ? distances.get(from) / moves.length : 0,
      });
    });
    return fc.assert(property, { numRuns: 40 });
  });
});

describe("judge", () => {
  test.each([
    "3 1 2 1 3 2 3",
    "\ufeff3\r\n1 2\r\n1 3\r\n2 3\r\n\r\n",
    "\n 3\n1\t2 \n1\n3\n\n02  3",
    "３\r1\u00a02\r１　３\r2 3\u200b",
  ])("%j is split by any white space", (text) => {
    expect(outcome(text, { n: 2, notation: "judge" })).toMatchObject({ verdict: "optimal", solved: true });
  });

  test.each([
    ["4\n1 2\n1 3\n2 3\n", { code: "wrong-count", line: 1, pairs: 3 }],
    ["\n2\n1 2\n1 3\n2 3\n", { code: "wrong-count", line: 2 }],
    ["1 2\n1 3\n2 3\n", { code: "wrong-count" }],
    ["3\n1 2\n1 3\n2", { code: "wrong-count", pairs: 2 }],
    ["3\n1 2\n1 3\n2 3\n3\n", { code: "unreadable-line", line: 5 }],
    ["3\n1 2\n1 3\n2 3\ndone\n", { code: "unreadable-line", line: 5, text: "done" }],
    ["3\n1 2\n1 3\n2 3x\n", { code: "unreadable-line", line: 4, text: "2 3x" }],
    ["3\n1 2\n1 3\n2 4294967299\n", { code: "unreadable-line", line: 4 }],
    ["3\nA B\nA C\nB C\n", { code: "unreadable-line", line: 2 }],
    [" \n", { code: "no-moves" }],
    ["0\n", { verdict: "unfinished", movesRead: 0 }],
    ["3\n0 1\n0 2\n1 2\n", { firstIllegal: { detail: "There is no peg 0: the pegs are 1, 2 and 3." } }],
    ["3\n1 2\n1 19\n2 3\n", { firstIllegal: { detail: "There is no peg 19: the pegs are 1, 2 and 3." } }],
  ])("%j", async (text, expected) => {
    expect(outcome(text, { n: 2, notation: "judge" })).toMatchObject(expected);
    expect(await streamed(text, { n: 2, notation: "judge" }, 1)).toMatchObject(expected);
  });
});

describe("triples", () => {
  test("the numbering is not guessed", () => {
    const puzzle = { from: "001", to: "002", notation: "triples" };
    expect(check("moves = [[1, 0, 2]]", { ...puzzle, to: "222" }).firstIllegal.reason).toBe("wrong-disk");
    expect(check("[1, 1, 2]", puzzle)).toMatchObject({ verdict: "optimal", solved: true });
    expect(check("[0, 2, 3]", { ...puzzle, diskBase: 0, pegBase: 1 })).toMatchObject({
      verdict: "optimal",
      solved: true,
    });
  });

  test.each([
    `First [[1,0,2]], no: ${TWO}.`,
    `${TWO}\nThat leaves [[], [], [2, 1]], as the form [[disk, from, to], ...] asks.`,
    `<think>[[1,0,2]]</think><answer>${TWO}</answer> or [1,0,2]`,
    `${TWO}<think>[[1,0,2]]`,
    "```python\nmoves = [  # three\n  [1, 0, 1],  # not [1, 0, 2]\n  [2, 0, 2], // large\n  [1, 1, 2],\n]\n```",
    `\\[ ${TWO} \\]`,
    `[[1,0,2], [2,0,1], oh no. Again: ${TWO}`,
    "［［１，０，１］，［２，０，２］，［１，１，２］］",
  ])("%j passes", (text) => {
    expect(outcome(text, { n: 2, notation: "triples" })).toMatchObject({ verdict: "optimal", certain: true });
  });

  test.each([
    ["[[1,0,2],[2,0,2]]", { verdict: "illegal" }],
    ["[[1,0,1]]", { verdict: "unfinished" }],
    ["[1,0,1]", { code: "unreadable-line" }],
    ["moves = []", { verdict: "unfinished", movesRead: 0 }],
    ["[[1,0,1],[2,0,2],[1,1", { verdict: "unfinished", movesRead: 2, read: { cut: true } }],
    [TWO.slice(0, -1), { code: "unreadable-line" }],
    ["[[1,0,1], ..., [1,1,2]]", { code: "unreadable-line", line: 2 }],
    ["[[1,0,1],[2,0],[1,1,2]]", { code: "unreadable-line" }],
    ["[[1,0],[2]]", { code: "unreadable-line" }],
    ["[[1,0,1] [2,0,2] [1,1,2]]", { code: "unreadable-line" }],
    ['[[1,"A","B"]]', { code: "unreadable-line" }],
    ["[(1,0,1),(2,0,2),(1,1,2)]", { code: "unreadable-line" }],
    ["[1,0,1]\n[2,0,2]\n[1,1,2]", { code: "unreadable-line" }],
    ["<answer>[[1,0,1],[2,0,2]</answer>", { code: "unreadable-line" }],
    ["<answer>I give up.</answer>", { code: "no-moves" }],
  ])("a right draft does not make %j pass", (answer, expected) => {
    expect(outcome(`${TWO} Or rather:\n${answer}`, { n: 2, notation: "triples" })).toMatchObject(expected);
  });

  test("explain shows each list, and list picks one", () => {
    const [text, puzzle] = [`${TWO}\nNo:\n[[1,0,2],\n[2,0,2]]`, { n: 2, notation: "triples" }];
    expect(check(text, { ...puzzle, explain: true }).lists).toEqual([
      { line: 1, endLine: 1, movesRead: 3, use: "draft", verdict: "optimal" },
      { line: 3, endLine: 4, movesRead: 2, use: "answer", verdict: "illegal" },
    ]);
    expect(outcome(text, { ...puzzle, list: 1 })).toMatchObject({
      verdict: "optimal",
      solved: true,
      read: { lists: 2 },
    });
    expect(outcome(text, { ...puzzle, list: 3 }).code).toBe("out-of-range");
  });
});

describe.each([
  ["triples", TWO],
  ["[('{disk}', {to}), ...]", "[('a', 2), ('b', 3), ('a', 3)]"],
])("the field of %s", (notation, list) => {
  const puzzle = { n: 2, notation };

  test.each(['["A","C"]', "(1,2,0)", "[...]", "[ and so on", "A -> B", "Then move disk 1 to B."])(
    "is not clean with %j after the list, or before it in a marked answer",
    (stray) => {
      expect(outcome(`${list}\n${stray}`, puzzle)).toMatchObject({ code: "unreadable-line", line: 2 });
      expect(outcome(`<answer>${stray}\n${list}</answer>`, puzzle)).toMatchObject({ code: "unreadable-line", line: 1 });
    },
  );

  test.each([
    `["A","C"] is another form.\n${list}`,
    `<answer>${list}</answer>\n(1,2,0)`,
    `(1,2,0)\nAnswer: ${list}`,
    `${list}\nThe pegs are now [[], [], [2, 1]].`,
    `${list}\nEach is [disk, from, to] (as asked).`,
  ])("is clean in %j", (text) => expect(outcome(text, puzzle).solved).toBe(true));
});

describe("a template", () => {
  test.each([
    [SENTENCE, "\n  MOVE  disk1 from\tpeg a to Peg ３ \r\n", {}],
    [SENTENCE, "Move disk a from Peg A to Peg C", {}],
    ["{from}->{to}", "A -> C", {}],
    ["{from} -> {to}", "1->3", {}],
    ["{ FROM }{to}", "13", {}],
    ["{disk}{from}{to}", "1ac", {}],
    ["{disk},{from},{to}", "0,0,2", { pegBase: 0, diskBase: 0 }],
    ['{"from": "{from}", "to": "{to}"}', '{"from":"A","to":"C"}', {}],
    ["(.*) {from} [+ \\d$ {to}?", "(.*) A [+ \\d$ C?", {}],
    ["円盤{disk}を{from}から{to}へ 👉", "円盤 1 を Ａ から C へ👉", {}],
    ["{from} to {to}", "Peg 1 to peg 1+", { pegNames: "peg 1,peg 10,peg 1+" }],
    ["{from} {to}", "C A", { pegNames: "C,B,A" }],
  ])("%s reads %j", (notation, text, more) => {
    for (const lines of [text, `${text}\n`])
      expect(outcome(lines, { n: 1, notation, ...more })).toMatchObject({ verdict: "optimal", solved: true });
  });

  test.each([
    ["{from}.{to}", "A-C"],
    ["{from} .* {to}", "A to C"],
    ["{from} (to|->) {to}", "A to C"],
    ["{from} {to}", "AC"],
    ["{from} {to}", "13"],
    ["{from} {to}", "A C."],
    ["{from} {to}", "A C B"],
    ["{from} to {to}", "Ato C"],
    [SENTENCE, "Move disk 4294967297 from Peg A to Peg C"],
  ])("%s does not read %j", (notation, line) => {
    const expected = { code: "unreadable-line", line: 2, text: line, message: expect.stringContaining(notation) };
    expect(outcome(`\n${line}\n`, { n: 1, notation })).toMatchObject(expected);
  });

  test("with pegNames, a letter is no peg", () => {
    expect(check("oak C\n", { n: 1, notation: "{from} {to}", pegNames: "oak,ash,elm" }).firstIllegal.detail).toBe(
      "There is no peg C: the pegs are oak, ash and elm.",
    );
  });

  test.each([
    ["json", "no-placeholders", "must be auto, judge, triples or a template"],
    ["{from}", "missing", "lacks {to}"],
    ["{step} {to}", "missing", "lacks {from}"],
    ["[({disk}, {from}), ...]", "missing", "lacks {to}"],
    ["{from} {to} {from}", "repeated", "has {from} twice"],
    ["{from} {dest}", "unknown", "has {dest}, which is no placeholder"],
    ["{from} {to} {other}", "unknown", "has {other}, which is no placeholder"],
    ["{disk {from} {to}", "unclosed", "lacks the closing brace of {disk}"],
    ["{step}{disk} {from} {to}", "joined", "nothing between a number and {disk}"],
    ["{from}\n{to}", "several-lines", "of one line"],
  ])("%j is refused as %s", (notation, flaw, cause) => {
    const refusal = outcome("", { n: 1, notation });
    expect(refusal).toMatchObject({ code: "invalid-notation", parameter: "notation", flaw });
    expect(refusal.message).toContain(cause);
  });

  test("may have 200 characters, and no more", () => {
    const dotted = (dots) => outcome(`A C${".".repeat(dots)}`, { n: 1, notation: `{from} {to}${".".repeat(dots)}` });
    expect(dotted(189).solved).toBe(true);
    expect(dotted(190)).toMatchObject({ code: "too-long", parameter: "notation", max: 200 });
  });
});

test.each([
  ["judge", "1\n1 3"],
  ["triples", "[[1,0,2]]"],
  ["{from} {to}", "A C"],
])("with answer=marked, %s needs the mark and reads nothing else", (notation, list) => {
  const puzzle = { n: 1, notation, answer: "marked" };
  expect(outcome(`Easy.\n<answer>\n${list}\n</answer>\nDone.`, puzzle)).toMatchObject({
    verdict: "optimal",
    solved: true,
  });
  for (const text of [list, `<think><answer>${list}</answer></think>`, `${list}\n<answer></answer>`])
    expect(outcome(text, puzzle).code).toBe("no-moves");
  expect(canStream(taskNamed(puzzle))).toBe(false);
});

test.each(Object.keys(WRITERS))("%s gets the notes on a list for another puzzle", (notation) => {
  const notesOn = (n, to) => check(WRITERS[notation]([...recursion(n, 0, to)])[1], { n: 3, notation }).notes;
  expect(notesOn(4, 2)[0]).toMatchObject({ code: "other-size", n: 4 });
  expect(notesOn(3, 1)).toMatchObject([{ code: "other-goal", peg: 1 }, { bug: "top-call" }]);
});

describe("a stream of many pieces", () => {
  const n = 16;
  const solution = [...recursion(n, 0, 2)];
  // Moves 40,001 and 50,001 are the smallest disk's.
  const there = solution[40_000];
  const detoured = solution.toSpliced(40_001, 0, { ...there, from: there.to, to: there.from }, there);
  const failed = detoured.toSpliced(50_003, 0, solution[50_000]);

  test.each([
    ["judge", (text) => text, (move) => ({ line: move + 1, column: 1 })],
    ["judge", (text) => text.replaceAll("\n", " \r\n"), (move) => ({ line: move + 1, column: 1 })],
    ["judge", (text) => text.replaceAll("\n", " "), (move) => ({ line: 1, column: 3 + 4 * move })],
    ["judge", (text) => text.replace(/\s/g, "\r"), (move) => ({ line: 2 * move, column: 1 })],
    [SENTENCE, (text) => text.replaceAll("\n", "\r\n"), (move) => ({ line: move, column: 1 })],
  ])("layout %#, %s, has its first detour and its first illegal move found", async (notation, laidOut, placeOf) => {
    const text = laidOut(WRITERS[notation](failed)[1]);
    const expected = {
      movesRead: 2 ** n + 2,
      legalMoves: 50_003,
      firstDetour: { moveNumber: 40_002, ...placeOf(40_002), best: { step: 40_002n, ...solution[40_001] } },
      firstIllegal: { moveNumber: 50_004, ...placeOf(50_004) },
    };
    expect(check(text, { n, notation })).toMatchObject(expected);
    for (const size of [4099, 60_001, 60_002])
      expect(await streamed(text, { n, notation }, size)).toMatchObject(expected);
  });

  test("to=any finds the detour on the way to the tower that is built", async () => {
    const swapped = detoured.map(({ from, to }) => ({ from: (3 - from) % 3, to: (3 - to) % 3 }));
    expect(await streamed(WRITERS.judge(swapped)[1], { n, to: "any", notation: "judge" }, 65_536)).toMatchObject({
      verdict: "longer",
      position: "1".repeat(n),
      firstDetour: { moveNumber: 40_002 },
    });
  });

  test.each(["judge", "{from} {to}"])("%s stops at a line without end", async (notation) => {
    function* endless() {
      for (;;) yield "1".repeat(10_000);
    }
    await expect(checkStream(endless(), taskNamed({ n: 3, notation }))).rejects.toMatchObject({
      code: "unreadable-line",
    });
  });
});
