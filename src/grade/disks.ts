// Which of a list's numbers are disks, and which disk a number or a name stands for.
import { towerPeg } from "../hanoi/position.ts";
import { OUR_WORDING, TUPLE, type Written } from "../read/moves.ts";
import type { Evidence, Guess } from "./keys.ts";
import type { Base, Labels } from "./report.ts";
import type { Task } from "./task.ts";

export interface DiskReading {
  /** The disk that a move names, in the list's own terms. */
  writtenIn(move: Written): Written["disk"];
  /** Null where a name does not show which disk it is. */
  diskOf(written: Written["disk"]): number | null;
  readonly labels: Omit<Labels, "pegs">;
  readonly guess: Guess | null;
  /** It passes over numbers that are more likely disks, so it may raise a doubt but never grades. */
  readonly isFallback: boolean;
}

/** Which of a move's columns holds the disk, or -1. Unless it `isSure`, the other choice is a reading too. */
interface Column {
  readonly index: number;
  readonly isSure: boolean;
}

const SIZE = /^(?:small|m[ei]d|large|big)/i;

const countOf = (values: readonly number[], value: number): number => values.filter((other) => other === value).length;
const changesIn = (values: readonly number[]): number[] =>
  values.slice(1).map((value, at) => value - (values[at] as number));
const isConstant = (values: readonly number[]): boolean => values.length >= 3 && new Set(values).size === 1;
/** Equal for moves that have the same columns filled. */
const layoutOf = ({ columns: [label, before, after], wording }: Written): number =>
  (label === null ? 0 : 1) | (before === null ? 0 : 2) | (after === null ? 0 : 4) | (wording === TUPLE ? 8 : 0);

/** The likeliest first. */
export function diskReadings({ uses, opening }: Evidence, task: Task): DiskReading[] {
  const { start } = task.puzzle;
  const unnamed = opening.filter(({ disk }) => disk === null);
  const columns = new Map<number, Column>();
  for (const layout of new Set(unnamed.map(layoutOf))) {
    const alike = unnamed.filter((move) => layoutOf(move) === layout);
    columns.set(layout, diskColumnOf(alike, alike.length === 1 && opening.length > 3, task));
  }
  const writtenIn = (move: Written, needsSure = false): Written["disk"] => {
    const column = columns.get(layoutOf(move));
    return move.disk ?? (column && (column.isSure || !needsSure) ? (move.columns[column.index] ?? null) : null);
  };
  const counts = new Map<Written["disk"], number>();
  for (const [move, count] of uses) counts.set(writtenIn(move), (counts.get(writtenIn(move)) ?? 0) + count);
  const hasNumbers = [...counts.keys()].some((disk) => typeof disk === "number");
  const names = [...counts.keys()].filter((disk) => typeof disk === "string");
  // From a tower, the disks first move in the order of their size.
  const isOnlyName = opening.length >= 3 && opening.every(({ disk }) => disk === names[0]);
  const unsized = names.filter((name) => isOnlyName || !SIZE.test(name));
  const order = towerPeg(start) === undefined ? [] : unsized;
  const unsure = [...columns.values()].filter(({ isSure }) => !isSure);
  const isOurs = opening[0]?.wording === OUR_WORDING;

  const reading = (diskBase: Base, isReversed = false, isFallback = false): DiskReading => {
    const numberOf = (disk: number): number => (isReversed ? start.length - 1 - disk : disk);
    const diskOf = (written: Written["disk"]): number | null =>
      typeof written === "number"
        ? numberOf(written - diskBase)
        : written === null
          ? null
          : diskNamed(written, order, start.length);
    const labelOf = (_peg: number, disk: number): string =>
      (hasNumbers ? undefined : names.find((name) => diskOf(name) === disk)) ?? `${numberOf(disk) + diskBase}`;
    const isGuessed = isReversed || (diskBase === 0 && !counts.has(0) && !isOurs && task.diskBase === undefined);
    const isUnchecked = unsure.some(({ index }) => index < 0);
    const code = isGuessed ? "guessed-numbering" : "unchecked-numbers";
    return {
      writtenIn: (move) => writtenIn(move, isFallback),
      diskOf,
      labels: {
        diskBase: hasNumbers ? diskBase : null,
        ...((isReversed || (!hasNumbers && names.length > 0)) && { disks: Array.from(start, labelOf) }),
      },
      guess:
        isGuessed || isUnchecked
          ? { code, settle: { diskBase } }
          : order.length < unsized.length
            ? { code, settle: null }
            : null,
      isFallback,
    };
  };
  if (task.diskBase !== undefined || !hasNumbers) return [reading(task.diskBase ?? 1)];

  const [zeros = 0, ones = 0, largest = 0] = [0, 1, start.length].map((disk) => counts.get(disk));
  const bases = basesFor(zeros, ones, largest, isOurs);
  const top = start.length - (zeros > 0 ? 1 : 0);
  // The smallest disk makes every other move, so it shows even under the largest number.
  const isReversed =
    top > 1 - Math.sign(zeros) &&
    opening.length >= 3 &&
    opening.slice(0, 7).filter((move, at) => (writtenIn(move) === top) !== (at % 2 === 0)).length <=
      Math.min(opening.length, 7) / 6;
  return [
    ...bases.map((base) => reading(base)),
    ...(isReversed ? [reading(zeros > 0 ? 0 : 1, true)] : []),
    ...(unsure.some(({ index }) => index >= 0) ? [reading(bases[0] as Base, false, true)] : []),
  ];
}

/** From the uses of 0, 1 and n. The smallest disk makes about half of the moves, so one stray 0 decides nothing. */
function basesFor(zeros: number, ones: number, largest: number, isOurs: boolean): Base[] {
  if ((zeros > Math.max(1, largest) && 2 * zeros >= ones) || (isOurs && largest === 0)) return [0];
  if (largest > 0 && largest >= zeros) return [1];
  return zeros >= Math.max(1, ones) ? [0, 1] : [1, 0];
}

/** The moves have the same columns filled. `isOdd` says that the list's other moves have not. */
function diskColumnOf(moves: readonly Written[], isOdd: boolean, { puzzle, diskBase }: Task): Column {
  const most = puzzle.start.length + 1;
  const isTuple = moves[0]?.wording === TUPLE;
  const candidates = [1, 2, 0, 3].flatMap((index) => {
    const values = moves.flatMap(({ columns }) => columns[index] ?? []);
    const areSmall = 2 * values.filter((value) => value <= most).length > values.length;
    const areSteps =
      areCounting(values, index === 0 || Math.max(...values) > most) && (!isTuple || values.length > most);
    const areCounts = moves[0]?.mayCount && index > 0 && values.every((value) => value === 1);
    const isRare = index === 3 && values.length < moves.length;
    return values.length > 0 && !isRare && !areCounts && (areSmall || isTuple) && !areSteps ? [{ index, values }] : [];
  });
  const likeliest = candidates.find(({ values }) => isTuple || lookLikeDisks(values));
  if (likeliest) return { index: likeliest.index, isSure: likeliest.index === 1 || likeliest.index === 2 };
  // A label such as "3." is a step, however badly the steps are numbered, unless it never changes.
  const first = candidates.find(({ index, values }) => index < 3 && (index > 0 || isConstant(values)));
  if (!first || diskBase !== undefined) return { index: first?.index || -1, isSure: true };
  const { index, values } = first;
  const isLikely = index === 1 || (index === 2 && (values.length < 3 || values[0] === 1 || isConstant(values)));
  return { index: isLikely && !isOdd ? index : -1, isSure: false };
}

/** Steps keep going one way, or count faultlessly from 1 in each phase. */
function areCounting(values: readonly number[], mayHavePhases: boolean): boolean {
  const changes = changesIn(values);
  const goes = (way: number): boolean =>
    4 * countOf(changes, way) >= 3 * changes.length &&
    changes.filter((change) => change * way < 0).length <= changes.length >> 3;
  const hasPhases = mayHavePhases && changes.every((change, at) => change === 1 || values[at + 1] === 1);
  return Math.max(...values) - Math.min(...values) > 1 && (goes(1) || goes(-1) || hasPhases);
}

/** Disks go down as well as up, and one at either end moves most often. */
function lookLikeDisks(values: readonly number[]): boolean {
  const signs = changesIn(values).map(Math.sign);
  const most = Math.max(...[0, 1, Math.max(...values)].map((end) => countOf(values, end)));
  return 4 * Math.min(countOf(signs, 1), countOf(signs, -1)) >= Math.max(1, signs.length) && 3 * most >= values.length;
}

/** Among many disks, "the large disk" may be only the largest of those that are being moved. */
function diskNamed(name: string, unsized: readonly string[], disks: number): number | null {
  if (unsized.includes(name)) return unsized.indexOf(name);
  if (!SIZE.test(name)) return null;
  if (/^small/i.test(name)) return disks <= 3 || /est$/i.test(name) ? 0 : null;
  return /^(?:large|big)/i.test(name) ? (disks <= 3 ? disks - 1 : null) : disks === 3 ? 1 : null;
}
