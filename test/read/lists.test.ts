import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fenced, outcome, printed, solutionOf, spelled } from "../support/lists.ts";

const LIST = `[${spelled("[%d,%f,%t]", ",")}]`;

const SAMPLES = [
  ...[
    "%F %T",
    "%F%T",
    "%F->%T",
    "%F → %T",
    "%F,%T",
    "%F to %T",
    "%f -> %t",
    "%g %u",
    "%g-%u",
    "%F => %T",
    "%F --> %T",
    "%f\t%t",
    "%d,%f,%t",
    "%d %g %u",
    "%d : %g -> %u",
    "%s %F %T",
    "%s: %f -> %t",
    "%s,%d,%f,%t",
    "(%f, %t)",
    "('%F', '%T')",
    "[%d, %f, %t],",
    "Move disk %d from Peg %g to Peg %u.",
    "Move disk from %F to %T",
    "Move disk #%d from rod %F to rod %T # why not",
    "Move disk %d from tower %F to tower %T",
    "Move the top disk from %F to %T",
    "Disk %d: %F -> %T",
    "Disk %d moved from %F to %T",
    "Move %F to %T",
    "Move %s: %F → %T",
    "Step %s: Move disk %d from %F to %T",
    "%s. %F -> %T",
    "%s) %F %T",
    "- %F -> %T // fine",
    "* **Move disk %d** (smallest) from peg %f to peg %t",
    "%s. Move disk %d from %f to %t: [[3, 2], [], [1]]",
    "`%F -> %T`",
    "| %s | %d | %F → %T |",
    '"%F","%T",,',
    "  %F  %T  \n",
    "円盤%dを%Fから%Tへ移動",
    "%s手目: 円盤 %d を %F から %T に移動します。",
    "%Fから%Tへ",
    "%Fから%Tへ円盤%dを移動",
    "\u001b[1;32mMove disk from %F to %T\u001b[0m",
    "%F　→　%T",
  ].map((pattern) => ["lines", spelled(pattern)]),
  ...["%F-%T", "%g-%u"].map((pattern) => ["lines", spelled(pattern, " ")]),
  ["lines", `7\n${spelled("%g %u")}`],
  ["lines", spelled("%F %T").replace(/[A-C]/g, (letter) => ({ A: "left", B: "middle", C: "right" })[letter])],
  ["lines", spelled("円盤%dを%gから%uへ").replace(/\d/g, (digit) => "０１２３"[digit])],
  [
    "lines",
    `Move 2 disks from A -> B, then the tower.\nMove disks 1-2 from A to B\n${spelled("%F %T")}\nThat is all, OK`,
  ],
  ["lines", `\`\`\`\n${spelled("%F %T")}\`\`\``],
  ["brackets", `moves = ${LIST}`],
  ["brackets", `[${spelled("(%f, %t)", ", ")}]`],
  ["brackets", `(${spelled("('%F', '%T')", ", ")})`],
  ["brackets", `[${spelled('"%F->%T"', ", ")}]`],
  ["brackets", `[ # moves\n${spelled("  [%d, %f, %t], # [disk, from, to] // ]")}\n]`],
  ["brackets", JSON.stringify({ moves: JSON.parse(LIST) }, null, 2)],
  [
    "brackets",
    JSON.stringify(
      solutionOf(3).map(({ disk, from, to }) => ({ to_peg: to + 1, from_peg: from + 1, disk: disk + 1 })),
      null,
      "\t",
    ),
  ],
  ["table", `disk_id,from_peg,to_peg\n${spelled("%d,%f,%t")}`],
  ["table", `move_id,from,to\n${spelled("%s,%f,%t")}`],
  ["table", `My moves;;\n\n"To";"From";"Disk"\n${spelled('"%T";"%F";"%d"', "\n;;\n")}\nTotal;7;`],
  ["table", `Source\tTarget\tNote\n${spelled("%g.0\t%u.0\t#%s, so far")}`],
  ["table", `from,note,to\n${spelled('%F,"one, two",%T')}`],
  ["table", `from to disk\n${spelled("%f %t %d")}`],
  ["table", `円盤,移動元,移動先\n${spelled("%d,%F,%T")}`],
  [
    "table",
    `| Step | **Disk** | From | To |\n|--|--|--|--|\n${spelled("| %s | Disk %d | Peg %F | Peg %T |")}\n\nDisk 1 cycles A → C → B.`,
  ],
];

describe.each(SAMPLES)("%s: %j", (notation, text) => {
  test("is read whole, in any letter case and with any line ends", () => {
    const forms = [
      text,
      // JSON's keys are known only in lower case.
      /^\[?\s*\{/.test(text) ? text : text.toUpperCase(),
      text.toLowerCase(),
      `${text}\n`.replaceAll("\n", "\r\n"),
      text.replaceAll("\n", "\r"),
    ];
    for (const form of forms)
      expect(outcome(form)).toMatchObject({
        verdict: "optimal",
        solved: true,
        movesRead: 7,
        read: { notation, cut: false },
      });
  });
});

test("a text that curl -d has flattened is no certain failure", () => {
  for (const [, text] of SAMPLES)
    expect(outcome(text.replaceAll("\n", "")), text).not.toMatchObject({ solved: false, certain: true });
});

test("a flattened text without moves is told about --data-binary", () => {
  expect(outcome("A CA BC B").message).toContain("--data-binary");
});

describe("pairs of a disk and a target", () => {
  const lettered = (pattern) => (moves) =>
    `[${moves.map((move) => printed([move], pattern).replace("@", "abc"[move.disk])).join(", ")}]`;
  describe.each([
    ["{disk}{to}", (moves) => printed(moves, "%d%T")],
    ["{disk} -> {to}", (moves) => printed(moves, "%d -> %T")],
    ["[({disk}, '{to}'), ...]", (moves) => `[${printed(moves, "(%d, '%T')", { separator: ", " })}]`],
    ["[('{disk}', {to}), ...]", lettered("('@', %u)")],
  ])("as %s", (notation, write) => {
    const moves = solutionOf(3);
    test.each(["auto", notation])("pass under %s, but not with a covered disk", (read) => {
      expect(outcome(write(moves), { n: 3, notation: read }).solved).toBe(true);
      expect(outcome(write(moves.toSpliced(2, 1)), { n: 3, notation: read })).toMatchObject({
        verdict: "illegal",
        legalMoves: 2,
      });
    });
  });

  test("are not passed for solving the puzzle as sources and targets", () => {
    expect(outcome("[('a', 2), ('a', 3), ('b', 3)]", { n: 2 }).solved).toBe(false);
  });
});

describe("verdicts", () => {
  test.each([
    ["Move disk 1 from Peg 1 to Peg 2.", { n: 1, to: "B" }, { verdict: "optimal", read: { pegBase: 1, diskBase: 1 } }],
    ["A C // my first move", { n: 1 }, { verdict: "optimal" }],
    ["A B\nB C", { n: 1 }, { verdict: "longer", solved: true, legalMoves: 2, shortest: 1n }],
    ["A C\nC B", { n: 1 }, { verdict: "unfinished", firstDetour: { moveNumber: 2, best: null } }],
    ["A C\nA B", { n: 1 }, { verdict: "illegal", solved: false, remaining: 0n }],
    [
      "[[1,0,2],[2,0,1],...]",
      { n: 3 },
      { verdict: "unfinished", legalMoves: 2, firstDetour: null, read: { cut: true } },
    ],
    [
      "[[1,0,2],[2,0,1],[1,2,1],[0,0,2],[1,1,0],[3,1,2]]",
      { n: 3 },
      { firstIllegal: { reason: "wrong-disk", moveNumber: 4, column: 26, text: "[0,0,2]" } },
    ],
    ["[[1,0,2]]", { n: 4 }, { firstDetour: { moveNumber: 1, best: { step: 1n, disk: 0, from: 0, to: 1 } } }],
    ["Nothing to do.", { n: 2, to: 0 }, { verdict: "optimal", movesRead: 0, read: { lists: 0 } }],
    [
      "<think>\r\nA B\r\n</think>\r\n\r\n  A C\r\n  A C",
      { n: 2 },
      { firstIllegal: { line: 6, column: 3 }, read: { line: 5 } },
    ],
  ])("%j for %j", (text, puzzle, expected) => expect(outcome(text, puzzle)).toMatchObject(expected));

  test.each([
    ["A -> X", "no-such-peg", "There is no peg X: the pegs are A, B and C."],
    ["1 3\n1 4", "no-such-peg", "There is no peg 4: the pegs are 1, 2 and 3."],
    ["0 -> -1", "no-such-peg", "There is no peg -1: the pegs are 0, 1 and 2."],
    ["B B", "same-peg", "The move starts and ends on peg B."],
    ["B C", "empty-peg", "Peg B is empty."],
    ["1 3 1", "empty-peg", "Peg 3 is empty."],
    ["1 A C\n3 A C", "wrong-disk", "The top disk on peg A is disk 2, not disk 3."],
    ["1 1 3\n2 1 3", "larger-on-smaller", "Disk 2 from peg 1 is larger than disk 1 on peg 3."],
  ])("%j is %s", (text, reason, detail) => expect(outcome(text).firstIllegal).toMatchObject({ reason, detail }));
});

describe("numbering", () => {
  test("two readings that end apart are refused, until pegBase decides", () => {
    expect(outcome("1 2", { from: "10" }).code).toBe("ambiguous-numbering");
    expect(outcome("1 2", { from: "10", pegBase: 0 }).position).toBe("20");
    expect(outcome("1 2", { from: "10", pegBase: 1 }).position).toBe("11");
  });

  test("our own formats count from 0, however they are laid out", () => {
    const move = { step: "1", disk: 1, from: 1, to: 2 };
    for (const text of ["[[0],[],[1]] (1 -> 2)", JSON.stringify(move), JSON.stringify([move], null, 2)]) {
      expect(outcome(text, { from: "10" })).toMatchObject({ position: "20", read: { pegBase: 0 } });
    }
  });

  test("diskBase overrides", () => {
    expect(outcome(LIST, { n: 3, diskBase: 0 }).firstIllegal).toMatchObject({ moveNumber: 1, reason: "wrong-disk" });
  });

  test("leading numbers are steps only when they run through three or more moves", () => {
    expect(outcome("1 A C\n2 A B\n3 C B").read.diskBase).toBeNull();
    expect(outcome("1 A C\n2 A B").read.diskBase).toBe(1);
    expect(outcome("1 A C\n2 A B\n3 C B\n3 A C").firstIllegal.moveNumber).toBe(3);
  });
});

describe("which list counts", () => {
  test.each([
    ["the last of several", `[[1,0,1]]\nNo, again:\n${LIST}`, 2],
    ["a fenced block after a bracketed list", `[[1,0,1]]\n${fenced(spelled("%F %T"))}`, 2],
    ["not pegs", `${LIST}\nNow [[],[],[3,2,1]].`, 1],
    ["not a think block", `<think>[[1,0,1]]</think>${LIST}\n<think>\n[[1,0,1]]`, 1],
    ["not thoughts whose opening tag is missing", `A B\n</think>\n${spelled("%F %T")}`, 1],
    [
      "not a program",
      `${spelled("%F %T")}\n\n${fenced("def f(n, source, target) -> list:\n  return [[1, source, target]]")}`,
      1,
    ],
    ["not an aside", `${LIST}\nThe first moves ([1,0,2], [2,0,1]) free disk 3.`, 1],
    ["not a block that outlines a plan", `${LIST}\n${fenced("Move 2 disks from A to B\nMove disk 3 from A to C")}`, 1],
  ])("%s", (_name, text, lists) =>
    expect(outcome(text)).toMatchObject({ verdict: "optimal", solved: true, read: { lists } }),
  );
});

test.each([
  "[[1,0,2],[2,0,1],[1,2",
  "[[1,0,2],[2,0,1]\n\nThat is the pattern [1].",
  "[[1,0,2],[2,0,1], … (4 more), [1,0,2]]",
  "[[1,0,2],[2,0,1],[...],[1,0,2]]",
  "A C\nA B\n...\nA C",
  "disk,from,to\n1,0,2\n2,0,1\n1,2",
  "disk,from,to\n1,0,2\n2,0,1\n1,2,",
  "disk,from,to\n1,0,2\n2,0,1\n... (5 more)\n1,0,2",
])("%j is cut short, and keeps its whole moves", (text) => {
  expect(outcome(text)).toMatchObject({ verdict: "unfinished", movesRead: 2, legalMoves: 2, read: { cut: true } });
});

test.each([
  ...[
    "A -> B -> C",
    "A ->",
    "AX",
    "x b",
    "Move disk 2 somewhere",
    "1 2 3 1 2",
    "Move disk 2 from A to B (C -> B)",
    "円盤2をAから",
    "2 A X",
    "Move disk 2 from the tower to B",
    "Next it wanders from C over to A",
    '{"step":"2","disk":null,"from":0,"to":1}',
  ].map((line) => [line, spelled("%F %T").replace("\n", `\n${line}\n`)]),
  ...["[2,0]", "[2,0,1,1]", "[1,?,2]", "then [2,0,1]"].map((item) => [item, LIST.replace("],", `],\n${item},\n`)]),
  ...["1,0", "1,0,", "1,0,??", "#REF!,0,2", "1,0,2,2,0,1"].map((row) => [
    row,
    `disk,from,to\n${spelled("%d,%f,%t").replace("\n", `\n${row}\n`)}`,
  ]),
])("a right list does not pass with %j among its moves", (_line, text) => {
  expect(outcome(text).solved ?? false).toBe(false);
});

test.each([
  ["moves[3] = [3,0,1]", false],
  ["Plus one more: [1,2,0]", false],
  ["The last one is really (1, 0, 1).", false],
  ["Remove the fourth move.", false],
  ["Delete line 4.", false],
  ["Each move is [disk, from, to], and the last peg ends as [3, 2, 1].", true],
  ["After the last step, the puzzle is solved.", true],
])("a right list and then %j is solved: %s", (remark, solved) => {
  expect(outcome(`${LIST}\n\n${remark}`)).toMatchObject({ verdict: "optimal", solved });
});

test.each(["Error: $&", "$& (failed)", "$& twice"])("a move that is written as %j is doubted", (marked) => {
  const text = spelled("Move disk %d from %F to %T").replace(/.*disk 3.*/, marked);
  expect(outcome(text)).toMatchObject({ solved: false, certain: false });
});

test.each(["", "I cannot list them all.", "[[3,2,1],[],[]]", "7", "disk,from,to\n"])("%j has no moves", (text) => {
  expect(outcome(text)).toMatchObject({ code: "no-moves", message: expect.stringContaining('"A C"') });
});

test("bytes are decoded strictly", () => {
  const bytes = Uint8Array.of(0x43, 0x81, 0xa9, 0x41);
  expect(outcome(bytes, { n: 1 }).code).toBe("wrong-encoding");
  expect(outcome(bytes, { n: 1, encoding: "shift_jis" }).solved).toBe(true);
  expect(
    outcome(Uint8Array.of(0x41, 0x96, 0x3e, 0x43, 0x0a, 0x43, 0x96, 0x3e, 0x43), { n: 1, encoding: "windows-1252" })
      .firstIllegal.text,
  ).toBe("C–>C");
});

test("any text gets a report or a refusal, and never a crash", async () => {
  const pieces = [
    ..."[](){}\"',;|#*`\n\n\n\r \t0123ABCx.…→、（［\ud83d",
    "```",
    "//",
    "/*",
    "<think>",
    "</think>",
    "<answer>",
    "Final answer:",
    "(move d1 d2 peg3)",
    "[3,2,1] [] []",
    "->",
    "from",
    "to",
    "disk",
    "Move disk ",
    "[1,0,2]",
    "from,to\n",
    "...",
    "9".repeat(400),
  ];
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: "max" }).map((parts) => parts.join(""));
  const damaged = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.nat(200), fc.nat(5), fc.constantFrom("", ...pieces))
    .map(([[, text], at, gap, piece]) => text.slice(0, at) + piece + text.slice(at + gap));
  await fc.assert(
    fc.property(fc.oneof(soup, damaged, fc.string({ unit: "binary" })), (text) => {
      const { code, verdict } = outcome(text, { n: 3, explain: "on" });
      expect(code ?? verdict).toMatch(
        /^(optimal|longer|unfinished|illegal|no-moves|unreadable-line|ambiguous-|not-text)/,
      );
    }),
    { numRuns: 1500 },
  );
});

test.each(["[", " ", "(", "<think>", "1", "1 ", "-", '"', "#", "`"])(
  "a run of 200,000 %j overflows nothing",
  (unit) => {
    // Blanks leave the one move alone. Any other run is a row that is too long, or too many marks.
    const expected = unit === " " ? { legalMoves: 1 } : { code: "too-irregular" };
    for (const head of ["A C\n", "[[1,0,2],", "from,to\n0,2\n"])
      expect(outcome(head + unit.repeat(200_000)), head).toMatchObject(expected);
  },
);
