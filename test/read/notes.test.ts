import { describe, expect, test } from "vitest";
import { recursion } from "../oracle.ts";
import { outcome, printed, solutionOf, spelled } from "../support/lists.ts";

const SENTENCE = "Move disk %d from %F to %T";
const TO_MIDDLE = printed([...recursion(3, 0, 1)], SENTENCE);
const named = (names, moves = solutionOf(3)) => printed(moves, "%F -> %T", { names });

describe("notes", () => {
  test.each([
    [printed(solutionOf(4), SENTENCE), "illegal", { code: "other-size", n: 4 }],
    [printed(solutionOf(5), "%F %T"), "illegal", { code: "other-size", n: 5 }],
    [printed(solutionOf(2), "%F %T"), "unfinished", { code: "other-size", n: 2 }],
    [TO_MIDDLE, "unfinished", { code: "other-goal", peg: 1 }],
    [`8\n${spelled("%g %u")}`, "optimal", { code: "wrong-count", line: 1 }],
    [`\n7.0\n${spelled("%g %u")}`, "optimal", { code: "wrong-count", line: 2 }],
    [named(["oak", "ash", "elm"]), "optimal", { code: "guessed-names" }],
    [`From A to C:\n${spelled("%F %T")}`, "optimal", { code: "skipped-line", line: 1 }],
    [`${spelled(SENTENCE)}\nThat leaves B beside C.`, "optimal", { code: "skipped-line", line: 8 }],
  ])("%j", (text, verdict, note) => {
    const report = outcome(text);
    expect(report.verdict).toBe(verdict);
    expect(report.notes.filter(({ code }) => code !== "likely-bug")).toMatchObject([
      { ...note, detail: expect.any(String) },
    ]);
  });

  test.each([
    ["a right first move", solutionOf(3).slice(0, 1), 3],
    ["any other right beginning", solutionOf(5).slice(0, 7), 5],
    ["a list that lacks its largest disk", solutionOf(3).toSpliced(3, 1), 3],
    ["a list with one wild disk", solutionOf(3).with(3, { disk: 8, from: 0, to: 2 }), 3],
  ])("%s is not said to be for another size", (_name, moves, n) => {
    const { solved, notes } = outcome(printed(moves, SENTENCE), { n });
    expect(solved).toBe(false);
    expect(notes.map(({ code }) => code)).not.toContain("other-size");
  });

  test.each([
    `7\n${spelled("%g %u")}`,
    `3\n${spelled(SENTENCE)}`,
    `# Tower of Hanoi ?n=3&from=1&to=0&hints=1\n${spelled(SENTENCE)}`,
    named(["source", "spare", "target"]),
  ])("%j has none", (text) => expect(outcome(text)).toMatchObject({ verdict: "optimal", notes: [] }));
});

describe("to=any", () => {
  test.each([
    [TO_MIDDLE, { n: 3 }, { verdict: "optimal", position: "111" }],
    [spelled(SENTENCE), { n: 3 }, { verdict: "optimal", position: "222" }],
    ["A B\nB A", { n: 1 }, { verdict: "unfinished", remaining: 1n }],
    ["A B\nA C", { n: 3 }, { verdict: "unfinished", remaining: 5n, firstDetour: null }],
    ["C A", { n: 1, from: "C" }, { verdict: "optimal" }],
    ["A B", { n: 1, pegs: 4 }, { verdict: "optimal" }],
    ["B A", { from: "01" }, { verdict: "optimal", position: "00" }],
  ])("%j for %j", (text, puzzle, expected) => expect(outcome(text, { ...puzzle, to: "any" })).toMatchObject(expected));
});

describe("peg names", () => {
  test.each([
    ["ABC", null],
    ["LMR", ["L", "M", "R"]],
    [
      ["Left", "Mid", "Right"],
      ["Left", "Mid", "Right"],
    ],
    [
      ["oak", "ash", "elm"],
      ["oak", "ash", "elm"],
    ],
  ])("%j are reported as %j", (names, pegNames) => expect(outcome(named(names)).read.pegNames).toEqual(pegNames));

  test("a series keeps its order, and role words their role", () => {
    expect(outcome(named("LRM"))).toMatchObject({ verdict: "unfinished", position: "111" });
    expect(outcome(named(["source", "dest", "aux"]))).toMatchObject({ verdict: "unfinished", position: "111" });
    expect(outcome(named("SAD"), { n: 3, from: "C", to: "B" })).toMatchObject({
      verdict: "optimal",
      read: { pegNames: ["A", "D", "S"] },
    });
  });

  test("a guess repairs nothing", () => {
    expect(outcome("B A\nC A\nC B", { n: 2 })).toMatchObject({ verdict: "illegal", legalMoves: 0 });
    expect(outcome("A -> X\nA -> C\nX -> C", { n: 2 }).firstIllegal).toMatchObject({
      moveNumber: 1,
      reason: "no-such-peg",
    });
    const stray = named(["oak", "ash", "elm"]).replace(/elm$/, "yew");
    expect(outcome(stray).verdict).toBe("illegal");
    expect(outcome(stray, { n: 3, pegNames: "oak,ash,elm" }).firstIllegal).toMatchObject({
      moveNumber: 7,
      detail: "There is no peg yew: the pegs are oak, ash and elm.",
    });
  });

  test("from a mixed position, unknown names need pegNames", () => {
    const text = named(["oak", "ash", "elm"], solutionOf(3).slice(1));
    expect(outcome(text, { from: "002" }).code).toBe("ambiguous-names");
    expect(outcome(text, { from: "002", pegNames: ["oak", "ash", "elm"] })).toMatchObject({
      verdict: "optimal",
      solved: true,
    });
  });

  test.each([
    ["Big Oak", "Old Ash", "Elm"],
    ["C", "B", "A"],
    ["10", "20", "30"],
    ["start", "to", "disk"],
    ["東", "西", "南"],
  ])("pegNames=%s,%s,%s", (...names) => {
    for (const n of [1, 3]) {
      const report = outcome(named(names, solutionOf(n)), { n, pegNames: names.join(", ") });
      expect(report).toMatchObject({ verdict: "optimal", notes: [], read: { pegNames: names, pegBase: null } });
    }
  });

  test.each(["Move disk %d from %F to %T", "%F %T"])("names that share words are told apart in %j", (pattern) => {
    const names = ["Old Oak", "Old Oak Stump", "Young Oak"];
    const graded = (moves) => outcome(printed(moves, pattern, { names }), { n: 3, pegNames: names.join() });
    expect(graded(solutionOf(3)).solved).toBe(true);
    expect(graded([...recursion(3, 0, 1)])).toMatchObject({ verdict: "unfinished", position: "111" });
  });

  test.each(["a,b", "a,b,c,d", "a,A,b", "a,,b"])("pegNames=%s is refused", (pegNames) => {
    expect(outcome("A C", { n: 1, pegNames }).code).toBe("invalid-names");
  });
});

test.each([
  ["[[1,1,2],[2,0,1],[1,2,1],[3,0,2],[1,1,0],[2,1,2],[1,0,2]]", "Peg 1 is empty."],
  [spelled(SENTENCE).replace("disk 1", "disk 2"), "The top disk on peg A is disk 1, not disk 2."],
  [spelled(SENTENCE).replace("disk 1", "disk 0"), "The top disk on peg A is disk 1, not disk 0."],
  [spelled("Move disk %e from %F to %T").replace("disk 0", "disk 1"), "The top disk on peg A is disk 0, not disk 1."],
  [spelled("%g %u").replace("1 3", "0 2"), "There is no peg 0: the pegs are 1, 2 and 3."],
])("a wrong first move is blamed on move 1, in the list's own numbers: %j", (text, detail) => {
  expect(outcome(text).firstIllegal).toMatchObject({ moveNumber: 1, detail });
});

test("long numbers that differ are never taken for one another", () => {
  const from = `${"0".repeat(899)}${"1".repeat(101)}`;
  for (const pattern of ["Move disk %d from %F to %T", "%d %F %T", "[%d,%f,%t],"]) {
    const moves = [101, 101, 101, 102].map((disk, index) => ({ disk, from: index % 2 ? 2 : 0, to: index % 2 ? 0 : 2 }));
    const text = printed(moves, pattern);
    expect(outcome(pattern.startsWith("[") ? `[${text}]` : text, { from, diskBase: 1 }).firstIllegal).toMatchObject({
      moveNumber: 4,
      reason: "wrong-disk",
    });
  }
});
