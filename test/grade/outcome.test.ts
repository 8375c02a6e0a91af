import { expect, test } from "vitest";
import { outcome } from "../support/lists.ts";

// Two disks open on B for the goal C, and on C for the goal B.
test.each([
  ["A B\nB A", 2],
  ["A C\nC A", 1],
])("with any goal, %j ends as near to B as to C, and is judged on its way to C", (text, moveNumber) => {
  expect(outcome(text, { n: 2, to: "any" })).toMatchObject({ remaining: 3n, firstDetour: { moveNumber } });
});
