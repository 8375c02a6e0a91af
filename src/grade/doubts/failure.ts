// Why a list that fails may still be right. A failure must not rest on a guess, and the first guess is the one named.
import type { MoveRow } from "../../read/infer/infer.ts";
import { hasUnknownWords, isBare } from "../../read/infer/row.ts";
import { isValue } from "../../read/infer/tokens.ts";
import { areAlike } from "../../read/infer/wordings.ts";
import type { RuleTable } from "../../read/rule-table.ts";
import type { Block } from "../blocks.ts";
import { isWhole, play } from "../divide.ts";
import { proseRuleFor } from "./played-rows.ts";
import { choosing, doubtOfNames, headOf, type Review, type RowDoubt } from "./review.ts";
import type { UnplayedRow } from "./unplayed-rows.ts";

interface Failure extends Review {
  readonly unplayed: readonly UnplayedRow[];
}

/** Only the last few lists are played against the answer, which keeps the work linear. */
const MAX_RIVALS = 16;
/** Fewer moves than this may be a sample, and fewer legal ones may be legal by chance. */
const FEWEST_MOVES = 3;

export const DOUBTS_OF_FAILURE = {
  /** Another list in the text solves the puzzle. */
  "other-list-solves": (failure) => {
    const solving = rivalsOf(failure).findLast((other) => play(failure.text, other.moveRows, failure.task).reachesGoal);
    return solving && { code: "other-list", row: headOf(solving).row, settle: choosing(solving, failure) };
  },
  /** Unknown names were placed by the part that they play. */
  "guessed-names": doubtOfNames,
  /** Before the list goes wrong, a row was not played that may be the missing move. */
  "missed-row": (failure) => {
    const mayBeMissed = ({ place, rule }: UnplayedRow): boolean =>
      place === "inside" || (rule !== undefined && !(place === "after" && failure.isCut));
    const missed = failure.unplayed.find((each) => mayBeMissed(each) && each.row.start < faultOffset(failure));
    return missed && { code: "skipped-line", row: missed.row };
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
    const rival = rivalsOf(failure).at(-1);
    const isDivided = rival !== undefined || (isCut && allLists > 1 && task.list === undefined);
    return isDivided && !isWholeAttempt(failure) && { code: "other-list", row: headOf(rival ?? list).row };
  },
  /** A block was joined on at or after the fault, and it opens with a move that is legal from the start. */
  "wrongly-joined": (failure) => {
    const { text, task, list, played } = failure;
    const from = failingRow(failure).row.start;
    const restart =
      played.player.fault &&
      list.joined.find((first) => first.row.start >= from && !play(text, [first], task).player.fault);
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
    return odd && { code: "doubtful-line", row: odd.row };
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
  /** A list whose very first disk is the largest may count its disks downwards, and a short one does not show how it counts. */
  "disks-count-down": ({ list, task, played: { player } }) => {
    const mayCountDown = player.fault?.disk === task.puzzle.start.length - 1 || list.count < FEWEST_MOVES;
    const failsAtOnce = player.fault?.reason === "wrong-disk" && player.legalMoves === 0;
    return failsAtOnce && mayCountDown && { code: "unchecked-numbers", row: headOf(list).row };
  },
  /** A pair was read as a source and a target, but stays legal far longer as a disk and a target. */
  "source-may-be-disk": ({ text, task, list, played: { player } }) => {
    const { row, from, disk } = headOf(list);
    if (!from || disk || !player.fault) return false;
    const asDisks = play(text, list.moveRows.map(withSourceAsDisk), task).player;
    return asDisks.legalMoves > player.legalMoves + 1 && { code: "unchecked-numbers", row };
  },
  /** A pair was read as a disk and a target, but no word calls it the disk, or both are numbers, as two pegs would be. */
  "disk-may-be-source": ({ list }) => {
    const { row, wording, from, to, disk } = headOf(list);
    const areNumbers = to?.kind === "number" && disk?.kind === "number";
    return to && !from && (areNumbers || !wording.isDiskCued) && { code: "unchecked-numbers", row };
  },
  /** Not even the first move is legal, and no word shows that these are pegs. The rows may be no moves. */
  "nothing-legal": ({ list, played: { player } }) => {
    const { row, wording } = headOf(list);
    const mayBeNoPegs = !wording.arePegsCued || player.fault?.reason === "no-such-peg";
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

/** None where the user has chosen the list. */
const rivalsOf = ({ task, division, list }: Review): Block[] =>
  task.list === undefined ? division.lists.slice(-MAX_RIVALS).filter((other) => other !== list) : [];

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

function withSourceAsDisk(moveRow: MoveRow): MoveRow {
  const { template, from, disk } = moveRow;
  if (disk || !/^(?:\d+|[a-z])$/.test(from?.word ?? "")) return moveRow;
  const placeholders = template.placeholders.map((each) => (each === "from" ? "disk" : each));
  return { ...moveRow, template: { ...template, placeholders } };
}
