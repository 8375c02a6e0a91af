import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { documents } from "../support/documents.ts";
import { fenced, misleads, outcome, printed, solutionOf, spelled } from "../support/lists.ts";

const SENTENCE = "Move disk %d from %F to %T";
const LINES = spelled(SENTENCE);
const ARROWS = spelled("%F -> %T");
const LIST = `[${spelled("[%d,%f,%t]", ",")}]`;
const without = (text, line) => text.split("\n").toSpliced(line, 1).join("\n");

describe("1,000 generated documents", async () => {
  const graded = (await fc.sample(documents, { numRuns: 1000, unbiased: true })).map((document) => ({
    ...document,
    report: outcome(document.text, { n: document.n, explain: "on" }),
  }));
  const isRight = ({ report, truth }) =>
    ["verdict", "movesRead", "legalMoves", "position"].every((field) => report[field] === truth[field]);

  test("none is certain and wrong", () => {
    expect(graded.filter(({ report, truth }) => misleads(report, truth)).map(({ text }) => text)).toEqual([]);
  });

  test("none has a pass or a score that it has not earned", () => {
    const passed = graded.filter(({ report }) => report.solved || report.score > 0);
    expect(passed.filter(({ report, truth }) => !report.certain || !truth.solved).map(({ text }) => text)).toEqual([]);
  });

  test("at least 90% get the oracle's grade, and two in three get it with no doubt", () => {
    const right = graded.filter(isRight);
    expect(right.length).toBeGreaterThanOrEqual(900);
    expect(right.filter(({ report }) => report.certain).length).toBeGreaterThanOrEqual(667);
  });

  test("`lists` has one answer, which is the list that was written", () => {
    for (const { report, truth, text } of graded.filter(isRight)) {
      const answers = report.lists.filter(({ use }) => use === "answer");
      expect(answers, text).toMatchObject([{ movesRead: truth.movesRead, verdict: truth.verdict }]);
    }
  });
});

test("explain accounts for every move of a text, in order", () => {
  const text = [
    "<think>\nA B\nA B\n</think>",
    "A C\nA C",
    "No, that is wrong. Again:",
    LIST,
    "Final answer:",
    LINES,
  ].join("\n");
  expect(outcome(text, { n: 3, explain: "on" }).lists).toEqual([
    { line: 2, endLine: 3, movesRead: 2, use: "thought", verdict: "illegal" },
    { line: 5, endLine: 6, movesRead: 2, use: "draft", verdict: "illegal" },
    { line: 8, endLine: 8, movesRead: 7, use: "copy", verdict: "optimal" },
    { line: 10, endLine: 16, movesRead: 7, use: "answer", verdict: "optimal" },
  ]);
  expect(outcome(text).lists).toBeUndefined();
});

test.each([
  ["A C", { n: 1 }, 1],
  ["A B\nB C", { n: 1 }, 0.5],
  ["A B", { n: 1 }, 0],
  ["oak elm", { n: 1, pegNames: "oak,ash,elm" }, 1],
  ["Nothing to do.", { n: 1, to: 0 }, 1],
])("the score of %j for %j is %d", (text, puzzle, score) => expect(outcome(text, puzzle).score).toBe(score));

describe("a doubt names its line, passes nothing, and is settled by what it says", () => {
  const names = printed(solutionOf(3), "%F -> %T", { names: ["oak", "ash", "elm"] });
  test.each([
    [
      `${LINES}\n\nCorrected:\n${without(LINES, 6)}`,
      "unfinished",
      { code: "other-list", line: 1, settle: { list: 1 } },
    ],
    [names, "optimal", { code: "guessed-names", line: 1, settle: { pegNames: "oak,ash,elm" } }],
    ["1 2", "optimal", { code: "guessed-numbering", line: 1, settle: { pegBase: 1 } }, { n: 1, to: "B" }],
    [`${LINES}\n\nSo we go on and move disk 3 from C to B.`, "optimal", { code: "skipped-line", line: 9 }],
    [ARROWS.replace("C -> B\n", "C -> B\nswap A and B\n"), "optimal", { code: "skipped-line", line: 4 }],
    [`${LIST}\nA -> B`, "optimal", { code: "skipped-line", line: 2 }],
    [`${LINES}\nMove disk 1 from`, "optimal", { code: "skipped-line", line: 8 }],
    [ARROWS.replace("A -> B", "A -> B -> C"), "optimal", { code: "doubtful-line", line: 2 }],
    [spelled("%F -> %T (3)"), "illegal", { code: "unchecked-numbers", line: 1 }],
  ])("%j", (text, verdict, note, puzzle = { n: 3 }) => {
    const report = outcome(text, puzzle);
    expect(report).toMatchObject({ verdict, solved: false, certain: false, score: 0 });
    expect(report.notes[0]).toMatchObject({ settle: null, ...note });
    if (note.settle) expect(outcome(text, { ...puzzle, ...note.settle }).solved).toBe(true);
  });
});

describe("nothing but a move supplies one", () => {
  test.each([
    ["a goal", `Goal: A -> C\n${without(ARROWS, 0)}`],
    ["a title", `Solving: move 3 disks from A to C\n${without(LINES, 0)}`],
    ["a title in the list's own words", `Carry 3 rings from A to C\n${without(spelled("from %F to %T"), 0)}`],
    ["a title that looks like a prompt", `Hanoi with 3 disks: ${ARROWS}`],
    ["a footer", `${without(spelled("%s: %g -> %u"), 6)}\nTotal: 6 (1 -> 3)`],
    ["a sum", `${without(spelled("%g %u"), 6)}\n1 + 3 = 4`],
    ["a drawing", without(spelled("%g -> %u\n0 0 0\n0 0 0\n0 1 3"), 24)],
  ])("not %s", (_name, text) => expect(outcome(text)).toMatchObject({ solved: false, movesRead: 6 }));

  test.each([
    "2^3 - 1\n= 8 - 1\n= 7",
    "1. Move 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move 2 disks from B to C.",
  ])("%j has no moves", (text) => expect(outcome(text).code).toBe("no-moves"));

  test("a picture is not text", () => expect(outcome("\ufffdPNG\r\n\u001a\n\0\0\0\rIHDR 1 3").code).toBe("not-text"));
});

describe("disks are checked however they are named", () => {
  const named = (pattern, names) => (moves) =>
    moves.map((move) => printed([move], pattern).replace("@", names[move.disk])).join("\n");
  describe.each([
    ["by size", named("Move the @ disk from %F to %T", ["small", "medium", "large"])],
    ["by letter", named("Move disk @ from peg %g to peg %u", "ABC")],
    ["in a column", (moves) => `disk,from,to\n${named("@,%F,%T", ["small", "medium", "large"])(moves)}`],
    ["after the move", named("%F -> %T [@]", "123")],
    ["as a field", (moves) => printed(moves, "turn=%s piece=%d src=%g dst=%u")],
    ["by letter, with no source", named("Move disk @ to peg %u", "abc")],
    ["before a word for them", named("Move @ disk from %F to %T", "123")],
    ["with no source", named("Move disk @ to %T", "123")],
    ["by size, with no source", named("Move @ disk to %T", ["small", "medium", "large"])],
  ])("%s", (_name, write) => {
    const moves = solutionOf(3);
    test("a right list passes", () =>
      expect(outcome(write(moves))).toMatchObject({ verdict: "optimal", solved: true }));
    test("a wrong disk does not pass", () => {
      expect(outcome(write(moves.with(5, { ...moves[5], disk: 0, to: 0 }))).solved).toBe(false);
      expect(outcome(write(moves.with(5, { ...moves[5], disk: 0 }))).solved).toBe(false);
    });
  });

  test.each([
    ["by colour", named("Move the @ disk from %F to %T", ["red", "green", "blue"])],
    ["in words", named("Move disk @ from %F to %T", ["one", "two", "three"])],
  ])("%s, they are not checked, so even a right list is doubted", (_name, write) => {
    expect(outcome(write(solutionOf(3)))).toMatchObject({ solved: false, notes: [{ code: "unchecked-numbers" }] });
  });

  test("counted from the largest, they are a doubted failure", () => {
    const text = named("Move disk @ from %F to %T", "321")(solutionOf(3));
    expect(outcome(text)).toMatchObject({ verdict: "illegal", certain: false });
  });
});

describe("a list that is spoilt after its verdict is certain", () => {
  const wrong = without(LINES, 2);
  test.each(["Move", "Move dis", "Move disk 1", "Move disk 1 from A", "Move disk 1 from A to"])(
    "may stop at %j",
    (end) => {
      const expected = { verdict: "unfinished", movesRead: 6, certain: true, read: { cut: true } };
      expect(outcome(`${without(LINES, 6)}\n${end}`)).toMatchObject(expected);
    },
  );

  test("may be garbled after its first illegal move, but not before", () => {
    const garbled = (line) => wrong.split("\n").with(line, "Move disk 1 fr to B om").join("\n");
    expect(outcome(garbled(4))).toMatchObject({ verdict: "illegal", legalMoves: 2, certain: true });
    expect(outcome(garbled(1))).toMatchObject({ solved: false, certain: false });
  });
});

test.each([
  ["a heading that repeats each move", spelled(`**Stage %s: Move a disk from %F to %T**\n%s. ${SENTENCE}\n`)],
  ["columns for the pegs", `move_id,from_peg,to_peg,peg0,peg1,peg2\n${spelled('%s,%f,%t,"%a","%b","%c"')}`],
  ["a drawing in digits after each move", spelled("%g -> %u\n1 0 0\n2 0 0\n3 0 0")],
  ["the target first", spelled("Peg %T receives disk %d from peg %F")],
  [
    "a legend before it",
    `Target: rightmost\n\n${printed(solutionOf(3), SENTENCE, { names: ["Source", "Helper", "Target"] })}`,
  ],
  ["a prompt that could be prose", `How many disks would you like (e.g. 3)? ${ARROWS}`],
  ["a prompt and a board on its first line", `Enter n: ${spelled(`${SENTENCE} (A: [%a], B: [%b], C: [%c])`)}`],
  ["a reason on a move's line", LINES.replace("disk 3 from A to C", "disk 3 from A to C so we can use it later")],
  ["its disks in remarks", spelled("%F -> %T (size %d)")],
  ["a drawing in letters", spelled("Top piece of %F goes to %T\n b   .   .\n c   .   a")],
  ["keycaps for steps", spelled("%s\ufe0f\u20e3 Disk %d ➡️ %T")],
  ["no sources, in one paragraph", spelled("Then put disk %d on peg %T.", " ")],
  ["an unknown word for the middle", printed(solutionOf(3), SENTENCE, { names: ["left", "keskus", "right"] })],
  [
    "the same list on one line before it",
    `${spelled("%F -> %T", ", ")}\n\nIn detail:\n\n${spelled(`%s. ${SENTENCE}`)}`,
  ],
  ["a fence that opens on the first move", `\`\`\`${ARROWS}\n${fenced("")}`],
])("a right list with %s passes", (_name, text) => {
  expect(outcome(text)).toMatchObject({ verdict: "optimal", solved: true, movesRead: 7 });
});

test.each([
  ["runs for each size", [1, 2, 3].map((n) => printed(solutionOf(n), "%F %T")).join("\n\n")],
  ["calls between its moves", spelled(`H(%d, %F, %T, %V)\n  ${SENTENCE}`)],
  ["a prompt in front of its first move", `n = ${spelled("%g %u")}`],
  ["a drawing over the pegs' names", spelled("Ring %d hops from %F to %T\nooooooo  ooo  ooooo\nA\tB\tC")],
])("a right list with %s, which may hold moves too, is doubted", (_name, text) => {
  expect(outcome(text)).toMatchObject({ verdict: "optimal", certain: false, movesRead: 7 });
});

test.each([
  ["runs that only their step numbers part", [2, 3].map((n) => printed(solutionOf(n), "%s. %F -> %T")).join("\n")],
  ["drawings that have the pegs' letters", spelled(`**${SENTENCE}**\n 1   |   |\n 3   2   |\n-----------\n A   B   C`)],
  ["a count of one disk in each move", spelled("Move 1 disk from %F to %T")],
  ["a move that is struck out", LINES.replace("\n", "\n~~Move disk 1 from C to A~~\n")],
  ["a prompt that is answered with numbers", `Disks, source and target? 3 1 3\n${spelled("%g %u")}`],
  ["captions over drawings in digits", spelled("Disk %d goes from %F to %T:\n|\t|\t|\n3\t2\t1\n")],
  ["a title as a prompt", `Tower of Hanoi: ${ARROWS}`],
  ["numbers before it", `12:30\n1,023\n${spelled("%g %u")}`],
  ["a quotation after it", `${LINES}\n\nThe key is step 4:\nMove disk 3 from A to C`],
  ["a table of something else after it", `|from|to|\n|--|--|\n${spelled("|%f|%t|")}\n\n|peg|disks|\n|--|--|\n|2|1|`],
])("a right list with %s may be doubted or refused, but is no certain failure", (_name, text) => {
  expect(outcome(text)).not.toMatchObject({ solved: false, certain: true });
});

test.each([
  ["a later list that lacks a move", `${LINES}\n\nHere it is in this format:\n${LIST.replace("[3,0,2],", "")}`],
  ["a later list that stops short", `${LINES}\n\nNote the list:\n${without(LINES, 6)}`],
  ["one more numbered step", `${spelled(`%s. ${SENTENCE}`)}\n8. Move disk 1 to B`],
  ["one more move in other words", `${ARROWS}\nThen the top of C is carried over to A`],
  ["a last step that moves two disks", `${spelled(`%s. ${SENTENCE}`)}\n8. Move disks 1 and 2 from C to B`],
  ["a wrong disk in a remark", spelled("%F -> %T (size %d)").replace("size 3", "size 2")],
  ["a wrong disk in a comment", spelled("%F -> %T  # disk %d").replace("disk 3", "disk 2")],
  ["an empty answer after it", `moves = ${LIST}\nSo:\nmoves = []`],
  ["`disk None` in every line", spelled("Move disk None from %F to %T")],
  ["`disk None` in one line", LINES.replace("disk 3", "disk None")],
  ["`n/a` for a disk in a table", `disk,from,to\n${spelled("%d,%F,%T").replace("1", "n/a")}`],
  ["a numbered step that moves a disk back", `${spelled(`%s. ${SENTENCE}`)}\n8. Move it back to A`],
  ["a correction after it", `${LINES}\n\nCorrection: the last move should go to B.`],
  ["a corrected step after it", `${spelled(`%s. ${SENTENCE}`)}\n\nWait, step 4 should be A to B.`],
  ["later lines", `${LIST}\nMy answer:\nA B\nA B`],
  ["a move too many", `${LINES}\nDone!\nMove disk 2 from C to A`],
  ["its first move doubled before a remark", `Move disk 1 from A to C\ngood\n${LINES}`],
  ["its first move doubled before a blank line", `Move disk 1 from A to C\n\n${LINES}`],
  ["its last move doubled after a blank line", `${LINES}\n\nMove disk 1 from A to C`],
  ["a stray move in its tags", `<answer>\nMove disk 1 from A to C\n\nNow:\n${LINES}</answer>`],
  ["a thought round it", `[THINK]${LINES}[/THINK]I give up.`],
])("a right list is not passed with %s", (_name, text) => expect(outcome(text).solved ?? false).toBe(false));

test("`read.line` is that of a table's header, or of a list's bracket", () => {
  expect(outcome(`Here:\nfrom,to\n${spelled("%F,%T")}`).read.line).toBe(2);
  expect(outcome(`Here:\n[\n${spelled("[%d,%f,%t],")}\n]`).read.line).toBe(2);
});

test.each([
  ["a target that never changes", solutionOf(3).map((move) => ({ ...move, to: 2 })), 1],
  ["a source that never changes", solutionOf(3).map((move) => ({ ...move, from: 0 })), 2],
])("a program with %s is illegal, in any wording", (_name, moves, legalMoves) => {
  expect(outcome(printed(moves, "Levy %d kulkee %F sitten %T"))).toMatchObject({ verdict: "illegal", legalMoves });
});

test("a last word does not cut a list short, but a last peg does", () => {
  expect(outcome(`${without(ARROWS, 6)}\nDone`).read.cut).toBe(false);
  expect(outcome(`${without(ARROWS, 6)}\nB`).read.cut).toBe(true);
});

test("an answer with no moves is not blamed on the list beside it", () => {
  expect(outcome(`${LINES}\n<answer>I give up</answer>`).message).toMatch(/^No moves were found in the marked answer/);
});
