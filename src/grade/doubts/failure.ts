// Why a list that fails may still be right. A failure must not rest on a guess, and the first guess is the one named.
import type { MoveRow } from "../../read/infer/infer.ts";
import { hasUnknownWords, isBare } from "../../read/infer/row.ts";
import { isValue } from "../../read/infer/tokens.ts";
import { areAlike } from "../../read/infer/wordings.ts";
import type { RuleTable } from "../../read/rule-table.ts";
import { type Block, headOf } from "../blocks.ts";
import { endAlike, isWhole, playRows } from "../divide.ts";
import { proseRuleFor } from "./played-rows.ts";
import { choosing, doubtOfNames, type Review, type RowDoubt, rivalsOf } from "./review.ts";
import type { UnplayedRow } from "./unplayed-rows.ts";

export interface Failure extends Review {
  readonly unplayed: readonly UnplayedRow[];
}

/** Fewer moves than this may be a sample, and fewer legal ones may be legal by chance. */
const FEWEST_MOVES = 3;

export const DOUBTS_OF_FAILURE = {
  /** Another list in the text solves the puzzle. */
  "other-list-solves": (failure) => {
    const solving = rivalsOf(failure).findLast(
      (other) => playRows(failure.text, other.moveRows, failure.task).reachesGoal,
    );
    return solving && { code: "other-list", row: headOf(solving).row, settle: choosing(solving, failure) };
  },
  /** Unknown names were placed by the part that they play. */
  "guessed-names": doubtOfNames,
  /** Before the list goes wrong, a row was not played that may be the missing move. */
  "missed-row": (failure) => {
    const mayBeMissed = ({ place, rule }: UnplayedRow): boolean =>
      place === "inside" || (rule !== undefined && !(place === "after" && failure.isCut));
    const missed = failure.unplayed.find((each) => mayBeMissed(each) && each.row.start < faultOffset(failure));
    return missed && { code: "skipped-line", rule: missed.rule ?? "unplayed-move", row: missed.row };
  },
  /** What looks like a title may be a prompt with the first move after it. */
  "move-in-title": ({ list }) => {
    const { row: first } = headOf(list);
    const title = list.preceding.at(-1);
    const ending = title?.tokens.slice(-first.tokens.length) ?? [];
    const runsOn = first.lineEnds === 0 && /\w$/.test(title?.text ?? "") && ending.filter(isValue).length > 1;
    const endsLikeMove = first.lineEnds === 1 && areAlike(first.tokens, ending, 0);
    return title && (runsOn || endsLikeMove) && { code: "skipped-line", row: title };
  },
  /** The text was divided into lists, perhaps wrongly, and this one is not plainly a whole attempt. */
  "wrongly-divided": (failure) => {
    const { list, task, isCut, allLists } = failure;
    const isCopy = (other: Block): boolean =>
      other.count === list.count && endAlike(playRows(failure.text, other.moveRows, task), failure.played);
    const rival = rivalsOf(failure).findLast((other) => !isCopy(other));
    const isDivided = rival !== undefined || (isCut && allLists > 1 && task.list === undefined);
    return isDivided && !isWholeAttempt(failure) && { code: "other-list", row: headOf(rival ?? list).row };
  },
  /** A block was joined on at or after the fault, and it opens with a move that is legal from the start. */
  "wrongly-joined": (failure) => {
    const { text, task, list, played } = failure;
    const from = failingRow(failure).row.start;
    const restart =
      played.player.fault &&
      list.joined.find((first) => first.row.start >= from && !playRows(text, [first], task).player.fault);
    return restart ? { code: "other-list", row: restart.row } : undefined;
  },
  /** The first move, the failing one or the one before that is worded oddly, and may be no move. So may odd bare values. */
  "odd-move": (failure) => {
    const { moveRows } = failure.list;
    const { wording } = moveRows[moveRows.length >> 1] as MoveRow;
    const [first, failing] = [headOf(failure.list), failingRow(failure)];
    const bare = moveRows.filter((each) => each.wording !== wording && isBare(each.row));
    const near = [first, moveRows[moveRows.indexOf(failing) - 1] ?? first, failing, ...bare];
    const odd = near.find((each) => each.wording !== wording || proseRuleFor(each, failure));
    return odd && { code: "doubtful-line", rule: proseRuleFor(odd, failure), row: odd.row };
  },
  /** Triples were read as disk, source and target, but solve the puzzle in the order that their values suggest. */
  "other-order": ({ text, task, list }) => {
    const { row, wording } = headOf(list);
    return (
      wording.otherOrder &&
      playRows(text, list.moveRows.map(inOtherOrder), task).reachesGoal && { code: "unchecked-numbers", row }
    );
  },
  /** A number that never changes, and that no word calls the disk, may be something else. */
  "constant-disk": ({ list, played }) => {
    const { row, wording, disk } = headOf(list);
    const isConstant = list.moveRows.every((each) => each.disk?.word === disk?.word);
    return (
      played.player.fault?.reason === "wrong-disk" &&
      isConstant &&
      !wording.isDiskCued && { code: "unchecked-numbers", row }
    );
  },
  /** A list that opens with the largest disk and moves it again may count its disks downwards. A short one does not show. */
  "disks-count-down": ({ list, task, played: { player } }) => {
    const first = headOf(list);
    const movesAgain = list.moveRows.some((each) => each !== first && each.disk?.word === first.disk?.word);
    const mayCountDown =
      (player.fault?.disk === task.puzzle.start.length - 1 && movesAgain) || list.count < FEWEST_MOVES;
    const failsAtOnce = player.fault?.reason === "wrong-disk" && player.legalMoves === 0;
    return failsAtOnce && mayCountDown && !isDiskAndTarget(first) && { code: "unchecked-numbers", row: first.row };
  },
  /** A pair that opens with a number or a small letter was read as two pegs, but stays legal far longer as a disk and a target. */
  "source-may-be-disk": ({ text, task, list, played: { player } }) => {
    const { row, from, disk } = headOf(list);
    if (!from || disk || !player.fault || /[A-I]/.test(row.text.charAt(from.start))) return false;
    const asDisks = playRows(text, list.moveRows.map(withSourceAsDisk), task).player;
    return asDisks.legalMoves > player.legalMoves + 1 && { code: "unchecked-numbers", row };
  },
  /** A pair was read as a disk and a target, but no word or bracket shows that, or both are numbers, as two pegs would be. */
  "disk-may-be-source": ({ list }) => {
    const { row, wording, from, to, disk } = headOf(list);
    const areNumbers = to?.kind === "number" && disk?.kind === "number";
    return (
      to &&
      !from &&
      (areNumbers || !(wording.isDiskCued || isDiskAndTarget(headOf(list)))) && { code: "unchecked-numbers", row }
    );
  },
  /** Not even the first move is legal, and no word shows that these are pegs. The rows may be no moves. */
  "nothing-legal": ({ list, played: { player } }) => {
    const { row, wording } = headOf(list);
    const mayBeNoPegs =
      (!wording.arePegsCued && !isDiskAndTarget(headOf(list))) || player.fault?.reason === "no-such-peg";
    return player.legalMoves === 0 && mayBeNoPegs && { code: "doubtful-line", row };
  },
  /** Bare values in many small blocks may be drawings of the pegs. */
  "may-be-drawing": ({ list }) => {
    const { row, wording } = headOf(list);
    return isBare(row) && !wording.header && list.joined.length > 1 && { code: "doubtful-line", row };
  },
  /** A move or two among prose may be an example, and the list itself in a form that is not read. */
  "may-be-example": ({ list, task, inference }) => {
    const isFarTooShort = list.count < FEWEST_MOVES && task.solution.length > BigInt(FEWEST_MOVES);
    return isFarTooShort && inference.rows.some(hasUnknownWords) && { code: "doubtful-line", row: headOf(list).row };
  },
} satisfies RuleTable<Failure, RowDoubt>;

const faultOffset = ({ played, text }: Review): number => played.player.fault?.span.start ?? text.length;

/** The row of the first illegal move, or else the last. */
const failingRow = (review: Review): MoveRow =>
  review.list.moveRows.findLast(({ row }) => row.start <= faultOffset(review)) ?? headOf(review.list);

function isWholeAttempt({ list, task, played, isCut }: Review): boolean {
  const { row, wording } = headOf(list);
  const isEnclosed = row.kind === "piece" || wording.header !== undefined;
  return (
    (isEnclosed || isWhole(list, task)) &&
    list.joined.length === 0 &&
    played.player.legalMoves >= FEWEST_MOVES &&
    !isCut
  );
}

/** In `('a', 2)`, a letter and a number can be only a disk and its target. */
const isDiskAndTarget = ({ row, from, to, disk }: MoveRow): boolean =>
  row.kind === "piece" && !from && disk?.kind === "name" && to?.kind === "number";

function inOtherOrder(moveRow: MoveRow): MoveRow {
  const { template, wording, naming } = moveRow;
  const order = wording.otherOrder;
  if (!order || template.placeholders.length !== 3) return moveRow;
  const placeholders = [0, 1, 2].map(
    (at) => (["from", "to", "disk"] as const).find((part) => order[part] === at) ?? "step",
  );
  const pegs = wording.rows.flatMap(({ tokens }) => [tokens[order.from]?.word, tokens[order.to]?.word]);
  return {
    ...moveRow,
    template: { ...template, placeholders },
    naming: { ...naming, pegBase: pegs.includes("0") ? 0 : 1 },
  };
}

function withSourceAsDisk(moveRow: MoveRow): MoveRow {
  const { template, from, disk } = moveRow;
  if (disk || !/^(?:\d+|[a-z])$/.test(from?.word ?? "")) return moveRow;
  const placeholders = template.placeholders.map((each) => (each === "from" ? "disk" : each));
  return { ...moveRow, template: { ...template, placeholders } };
}
