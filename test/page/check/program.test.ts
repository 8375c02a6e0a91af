import { expect, test } from "vitest";
import { correctedProgram } from "../../../src/page/check/program.ts";
import { recursion } from "../../oracle.ts";
import { printedBy } from "../../support/python.ts";

// What each slip prints for two disks, worked out from its description.
test.each([
  [{ top: ["source", "spare", "target"] }, "1 A C, 2 A B, 1 C B"],
  [{ first: ["source", "target", "spare"] }, "1 A C, 2 A C, 1 B C"],
  [{ second: ["spare", "source", "target"] }, "1 A B, 2 A C, 1 B A"],
  [{ first: ["target", "spare", "source"], second: ["source", "target", "spare"] }, "1 C B, 2 A C, 1 A C"],
  [{ print: ["target", "source"] }, "1 B A, 2 C A, 1 C B"],
  [{ print: ["source", "spare"], onlyIn: "base-case" }, "1 A C, 2 A C, 1 B A"],
  [{ print: ["source", "spare"], onlyIn: "recursive-case" }, "1 A B, 2 A B, 1 B C"],
  [{ base: "silent" }, "2 A C"],
  [{ base: "late" }, "0 A C, 1 A B, 0 C B, 2 A C, 0 B A, 1 B C, 0 A C"],
  [{ base: "no-return" }, "1 A B, 1 A B, 2 A C, 1 B C, 1 B C"],
  [{ order: "before" }, "2 A C, 1 A B, 1 B C"],
  [{ order: "after" }, "1 A B, 1 B C, 2 A C"],
])("the program for %j prints the pupil's moves, and with its fix the solution", (slip, wrong) => {
  const without = (kind, disks) =>
    correctedProgram({ slip, pegs: { source: 0, target: 2, spare: 1 } }, disks, ["A", "B", "C"])
      .filter((line) => line.kind !== kind)
      .map(({ code }) => code);
  expect(printedBy(without("fix", 2)).join(", ")).toBe(wrong);
  const solution = [...recursion(4, 0, 2)].map(({ disk, from, to }) => `${disk + 1} ${"ABC"[from]} ${"ABC"[to]}`);
  expect(printedBy(without("slip", 4))).toEqual(solution);
});
