// Which of a list's numbers are disks, and which disk a number or a name stands for.
import { type Columns, TUPLE, type Written } from "../read/moves.ts";
import type { Base } from "./report.ts";

/** The smallest disk is 0 or 1, or else the largest is. */
export interface DiskOrder {
  readonly base: Base;
  readonly isReversed: boolean;
}

/** Which of `Columns` holds the disk, or -1. Unless it `isSure`, the other choice is a reading too. */
export interface DiskColumn {
  readonly index: number;
  readonly isSure: boolean;
}

const NO_COLUMN: DiskColumn = { index: -1, isSure: true };
const FROM_ZERO: DiskOrder = { base: 0, isReversed: false };
const FROM_ONE: DiskOrder = { base: 1, isReversed: false };

const countOf = (values: readonly number[], value: number): number => values.filter((other) => other === value).length;

/** The samples, from the start of a list, have the same columns filled. `isOdd` says that the list's other moves have not. */
export function diskColumnOf(
  samples: readonly Written[],
  disks: number,
  isOdd: boolean,
  isDeclared: boolean,
): DiskColumn {
  const isTuple = samples[0]?.wording === TUPLE;
  const candidates = ([1, 2, 0] as const).flatMap((index) => {
    const values = samples.flatMap((move) => move.columns[index] ?? []);
    const areSmall = 2 * values.filter((value) => value <= disks + 1).length > values.length;
    const areSteps =
      counts(values, index === 0 || Math.max(...values) > disks + 1) && (!isTuple || values.length > disks + 1);
    return values.length > 0 && (areSmall || isTuple) && !areSteps ? [{ index, values }] : [];
  });
  const sure = candidates.find(({ values }) => isTuple || looksLikeDisks(values));
  if (sure) return { index: sure.index, isSure: sure.index > 0 };
  // A label such as "3." is a step, however badly the steps are numbered.
  const first = candidates.find(({ index }) => index > 0);
  const isConstant = ({ values }: (typeof candidates)[number]): boolean =>
    values.length >= 3 && new Set(values).size === 1;
  if (!first) return candidates.some(isConstant) && !isDeclared ? { index: -1, isSure: false } : NO_COLUMN;
  const { index, values } = first;
  const isLikely = !isOdd && (index === 1 || values.length < 3 || values[0] === 1 || isConstant(first));
  return { index: isLikely || isDeclared ? index : -1, isSure: isDeclared };
}

/** Steps keep going one way, or count faultlessly from 1 in each phase. */
function counts(values: readonly number[], mayHavePhases: boolean): boolean {
  const changes = values.slice(1).map((value, at) => value - (values[at] as number));
  const goes = (way: number): boolean =>
    4 * countOf(changes, way) >= 3 * changes.length &&
    changes.filter((change) => change * way < 0).length <= changes.length >> 3;
  const hasPhases = mayHavePhases && changes.every((change, at) => change === 1 || values[at + 1] === 1);
  return Math.max(...values) - Math.min(...values) > 1 && (goes(1) || goes(-1) || hasPhases);
}

/** Disks go down as well as up, and one at either end moves most often. */
function looksLikeDisks(values: readonly number[]): boolean {
  const changes = values.slice(1).map((value, at) => Math.sign(value - (values[at] as number)));
  const most = Math.max(countOf(values, 0), countOf(values, 1), countOf(values, Math.max(...values)));
  return (
    4 * Math.min(countOf(changes, 1), countOf(changes, -1)) >= Math.max(1, changes.length) && 3 * most >= values.length
  );
}

export const numberIn = (columns: Columns, column: DiskColumn | undefined): number | null =>
  columns[column?.index ?? -1] ?? null;

/**
 * The orders that the numbers allow, the likeliest first. `uses` counts each number in the whole list, and `opening`
 * has its first numbers in turn.
 */
export function diskOrdersOf(
  uses: ReadonlyMap<number, number>,
  opening: readonly number[],
  disks: number,
  isOurs: boolean,
): DiskOrder[] {
  const [zeros = 0, ones = 0, largest = 0] = [0, 1, disks].map((disk) => uses.get(disk));
  // The smallest disk makes about half of the moves, so one stray 0 or n decides nothing.
  const isFromZero = (zeros > largest && 2 * zeros >= ones && zeros > 1) || (isOurs && largest === 0);
  const usual = isFromZero
    ? [FROM_ZERO]
    : largest > 0 && largest >= zeros
      ? [FROM_ONE]
      : zeros >= Math.max(1, ones)
        ? [FROM_ZERO, FROM_ONE]
        : [FROM_ONE, FROM_ZERO];
  const base = zeros > 0 ? 0 : 1;
  const top = disks - 1 + base;
  const alternates = opening.length >= 3 && opening.slice(0, 7).every((disk, at) => (disk === top) === (at % 2 === 0));
  return alternates && disks > 1 ? [...usual, { base, isReversed: true }] : usual;
}

/**
 * The disk that a name stands for, or null where nothing shows it. From a tower the disks first move in the order of
 * their size, so `letters` are in the order of their first use.
 */
export function diskNamed(name: string, letters: readonly string[], disks: number): number | null {
  const word = name.toLowerCase();
  if (word.length === 1) return letters.includes(word) ? letters.indexOf(word) : null;
  // Among many disks, "the large disk" may be the largest of those that are being moved.
  if (word === "smallest" || (disks <= 3 && word === "small")) return 0;
  if (/^(?:large|big)/.test(word)) return disks <= 3 ? disks - 1 : null;
  return disks === 3 ? 1 : null;
}
