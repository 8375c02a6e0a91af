import { manyPegs } from "./many-pegs.ts";
import type { RuleName, Rules } from "./rules.ts";
import { threePegs } from "./three-pegs.ts";

/** The article's puzzle. */
export const CLASSIC = threePegs("classic", () => true);

const OF_THREE_PEGS: Readonly<Record<RuleName, Rules>> = {
  classic: CLASSIC,
  adjacent: threePegs("adjacent", (from, to) => Math.abs(from - to) === 1),
  cyclic: threePegs("cyclic", (from, to) => to === (from + 1) % 3),
};

/** Any rule but `classic` needs three pegs. */
export function rulesFor(name: RuleName, pegs: number): Rules {
  return pegs === 3 ? OF_THREE_PEGS[name] : manyPegs(pegs);
}
