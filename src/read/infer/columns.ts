// Gives the columns of rows that are worded alike their parts: source, target, disk and step.
import { anyMatches, firstMatch, type RuleTable } from "../rule-table.ts";
import { type Grid, mostlyRises, NO_COLUMN } from "./grid.ts";
import { PEGS_BY_VALUES, pegsByCues } from "./peg-columns.ts";
import { isSize, isValue } from "./tokens.ts";

/** Which token of a row is what, or `NO_COLUMN`. */
export interface Columns {
  readonly from: number;
  readonly to: number;
  readonly disk: number;
  readonly step: number;
}

export interface Parts extends Columns {
  /** Words say which columns are the pegs, and which is the disk. Otherwise only their values suggest it. */
  readonly arePegsCued: boolean;
  readonly isDiskCued: boolean;
  /** A column was given no part, and may be a disk that is not checked. */
  readonly isUnchecked: boolean;
  /** Where the order is stated, but the values suggest another. */
  readonly otherOrder?: Columns;
}

interface Column {
  readonly grid: Grid;
  readonly at: number;
}

/** The columns once the pegs are known. */
interface Layout {
  readonly grid: Grid;
  readonly from: number;
  readonly to: number;
  readonly arePegsCued: boolean;
  /** The columns of values that still have no part, and those of them that could number the disks. */
  readonly rest: readonly number[];
  readonly counters: readonly number[];
}

/** Null if the rows are no moves. */
export function partsOf(grid: Grid): Parts | null {
  const inferred = partsByWordsAndValues(grid);
  const stated = firstMatch(STATED_ORDER, grid)?.result;
  if (!stated) return inferred;
  const isSame = inferred?.from === stated.from && inferred.to === stated.to && inferred.disk === stated.disk;
  return {
    ...stated,
    arePegsCued: false,
    isDiskCued: false,
    isUnchecked: false,
    ...(inferred && !isSame && { otherOrder: inferred }),
  };
}

const BARE_TRIPLE = /^[[(][^,]*,[^,]*,[^,]*[\])],?$/;

export const STATED_ORDER = {
  /** In brackets with no labels, the order is disk, source, target, whatever the values suggest. */
  "bracketed-triple": (grid) => {
    const isTriple = grid.tokens.length === 3 && grid.tokens.every(isValue) && BARE_TRIPLE.test(grid.text);
    const mayBePegs = grid.areAlike(1, 2) && (!grid.isNumber(2) || grid.column(2).every((word) => /^-?.$/.test(word)));
    return isTriple && grid.isNumber(0) && mayBePegs && { disk: 0, from: 1, to: 2, step: NO_COLUMN };
  },
} satisfies RuleTable<Grid, Columns>;

function partsByWordsAndValues(grid: Grid): Parts | null {
  const cuedDisk = firstMatch(DISK_COLUMN, grid)?.result ?? NO_COLUMN;
  const cued = pegsByCues(grid, cuedDisk);
  const mayBeStep = (at: number): boolean =>
    at !== cuedDisk && !cued.includes(at) && grid.isNumber(at) && !(grid.isBare && grid.tokens.length < 3);
  const steps = grid.values.filter((at) => mayBeStep(at) && anyMatches(STEP_COLUMN, { grid, at }));
  const free = grid.values.filter((at) => at !== cuedDisk && !steps.includes(at) && !grid.isSpare(at));

  const [first, to] = firstMatch(PEGS_BY_VALUES, { grid, free, cued })?.result ?? cued;
  if (to === NO_COLUMN) return null;
  const arePegsCued = first === cued[0] && to === cued[1];
  // A letter and a number are never both pegs, so the first of such a pair is the disk.
  const opensWithDisk = !arePegsCued && !grid.areAlike(first, to);
  const [from, knownDisk] = opensWithDisk ? [NO_COLUMN, first] : [first, cuedDisk];
  const rest = free.filter((at) => at !== from && at !== to && at !== knownDisk);
  const layout = {
    grid,
    from,
    to,
    arePegsCued,
    rest,
    counters: rest.filter((at) => mayCountDisks(grid, at, to, steps)),
  };
  if (anyMatches(NO_MOVES, layout)) return null;

  const disk = knownDisk >= 0 ? knownDisk : (firstMatch(UNLABELLED_DISK, layout)?.result ?? NO_COLUMN);
  if (from === NO_COLUMN && disk === NO_COLUMN) return null;
  const isUnchecked = disk === NO_COLUMN && anyMatches(UNCHECKED_DISK, layout);
  return { from, to, disk, step: steps[0] ?? NO_COLUMN, arePegsCued, isDiskCued: cuedDisk >= 0, isUnchecked };
}

/** A number that never changes and closely follows the step is a total, as in "3/7" and "3 of 7". */
function mayCountDisks(grid: Grid, at: number, to: number, steps: readonly number[]): boolean {
  const followsSlash = steps.includes(at - 1) && grid.signsAfter(at - 1).includes("/");
  const followsWord = steps.includes(at - 2) && !grid.values.includes(at - 1);
  if (grid.isNumber(at)) return grid.varies(at) || !(followsSlash || followsWord);
  return grid.varies(at) && grid.isSmallLetter(at) && !grid.areAlike(at, to);
}

export const DISK_COLUMN = {
  /** A header calls it the disk. */
  "disk-header": ({ headedDisk }) => headedDisk !== NO_COLUMN && headedDisk,
  /** A word calls it the disk: "disk 1", "ring no. 2", "disk a". */
  "disk-word": (grid) => grid.values.find((at) => isCalledDisk(grid, at)),
  /** "Small" and "large" name disks. Of more than three, only the smallest and the largest have such a name. */
  "size-words": (grid) => grid.values.find((at) => namesSizes(grid, at)),
} satisfies RuleTable<Grid, number>;

function isCalledDisk(grid: Grid, at: number): boolean {
  const { cue, word, signsAfter } = grid;
  const label = /^(?:no|nr|number|id)$/.test(word(at - 1)) ? at - 2 : at - 1;
  if (cue(label) !== "disk") return false;
  // In "disk: 1 -> 3" and "disk A to C", the value is a peg.
  const next = grid.beside(at, 1, "filler", "verb");
  const isKey = signsAfter(next).includes(":");
  const leadsToLike = cue(next) === "to" && !isKey && grid.areAlike(at, grid.beside(next, 1, "peg"));
  if (grid.isNumber(at)) return !leadsToLike || !signsAfter(label).includes(":");
  return word(at).length === 1 && !leadsToLike && (cue(next) === "from" || cue(next) === "to" || grid.varies(at));
}

function namesSizes(grid: Grid, at: number): boolean {
  const isName = (word: string): boolean => isSize(word) && (grid.size.disks <= 3 || word.endsWith("est"));
  const isMiddlePeg = !grid.varies(at) && grid.word(at) === "middle" && grid.cue(at + 1) !== "disk";
  const isRanked = /^(?:second|third|fourth|next)$/.test(grid.word(at - 1));
  return grid.column(at).every(isName) && !isMiddlePeg && !isRanked;
}

export const STEP_COLUMN = {
  /** "1." or "1)" opens the row. Such numbering may start again, but it skips no number, as disks do. */
  "list-marker": ({ grid, at }) =>
    at === 0 &&
    /^\W{0,4}[.)]\W{0,4}\s/.test(grid.signsAfter(at)) &&
    grid.column(at).every((word, row, all) => row === 0 || word === "1" || Number(word) === Number(all[row - 1]) + 1),
  /** "Move 1:" counts moves, where there are too few rows to show it. */
  "move-number": ({ grid, at }) => !grid.isLong && grid.signsAfter(at).includes(":") && grid.cue(at - 1) === "verb",
  /** A word calls it the step. */
  "step-word": ({ grid, at }) => grid.cue(at - 1) === "step",
  /** No disk's number rises for long. */
  "rising-numbers": ({ grid, at }) => mostlyRises(grid.column(at)),
} satisfies RuleTable<Column>;

export const NO_MOVES = {
  /** "Move 2 disks from A to B" is a step of a plan. */
  "several-disks": ({ grid, to }) => {
    const opening = grid.tokens.slice(0, to);
    const lastDisk = opening.findLastIndex(({ cue }) => cue === "disk");
    // Japanese counts the disks before it names them: 3枚の円盤.
    const countsDisks = (at: number): boolean => grid.word(at) === "枚" && grid.word(at - 1) !== "1";
    return opening.some((_, at) => grid.cue(at) === "all" && (at > lastDisk || countsDisks(at)));
  },
  /** So is "move the tower from A to B". In "disk 1 tower A", the word is a peg's. */
  "whole-tower": ({ grid, to }) =>
    !grid.isLong &&
    grid.tokens
      .slice(0, to)
      .some(
        ({ word }, at) =>
          /^(?:tower|stack)$/.test(word) &&
          /^(?:from|to|verb)$/.test(grid.cue(at + 1) ?? "") &&
          !isValue(grid.tokens[at - 1]),
      ),
  /** "Disk 1 is on C" sends nothing. */
  "disk-lies-on-peg": ({ grid, from, to, arePegsCued }) => {
    const opening = grid.tokens.slice(0, to);
    const saysWhere = opening.some(({ cue, word }) => cue === "rests" || word === "on");
    return from === NO_COLUMN && arePegsCued && saysWhere && !opening.some(({ cue }) => cue === "verb");
  },
  /** Nor does "A is empty and C is full", whose two pegs no word links. */
  "pegs-are-described": ({ grid, arePegsCued }) => !arePegsCued && grid.has("rests"),
  /** Three pegs that no word tells apart are the arguments of a call, as in `hanoi(A, C, B)`. */
  "three-pegs": ({ grid, from, to, arePegsCued, rest }) =>
    !arePegsCued && rest.some((at) => grid.isThirdPeg(at, from, to) && (grid.isLong || !grid.isNumber(at))),
} satisfies RuleTable<Layout>;

export const UNLABELLED_DISK = {
  /** The one number that is left is the disk, unless it stands among words and is too large to be one. */
  "only-number": ({ grid, from, counters }) => {
    const [only, another] = counters;
    if (only === undefined || another !== undefined || (from === NO_COLUMN && !grid.isLong)) return undefined;
    return (grid.isBare || grid.column(only).every((word) => Number(word) <= grid.size.disks + 1)) && only;
  },
} satisfies RuleTable<Layout, number>;

export const UNCHECKED_DISK = {
  /** A number was left over, and it is not known to be the disk. */
  "spare-number": ({ counters }) => counters.length > 0,
  /** A word that changes from row to row, such as a colour, may name the disk. */
  "changing-word": ({ grid, from, to, rest }) => rest.some((at) => grid.varies(at) && !grid.isThirdPeg(at, from, to)),
  /** The disk has a label that is no number: "disk None from A", "disk None: A", "disk ? from A". */
  "unread-label": ({ grid: { tokens, cue, signsAfter } }) => {
    const isLabel = (at: number): boolean =>
      !cue(at) && (signsAfter(at).includes(":") || cue(at + 1) === "from" || (!cue(at + 1) && cue(at + 2) === "from"));
    return tokens.some((_, at) => cue(at) === "disk" && (/[?%$<]|\{\}|\[\]/.test(signsAfter(at)) || isLabel(at + 1)));
  },
} satisfies RuleTable<Layout>;
