// Every way of turning a list's names and numbers into pegs and disks that its text allows. Nothing is played here.
import { letterOf } from "../hanoi/move.ts";
import { towerPeg } from "../hanoi/position.ts";
import { pegsOf } from "../hanoi/rules.ts";
import type { Block } from "../read/blocks.ts";
import { DISK_NAME, type MoveLog, type Name, type Notation, OUR_WORDING, TUPLE, type Written } from "../read/moves.ts";
import type { Region } from "../read/region.ts";
import { type DiskColumn, type DiskOrder, diskColumnOf, diskNamed, diskOrdersOf, numberIn } from "./disks.ts";
import { type Placing, placeGiven, placeWords, type Used } from "./names.ts";
import type { Base, Doubt, Labels } from "./report.ts";
import type { Task } from "./task.ts";

export const NO_PEG = -1;

/** What a written move means. */
export interface Meant {
  /** Null where it is to be found from the disk. */
  readonly from: number | null;
  readonly to: number;
  readonly disk: number | null;
  /** For a planner's move: the disks that it is said to lie on before and after, or null for the floor. */
  readonly supports: readonly [number | null, number | null] | null;
  /** The disk in the list's own terms. */
  readonly written: number | string | null;
}

export const joinsPegs = ({ from, to }: Meant): boolean => from !== NO_PEG && to !== NO_PEG && from !== to;

/** How one notation of a text names things. */
export interface Naming {
  readonly labels: Labels;
  readonly pegBase: Base | null;
  readonly pegNames: readonly string[] | null;
  /** What was guessed. A pass is no better than its guesses. */
  readonly guesses: readonly Omit<Doubt, "line">[];
  /** Names that nothing places. */
  readonly unplaced: readonly string[] | null;
}

export interface Key {
  readonly log: MoveLog;
  /** By the log's ids. */
  readonly moves: readonly Meant[];
  readonly namings: ReadonlyMap<Notation, Naming>;
  /** It passes over numbers that are more likely disks, so it may raise a doubt but never grades. */
  readonly isFallback: boolean;
}

/** A move with how often it is used. */
type Use = readonly [move: Written, count: number];

/** What one notation's moves show, each choice with the likeliest first. */
interface Evidence {
  readonly names: readonly Used[];
  readonly pegBases: readonly Base[];
  readonly columns: ReadonlyMap<string, DiskColumn>;
  readonly diskOrders: readonly DiskOrder[];
  readonly diskUses: ReadonlyMap<number, number>;
  readonly diskNames: readonly string[];
  readonly isOurs: boolean;
  /** It is a planner's, which names the disk under a disk in place of its peg. */
  readonly isPlan: boolean;
}

const SAMPLE = 64;

const isNumeric = ({ text }: Name): boolean => /^-?\d/.test(text);
const isPlayed = ({ role, isTouching }: Block): boolean =>
  role === "moves" || role === "maybe" || (role === "sentence" && isTouching);
const layoutOf = ({ columns, wording }: Written): string =>
  `${columns.map((value) => value === null)} ${wording === TUPLE}`;

/** The likeliest first. */
export function keysFor({ log, blocks }: Region, task: Task): Key[] {
  // What prose mentions is evidence only where there is nothing better.
  const groups = [...new Set(blocks.map(({ notation }) => notation))].map((notation) => {
    const own = blocks.filter((block) => block.notation === notation && block.count > 0);
    const chosen =
      [own.filter(isPlayed), own.filter(({ role }) => role === "sentence")].find(({ length }) => length > 0) ?? own;
    return { notation, blocks: chosen, uses: usesIn(log, chosen) };
  });
  const played = groups.filter((group) => group.blocks.some(isPlayed));
  const names = namesIn((played.length > 0 ? played : groups).flatMap(({ uses }) => uses));
  const given = task.pegNames ?? numbersAsNames(names, task.puzzle.rules.pegs);
  const words = given ? [] : names.filter((name) => !isNumeric(name));
  const last = blocks.findLast(isPlayed) ?? blocks.findLast(({ count }) => count > 0);
  const lastTargets = [1, 2].flatMap((back) =>
    last && back <= last.count ? [log.moveAt(last.first + last.count - back).to.text] : [],
  );
  const placing = given ? placeGiven(given) : placeWords(words, words.length < names.length, task.puzzle, lastTargets);
  const evidence = new Map(
    groups.map((group) => [group.notation, evidenceOf(log, group.blocks, group.uses, names, task)]),
  );

  const keyFor = (pegChoice: number, diskChoice: number, isFallback: boolean): Key => {
    const readers = new Map(
      [...evidence].map(([notation, shown]) => {
        const choice = {
          pegBase: pick(shown.pegBases, pegChoice),
          order: pick(shown.diskOrders, diskChoice),
          isFallback,
        };
        return [notation, new Interpreter(shown, choice, placing, given !== undefined, task)];
      }),
    );
    const moves = log.distinct.map((move) => readers.get(move.notation)?.meaningOf(move) as Meant);
    return {
      log,
      moves,
      isFallback,
      namings: new Map([...readers].map(([notation, reader]) => [notation, reader.naming()])),
    };
  };
  const all = [...evidence.values()];
  const choices = (options: (shown: Evidence) => readonly unknown[]): number[] =>
    Array.from({ length: Math.max(1, ...all.map((shown) => options(shown).length)) }, (_, choice) => choice);
  const keys = choices(({ pegBases }) => pegBases).flatMap((pegChoice) =>
    choices(({ diskOrders }) => diskOrders).map((diskChoice) => keyFor(pegChoice, diskChoice, false)),
  );
  const hasUnsure = all.some(({ columns }) => [...columns.values()].some(({ index, isSure }) => index >= 0 && !isSure));
  return hasUnsure ? [...keys, keyFor(0, 0, true)] : keys;
}

const pick = <Option>(options: readonly Option[], choice: number): Option => (options[choice] ?? options[0]) as Option;

function usesIn(log: MoveLog, blocks: readonly Block[]): Use[] {
  const counts = new Int32Array(log.distinct.length);
  const order: number[] = [];
  for (const { first, count } of blocks) {
    for (let index = first; index < first + count; index++) {
      const id = log.idAt(index);
      if ((counts[id] as number)++ === 0) order.push(id);
    }
  }
  return order.map((id) => [log.distinct[id] as Written, counts[id] as number]);
}

/** In the order of their first use. */
function namesIn(uses: readonly Use[]): Used[] {
  const names = new Map<string, Used>();
  for (const [{ from, to }, count] of uses) {
    for (const { text, raw } of from ? [from, to] : [to]) {
      const known = names.get(text);
      if (!DISK_NAME.test(text)) names.set(text, { text, raw: known?.raw ?? raw, count: count + (known?.count ?? 0) });
    }
  }
  return [...names.values()];
}

/** Pegs called 10, 20 and 30 stand in that order. */
function numbersAsNames(used: readonly Used[], pegs: number): Name[] | undefined {
  const areNames = used.length === pegs && used.every(({ text }) => Number(text) > 9);
  return areNames ? used.toSorted((one, other) => Number(one.text) - Number(other.text)) : undefined;
}

function evidenceOf(
  log: MoveLog,
  blocks: readonly Block[],
  uses: readonly Use[],
  allNames: readonly Used[],
  task: Task,
): Evidence {
  const { rules, start } = task.puzzle;
  const samples = blocks
    .slice(0, SAMPLE)
    .flatMap(({ first, count }) =>
      Array.from({ length: Math.min(count, SAMPLE) }, (_, index) => log.moveAt(first + index)),
    );
  const layouts = new Map<string, Written[]>();
  for (const move of samples.filter(({ disk }) => disk === null))
    layouts.get(layoutOf(move))?.push(move) ?? layouts.set(layoutOf(move), [move]);
  const columns = new Map(
    [...layouts].map(([layout, alike]) => {
      const isOdd = alike.length === 1 && samples.length > 3;
      return [layout, diskColumnOf(alike.slice(0, SAMPLE), start.length, isOdd, task.diskBase !== undefined)];
    }),
  );
  const diskOf = (move: Written): Written["disk"] => move.disk ?? numberIn(move.columns, columns.get(layoutOf(move)));
  const diskUses = new Map<number, number>();
  for (const [move, count] of uses) {
    const disk = diskOf(move);
    if (typeof disk === "number") diskUses.set(disk, (diskUses.get(disk) ?? 0) + count);
  }

  const names = namesIn(uses);
  const isOurs = uses.some(([{ wording }]) => wording === OUR_WORDING);
  const isPlan = uses.some(([{ from, to }]) => DISK_NAME.test(from?.text ?? "") || DISK_NAME.test(to.text));
  // Only a list that counts from 0 has a peg 0, and only one that counts from 1 has the number of pegs.
  const leadOfZero = (used: readonly Used[]): number =>
    used.reduce((lead, { text, count }) => lead + (text === "0" ? count : text === String(rules.pegs) ? -count : 0), 0);
  const lead = leadOfZero(names) || leadOfZero(allNames) || (isOurs || !names.some(isNumeric) ? 1 : isPlan ? -1 : 0);
  const opening = samples.map(diskOf).filter((disk) => typeof disk === "number");
  return {
    names,
    pegBases: task.pegBase !== undefined ? [task.pegBase] : lead > 0 ? [0] : lead < 0 ? [1] : [0, 1],
    columns,
    diskOrders:
      task.diskBase !== undefined || diskUses.size === 0
        ? [{ base: task.diskBase ?? 1, isReversed: false }]
        : diskOrdersOf(diskUses, opening, start.length, isOurs && lead > 0),
    diskUses,
    diskNames: [...new Set(uses.flatMap(([{ disk }]) => (typeof disk === "string" ? [disk] : [])))],
    isOurs,
    isPlan,
  };
}

interface Choice {
  readonly pegBase: Base;
  readonly order: DiskOrder;
  readonly isFallback: boolean;
}

/** One notation's moves under one choice. */
class Interpreter {
  readonly #shown: Evidence;
  readonly #choice: Choice;
  readonly #placing: Placing | null;
  readonly #isGiven: boolean;
  readonly #task: Task;
  readonly #letters: readonly string[];

  constructor(shown: Evidence, choice: Choice, placing: Placing | null, isGiven: boolean, task: Task) {
    this.#shown = shown;
    this.#choice = choice;
    this.#placing = placing;
    this.#isGiven = isGiven;
    this.#task = task;
    const letters = shown.diskNames.filter(({ length }) => length === 1).map((name) => name.toLowerCase());
    this.#letters = towerPeg(task.puzzle.start) === undefined ? [] : [...new Set(letters)];
  }

  meaningOf(move: Written): Meant {
    const column = this.#shown.columns.get(layoutOf(move));
    const written = move.disk ?? (this.#choice.isFallback && !column?.isSure ? null : numberIn(move.columns, column));
    const [under, onto] = [move.from, move.to].map((name) => DISK_NAME.exec(name?.text ?? "")?.[1]);
    const supportOf = (disk: string | undefined): number | null => (disk ? this.#diskOf(Number(disk)) : null);
    return {
      from: move.from && this.#pegOf(move.from),
      to: this.#pegOf(move.to),
      disk: written === null ? null : this.#diskOf(written),
      supports: this.#shown.isPlan ? [supportOf(under), supportOf(onto)] : null,
      written,
    };
  }

  naming(): Naming {
    const { names, pegBases, columns, diskUses, diskNames, isOurs } = this.#shown;
    const { pegBase, order } = this.#choice;
    const { rules, start } = this.#task.puzzle;
    const placing = this.#placing;
    const hasNumbers = !this.#isGiven && names.some(isNumeric);
    const isNumbered = hasNumbers && isNumeric(names[0] as Name);
    const nameOf = (peg: number): string => {
      const word = this.#isGiven ? undefined : names.find(({ text }) => placing?.pegOf(text) === peg);
      return placing?.unused ? (word?.raw ?? placing.unused(peg)) : letterOf(peg);
    };
    const pegs = pegsOf(rules).map((peg) => (isNumbered ? String(peg + pegBase) : nameOf(peg)));
    const hasDiskNumbers = diskUses.size > 0;
    const diskName = (disk: number): string =>
      order.isReversed
        ? String(start.length - 1 - disk + order.base)
        : (diskNames.find((name) => this.#diskOf(name) === disk) ?? String(disk + order.base));
    const isRenamed = order.isReversed || (!hasDiskNumbers && diskNames.length > 0);
    const isBaseGuessed =
      hasDiskNumbers && order.base === 0 && !diskUses.has(0) && !isOurs && this.#task.diskBase === undefined;
    const isUnchecked = [...columns.values()].some(({ index, isSure }) => index < 0 && !isSure);
    const guesses: (Naming["guesses"][number] | false | undefined)[] = [
      placing?.isGuessed && !isNumbered && { code: "guessed-names", settle: { pegNames: pegs.join() } },
      hasNumbers && pegBases.length > 1 && { code: "guessed-numbering", settle: { pegBase } },
      isBaseGuessed && { code: "guessed-numbering", settle: { diskBase: 0 } },
      order.isReversed && { code: "guessed-numbering", settle: { diskBase: order.base } },
      isUnchecked && { code: "unchecked-numbers", settle: { diskBase: order.base } },
      this.#letters.length === 0 &&
        diskNames.some(({ length }) => length === 1) && { code: "unchecked-numbers", settle: null },
    ];
    return {
      labels: {
        pegs,
        diskBase: hasDiskNumbers ? order.base : null,
        ...(isRenamed && { disks: Array.from(start, (_, disk) => diskName(disk)) }),
      },
      pegBase: hasNumbers ? pegBase : null,
      pegNames: placing?.unused && !isNumbered ? pegs : null,
      guesses: guesses.filter((guess) => typeof guess === "object"),
      unplaced: placing || isNumbered ? null : names.slice(0, rules.pegs).map(({ raw }) => raw),
    };
  }

  #pegOf(name: Name): number {
    const peg =
      isNumeric(name) && !this.#isGiven ? Number(name.text) - this.#choice.pegBase : this.#placing?.pegOf(name.text);
    return peg !== undefined && peg >= 0 && peg < this.#task.puzzle.rules.pegs ? peg : NO_PEG;
  }

  #diskOf(written: number | string): number | null {
    const { base, isReversed } = this.#choice.order;
    const disks = this.#task.puzzle.start.length;
    if (typeof written === "string") return diskNamed(written, this.#letters, disks);
    return isReversed ? disks - 1 + base - written : written - base;
  }
}
