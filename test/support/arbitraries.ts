import * as fc from "fast-check";

export const FORMATS = ["trace", "ndjson", "json", "csv", "judge"];

const peg = fc.constantFrom("0", "1", "2");
const place = (n) =>
  fc.oneof(
    peg.map((digit) => digit.repeat(n)),
    fc.string({ unit: peg, minLength: n, maxLength: n }),
  );

/** Towers and mixed positions, as digits. */
export const puzzles = (min, max) =>
  fc.integer({ min, max }).chain((n) => fc.record({ n: fc.constant(n), from: place(n), to: place(n) }));

/** Spreads over the whole of any solution: take it modulo the length plus 1. */
export const anyStep = fc.oneof(fc.bigInt(0n, 2n ** 1001n), fc.bigInt(0n, 100n));

export const KINDS = [
  { pegs: 3, rule: "adjacent" },
  { pegs: 3, rule: "cyclic" },
  ...[4, 5, 6, 7, 8, 9].map((pegs) => ({ pegs, rule: "classic" })),
];

/** Any puzzle of a kind that can be solved: with more pegs, a mixed position only of a few disks. */
export function puzzlesOfKind({ pegs, rule }, maxDisks) {
  const digit = fc.nat(pegs - 1).map(String);
  const ends = (n, isMixed) => {
    const end = isMixed ? fc.string({ unit: digit, minLength: n, maxLength: n }) : digit.map((one) => one.repeat(n));
    return fc.record({ n: fc.constant(n), pegs: fc.constant(pegs), rule: fc.constant(rule), from: end, to: end });
  };
  return fc.oneof(
    fc.integer({ min: 1, max: maxDisks }).chain((n) => ends(n, false)),
    fc.integer({ min: 1, max: Math.min(maxDisks, pegs === 3 ? maxDisks : 5) }).chain((n) => ends(n, true)),
  );
}
