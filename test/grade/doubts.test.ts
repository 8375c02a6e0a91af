import { describe, expect, test } from "vitest";
import { DOUBTS_OF_FAILURE } from "../../src/grade/doubts/failure.ts";
import { DOUBTS_OF_READING, DOUBTS_OF_SETTING } from "../../src/grade/doubts/pass.ts";
import { DOUBTFUL_MOVES } from "../../src/grade/doubts/played-rows.ts";
import { HARMLESS_RETRACTIONS } from "../../src/grade/doubts/remarks.ts";
import { HARMLESS_MOVES, IGNORED_ROWS, SUSPECT_ROWS } from "../../src/grade/doubts/unplayed-rows.ts";
import { problemOf } from "../../src/grade/problems.ts";
import { outcome, printed, solutionOf } from "../support/lists.ts";
import { gradeOf, moves, SENTENCE, sentences, testRules, triples } from "../support/rules.ts";

const arrows = (start, end) => moves("%F -> %T", start, end);
const trees = (start, end) => arrows(start, end).replace(/[ABC]/g, (peg) => ({ A: "oak", B: "ash", C: "elm" })[peg]);
const inside = (line, write = sentences) => `${write(0, 3)}\n${line}\n${write(3)}`;
const after = (line, list = sentences()) => `${list}\n\n${line}`;
const TURN = { isTurn: true };

testRules("rows that are ignored", IGNORED_ROWS, {
  board: {
    catches: [inside("Now [3] [2, 1] []"), "solved"],
    leaves: [inside("Now [3] [2, 1]"), "doubted"],
  },
  introduction: {
    catches: [`We want it sent to C.\n\n${sentences()}`, "solved"],
    leaves: [`First it goes to B\n${sentences()}`, "doubted"],
  },
  comment: {
    catches: [`${sentences()} # back to C`, "solved"],
    leaves: [`${sentences()}\nDone.\n# then back to A`, "doubted"],
  },
  count: {
    catches: [`31\n${printed(solutionOf(5), "%g %u")}`, "solved", { n: 5 }],
    leaves: [`13\n${printed(solutionOf(5), "%g %u")}`, "doubted", { n: 5 }],
  },
  method: {
    catches: [after("A recursion also carries things from target to spare."), "solved"],
    leaves: [after("The smallest one then travels from C to A."), "doubted"],
  },
});

testRules("moves that need not be played", HARMLESS_MOVES, {
  title: {
    catches: [`Solving from A to C\n${sentences()}`, "solved"],
    leaves: [`Suppose disk 1 went from A to B\n${arrows()}`, "doubted"],
  },
  heading: {
    catches: [inside("Aim for disk 2, from A to C:"), "solved"],
    leaves: [after("Next we move disk 1 from C to A:"), "doubted"],
  },
  sample: {
    catches: [after(`The opening ${triples(0, 2)} clears the way.`, triples()), "solved"],
    leaves: [after("The opening [[1,0,1],[2,0,2]] clears the way.", triples()), "doubted"],
  },
  quotation: {
    catches: [after("Note that we move disk 3 from A to C only once."), "solved"],
    leaves: [after("Note that we move disk 1 from C to B only once."), "doubted"],
  },
});

testRules("rows that may be a move, or change one", SUSPECT_ROWS, {
  "takes-back": {
    catches: [after("Wait, that is wrong."), "doubted"],
    leaves: [`My first idea was wrong.\n${sentences()}`, "solved"],
  },
  disowns: {
    catches: [after("That does not work."), "doubted"],
    leaves: [after("A larger disk on a smaller one is illegal."), "solved"],
  },
  "unplayed-move": {
    catches: [after("Lastly we shift disk 1 from C to A."), "doubted"],
    leaves: [after("That solves it."), "solved"],
  },
  "odd-row-inside": {
    catches: [inside("Same again"), "doubted"],
    leaves: [sentences().replaceAll("\n", "\nok\n"), "solved"],
  },
  "disk-named-inside": {
    catches: [arrows().replaceAll("\n", "\nlift a disk\n"), "doubted"],
    leaves: [arrows().replaceAll("\n", "\nok\n"), "solved"],
  },
  "other-tuple": {
    catches: [after("Good. All disks rest after (1, 2, 0) as well.", triples()), "doubted"],
    leaves: [after("Good. The last peg ends as [3, 2, 1].", triples()), "solved"],
  },
  "empty-list": {
    catches: [after("moves = []", triples()), "doubted"],
    leaves: [`moves = []\n\n${triples()}`, "solved"],
  },
  "sends-to-peg": {
    catches: [after("Then it goes back to A."), "doubted"],
    leaves: [after("Everything has gone to C."), "solved"],
  },
  "two-pegs": {
    catches: [after("Once more between C and B."), "doubted"],
    leaves: [after("A and B are empty."), "solved"],
  },
  "names-step": {
    catches: [after("Repeat step 2."), "doubted"],
    leaves: [after("Solved at step 7."), "solved"],
  },
  "numbered-like-moves": {
    catches: [`${moves(`%s. ${SENTENCE}`)}\n8. Same again`, "doubted"],
    leaves: [`${moves(`%s. ${SENTENCE}`)}\nDone`, "solved"],
  },
  "worded-like-moves": {
    catches: [`${sentences()}\nMove disk 1 somewhere`, "doubted"],
    leaves: [`${sentences()}\nSeven moves in total`, "solved"],
  },
  "broken-tuple": {
    catches: [`${moves("%d,%f,%t")}\n1,2,0,0\nDone.`, "doubted"],
    leaves: [`${moves("%g %u")}\n7`, "solved"],
  },
});

testRules("words of retraction that take nothing back", HARMLESS_RETRACTIONS, {
  "soft-word": {
    catches: [after("You could use recursion instead."), "solved"],
    leaves: [after("Use B instead."), "doubted"],
  },
  praise: {
    catches: [after("Actually, this is the fewest possible."), "solved"],
    leaves: [after("Actually, this is not the fewest possible."), "doubted"],
  },
  denial: {
    catches: [after("There is no mistake in it."), "solved"],
    leaves: [after("There is a mistake in it."), "doubted"],
  },
  offer: {
    catches: [after("Let me know if anything looks wrong."), "solved"],
    leaves: [after("Something looks wrong."), "doubted"],
  },
});

describe.each(["auto", "triples"])("after a right list under %s", (notation) => {
  test.each([
    "Step 4 is the key move.",
    "Steps 1-3 clear the way.",
    "Sorry for the long reply.",
    "That is actually all.",
  ])("%j takes no pass away", (remark) => expect(gradeOf(after(remark, triples()), { notation })).toBe("solved"));

  test.each([
    ...[
      "\nStep 5 is unnecessary.",
      "\nNix step 4.",
      "\nActually, no.",
      "\nI give up.",
      "\nReverse the order.",
      "\nこれは間違いです。",
    ],
    ...[
      "\nOr rather:\n1,0,2\n2,0,2",
      "\nLast, put the small disk back on peg 0.",
      " * 2",
      "[:-1]",
      " + extra",
      "\nmoves.pop()",
    ],
  ])("%j does", (rest) => {
    expect(gradeOf(`moves = ${triples()}${rest}`, { notation })).toBe(
      notation === "auto" ? "doubted" : "unreadable-line",
    );
  });
});

test.each([
  [
    "a table whose header opens with #",
    `| # | Disk moved | From | To |\n|-|-|-|-|\n${moves("| %s | 1 | %F | %T |")}`,
    "illegal",
  ],
  ["a label that JavaScript has broken", sentences().replace(/Move disk [23]/g, "NaN"), "doubted"],
  [
    "a spare peg that is a number",
    "Shift from 1 to 2 using 3\nShift from 1 to 3 using 2\nShift from 2 to 3 using 1",
    "solved",
    { n: 2 },
  ],
  [
    "triples whose values suggest another order",
    "[[2,1,3],[3,4,1],[1,5,0]]",
    "solved",
    { pegs: 6, from: "415", to: "130" },
  ],
  [
    "a last board that is upside down",
    "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [1, 2]",
    "unreadable-line",
    { n: 2 },
  ],
  ["a letter and a number in brackets", "[('b', 2), ('a', 3)]", "illegal", { n: 2 }],
  ["the other kind of quote", '[("a", 3)]', "solved", { n: 1, notation: "[('{disk}', {to}), ...]" }],
  [
    "the page's own Japanese",
    "円盤1を左端から中央へ\n円盤2を左端から右端へ\n円盤1を中央から右端へ",
    "solved",
    { n: 2 },
  ],
  [
    "Japanese roles",
    "円盤1をスタートから作業用へ\n円盤2をスタートからゴールへ\n円盤1を作業用からゴールへ",
    "solved",
    { n: 2 },
  ],
])("%s", (_name, text, grade, options) => expect(gradeOf(text, options)).toBe(grade));

test("a doubted report names no likely bug", () => {
  const swapped = moves("from %T to %F");
  const codesOf = (text) => outcome(text).notes.map(({ code }) => code);
  expect([codesOf(swapped), codesOf(`${swapped.replace("\n", " (maybe)\n")}`)]).toEqual([
    ["likely-bug"],
    ["doubtful-line"],
  ]);
});

test("every rule whose doubt has no parameter says what to change", () => {
  const rules = [SUSPECT_ROWS, DOUBTFUL_MOVES, DOUBTS_OF_READING, DOUBTS_OF_SETTING, DOUBTS_OF_FAILURE].flatMap(
    Object.keys,
  );
  const settled = [
    "guessed-names",
    "guessed-numbering",
    "earlier-list-fails",
    "stray-beginning",
    "two-lists-in-turn",
    "other-list-solves",
  ];
  // A missed row is reported under the rule that found it.
  expect(new Set(rules.filter((rule) => !problemOf(rule)))).toEqual(new Set([...settled, "missed-row"]));
  expect(outcome(after("Wait, that is wrong.")).notes).toMatchObject([
    { line: 9, detail: expect.stringMatching(/^Line 9 .* take it back\. Delete it/) },
  ]);
});

testRules("moves that may be prose", DOUBTFUL_MOVES, {
  "broken-label": {
    catches: [moves("Move {n} from %F to %T"), "doubted"],
    leaves: [moves("Move from %F to %T"), "solved"],
  },
  hedged: {
    catches: [`${sentences()} (maybe)`, "doubted"],
    leaves: [`${sentences()} (last)`, "solved"],
  },
  "weighed-in-turn": {
    catches: ["Move disk 1 from A to C?", "not played", TURN],
    leaves: ["Move disk 1 from A to C.", "played", TURN],
  },
  "end-of-prompt": {
    catches: [`Wieze z Hanoju ${arrows()}`, "doubted"],
    leaves: [`Wieze z Hanoju ${moves("%d: %F -> %T")}`, "solved"],
  },
  "title-at-edge": {
    catches: ["My puzzle goes from A to C", "doubted", { n: 1 }],
    leaves: ["Move from A to C", "solved", { n: 1 }],
  },
  "extra-value": {
    catches: [`${sentences(0, 6)}\nMove disk 1 from A to C, then to B`, "doubted"],
    leaves: [`${sentences(0, 6)}\nMove disk 1 from A to C, which makes 7`, "solved"],
  },
});

testRules("doubts of a reading", DOUBTS_OF_READING, {
  "guessed-names": {
    catches: [trees(), "doubted"],
    leaves: [trees(), "solved", { pegNames: "oak,ash,elm" }],
  },
  "guessed-numbering": {
    catches: ["1 -> 2", "doubted", { from: "1", to: "2", n: 1 }],
    leaves: ["1 -> 3", "solved", { n: 1 }],
  },
  "unchecked-disk": {
    catches: [moves("Move disk ? from %F to %T"), "doubted"],
    leaves: [sentences(), "solved"],
  },
});

testRules("doubts of what stands around a list", DOUBTS_OF_SETTING, {
  "cut-off": {
    catches: [`${sentences()}\n...`, "doubted"],
    leaves: [`${sentences()}\n---`, "solved"],
  },
  "code-on-list": {
    catches: [`moves = ${triples()}[::-1]`, "doubted"],
    leaves: [`moves = ${triples()}\nprint(moves)`, "solved"],
  },
  "lone-last-move": {
    catches: [`${arrows(0, 6)}\n\nOne disk would need only:\n${arrows(6)}`, "doubted"],
    leaves: [`${arrows(0, 3)}\n\nThe largest:\n${arrows(3, 4)}\n\nThe rest:\n${arrows(4)}`, "solved"],
  },
  "earlier-list-fails": {
    catches: [`${triples(0, 6)}\n\nStep by step:\n${sentences()}`, "doubted"],
    leaves: [`${triples(0, 6)}\n\nThat fails. Step by step:\n${sentences()}`, "solved"],
  },
  "stray-beginning": {
    catches: [`${sentences(3, 4)}\n\n${sentences()}`, "doubted"],
    leaves: [`${sentences()}\n\n${sentences()}`, "solved"],
  },
  "two-lists-in-turn": {
    catches: [`${triples(0, 2)}\n\n${triples(0, 4)}`, "not played", TURN],
    leaves: ["[[1,0,2],[2,0,1]]", "played", TURN],
  },
});

testRules("doubts of a failure", DOUBTS_OF_FAILURE, {
  "other-list-solves": {
    catches: [`${triples()}\n\nOr:\n\n${triples(0, 6)}`, "doubted"],
    leaves: [`${triples(0, 5)}\n\nOr:\n\n${triples(0, 6)}`, "unfinished"],
  },
  "guessed-names": {
    catches: [trees(0, 6), "doubted"],
    leaves: [trees(0, 6), "unfinished", { pegNames: "oak,ash,elm" }],
  },
  "missed-row": {
    catches: [`${sentences(0, 6)}\nThe last one goes to C as well`, "doubted"],
    leaves: [`${sentences(0, 4)}\n${sentences(3)}\nThe last one goes to C as well`, "illegal"],
  },
  "move-in-title": {
    catches: [`All 3 disks ${arrows()}`, "doubted"],
    leaves: [`All 3 disks\n${arrows(1)}`, "illegal"],
  },
  "wrongly-divided": {
    catches: [`${sentences(0, 2)}\n\nOr:\n\n${sentences(0, 4)}`, "doubted"],
    leaves: [`${sentences(0, 2)}\n\nOr:\n\n${sentences(0, 6)}`, "unfinished"],
  },
  "wrongly-joined": {
    catches: [`${moves(`%s. ${SENTENCE}`)}\n\nOnce more\n8. Move disk 1 from A to C`, "doubted"],
    leaves: [`${moves(`%s. ${SENTENCE}`)}\n\nOnce more\n8. Move disk 1 from B to C`, "illegal"],
  },
  "odd-move": {
    catches: [`${sentences(0, 3)}\nSo disk 2 has gone from A to B\n${sentences(3)}`, "doubted"],
    leaves: [`${sentences(0, 3)}\n${sentences(1, 2)}\n${sentences(3)}`, "illegal"],
  },
  "other-order": {
    catches: [moves("(%s, %g, %u)"), "doubted"],
    leaves: [moves("(%s, %g, %u)", 0, 6), "illegal"],
  },
  "constant-disk": {
    catches: [moves("game 1: from %F to %T"), "doubted"],
    leaves: [moves("disk 1: from %F to %T"), "illegal"],
  },
  "disks-count-down": {
    catches: [sentences().replace(/[13]/g, (disk) => 4 - disk), "doubted"],
    leaves: [sentences().replace("1", "2"), "illegal"],
  },
  "source-may-be-disk": {
    catches: [moves("%d -> %u"), "doubted"],
    leaves: [moves("%g -> %u", 0, 6).replace("2 -> 3", "3 -> 2"), "illegal"],
  },
  "disk-may-be-source": {
    catches: [moves("%d%T", 0, 6), "doubted"],
    leaves: [moves("Move disk %d to %T", 0, 6), "unfinished"],
  },
  "nothing-legal": {
    catches: [moves("%T %F"), "doubted"],
    leaves: [moves("from %T to %F"), "illegal"],
  },
  "may-be-drawing": {
    catches: [`${moves("%F %T", 0, 2)}\n\n${moves("%F %T", 2, 4)}\n\n${moves("%F %T", 4, 6)}`, "doubted"],
    leaves: [moves("%F %T", 0, 6), "unfinished"],
  },
  "may-be-example": {
    catches: [`Each line looks like this.\n\n${sentences(0, 1)}`, "doubted"],
    leaves: [sentences(0, 1), "unfinished"],
  },
});

test.each([
  ["This is not the answer.", "doubted"],
  ["That isn't my final answer.", "doubted"],
  ["The real answer is different.", "doubted"],
  ["The correct solution is something else.", "doubted"],
  ["This is the real answer.", "solved"],
  ["This is not the only solution.", "solved"],
  ["For more disks the solution is different.", "solved"],
])("a right list that %j follows is %s", (remark, grade) => expect(gradeOf(after(remark))).toBe(grade));
