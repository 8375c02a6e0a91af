// Which peg each of a list's names stands for.
import { letterOf } from "../hanoi/move.ts";
import { pegsOf } from "../hanoi/rules.ts";
import { DISK_NAME, type Name, OUR_WORDING } from "../read/moves.ts";
import type { Evidence, Guess } from "./keys.ts";
import { placeGiven, placeWords, type Used } from "./peg-words.ts";
import type { Base } from "./report.ts";
import type { Task } from "./task.ts";

export const NO_PEG = -1;

export interface PegReading {
  pegOf(name: Name): number;
  /** Left to right. */
  readonly labels: readonly string[];
  readonly pegBase: Base | null;
  readonly pegNames: readonly string[] | null;
  readonly guess: Guess | null;
  /** Names that nothing places. */
  readonly unplaced: readonly string[] | null;
}

const isNumeric = ({ text }: Name): boolean => /^-?\d/.test(text);

/** The likeliest first. Words mean the same in a whole text, but each notation may count in its own way. */
export function pegReadings(own: Evidence, whole: Evidence, task: Task): PegReading[] {
  const { rules } = task.puzzle;
  const [names, allNames] = [namesIn(own), namesIn(whole)];
  // Pegs called 10, 20 and 30 stand in that order.
  const areNames = allNames.length === rules.pegs && allNames.every(({ text }) => Number(text) > 9);
  const given = task.pegNames ?? (areNames && allNames.toSorted((one, other) => Number(one.text) - Number(other.text)));
  const words = allNames.filter((name) => !isNumeric(name));
  const lastTargets = whole.closing.map(({ to }) => to.text);
  const placing = given
    ? placeGiven(given)
    : placeWords(words, words.length < allNames.length, task.puzzle, lastTargets);
  const hasNumbers = !given && names.some(isNumeric);
  const isNumbered = hasNumbers && isNumeric(names[0] as Name);

  // Only a list that counts from 0 has a peg 0, and only one that counts from 1 has the number of pegs. Failing
  // those, this service's formats and planners each have their usual base.
  const leadOfZero = (used: readonly Used[]): number =>
    used.reduce((lead, { text, count }) => lead + (text === "0" ? count : text === `${rules.pegs}` ? -count : 0), 0);
  const usual = !hasNumbers || own.opening[0]?.wording === OUR_WORDING ? 1 : own.isPlan ? -1 : 0;
  const lead = leadOfZero(names) || leadOfZero(allNames) || usual;
  const bases: Base[] = task.pegBase !== undefined ? [task.pegBase] : lead > 0 ? [0] : lead < 0 ? [1] : [0, 1];

  return bases.map((pegBase) => {
    const pegOf = (name: Name): number => {
      const peg = isNumeric(name) && !given ? Number(name.text) - pegBase : placing?.pegOf(name.text);
      return peg !== undefined && peg >= 0 && peg < rules.pegs ? peg : NO_PEG;
    };
    const wordFor = (peg: number): string | undefined =>
      placing?.unused ? (names.find((name) => !given && pegOf(name) === peg)?.raw ?? placing.unused(peg)) : undefined;
    const labels = pegsOf(rules).map((peg) => (isNumbered ? `${peg + pegBase}` : (wordFor(peg) ?? letterOf(peg))));
    const byNames: Guess = { code: "guessed-names", settle: { pegNames: labels.join() } };
    const byNumbers: Guess | null = bases.length > 1 ? { code: "guessed-numbering", settle: { pegBase } } : null;
    return {
      pegOf,
      labels,
      pegBase: hasNumbers ? pegBase : null,
      pegNames: placing?.unused && !isNumbered ? labels : null,
      guess: placing?.isGuessed && !isNumbered ? byNames : byNumbers,
      unplaced: placing || isNumbered ? null : names.slice(0, rules.pegs).map(({ raw }) => raw),
    };
  });
}

/** In the order of their first use. */
function namesIn({ uses }: Evidence): Used[] {
  const names = new Map<string, Used>();
  for (const [{ from, to }, count] of uses) {
    for (const { text, raw } of from ? [from, to] : [to]) {
      const known = names.get(text);
      if (!DISK_NAME.test(text)) names.set(text, { text, raw: known?.raw ?? raw, count: count + (known?.count ?? 0) });
    }
  }
  return [...names.values()];
}
