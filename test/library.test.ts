import { expect, test } from "vitest";
import * as main from "../src/index.ts";
import * as solver from "../src/library.ts";

const { check, firstMove, InputError, solve } = solver;

test("the exports are the ones promised", () => {
  expect(Object.keys(main)).toEqual(["default"]);
  expect(Object.keys(solver).sort()).toEqual([
    "InputError",
    "check",
    "firstMove",
    "puzzles",
    "solve",
    "step",
    "toJson",
  ]);
});

test("there is no move before the first step or after the last", () => {
  const solution = solve({ n: 2 });
  expect([0, 3, 4].map(solution.moveAt)).toEqual([null, { step: 3n, disk: 0, from: 1, to: 2 }, null]);
});

test("a row's own answer is no parameter, but a slip in the parameter is refused", () => {
  for (const answer of ["Move disk 1 from A to C", "AC", 1, [[1, 0, 2]]])
    expect(check("A C", { n: 1, answer }).solved).toBe(true);
  expect(() => check("A C", { n: 1, answer: "markd" })).toThrow("answer must be one of any, marked");
});

test.each([
  ["invalid-number", () => solve({ n: -1 })],
  ["invalid-number", () => solve({ n: 2.5 })],
  ["missing-parameter", () => solve({})],
  ["invalid-position", () => solve({ n: 2, to: 3 })],
  ["out-of-range", () => solve({ n: 2 }).moves(4)],
  ["out-of-range", () => firstMove(2 ** 53)],
  ["peg-required", () => firstMove(3, "011")],
  ["names-need-template", () => check("1 1 3", { n: 1, notation: "judge", pegNames: "3,2,1" })],
  ["invalid-choice", () => check("A C", { n: 1, pegBase: 2 })],
])("bad input %# throws %s", (code, call) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(expect.objectContaining({ code }));
});
