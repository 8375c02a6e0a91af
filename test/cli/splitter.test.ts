import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Splitter } from "../../src/cli/results/splitter.ts";

const trickyText = fc.string({ unit: fc.constantFrom(...'"\\[]{},: a\n'), maxLength: 12 });
const item = fc.oneof(trickyText, fc.integer(), fc.array(trickyText), fc.dictionary(trickyText, trickyText));

test("a list's items come out whole, wherever the text is cut into pieces", () => {
  const cases = [fc.array(item, { minLength: 1 }), item, fc.integer({ min: 1, max: 20 })];
  fc.assert(
    fc.property(...cases, (samples, other, pieceLength) => {
      const text = JSON.stringify({ before: other, samples, after: other });
      const splitter = new Splitter(["samples"]);
      const items = [];
      for (let at = 0; at < text.length; at += pieceLength) {
        for (const found of splitter.read(text.slice(at, at + pieceLength))) items.push(found.take());
      }
      expect(items).toEqual(samples.map((sample) => JSON.stringify(sample)));
      expect(splitter.outer.take()).toBe(JSON.stringify({ before: other, samples: [], after: other }));
    }),
    { seed: 1, numRuns: 300 },
  );
});
