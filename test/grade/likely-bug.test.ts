import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../../src/library.ts";
import { correctedProgram } from "../../src/page/check/program.ts";
import { printedBy } from "../support/python.ts";

// Programs as pupils write them. Pegs are passed as source, spare, target: not in the order that the product uses.
const RIGHT = { top: "svt", first: "stv", second: "vst", print: "st", basePrint: "st", stopsAt: 0, order: "between" };

function run(n, change, pegs = { s: "A", v: "B", t: "C" }) {
  const program = { ...RIGHT, ...change };
  const moves = [];
  const hanoi = (n, s, v, t) => {
    const pick = (roles) => [...roles].map((role) => ({ s, v, t })[role]);
    const say = (roles) => moves.push([n, ...pick(roles)]);
    if (n === program.stopsAt && program.basePrints) say(program.basePrint);
    if (n === (program.returnsAt ?? program.stopsAt)) return;
    if (program.order === "before") say(program.print);
    hanoi(n - 1, ...pick(program.first));
    if (program.order === "between") say(program.print);
    hanoi(n - 1, ...pick(program.second));
    if (program.order === "after") say(program.print);
  };
  hanoi(n, ...[...program.top].map((role) => pegs[role]));
  return moves;
}

const AT_ONE = { stopsAt: 1, basePrints: true };
const others = (right) => ["svt", "stv", "vst", "vts", "tsv", "tvs"].filter((order) => order !== right);
const PAIRS = ["sv", "vs", "vt", "tv", "ts", "ss", "vv", "tt"];
const AT_EITHER = [
  ...others(RIGHT.top).map((top) => ["top-call", { top }]),
  ...others(RIGHT.first).map((first) => ["first-call", { first }]),
  ...others(RIGHT.second).map((second) => ["second-call", { second }]),
  ...others(RIGHT.first).flatMap((first) => others(RIGHT.second).map((second) => ["both-calls", { first, second }])),
  ...PAIRS.map((print) => ["printed-pegs", { print, basePrint: print }]),
  ["order", { order: "before" }],
  ["order", { order: "after" }],
];
const SLIPS = [
  ...AT_EITHER,
  ...AT_EITHER.map(([bug, change]) => [bug, { ...change, ...AT_ONE }]),
  ...PAIRS.flatMap((pair) => [{ print: pair }, { basePrint: pair }]).map((one) => [
    "printed-pegs",
    { ...one, ...AT_ONE },
  ]),
  ["base-case", { ...AT_ONE, returnsAt: 0 }],
];

const sentences = (moves) => moves.map(([disk, from, to]) => `Move disk ${disk} from ${from} to ${to}`).join("\n");
const arrows = (moves) => moves.map(([, from, to]) => `${from} -> ${to}`).join("\n");
const noteOn = (text, puzzle) => check(text, puzzle).notes.find(({ code }) => code === "likely-bug");

describe.each(Object.entries({ sentences, arrows }))("in %s", (_, write) => {
  test.each([3, 4, 5])("every slip is named for %i disks", (n) => {
    expect(SLIPS.map(([, change]) => [noteOn(write(run(n, change)), { n })?.bug, change])).toEqual(SLIPS);
  });

  test("a list that is spoilt at random gets no note", async () => {
    const peg = fc.constantFrom("A", "B", "C");
    const edit = fc.tuple(fc.nat(), fc.constantFrom("change", "drop", "insert"), peg, peg);
    await fc.assert(
      fc.property(fc.integer({ min: 4, max: 6 }), fc.array(edit, { minLength: 1, maxLength: 3 }), (n, edits) => {
        const moves = run(n, {});
        for (const [place, kind, from, to] of edits) {
          const at = place % moves.length;
          moves.splice(at, kind === "insert" ? 0 : 1, ...(kind === "drop" ? [] : [[moves[at][0], from, to]]));
        }
        expect(noteOn(write(moves), { n, pegNames: "A,B,C" })).toBeUndefined();
      }),
    );
  });
});

test.each([
  [
    { top: "stv" },
    "The recursion is right, but the outermost call seems to move the tower from A to B. Pass A as the source, C as the target and B as the spare.",
  ],
  [
    { first: "svt" },
    "The first recursive call seems to move the smaller disks from the source to the target. Reorder its pegs so that they go from the source to the spare, by way of the target.",
  ],
  [
    { ...AT_ONE, basePrint: "sv" },
    "The print statement in the base case seems to name a move from the source to the spare. Make it print the source and then the target.",
  ],
  [{ order: "after" }, "The move seems to be printed after both recursive calls. Print it between them."],
])("%j is told what to change", (change, detail) =>
  expect(noteOn(sentences(run(3, change)), { n: 3 }).detail).toBe(detail),
);

test("a right list for another size names both of its causes, and no bug", () => {
  for (const [text, n] of [
    [arrows(run(4, { stopsAt: 1 })), 3],
    [sentences(run(4, { stopsAt: -1 })), 5],
    [sentences(run(3, {})), 3],
  ]) {
    const detail = expect.stringMatching(/has fixed another n, or its base case is off by one/);
    expect(check(text, { n: 4 }).notes).toEqual([{ code: "other-size", n, detail }]);
  }
  // Disks 2 to 4 are no right list for any size.
  expect(noteOn(sentences(run(4, { stopsAt: 1 })), { n: 4 }).slip).toEqual({ base: "silent" });
});

test("another size is named with one mistake in the list too, but not with two", () => {
  const moves = run(4, {});
  const sizeIn = (some) => check(arrows(some), { n: 3 }).notes.find(({ code }) => code === "other-size")?.n;
  expect([moves.toSpliced(5, 1), moves.with(9, [1, "A", "B"]), moves.toSpliced(2, 0, moves[2])].map(sizeIn)).toEqual([
    4, 4, 4,
  ]);
  expect(sizeIn(moves.with(1, [1, "C", "A"]).with(9, [1, "A", "B"]))).toBeUndefined();
});

test("one move is too little to name a bug", () => {
  expect(noteOn("Move disk 2 from A to C", { n: 2 })).toBeUndefined();
});

test("a list that two slips print gets no note", () => {
  expect(noteOn("Move disk 1 from A to B", { n: 1 })).toBeUndefined();
  const [calls, print] = [run(2, { first: "svt", second: "vts" }), run(2, { ...AT_ONE, basePrint: "sv" })];
  expect(calls).toEqual(print);
  expect(noteOn(sentences(calls), { n: 2 })).toBeUndefined();
});

test("the disks that a list names must match too", () => {
  const moves = run(3, { second: "svt" });
  expect(noteOn(sentences(moves.map(([disk, ...pegs]) => [disk - 1, ...pegs])), { n: 3 }).bug).toBe("second-call");
  expect(noteOn(sentences(moves.with(6, [2, ...moves[6].slice(1)])), { n: 3 })).toBeUndefined();
  for (const n of [2, 4]) expect(noteOn(sentences(run(n, {})), { n: 3 })).toBeUndefined();
});

test("the slip is found between any two pegs, and under to=any", () => {
  const text = sentences(run(4, { second: "svt" }, { s: "C", v: "B", t: "A" }));
  for (const to of ["A", "any"]) {
    expect(noteOn(text, { n: 4, from: "C", to })).toMatchObject({ bug: "second-call", pegs: { source: 2, target: 0 } });
  }
});

test("other puzzles than the textbook's get no note", () => {
  const text = sentences(run(3, { first: "svt" }));
  for (const puzzle of [{ n: 3, pegs: 4 }, { n: 3, rule: "cyclic" }, { from: "001" }, { n: 1000 }]) {
    expect(noteOn(text, puzzle)).toBeUndefined();
  }
});

test("the listing with the slip prints the pupil's list, and the fixed one the solution", () => {
  for (const [, change] of SLIPS) {
    const moves = run(4, change);
    const lines = correctedProgram(noteOn(sentences(moves), { n: 4 }), 4, ["A", "B", "C"]);
    const [slipped, fixed] = ["fix", "slip"].map((other) => lines.filter(({ kind }) => kind !== other));
    expect([slipped, fixed].map((each) => printedBy(each.map(({ code }) => code)))).toEqual(
      [moves, run(4, {})].map((all) => all.map((move) => move.join(" "))),
    );
    // Every call names its parameters, so the fix holds for a pupil who has them in another order.
    for (const { code } of lines.slice(1))
      if (code.includes("hanoi(")) expect(code).toMatch(/source=.*target=.*spare=/);
    // A missing line is marked only in the fix, and a surplus one only in the slip.
    const marked = [slipped, fixed].map((each) => each.filter(({ kind }) => kind !== "same").length);
    expect([1, 2]).toContain(Math.max(...marked));
  }
});
