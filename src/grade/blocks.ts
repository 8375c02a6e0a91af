// Move rows to blocks: the moves that stand together.
import { FEWEST_ROWS } from "../read/infer/grid.ts";
import type { Inference, MoveRow } from "../read/infer/infer.ts";
import type { Row } from "../read/infer/row.ts";
import { anyMatches, type RuleTable } from "../read/rule-table.ts";

/** Moves that stand together, or a whole list of such blocks. */
export interface Block {
  readonly moveRows: MoveRow[];
  /** The rows between it and the moves before. */
  readonly preceding: readonly Row[];
  /** The row after its last move. */
  following: Row | undefined;
  count: number;
  /** The first move of each block that has been joined to it. */
  readonly joined: MoveRow[];
}

export const headOf = ({ moveRows }: Block): MoveRow => moveRows[0] as MoveRow;
export const tailOf = ({ moveRows }: Block): MoveRow => moveRows.at(-1) as MoveRow;

/** The row that may open it with a bracket. */
export const openerOf = ({ preceding }: Block): Row | undefined => preceding.findLast(({ kind }) => kind !== "comment");

const ELLIPSIS = /^\W{0,8}?(?:\.\.\.|…|⋮)/;

export const endsInEllipsis = ({ following }: Block): boolean => ELLIPSIS.test(following?.text ?? "");
/** Words follow it on its line. */
export const isInProse = ({ following }: Block): boolean =>
  following?.lineEnds === 0 && following.kind !== "comment" && following.tokens.length > 1;

/** What parts a move from the one before it. */
interface Gap {
  readonly previous: MoveRow | undefined;
  readonly next: MoveRow;
  /** The rows between them, without the comments inside brackets. */
  readonly rows: readonly Row[];
  /** How many rows and blank lines it has, and how many the text's gaps usually have. */
  readonly width: number;
  readonly usualWidth: number;
}

export const BLOCK_ENDS = {
  /** The steps start again at 1. */
  "count-starts-again": ({ previous, next }) => next.step?.word === "1" && Number(previous?.step?.word) > 1,
  /** An ellipsis stands for moves that are left out. */
  ellipsis: ({ rows }) => rows.some(({ text }) => ELLIPSIS.test(text)),
  /** One pair of brackets closes, or another opens. */
  brackets: ({ next, rows }) => next.row.kind === "piece" && rows.some(({ text }) => /^\]|\[$/.test(text)),
  /** One wording is used for the last time, and another for the first, each in several rows. */
  "wording-changes": ({ previous, next }) => {
    const [before, after] = [previous?.wording.rows ?? [], next.wording.rows];
    return (
      before.at(-1) === previous?.row && after[0] === next.row && Math.min(before.length, after.length) >= FEWEST_ROWS
    );
  },
  /** More stands between two moves than usually does. */
  "wide-gap": ({ width, usualWidth }) => width > usualWidth,
} satisfies RuleTable<Gap>;

/** So many comments after a block are passed over to find the row that follows it. */
const MAX_COMMENTS = 20;

export function blocksOf({ rows, moveRows }: Inference): Block[] {
  const indexes = new Map(rows.map((row, index) => [row, index]));
  const indexOf = (at: number): number => indexes.get(moveRows[at]?.row as Row) ?? -1;
  const between = moveRows.map((_, at) => rows.slice(indexOf(at - 1) + 1, indexOf(at)));
  const gaps = moveRows.map((next, at) => gapOf(moveRows[at - 1], next, between[at] as Row[]));
  const usualWidth = usualWidthOf(gaps.slice(1));
  const starts = gaps.flatMap((gap, at) => (at === 0 || anyMatches(BLOCK_ENDS, { ...gap, usualWidth }) ? at : []));
  return starts.map((start, index) => {
    const own = moveRows.slice(start, starts[index + 1]);
    const next = indexOf(start + own.length - 1) + 1;
    return {
      moveRows: own,
      preceding: between[start] as Row[],
      following: rows
        .slice(next, next + MAX_COMMENTS)
        .find(({ kind, text }) => kind !== "comment" || ELLIPSIS.test(text)),
      count: own.reduce((sum, { row }) => sum + row.count, 0),
      joined: [],
    };
  });
}

/** With no usual width yet, so that only a gap's own signs can end a block. */
function gapOf(previous: MoveRow | undefined, next: MoveRow, between: readonly Row[]): Gap {
  const isPiece = next.row.kind === "piece";
  const rows = between.filter(({ kind }) => kind !== "comment" || !isPiece);
  const blankLines = [...rows, next.row].filter(({ lineEnds }) => lineEnds > 1).length;
  const width = next.derived || (isPiece && rows.length === 0) ? 0 : rows.length + blankLines;
  return { previous, next, rows, width, usualWidth: Number.POSITIVE_INFINITY };
}

/** The median. A gap that ends a block by its own signs counts as the widest. */
function usualWidthOf(gaps: readonly Gap[]): number {
  const widths = gaps.map((gap) => (anyMatches(BLOCK_ENDS, gap) ? Number.MAX_VALUE : gap.width));
  return widths.length < 2 ? 0 : (widths.sort((one, other) => one - other)[widths.length >> 1] as number);
}
