// A model that only repeats its prompt must earn nothing, even where one move would solve the puzzle.
import { describe, expect, test } from "vitest";
import { check, InputError, puzzles, step } from "../../src/library.ts";
import { allPositions } from "../oracle.ts";

const NOTATIONS = [
  "auto",
  "judge",
  "triples",
  "Move disk {disk} from {from} to {to}",
  "{from}{to}",
  "{disk}{to}",
  "[('{disk}', {to}), ...]",
];

function passes(text, puzzle) {
  try {
    return check(text, puzzle).solved;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

describe.each(["classic", "adjacent", "cyclic"])("under the %s rule", (rule) => {
  test.each(NOTATIONS)("a puzzle's prompt for %s does not pass", (notation) => {
    for (const n of [1, 2, 3]) {
      for (const row of puzzles({ n, rule, notation, distance: 1, count: 12 }))
        expect(passes(row.prompt, row), row.prompt).toBe(false);
    }
  });

  test.each(NOTATIONS)("a turn's prompt for %s plays nothing", (notation) => {
    const illegal = { judge: "1\n1 1", triples: "[[1,0,0]]", "{from}{to}": "AA", "{disk}{to}": "9A" }[notation];
    const replies = ["", "Hm.", illegal ?? (notation.startsWith("[") ? "[('9', A)]" : "Move disk 9 from A to C")];
    for (const from of ["A", ...allPositions(2)]) {
      const puzzle = { n: from.length, from, rule, notation };
      for (const reply of replies) {
        const { prompt } = step(reply, puzzle);
        expect(step(prompt, puzzle).played, prompt).toBe(0);
      }
    }
  });
});
