// Runs the examples of a table of rules. Each rule has a text that it catches, and one that it leaves alone.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { step } from "../../src/library.ts";
import { outcome, printed, solutionOf } from "./lists.ts";

export const SENTENCE = "Move disk %d from %F to %T";

/** Some of the seven moves that solve three disks, each in a pattern of `printed`. */
export const moves = (pattern, start = 0, end = 7) =>
  printed(solutionOf(3), pattern).split("\n").slice(start, end).join("\n");
export const sentences = (start, end) => moves(SENTENCE, start, end);
export const triples = (start, end) => `[${moves("[%d,%f,%t]", start, end).replaceAll("\n", ",")}]`;

/** `solved`, `doubted`, a certain verdict or a refusal's code. For a turn, `played` or `not played`. */
export function gradeOf(text, { isTurn, ...options } = {}) {
  if (isTurn) return step(text, { n: 3, ...options }).error ? "not played" : "played";
  const report = outcome(text, { ...(!options.from && { n: 3 }), ...options });
  return report.code ?? (report.solved ? "solved" : report.certain ? report.verdict : "doubted");
}

/** An example is a text, its right grade, and any options. `without` stands in for a rule that is taken out. */
export function testRules(title, table, examples, without = () => undefined) {
  describe(title, () => {
    test("every rule has its examples", () => expect(Object.keys(table)).toEqual(Object.keys(examples)));

    test.each(Object.entries(examples))("%s", (name, { catches, leaves }) => {
      const grades = () => [catches, leaves].map(([text, , options]) => gradeOf(text, options));
      expect(grades()).toEqual([catches[1], leaves[1]]);
      const rule = vi.spyOn(table, name).mockImplementation(without);
      onTestFinished(() => rule.mockRestore());
      expect(grades(), "without the rule").toEqual([expect.not.stringMatching(`^${catches[1]}$`), leaves[1]]);
    });
  });
}
