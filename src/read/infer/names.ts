// Works out which peg and which disk each word of a wording's moves stands for.
import { NO_PEG } from "../buffer.ts";
import { type Base, isNumber, type Naming } from "../naming.ts";
import { commonest } from "./grid.ts";
import type { Candidate } from "./wordings.ts";
import { ROLES, SERIES, SIDES } from "./words.ts";

/** What is known before a text is read. */
export interface Setting {
  /** With the given names and bases, or else defaults. */
  readonly naming: Naming;
  readonly pegBase: Base | undefined;
  readonly diskBase: Base | undefined;
  /** The pegs of the start and the goal, where those are towers. */
  readonly ends: readonly [number, number] | null;
}

export interface InferredNaming extends Naming {
  /** What the text does not show. With `unplaced` names, it cannot even be guessed. */
  readonly guess?: "numbering" | "names" | "unplaced";
}

/** This service's own trace and JSON count from 0. */
const OWN_FORMAT = /\] \(\d -> \d\)$|^\{\s*"step": ?"\d+",\s*"disk"/;

const pegWordsOf = (moves: readonly Candidate[]): string[] =>
  moves.flatMap(({ from, to }) => [from?.word ?? [], to?.word ?? []].flat());

/** `moves` have one wording. Where they do not show how they count, `others`, from the rest of the text, may. */
export function namingOf(moves: readonly Candidate[], others: readonly Candidate[], setting: Setting): InferredNaming {
  const { naming } = setting;
  const words = pegWordsOf(moves);
  const ownBase = OWN_FORMAT.test(moves[0]?.row.text ?? "") ? 0 : undefined;
  const diskBaseIn = (some: readonly Candidate[]): Base | undefined =>
    baseShownBy(
      some.flatMap(({ disk }) => disk?.word ?? []),
      naming.disks,
      0.5,
    );
  const diskBase = setting.diskBase ?? diskBaseIn(moves) ?? ownBase ?? diskBaseIn(others) ?? 1;
  if (naming.pegNames) {
    const strays = words.map((word) => [word, NO_PEG] as const);
    return { ...naming, diskBase, pegWords: new Map([...strays, ...naming.pegWords]) };
  }
  if (!words.every(isNumber) || words.every((word) => Number(word) > naming.pegs))
    return { ...naming, diskBase, ...placed(moves, words, setting) };
  const pegBase =
    setting.pegBase ?? baseShownBy(words, naming.pegs) ?? ownBase ?? baseShownBy(pegWordsOf(others), naming.pegs);
  return { ...naming, diskBase, pegBase: pegBase ?? 1, ...(pegBase === undefined && { guess: "numbering" }) };
}

/** Of `count` things, one is numbered 0 or one is numbered `count`. Zeros below a `share` of the ones are strays. */
function baseShownBy(words: readonly string[], count: number, share = 0): Base | undefined {
  const [zeros = 0, ones = 0, lasts = 0] = ["0", "1", String(count)].map(
    (number) => words.filter((word) => word === number).length,
  );
  return zeros + lasts === 0 ? undefined : zeros > lasts && zeros >= share * ones ? 0 : 1;
}

/** Known series keep their order, and role words their role. Other names are placed by the first and the last move. */
function placed(
  moves: readonly Candidate[],
  words: readonly string[],
  { naming, ends }: Setting,
): Partial<InferredNaming> {
  const pegs = Array.from({ length: naming.pegs }, (_, peg) => peg);
  const [start, goal] = ends ?? [0, naming.pegs - 1];
  const spares = pegs.filter((peg) => peg !== start && peg !== goal);
  const distinct = [...commonest(words, Number.POSITIVE_INFINITY)];
  const placedBy = (series: readonly (readonly string[])[], places: readonly (number | undefined)[]): number[] =>
    distinct.map((word) => places[series.findIndex((names) => names.includes(word))] ?? NO_PEG);
  const schemes = [
    ...SERIES.map((series) =>
      placedBy(
        series.map((name) => [name]),
        pegs,
      ),
    ),
    placedBy(SIDES, [0, naming.pegs === 3 ? 1 : undefined, naming.pegs - 1]),
    placedBy(ROLES, [start, spares[0], goal]),
  ];
  const known = (scheme: readonly number[]): number => new Set([...scheme, NO_PEG]).size - 1;
  let best = schemes.reduce((one, other) => (known(other) > known(one) ? other : one));
  const isGuess = known(best) < 2 && best.includes(NO_PEG) && (distinct.length > 2 || known(best) === 0);
  const wordsBy = (scheme: readonly number[]): Map<string, number> =>
    new Map(distinct.map((word, at) => [word, scheme[at] as number]));
  if (best === schemes[0] && !isGuess) return { pegWords: wordsBy(best) };

  if (isGuess) {
    const [first, last] = [words[0], words.findLast((word) => word !== words[0])];
    const between = distinct.filter((word) => word !== first && word !== last).slice(0, spares.length);
    best = placedBy(
      [first, last, ...between].map((word = "") => [word]),
      [start, goal, ...spares],
    );
  } else if (distinct.length === 3 && naming.pegs === 3) {
    // Two known names of three leave only one peg for the third.
    best = best.map((peg, _, all) => (peg === NO_PEG ? (pegs.find((free) => !all.includes(free)) as number) : peg));
  }
  const spellings = new Map(
    moves.flatMap(({ row, from, to }) =>
      [from, to].map((token) => [token?.word, row.text.slice(token?.start, token?.end)]),
    ),
  );
  const pegNames = pegs.map((peg) => spellings.get(distinct[best.indexOf(peg)] ?? "") ?? `(${peg + 1})`);
  return { pegWords: wordsBy(best), pegNames, ...(isGuess && { guess: ends ? "names" : "unplaced" }) };
}
