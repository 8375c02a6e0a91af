// Which peg a word stands for. Numbers are for pegs.ts.
import { letterOf, type Peg } from "../hanoi/move.ts";
import { type Puzzle, towerPeg } from "../hanoi/position.ts";
import { pegsOf } from "../hanoi/rules.ts";
import type { Name } from "../read/moves.ts";
import { GOAL_WORDS, ROLES, SERIES, SIDES, SOURCE_WORDS, SPARE_WORDS, sideOfWord } from "../read/vocabulary.ts";

export interface Placing {
  pegOf(word: string): Peg | undefined;
  /** What to call a peg that the list never names. Null where the words are plain letters. */
  readonly unused: ((peg: Peg) => string) | null;
  /** The names have no known order, and were placed by the parts they play. */
  readonly isGuessed: boolean;
}

/** A word of the list, with how often it is used. */
export interface Used extends Name {
  readonly count: number;
}

/** As in S, A, D. These are roles only where both are there. */
const SOURCE_LETTERS = ["s"];
const GOAL_LETTERS = ["d", "e", "g", "t"];

export function placeGiven(names: readonly Name[]): Placing {
  const pegs = new Map(names.map(({ text }, peg) => [text, peg]));
  return { pegOf: (word) => pegs.get(word), unused: (peg) => names[peg]?.raw ?? "", isGuessed: false };
}

/**
 * `words` are in the order of their first use, and `lastTargets` are where the list's last moves go, the very last first.
 * Null where names with no known order cannot be placed.
 */
export function placeWords(
  words: readonly Used[],
  hasNumbers: boolean,
  puzzle: Puzzle,
  lastTargets: readonly string[],
): Placing | null {
  const { pegs } = puzzle.rules;
  const orders = [
    plainOrder(words, pegs),
    ...SERIES.filter((names) => names.length === pegs || names.length > 4).map((names) => seriesOrder(names, pegs)),
  ];
  const known = (placing: Placing): number => words.filter(({ text }) => placing.pegOf(text) !== undefined).length;
  const best = orders.reduce((one, other) => (known(other) > known(one) ? other : one));
  if (known(best) === words.length || known(best) === pegs) return best;

  // A stray among the commonest names takes no peg from them.
  const common = words.toSorted((one, other) => other.count - one.count).slice(0, pegs);
  const cast = words.filter((word) => common.includes(word)).map(({ text }) => text);
  const byLetter =
    cast.some((word) => SOURCE_LETTERS.includes(word)) && GOAL_LETTERS.find((word) => cast.includes(word));
  const source = cast.find((word) => (byLetter ? SOURCE_LETTERS : SOURCE_WORDS).includes(word));
  const goal = byLetter || cast.find((word) => GOAL_WORDS.includes(word));
  if (source && goal) return byRole(cast, source, goal, puzzle, false);

  const strays = words.filter(({ text }) => best.pegOf(text) === undefined);
  // Beside two sides, a third word is the other side, in a language that is not known.
  const [third, fourth] = strays;
  const free = pegsOf(puzzle.rules).filter((peg) => !words.some(({ text }) => best.pegOf(text) === peg));
  const areSides = words.every((word) => word === third || sideOfWord(word.text) >= 0);
  if (third && !fourth && third.count > 1 && third.text.length > 1 && free.length === 1 && areSides)
    return { ...best, pegOf: (word) => (word === third.text ? free[0] : best.pegOf(word)), isGuessed: true };
  // Any other stray name among known ones is no peg, unless it is a word for the spare.
  const isSpare = strays.every(({ text, count }) => count > 1 && (text === "t" || SPARE_WORDS.includes(text)));
  if (hasNumbers || (2 * known(best) >= words.length && !isSpare)) return best;

  if (towerPeg(puzzle.start) === undefined || towerPeg(puzzle.goal) === undefined) return null;
  const start = source ?? cast.find((word) => word !== goal && !SPARE_WORDS.includes(word));
  const others = cast.filter((word) => word !== start && !SPARE_WORDS.includes(word));
  const last = goal ?? lastTargets.find((word) => others.includes(word)) ?? others.at(-1);
  const isGuessed = !cast.every((word) => ROLES.some((role) => role.includes(word)));
  return byRole(cast, start, last, puzzle, isGuessed);
}

/** Letters and sides, which may be mixed. */
function plainOrder(words: readonly Used[], pegs: number): Placing {
  const pegOf = (word: string): Peg | undefined => {
    const peg = word.length === 1 && word < "j" ? word.charCodeAt(0) - 0x61 : (sideOfWord(word) * (pegs - 1)) / 2;
    return Number.isInteger(peg) && peg >= 0 && peg < pegs ? peg : undefined;
  };
  const hasSides = words.some(({ text }) => sideOfWord(text) >= 0);
  const unused = (peg: Peg): string => SIDES[(2 * peg) / (pegs - 1)]?.[0] ?? letterOf(peg);
  return { pegOf, unused: hasSides ? unused : null, isGuessed: false };
}

function seriesOrder(names: readonly string[], pegs: number): Placing {
  return placeGiven(names.slice(0, pegs).map((text) => ({ text, raw: text.length === 1 ? text.toUpperCase() : text })));
}

/** The source is where the tower starts and the goal where it should end. Other names take the spare pegs in turn. */
function byRole(
  cast: readonly string[],
  source: string | undefined,
  goal: string | undefined,
  puzzle: Puzzle,
  isGuessed: boolean,
): Placing {
  const all = pegsOf(puzzle.rules);
  const [from, to] = [towerPeg(puzzle.start), towerPeg(puzzle.goal)];
  const start = from ?? (to === 0 ? 1 : 0);
  const end = to !== undefined && to !== start ? to : (all.findLast((peg) => peg !== start) as Peg);
  const free = [
    ...all.filter((peg) => peg !== start && peg !== end),
    ...(goal ? [] : [end]),
    ...(source ? [] : [start]),
  ];
  const pegs = new Map(cast.map((word) => [word, word === source ? start : word === goal ? end : free.shift()]));
  return { pegOf: (word) => pegs.get(word), unused: letterOf, isGuessed };
}
