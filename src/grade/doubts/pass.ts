// Why a list that reaches the goal may still not be a pass. A pass must account for every row.
import { has, hasUnknownWords } from "../../read/infer/row.ts";
import { isRepeated } from "../../read/infer/wordings.ts";
import { codeOnList } from "../../read/list-code.ts";
import type { RuleTable } from "../../read/rule-table.ts";
import { after } from "../../read/source.ts";
import { type Block, endsInEllipsis, headOf, openerOf, tailOf } from "../blocks.ts";
import { isWhole, playRows } from "../divide.ts";
import { corrects } from "./remarks.ts";
import { choosing, doubtOfNames, type Review, type RowDoubt, rivalsOf } from "./review.ts";

/** So few moves may be a stray beginning, whatever follows them. */
const MAX_STRAY_MOVES = 2;
const CLOSING_BRACKET = /[\s,]*\]/y;

/** The doubts of a list's reading as a whole. They come before those of its rows. */
export const DOUBTS_OF_READING = {
  /** Unknown names were placed by the part that they play. */
  "guessed-names": doubtOfNames,
  /** Nothing shows whether the pegs count from 0 or from 1, or the rows count in both ways. */
  "guessed-numbering": (review) => {
    const numbered = review.list.moveRows.filter(({ to }) => to?.kind === "number");
    const guessed = numbered.find(({ naming }) => naming.guess || naming.pegBase !== numbered[0]?.naming.pegBase);
    return (
      guessed &&
      !doubtOfNames(review) && {
        code: "guessed-numbering",
        row: guessed.row,
        settle: { pegBase: guessed.naming.pegBase },
      }
    );
  },
  /** A column that was given no part may be a disk, and a wrong one. */
  "unchecked-disk": ({ list }) => {
    const unchecked = list.moveRows.find(({ wording }) => wording.isUnchecked);
    return unchecked && { code: "unchecked-numbers", row: unchecked.row };
  },
} satisfies RuleTable<Review, RowDoubt>;

/** The doubts that come from what stands around the list. */
export const DOUBTS_OF_SETTING = {
  /** The list is cut off, so more moves were to come. */
  "cut-off": ({ list, isCut, task }) =>
    isCut && !task.isTurn && { code: "skipped-line", row: list.following ?? headOf(list).row },
  /** Code works on the list, as in `[…] * 2`. */
  "code-on-list": ({ text, list }) => {
    const opener = openerOf(list);
    const end = opener?.text.endsWith("[") ? after(CLOSING_BRACKET, text, tailOf(list).row.end) : 0;
    const start = opener && end > 0 ? codeOnList(text, { start: opener.end - 1, end }) : undefined;
    return start !== undefined && { code: "skipped-line", row: { start } };
  },
  /** The list's only remark stands before its last move, which may then belong to the remark. */
  "lone-last-move": ({ list, inference: { rows }, task }) => {
    const [last, previous] = [list.moveRows.at(-1), list.moveRows.at(-2)];
    if (!last || !previous || task.isTurn || last.row.count > 1 || list.joined.some((first) => first !== last))
      return false;
    const between = list.joined.length > 0 ? rows.slice(rows.indexOf(previous.row) + 1, rows.indexOf(last.row)) : [];
    const followsRemark = between.some(({ kind, tokens }) => kind !== "comment" && tokens.length > 0);
    const opening = last.row.text.slice(0, last.to?.start);
    const opensWithRemark = !isRepeated(last) && !last.step && opening.includes(":") && hasUnknownWords(last.row);
    return (followsRemark || opensWithRemark) && { code: "doubtful-line", row: last.row };
  },
  /** An earlier list of full length fails, and no word says that it was given up. Either may be the answer. */
  "earlier-list-fails": (review) => {
    const { text, task, list, inference } = review;
    const correction = inference.rows.findLast((row) => row.start < headOf(list).row.start && corrects(row));
    const stands = (other: Block): boolean => tailOf(other).row.start > (correction?.start ?? -1);
    const isFull = (other: Block): boolean => isWhole(other, task) || BigInt(other.count) >= task.solution.length;
    const rivals = task.isTurn ? [] : rivalsOf(review).filter((other) => isFull(other) && stands(other));
    const played = rivals.map((other) => ({ other, ...playRows(text, other.moveRows, task) }));
    const lastSolving = played.findLastIndex(({ reachesGoal }) => reachesGoal);
    // A reply may show its moves so far after each step, until they solve the puzzle.
    const isSoFar = (other: Block, at: number): boolean => at < lastSolving && other.count < list.count;
    const failed = played.findLast(
      ({ other, player, reachesGoal }, at) => !reachesGoal && (player.fault || !isSoFar(other, at)),
    );
    return failed && otherList(failed.other, review);
  },
  /** Like moves just before a right list may be its wrong beginning, unless they are a list, a plan or a try that is given up. */
  "stray-beginning": (review) => {
    const { text, task, list } = review;
    const earlier = listBefore(review);
    if (!earlier || task.isTurn || headOf(earlier).wording !== headOf(list).wording) return false;
    const hasWordsAfter = list.preceding.some((row) => /\p{L}|```|\]/u.test(row.text));
    const isListOfItsOwn = hasWordsAfter && (earlier.count > MAX_STRAY_MOVES || endsInEllipsis(earlier));
    const isStepOfPlan = [earlier.preceding.at(-1), earlier.following].every((row) => row && has(row, "all"));
    const isParted = isListOfItsOwn || isStepOfPlan || list.preceding.some(corrects);
    return !isParted && !playRows(text, earlier.moveRows, task).reachesGoal && otherList(earlier, review);
  },
  /** A turn need not reach the goal, so nothing shows which of two lists is meant. */
  "two-lists-in-turn": (review) => {
    const earlier = listBefore(review);
    return earlier && review.task.isTurn && otherList(earlier, review);
  },
} satisfies RuleTable<Review, RowDoubt>;

/** None where the user has chosen the list. */
const listBefore = ({ task, division, list }: Review): Block | undefined =>
  task.list === undefined ? division.lists[division.lists.indexOf(list) - 1] : undefined;

const otherList = (other: Block, review: Review): RowDoubt => ({
  code: "other-list",
  row: headOf(other).row,
  settle: choosing(review.list, review),
});
