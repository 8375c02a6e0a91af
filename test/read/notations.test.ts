import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gradeOf, SLIPS } from "../support/documents.ts";
import { misleads, outcome, solutionOf } from "../support/lists.ts";
import { notations, written } from "../support/notations.ts";

const CHANGES = [
  ...Object.values(SLIPS),
  (moves, at) => moves.toSpliced(at, 2, ...moves.slice(at, at + 2).reverse()),
  (moves, at) => [...moves, moves[at]],
  (moves, at) => moves.toSpliced(at, 0, moves[at], { ...moves[at], from: moves[at].to, to: moves[at].from }),
];

const lists = fc
  .record({
    n: fc.integer({ min: 2, max: 5 }),
    notation: notations(),
    separator: fc.constantFrom(",", ", ", ",\n  "),
    change: fc.option(fc.constantFrom(...CHANGES), { freq: 3 }),
    at: fc.nat(999),
  })
  .map(({ n, notation, separator, change, at }) => {
    const solution = solutionOf(n);
    const moves = change ? change(solution, at % solution.length) : solution;
    const told = notation.move.includes("{from}") ? moves : moves.map(({ disk, to }) => ({ disk, to }));
    const truth = gradeOf(told, n, notation.move.includes("{disk}"));
    return { n, parameters: notation.parameters, text: written(moves, notation, { separator }), truth };
  });

describe("1,000 lists in random notations, most of them spoilt", async () => {
  const cases = await fc.sample(lists, { numRuns: 1000, unbiased: true });
  const inferred = cases.map((each) => ({ ...each, report: outcome(each.text, { n: each.n }) }));
  const textsOf = (some) => some.map(({ n, text }) => `n=${n}\n${text}`);

  test("have every verdict among them", () => {
    const verdicts = new Set(cases.map(({ truth }) => truth.verdict));
    expect(verdicts).toEqual(new Set(["optimal", "longer", "unfinished", "illegal"]));
  });

  test("declared, each gets the oracle's grade", () => {
    for (const { n, parameters, text, truth } of cases)
      expect(outcome(text, { n, ...parameters }), text).toMatchObject({ ...truth, certain: true });
  });

  test("under auto, no wrong list passes", () => {
    expect(textsOf(inferred.filter(({ report, truth }) => report.solved && !truth.solved))).toEqual([]);
  });

  test("under auto, none is certain and wrong", () => {
    expect(textsOf(inferred.filter(({ report, truth }) => misleads(report, truth)))).toEqual([]);
  });

  test("under auto, most get the oracle's verdict, and most are certain", () => {
    expect(inferred.filter(({ report, truth }) => report.verdict === truth.verdict).length).toBeGreaterThan(800);
    expect(inferred.filter(({ report }) => report.certain).length).toBeGreaterThan(500);
  });

  test("an inferred template, declared with the report's bases and names, gives the same verdict", () => {
    const shown = inferred.filter(({ report }) => report.read?.template);
    expect(shown.length).toBeGreaterThan(700);
    const differing = shown.filter(({ n, text, report }) => {
      const { template, pegBase, diskBase, pegNames } = report.read;
      const given = Object.entries({ pegBase, diskBase, pegNames }).filter(([, value]) => value !== null);
      return outcome(text, { n, notation: template, ...Object.fromEntries(given) }).verdict !== report.verdict;
    });
    expect(textsOf(differing)).toEqual([]);
  });
});
