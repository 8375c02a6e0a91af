import * as fc from "fast-check";
import { expect, test } from "vitest";
import app from "../../src/index.ts";
import { documentOf, play, recursion } from "../oracle.ts";
import { outcome, printed, solutionOf } from "../support/lists.ts";
import { notations, written } from "../support/notations.ts";

const movesFor = (parameters) => app.request(`/api/moves?${new URLSearchParams(parameters)}`);
const textFor = async (parameters) => (await movesFor(parameters)).text();

test("any excerpt in any notation has the oracle's moves, and reads back as optimal", () => {
  const ends = fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 });
  const limits = fc.option(fc.integer({ min: 1, max: 40 }));
  return fc.assert(
    fc.asyncProperty(
      notations([0, 1]),
      fc.integer({ min: 1, max: 11 }),
      ends,
      fc.oneof(fc.constant(0), fc.nat()),
      limits,
      async (notation, n, [from, to], skip, limit) => {
        const solution = [...recursion(n, from, to)];
        const after = skip % solution.length;
        const moves = solution.slice(after, limit ? after + limit : undefined);
        const [start, goal] = [from, to].map((peg) => String(peg).repeat(n));
        const text = await textFor({
          n,
          from: start,
          to: goal,
          after,
          ...(limit && { limit }),
          ...notation.parameters,
        });
        expect(text).toBe(written(moves, notation, { after, separator: ",\n " }));

        const positionAfter = (count) => solution.slice(0, count).reduce((now, move) => play(now, move), start);
        const excerpt = { n, from: positionAfter(after), to: positionAfter(after + moves.length) };
        expect(outcome(text, { ...excerpt, ...notation.parameters })).toMatchObject({
          verdict: "optimal",
          solved: true,
        });
      },
    ),
  );
});

test("judge counts the moves of its excerpt", async () => {
  const expected = documentOf("judge", "000", solutionOf(3).slice(2, 5));
  expect(await textFor({ n: 3, notation: "judge", after: 2, limit: 3 })).toBe(expected);
});

test("triples count pegs from 0 and disks from 1", async () => {
  expect(JSON.parse(await textFor({ n: 2, notation: "triples" }))).toEqual([
    [1, 0, 1],
    [2, 0, 2],
    [1, 1, 2],
  ]);
});

test("a text of many chunks is whole", async () => {
  const text = await textFor({ n: 14, notation: "{step}. Move disk {disk} from {from} to {to}" });
  expect(text === `${printed(solutionOf(14), "%s. Move disk %d from %F to %T")}\n`).toBe(true);
});

test("steps beyond 2^53 are exact", async () => {
  const after = 2n ** 63n - 1n;
  expect(await textFor({ n: 64, notation: "{step}: {disk} {from} {to}", after, limit: 1 })).toBe(
    `${after + 1n}: 64 A C\n`,
  );
});

test.each([
  [{ notation: "triples", format: "csv" }, "conflicting-parameters", "cannot both be given"],
  [{ notation: "auto" }, "invalid-notation", "must be judge, triples or a template"],
  [{ notation: "{from}" }, "invalid-notation", "lacks {to}"],
  [{ notation: "{from}0{to}", pegBase: 1 }, "invalid-notation", "cannot be read back"],
  [{ notation: "triples", pegNames: "oak,ash,elm" }, "names-need-template", "pegs are numbers"],
])("%j is a 400 that says why", async (parameters, code, cause) => {
  const response = await movesFor({ n: 3, ...parameters });
  expect(response.status).toBe(400);
  expect(await response.json()).toMatchObject({ code, detail: expect.stringContaining(cause) });
});

test.each([
  ["{from} {to}", ""],
  ["judge", "0\n"],
  ["triples", "[]\n"],
])("no moves in the notation %s are %j", async (notation, text) => {
  expect(await textFor({ n: 3, limit: 0, notation })).toBe(text);
  expect(await textFor({ n: 0, notation })).toBe(text);
});
