// Gives the columns of rows that are worded alike their parts: source, target, disk and step.
import type { Row } from "./row.ts";
import { isSize, isValue, type Token } from "./tokens.ts";
import type { Cue } from "./words.ts";

/** Which token of a row is what, or -1. */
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
  /** It has a column with no part, which may be a disk that is not checked. */
  readonly isUnchecked: boolean;
}

export interface Size {
  readonly pegs: number;
  readonly disks: number;
}

/** From so many rows on, their values can show what a column is. */
const FEWEST_ROWS = 3;

export const mostlyRises = (numbers: readonly string[]): boolean =>
  numbers.length >= FEWEST_ROWS &&
  numbers.filter((number, index) => Number(number) > Number(numbers[index - 1])).length >= 0.7 * (numbers.length - 1);

/** Null if the rows are no moves. */
export function partsOf(rows: readonly Row[], size: Size): Parts | null {
  const table = new Table(rows);
  const { tokens, values } = table;
  const isBare = values.length === tokens.length;
  const cuedDisk = diskByCue(table, size);
  const cued = pegsByCues(table, cuedDisk);
  const steps = values.filter((at) => at !== cuedDisk && !cued.includes(at) && isStep(table, at, isBare));
  const free = values.filter((at) => at !== cuedDisk && !steps.includes(at));
  // An arrow alone may also lead from a disk or a step.
  const isSure = !cued.includes(-1) && table.beside(cued[0], -1, "filler", "peg") >= 0;
  const found = isSure ? null : pegsByValues(table, free, cued, size);
  const pair = found?.join() === cued.join() ? null : found;
  let [from, to] = pair ?? cued;
  let disk = cuedDisk;
  // A letter and a number are never both pegs.
  if (pair && !table.areAlike(from, to)) [disk, from] = [from, -1];
  if (to < 0 || isAboutSeveral(table, to) || (from < 0 && !pair && !isSent(table, to))) return null;

  const rest = free.filter((at) => at !== from && at !== to && at !== disk);
  // A row that names three pegs is a call or a plan.
  const isThirdPeg = (at: number): boolean => table.varies(at) && table.isThirdPeg(at, from, to);
  if (pair && (rest.some((at) => isThirdPeg(at) && (table.isLong || !table.isNumber(at))) || table.has("rests")))
    return null;
  const numbers = rest.filter((at) => table.isNumber(at) && !steps.includes(at - 1) && !steps.includes(at - 2));
  const mayCount = (at: number): boolean => table.isNumber(at) || (table.isSmallLetter(at) && !table.areAlike(at, to));
  const candidates = [...numbers, ...rest.filter((at) => mayCount(at) && table.varies(at))];
  const [only] = new Set(candidates).size === 1 ? candidates : [];
  const mayBeDisk =
    only !== undefined && (isBare || table.column(only).every((word) => Number(word) <= size.disks + 1));
  if (disk < 0 && mayBeDisk && (from >= 0 || table.isLong)) disk = only;
  if (from < 0 && disk < 0) return null;

  const hasFreeWords = rest.some((at) => table.varies(at) && !isThirdPeg(at));
  const isUnchecked = disk < 0 && (candidates.length > 0 || hasFreeWords || hasLabelledDisk(table));
  return { from, to, disk, step: steps[0] ?? -1, arePegsCued: !pair, isDiskCued: cuedDisk >= 0, isUnchecked };
}

/** Rows that are worded alike, by column. */
class Table {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly isLong: boolean;
  /** The columns that hold names or numbers, or that vary. */
  readonly values: readonly number[];
  readonly #columns: readonly (readonly string[])[];
  readonly #varying: readonly boolean[];
  readonly #smallLetters: readonly boolean[];

  constructor(rows: readonly Row[]) {
    ({ text: this.text, tokens: this.tokens } = rows[0] as Row);
    this.isLong = rows.length >= FEWEST_ROWS;
    this.#columns = this.tokens.map((_, at) => rows.map(({ tokens }) => (tokens[at] as Token).word));
    this.#varying = this.#columns.map((words) => words.some((word) => word !== words[0]));
    this.#smallLetters = this.tokens.map((_, at) =>
      rows.every(({ text, tokens }) => /^[a-z]$/.test(text.slice(tokens[at]?.start, tokens[at]?.end))),
    );
    // A small letter that never changes is an article or a key.
    const isWord = (at: number): boolean => this.isLong && this.isSmallLetter(at);
    this.values = this.tokens.flatMap((token, at) => (this.varies(at) || (isValue(token) && !isWord(at)) ? at : []));
  }

  column = (at: number): readonly string[] => this.#columns[at] ?? [];
  varies = (at: number): boolean => this.#varying[at] ?? false;
  isNumber = (at: number): boolean => this.tokens[at]?.kind === "number";
  isSmallLetter = (at: number): boolean => this.#smallLetters[at] ?? false;
  /** Both are numbers, small letters or other names, as two columns of pegs are. */
  areAlike = (one: number, other: number): boolean =>
    this.isNumber(one) === this.isNumber(other) && this.isSmallLetter(one) === this.isSmallLetter(other);
  cue = (at: number): Cue | undefined => (this.varies(at) ? undefined : this.tokens[at]?.cue);
  has = (cue: Cue): boolean => this.tokens.some((_, at) => this.cue(at) === cue);
  /** What stands between a token and the next. */
  signsAfter = (at: number): string => this.text.slice(this.tokens[at]?.end, this.tokens[at + 1]?.start);

  /** The nearest token on one side that has none of some cues. */
  beside(at: number, step: 1 | -1, ...passed: Cue[]): number {
    let other = at + step;
    while (passed.includes(this.cue(other) as Cue)) other += step;
    return other;
  }

  isThirdPeg(at: number, from: number, to: number): boolean {
    const [sources, targets] = [this.column(from), this.column(to)];
    const names = new Set([...sources, ...targets]);
    return this.column(at).every((word, row) => names.has(word) && word !== sources[row] && word !== targets[row]);
  }
}

function diskByCue(table: Table, { disks }: Size): number {
  const { tokens, values, cue } = table;
  const labelled = values.find((at) => {
    const label = /^(?:no|nr|number|id)$/.test(tokens[at - 1]?.word ?? "") ? at - 2 : at - 1;
    if (cue(label) !== "disk") return false;
    // In "disk: 1 -> 3" and "disk A to C", the value is a peg.
    const next = table.beside(at, 1, "filler", "verb");
    const isKey = table.signsAfter(next).includes(":");
    const isLinked = cue(next) === "to" && !isKey && table.areAlike(at, table.beside(next, 1, "peg"));
    if (table.isNumber(at)) return !isLinked || !table.signsAfter(label).includes(":");
    return (
      tokens[at]?.word.length === 1 && !isLinked && (cue(next) === "from" || cue(next) === "to" || table.varies(at))
    );
  });
  const isSized = (at: number): boolean =>
    table.column(at).every((word) => isSize(word) && (disks <= 3 || word.endsWith("est"))) &&
    (table.varies(at) || tokens[at]?.word !== "middle" || cue(at + 1) === "disk") &&
    !/^(?:second|third|fourth|next)$/.test(tokens[at - 1]?.word ?? "");
  return labelled ?? values.find(isSized) ?? -1;
}

/** The source and the target, or -1 for one that no word points to. */
function pegsByCues(table: Table, disk: number): [number, number] {
  const { tokens, cue } = table;
  const pegs = table.values.filter((at) => at !== disk && cue(at - 1) !== "disk" && cue(at + 1) !== "all");
  const left = (at: number): number => table.beside(at, -1, "filler", "peg", "verb");
  const isCued = (at: number, before: Cue, after: Cue): boolean =>
    cue(left(at)) === before || cue(table.beside(at, 1, "filler", "peg")) === after;
  const from = pegs.find((at) => isCued(at, "from", "fromAfter")) ?? -1;
  const targets = pegs.filter((at) => at !== from && isCued(at, "to", "toAfter"));
  const to =
    tokens[left(from)]?.word === "←" ? left(left(from)) : (targets.find((at) => at > from) ?? targets[0] ?? -1);
  if (from >= 0 || to < 0) return [from, table.values.includes(to) ? to : -1];
  const near = table.beside(left(to), -1, "filler", "peg", "verb");
  return [near !== disk && table.values.includes(near) && table.areAlike(near, to) ? near : -1, to];
}

function isStep(table: Table, at: number, isBare: boolean): boolean {
  if (!table.isNumber(at) || (isBare && table.tokens.length < 3)) return false;
  // Numbering may start again, but it skips no number, as disks do.
  const isNumbering = table
    .column(at)
    .every((word, row, all) => row === 0 || word === "1" || Number(word) === Number(all[row - 1]) + 1);
  const isMarker = at === 0 && isNumbering && /^\W{0,4}[.)]\W{0,4}\s/.test(table.signsAfter(at));
  const isHeading = !table.isLong && table.signsAfter(at).includes(":") && table.cue(at - 1) === "verb";
  return isMarker || isHeading || table.cue(at - 1) === "step" || mostlyRises(table.column(at));
}

/** Two columns that share a few values and differ in most rows, or else the last two of a bare tuple. */
function pegsByValues(
  table: Table,
  free: readonly number[],
  [cuedFrom, cuedTo]: readonly number[],
  { pegs }: Size,
): [number, number] | null {
  let best: { pair: [number, number]; merit: number } | null = null;
  const varying = free.filter((at) => table.varies(at) || !table.isNumber(at) || at === cuedFrom || at === cuedTo);
  for (const one of table.isLong && varying.length < 20 ? varying : []) {
    for (const other of varying.filter((at) => at > one && table.areAlike(at, one))) {
      const [sources, targets] = [table.column(one), table.column(other)];
      const names = commonest([...sources, ...targets], pegs);
      const isMove = (source: string, target = ""): boolean =>
        source !== target && names.has(source) && names.has(target);
      const share = sources.filter((source, row) => isMove(source, targets[row])).length / sources.length;
      const merit = share + [cuedFrom, cuedTo].filter((at) => at === one || at === other).length / 10;
      if (share >= 0.65 && merit >= (best?.merit ?? 0) && (table.varies(one) || table.varies(other)))
        best = { pair: [one, other], merit };
    }
  }
  const [from = -1, to = -1] = best?.pair ?? free.slice(-2);
  if (best) return (from === cuedTo && to === cuedFrom) || (to === cuedFrom && cuedTo === -1) ? [to, from] : [from, to];
  const areNames = !table.isNumber(from) && !table.isNumber(to);
  const isTuple =
    table.tokens.every((token, at) => isValue(token) || (token.cue === "verb" && table.signsAfter(at) === "(")) &&
    table.tokens.every(({ word }) => word !== "n") &&
    free.length <= 3 &&
    to >= 0 &&
    (areNames || table.column(to).every((word) => /^-?.$/.test(word)));
  return isTuple && free.slice(0, -2).every(table.isNumber) ? [from, to] : null;
}

export function commonest(words: readonly string[], count: number): Set<string> {
  const tally = new Map<string, number>();
  for (const word of words) tally.set(word, (tally.get(word) ?? 0) + 1);
  return new Set(
    [...tally.keys()].sort((one, other) => (tally.get(other) ?? 0) - (tally.get(one) ?? 0)).slice(0, count),
  );
}

/** "Move 2 disks" and "move the tower" are no single move. */
function isAboutSeveral({ tokens, cue, isLong }: Table, to: number): boolean {
  const isWhole = (at: number): boolean =>
    !isLong && /^(?:tower|stack)$/.test(tokens[at]?.word ?? "") && /^(?:from|to|verb)$/.test(cue(at + 1) ?? "");
  const disk = tokens.slice(0, to).findLastIndex((token) => token.cue === "disk");
  return tokens
    .slice(0, to)
    .some((_, at) => (cue(at) === "all" && at > disk) || (isWhole(at) && !isValue(tokens[at - 1])));
}

/** "Disk 1 is on C" sends nothing. */
function isSent({ tokens }: Table, to: number): boolean {
  const opening = tokens.slice(0, to);
  return (
    opening.some(({ cue }) => cue === "verb") || !opening.some(({ cue, word }) => cue === "rests" || word === "on")
  );
}

/** As in "disk None from A", "disk None: A" and "disk ? from A". */
function hasLabelledDisk({ tokens, cue, signsAfter }: Table): boolean {
  const isLabel = (at: number): boolean =>
    !cue(at) && (signsAfter(at).includes(":") || cue(at + 1) === "from" || (!cue(at + 1) && cue(at + 2) === "from"));
  return tokens.some((_, at) => cue(at) === "disk" && (/[?%$<]|\{\}|\[\]/.test(signsAfter(at)) || isLabel(at + 1)));
}
