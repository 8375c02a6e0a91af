// The rows that were played as moves, but may be only a title, a remark or a thought.
import type { MoveRow } from "../../read/infer/infer.ts";
import { has, hasUnknownWords } from "../../read/infer/row.ts";
import { isValue, type Token } from "../../read/infer/tokens.ts";
import { isRepeated } from "../../read/infer/wordings.ts";
import { firstMatch, type RuleTable } from "../../read/rule-table.ts";
import type { Review } from "./review.ts";

interface Subject extends MoveRow {
  readonly review: Review;
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

/** The rule by which a move may be prose. A board or a planner's action is never that. */
export function proseRuleFor(moveRow: MoveRow, review: Review): keyof typeof DOUBTFUL_MOVES | undefined {
  const { moveRows } = review.list;
  const subject = { ...moveRow, review, isFirst: moveRow === moveRows[0], isLast: moveRow === moveRows.at(-1) };
  return moveRow.derived ? undefined : firstMatch(DOUBTFUL_MOVES, subject)?.name;
}

/** What a program prints where a value is missing, or a placeholder was not filled in. */
const BROKEN_LABEL =
  /\b(?:NaN|undefined|None|null|nil)\b|(?<![\w\\])\{(?:n|d|i|disk\w{0,9}|num\w{0,9}|)\}|\$\{|\$n\b|%[ds]\b|\[object /;

export const DOUBTFUL_MOVES = {
  /** Its disk's label is broken, so the program has a fault that the pegs do not show. */
  "broken-label": ({ row, disk }) => !disk && BROKEN_LABEL.test(row.text),
  /** A word such as "if", "not" or "wrong", or a line through it, says that it may not have been made. */
  hedged: ({ row }) => has(row, "hedge", "retraction") || row.text.includes("~~"),
  /** A player who asks about a move, or talks of several, may only be weighing them. */
  "weighed-in-turn": ({ row, review: { task, list } }) =>
    task.isTurn && (row.text.endsWith("?") || (list.count > 1 && hasUnknownWords(row))),
  /** Two pegs at the end of an unknown prompt may be the end of a title. */
  "end-of-prompt": ({ row, disk, isAfterPrompt }) => isAfterPrompt && !disk && row.kind !== "piece",
  /** At either end of a list, two pegs among words of their own may say what the list is to do. */
  "title-at-edge": (subject) => {
    const { row, disk, step, isFirst, isLast, review } = subject;
    const isAtEdge = isFirst || (isLast && !isRepeated(subject));
    const hasOwnWords = hasUnknownWords(row) || (row.text.includes(":") && review.list.count > 1);
    return isOdd(subject) && isAtEdge && !disk && !step && hasOwnWords;
  },
  /** A row in words of its own is one move only if it has no further peg or disk, as "disks 1 and 2" or "to B, then to C" do. */
  "extra-value": (subject) => isOdd(subject) && subject.row.tokens.some((token, at) => isExtra(token, at, subject)),
} satisfies RuleTable<Subject>;

/** It is not worded as others are, from its first token to its last. */
function isOdd(moveRow: MoveRow): boolean {
  const { row, wording, isAfterPrompt } = moveRow;
  return !isAfterPrompt && !(isRepeated(moveRow) && row.tokens.length === wording.rows[0]?.tokens.length);
}

/** No peg or disk has a longer letter or number. */
const MAX_VALUE_LENGTH = 2;

function isExtra(token: Token, at: number, { row, from, to, disk, step }: MoveRow): boolean {
  if (!to || !isValue(token) || token.word.length > MAX_VALUE_LENGTH || [from, to, disk, step].includes(token))
    return false;
  const previous = row.tokens[at - 1];
  const isBesidePart =
    [from, to, disk].includes(previous) && /^[\s,./-]*$/.test(row.text.slice(previous?.end, token.start));
  const link = previous?.cue === "peg" ? row.tokens[at - 2] : previous;
  const isSecondTarget = link?.cue === "to" && token.kind === to.kind && token.word !== to.word;
  const isListed = previous?.word === "and" && token.start < to.start;
  return isBesidePart || isSecondTarget || isListed;
}
