// Which columns are the source and the target.
import type { RuleTable } from "../rule-table.ts";
import { commonest, type Grid, NO_COLUMN } from "./grid.ts";
import { isValue } from "./tokens.ts";
import type { Cue } from "./words.ts";

export type PegColumns = readonly [from: number, to: number];

/** The source and the target that words point to. Either may be `NO_COLUMN`. */
export function pegsByCues(grid: Grid, disk: number): PegColumns {
  const { cue, values } = grid;
  const pegs = values.filter((at) => at !== disk && cue(at - 1) !== "disk" && cue(at + 1) !== "all");
  const left = (at: number): number => grid.beside(at, -1, "filler", "peg", "verb");
  const isCued = (at: number, before: Cue, after: Cue): boolean =>
    cue(left(at)) === before || cue(grid.beside(at, 1, "filler", "peg")) === after;
  const from = pegs.find((at) => isCued(at, "from", "fromAfter")) ?? NO_COLUMN;
  const targets = pegs.filter((at) => at !== from && isCued(at, "to", "toAfter"));
  const pointsBack = grid.word(left(from)) === "←";
  const to = pointsBack ? left(left(from)) : (targets.find((at) => at > from) ?? targets[0] ?? NO_COLUMN);
  if (from >= 0 || to < 0) return [from, values.includes(to) ? to : NO_COLUMN];
  // In "A to C", the source is the like value just before the word that points to the target.
  const near = left(left(to));
  return [near !== disk && values.includes(near) && grid.areAlike(near, to) ? near : NO_COLUMN, to];
}

export interface UnplacedValues {
  readonly grid: Grid;
  /** The columns of values that are neither the labelled disk nor a step. */
  readonly free: readonly number[];
  readonly cued: PegColumns;
}

/** A third of a list's rows may be slips, and its columns still be pegs. */
const SHARE_OF_MOVES = 0.65;
/** A cue word breaks a tie between two pairs of columns, and no more. */
const MERIT_OF_CUE = 0.1;
/** Every pair of columns is tried, so their number is bounded. */
const MAX_COLUMNS = 20;

export const PEGS_BY_VALUES = {
  /** Words on both sides say it all. An arrow alone does not: it may also lead from a disk or a step. */
  "both-cued": ({ grid, cued }) => !cued.includes(NO_COLUMN) && grid.beside(cued[0], -1, "filler", "peg") >= 0 && cued,

  /** Two columns of pegs share a few values, and differ in nearly every row. */
  "shared-values": (unplaced) => {
    const pair = unplaced.grid.isLong ? bestPair(unplaced) : undefined;
    if (!pair) return undefined;
    const [[first, second], [cuedFrom, cuedTo]] = [pair, unplaced.cued];
    const isTargetFirst = second === cuedFrom && (first === cuedTo || cuedTo === NO_COLUMN);
    return isTargetFirst ? [second, first] : pair;
  },

  /** Too few rows show nothing by their values. In `1, 0, 2` or `move(a, c)`, the last two are the pegs. */
  "end-of-tuple": ({ grid, free }) => {
    const [from = NO_COLUMN, to = NO_COLUMN] = free.slice(-2);
    const isTuple = grid.tokens.every(
      (token, at) => isValue(token) || (token.cue === "verb" && grid.signsAfter(at) === "("),
    );
    const isFormula = grid.tokens.some(({ word }) => word === "n");
    const mayBePegs =
      (!grid.isNumber(from) && !grid.isNumber(to)) || grid.column(to).every((word) => /^-?.$/.test(word));
    const hasOnlyDiskBefore = free.length <= 3 && free.slice(0, -2).every(grid.isNumber);
    return isTuple && !isFormula && to >= 0 && mayBePegs && hasOnlyDiskBefore && [from, to];
  },
} satisfies RuleTable<UnplacedValues, PegColumns>;

function bestPair({ grid, free, cued }: UnplacedValues): PegColumns | undefined {
  const columns = free.filter((at) => grid.varies(at) || !grid.isNumber(at) || cued.includes(at));
  if (columns.length >= MAX_COLUMNS) return undefined;
  const pairs = columns.flatMap((one) =>
    columns.filter((other) => other > one && grid.areAlike(one, other)).map((other): PegColumns => [one, other]),
  );
  let best: { pair: PegColumns; merit: number } | undefined;
  for (const pair of pairs.filter((each) => each.some(grid.varies))) {
    const share = shareOfMoves(grid, pair);
    const merit = share + MERIT_OF_CUE * cued.filter((at) => pair.includes(at)).length;
    if (share >= SHARE_OF_MOVES && merit >= (best?.merit ?? 0)) best = { pair, merit };
  }
  return best?.pair;
}

/** In how many rows the two columns hold two different ones of their commonest values. */
function shareOfMoves(grid: Grid, [from, to]: PegColumns): number {
  const [sources, targets] = [grid.column(from), grid.column(to)];
  const names = commonest([...sources, ...targets], grid.size.pegs);
  const isMove = (source: string, target = ""): boolean => source !== target && names.has(source) && names.has(target);
  return sources.filter((source, row) => isMove(source, targets[row])).length / sources.length;
}
