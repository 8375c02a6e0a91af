// Why a list that reaches the goal may still not be a pass. A pass must account for every row.
import type { RuleTable } from "../../read/rule-table.ts";
import type { Block } from "../blocks.ts";
import { play } from "../divide.ts";
import { choosing, doubtOfNames, headOf, type Review, type RowDoubt } from "./review.ts";

/** So few moves may be a stray beginning, whatever follows them. */
const MAX_STRAY_MOVES = 2;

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
  /** Like moves just before a right list may be its wrong beginning, unless they are a list with words after it. */
  "stray-beginning": (review) => {
    const { text, task, list } = review;
    const earlier = listBefore(review);
    if (!earlier || task.isTurn || headOf(earlier).wording !== headOf(list).wording) return false;
    const isParted = earlier.count > MAX_STRAY_MOVES && list.preceding.some((row) => /\p{L}|```|\]/u.test(row.text));
    return !isParted && !play(text, earlier.moveRows, task).reachesGoal && otherList(earlier, review);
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
