// All that a list leaves unsaid about its names and numbers, decided by the evidence of the whole list.
import { Game } from "../hanoi/game.ts";
import { letterOf } from "../hanoi/move.ts";
import { digitsOf, towerPeg } from "../hanoi/position.ts";
import { pegsOf } from "../hanoi/rules.ts";
import type { TextErrorData } from "../input/error.ts";
import { DISK_NAME, type Name, type Run } from "../read/run.ts";
import { type Placing, placeGiven, placeWords, type Used } from "./names.ts";
import { eachMove, type Key, NO_PEG, replay } from "./replay.ts";
import type { Base, Labels } from "./report.ts";
import type { Task } from "./task.ts";

export interface Numbering {
  readonly key: Key;
  readonly labels: Labels;
  readonly pegBase: Base | null;
  readonly pegNames: readonly string[] | null;
  readonly isGuessed: boolean;
  /** The largest disk that the list names, counted from 1, or 0. */
  readonly disksNamed: number;
  /** Why the key cannot be relied on. */
  readonly fault: TextErrorData | null;
}

/** What one pass over a list shows. */
interface Tally {
  /** In the order of their first use. */
  readonly names: readonly Used[];
  /** The numbers with no word beside them, from the start of the list. */
  readonly bare: readonly number[];
  /** For numbers with and without such a word: how often each disk number is used. */
  readonly worded: ReadonlyMap<number, number>;
  readonly unworded: ReadonlyMap<number, number>;
}

/** So many moves are evidence enough for what a number means. */
const SAMPLE = 2048;

const isNumeric = ({ text }: Name): boolean => /^-?\d/.test(text);

function tallyOf(runs: readonly Run[], all: readonly Name[]): Tally {
  const counts = new Int32Array(all.length);
  const order: number[] = [];
  const bare: number[] = [];
  const [worded, unworded] = [new Map<number, number>(), new Map<number, number>()];
  let [moves, largest] = [0, 0];
  const use = (name: number): void => {
    if (counts[name] === 0) order.push(name);
    counts[name] = (counts[name] as number) + 1;
  };
  eachMove(runs, (from, to, disk, isBare) => {
    use(from);
    use(to);
    if (disk === null || (++moves > SAMPLE && (disk <= largest || disk > SAMPLE))) return true;
    const uses = isBare ? unworded : worded;
    uses.set(disk, (uses.get(disk) ?? 0) + 1);
    largest = Math.max(largest, disk);
    if (isBare && moves <= SAMPLE) bare.push(disk);
    return true;
  });
  return { names: order.map((id) => ({ ...(all[id] as Name), count: counts[id] as number })), bare, worded, unworded };
}

/** Steps keep going one way, where the smallest disk keeps coming back. */
function areSteps(numbers: readonly number[], isTuple: boolean, disks: number): boolean {
  const changes = numbers.slice(1).map((number, index) => Math.sign(number - (numbers[index] as number)));
  const isSteady = (sign: number): boolean =>
    4 * changes.filter((change) => change === sign).length >= 3 * changes.length &&
    changes.filter((change) => change === -sign).length <= changes.length >> 3;
  const isLarge = numbers.length > 0 && numbers.every((number) => number > disks + 10);
  const mayBeSteps = numbers.length >= 3 && (!isTuple || numbers.length > disks + 1);
  return (isLarge && !isTuple) || (mayBeSteps && (isSteady(1) || (isSteady(-1) && numbers.length > disks)));
}

export function numberingOf(runs: readonly Run[], all: readonly Name[], task: Task): Numbering {
  const { rules, start } = task.puzzle;
  const tally = tallyOf(runs, all);
  const used = tally.names.filter(({ text }) => !DISK_NAME.test(text));
  const given = task.pegNames ?? numbersAsNames(used, rules.pegs);
  const numbers = given ? [] : used.filter(isNumeric);
  const words = used.filter((name) => !numbers.includes(name));
  const isOurs = runs.some((run) => run.isOurs);
  const hasSteps = areSteps(tally.bare, runs[0]?.notation === "brackets", start.length);
  const disks = new Map([...(hasSteps ? [] : tally.unworded), ...tally.worded]);
  const called = used.length < tally.names.length ? all.map(({ text }) => DISK_NAME.exec(text)?.[1]) : null;

  const keyFor = (placing: Placing, base: Base, diskBase: Base | null = null): Key => ({
    pegs: all.map((name) => {
      const peg = isNumeric(name) && !given ? Number(name.text) - base : placing.pegOf(name.text);
      return peg !== undefined && peg >= 0 && peg < rules.pegs ? peg : NO_PEG;
    }),
    disks: called?.map((disk) => (disk ? Number(disk) : undefined)) ?? null,
    diskBase: diskBase ?? (called ? (disks.has(0) ? 0 : 1) : null),
    hasSteps,
  });
  const lastPeg = (trial: Placing): string | undefined => lastPegIn(runs, all, keyFor(trial, 0), task);
  const placed = given ? placeGiven(given) : placeWords(words, numbers.length > 0, task.puzzle, lastPeg);
  const placing = placed ?? placeGiven([]);

  const bases =
    task.pegBase !== undefined ? [task.pegBase] : pegBasesFor(numbers, rules.pegs, isOurs ? 0 : called ? 1 : undefined);
  const readings = bases.map((base) => {
    const diskBase =
      disks.size === 0
        ? null
        : (task.diskBase ?? diskBaseFor(runs, keyFor(placing, base), disks, task, isOurs && base === 0));
    return { base, key: keyFor(placing, base, diskBase) };
  });
  const { base, key, isTied } = longestLegal(runs, readings, task);

  const nameOf = (peg: number): string => {
    const word = words.find(({ text }) => placing.pegOf(text) === peg);
    return placing.unused ? ((given ? undefined : word?.raw) ?? placing.unused(peg)) : letterOf(peg);
  };
  const isNumbered = numbers.length > 0 && (isNumeric(used[0] as Name) || words.length === 0);
  const pegs = pegsOf(rules).map((peg) => (isNumbered ? String(peg + base) : nameOf(peg)));
  return {
    key,
    labels: { pegs, diskBase: key.diskBase },
    pegBase: numbers.length > 0 ? base : null,
    pegNames: placing.unused && !isNumbered ? pegs : null,
    isGuessed: placing.isGuessed,
    disksNamed: key.diskBase === null ? 0 : Math.max(...disks.keys()) + 1 - key.diskBase,
    fault: placed
      ? isTied
        ? { code: "ambiguous-numbering" }
        : null
      : { code: "ambiguous-names", names: words.slice(0, rules.pegs).map(({ raw }) => raw) },
  };
}

/** Pegs called 10, 20 and 30 stand in that order. */
function numbersAsNames(used: readonly Used[], pegs: number): Name[] | undefined {
  const areNames = used.length === pegs && used.every(({ text }) => Number(text) > 9);
  return areNames ? used.toSorted((one, other) => Number(one.text) - Number(other.text)) : undefined;
}

/** Only a list that counts from 0 has a peg 0, and only one that counts from 1 has the number of pegs.
 * Failing those, this service's formats and planners each have their `usual` base. */
function pegBasesFor(numbers: readonly Used[], pegs: number, usual: Base | undefined): Base[] {
  const uses = (number: number): number => numbers.find(({ text }) => Number(text) === number)?.count ?? 0;
  if (uses(0) !== uses(pegs)) return [uses(0) > uses(pegs) ? 0 : 1];
  return usual !== undefined || numbers.length === 0 ? [usual ?? 0] : [0, 1];
}

/** Where the numbers themselves do not tell, the reading that stays legal longest. */
function longestLegal<Reading extends { key: Key }>(
  runs: readonly Run[],
  readings: readonly Reading[],
  { puzzle }: Task,
): Reading & { isTied: boolean } {
  const [one, other] = readings as [Reading, Reading?];
  if (!other) return { ...one, isTied: false };
  const [first, second] = [one, other].map(({ key }) => replay(runs, key, puzzle.rules, puzzle.start));
  const lead = (first?.moves.length ?? 0) - (second?.moves.length ?? 0);
  const isTied = lead === 0 && digitsOf(first?.end ?? puzzle.start) !== digitsOf(second?.end ?? puzzle.start);
  const lacksPeg = first?.stop?.foul.reason === "no-such-peg" && second?.stop?.foul.reason !== "no-such-peg";
  return { ...(lead < 0 || (lead === 0 && lacksPeg) ? other : one), isTied };
}

/** Each move votes for the base under which it names the disk that it lifts, and each disk 0 or n for its own. */
function diskBaseFor(
  runs: readonly Run[],
  key: Key,
  uses: ReadonlyMap<number, number>,
  { puzzle }: Task,
  isOurs: boolean,
): Base {
  if (key.diskBase !== null) return key.diskBase;
  const game = new Game(puzzle.rules, puzzle.start);
  const votes = [0, 0] as [number, number];
  let left = SAMPLE;
  eachMove(runs, (from, to, disk, isBare) => {
    const top = game.topOf(key.pegs[from] as number);
    const base = disk === null || top === null || (isBare && key.hasSteps) ? -1 : disk - top;
    if (base === 0 || base === 1) votes[base]++;
    return --left > 0 && !game.play(key.pegs[from] as number, key.pegs[to] as number);
  });
  const [zeros, ones, largest] = [0, 1, puzzle.start.length].map((disk) => uses.get(disk) ?? 0) as [
    number,
    number,
    number,
  ];
  // The smallest disk makes about half of the moves, so 1s that far outnumber the 0s are the smallest.
  const forZero = votes[0] + zeros + (isOurs && largest === 0 ? 3 : 0);
  const forOne = votes[1] + largest + Math.max(0, ones - 2 * zeros);
  const lead = forZero - forOne || votes[0] - votes[1] || (zeros > 0 ? 1 : -1);
  return lead > 0 ? 0 : 1;
}

/** The name of the peg to which the largest disk goes, or else the list's last target. */
function lastPegIn(runs: readonly Run[], all: readonly Name[], key: Key, { puzzle }: Task): string | undefined {
  const { end } = replay(runs, key, puzzle.rules, puzzle.start);
  let name = end.at(-1) === towerPeg(puzzle.start) ? -1 : key.pegs.indexOf(end.at(-1) ?? NO_PEG);
  if (name >= 0) return all[name]?.text;
  runs.at(-1)?.each((_from, to) => {
    name = to;
    return true;
  });
  return all[name]?.text;
}
