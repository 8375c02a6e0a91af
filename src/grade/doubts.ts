// Whether an inferred reading is certain. A pass must account for every row. A failure must not rest on a guess.

import type { Passage } from "../read/infer/passages.ts";
import { has, hasUnknownWords, type Row } from "../read/infer/row.ts";
import { isRepeated } from "../read/infer/select.ts";
import { areAlike, isBare } from "../read/infer/shapes.ts";
import { isValue, type Token } from "../read/infer/tokens.ts";
import { lineFinder } from "../read/source.ts";
import { type Block, isWhole, play } from "./divide.ts";
import type { Review } from "./leftovers.ts";
import { type Leftover, leftoversOf } from "./leftovers.ts";
import type { Doubt, NoteData, Settlement } from "./report.ts";

type RowDoubt = readonly [code: Doubt["code"], row: Row, settle?: Settlement];

const MAX_NOTES = 10;
/** Only the last few lists are tried against the answer. */
const MAX_RIVALS = 16;

const headOf = ({ passages }: Block): Passage => passages[0] as Passage;

export function notesOn(review: Review): NoteData[] {
  const { text, task, played, list } = review;
  const leftovers = leftoversOf(review);
  const doubts =
    played.reachesGoal || task.isTurn
      ? [...doubtsOfPass(review, leftovers)]
      : [doubtOfFailure(review, leftovers) ?? []];
  const findLine = lineFinder(text);
  const lineOf = ({ start }: Row): number => findLine(start).line;
  const count = wrongCount(review);
  const passedOver = leftovers.filter(
    ({ row, place, isHarmless }) => isHarmless && (place !== "after" || row === list.following),
  );
  return [
    ...doubts
      .slice(0, MAX_NOTES)
      .flatMap(([code, row, settle = null]) => (code && row ? { code, line: lineOf(row), settle } : [])),
    ...(count ? [{ code: "wrong-count" as const, line: lineOf(count) }] : []),
    ...passedOver.slice(0, MAX_NOTES).map(({ row }) => ({ code: "skipped-line" as const, line: lineOf(row) })),
  ];
}

function* doubtsOfPass(review: Review, leftovers: readonly Leftover[]): Generator<RowDoubt> {
  const { text, task, list, division } = review;
  const { passages } = list;
  const head = headOf(list);
  const guess = guessIn(passages) ?? numberingGuessIn(passages);
  if (guess) yield guess;
  const unchecked = passages.find(({ shape }) => shape.isUnchecked);
  if (unchecked) yield ["unchecked-numbers", unchecked.row];
  for (const passage of passages) if (mayBeProse(passage, review)) yield ["doubtful-line", passage.row];
  const skipped = new Set(leftovers.flatMap(({ row, isHarmless }) => (isHarmless ? [] : row)));
  if (review.isCut && !task.isTurn) skipped.add(list.following ?? head.row);
  for (const row of skipped) yield ["skipped-line", row];

  // Moves just before a right list may be its wrong beginning, unless they are a list of their own with words after it.
  const earlier = task.list === undefined ? division.lists[division.lists.indexOf(list) - 1] : undefined;
  if (!earlier) return;
  const isParted = earlier.count > 2 && list.preceding.some((row) => /\p{L}|```|\]/u.test(row.text));
  const isStray = headOf(earlier).shape === head.shape && !isParted && !play(text, earlier.passages, task).reachesGoal;
  if (isStray || task.isTurn) yield ["other-list", headOf(earlier).row, choosing(list, review)];
}

function doubtOfFailure(review: Review, leftovers: readonly Leftover[]): RowDoubt | undefined {
  const { text, task, list, division, played } = review;
  const { fault, legalMoves } = played.player;
  const { passages } = list;
  const head = headOf(list);
  const rivals = task.list === undefined ? division.lists.slice(-MAX_RIVALS).filter((other) => other !== list) : [];
  const solved = rivals.findLast((other) => play(text, other.passages, task).reachesGoal);
  if (solved) return ["other-list", headOf(solved).row, choosing(solved, review)];
  const guess = guessIn(passages);
  if (guess) return guess;

  const missed = leftovers.find(({ row, place, isHarmless }) => {
    const counts = place === "inside" || (!isHarmless && !(place === "after" && review.isCut));
    return counts && row.start < (fault?.span.start ?? text.length);
  });
  if (missed) return ["skipped-line", missed.row];

  // What looks like a title may be a prompt with the first move after it.
  const title = list.preceding.at(-1);
  const ending = title?.tokens.slice(-head.row.tokens.length) ?? [];
  const runsOn = head.row.lineEnds === 0 && /\w$/.test(title?.text ?? "") && ending.filter(isValue).length > 1;
  if (title && (runsOn || (head.row.lineEnds === 1 && areAlike(head.row.tokens, ending, 0))))
    return ["skipped-line", title];

  // Where the text was divided, it may have been divided wrongly, unless this list is plainly a whole attempt.
  const failing = passages.findLast(({ row }) => row.start <= (fault?.span.start ?? text.length)) ?? head;
  const isEnclosed = head.row.kind === "piece" || head.shape.header !== undefined;
  const isAttempt = (isEnclosed || isWhole(list, task)) && list.joints.length === 0 && legalMoves > 2 && !review.isCut;
  const isDivided = rivals.length > 0 || (review.isCut && review.allLists > 1 && task.list === undefined);
  if (isDivided && !isAttempt) return ["other-list", headOf(rivals.at(-1) ?? list).row];
  const restart = list.joints.find(
    (joint) => fault && joint.row.start >= failing.row.start && !play(text, [joint], task).player.fault,
  );
  if (restart) return ["other-list", restart.row];

  const { shape } = passages[passages.length >> 1] as Passage;
  const bare = passages.filter((passage) => passage.shape !== shape && isBare(passage.row));
  const near = [head, passages[passages.indexOf(failing) - 1] ?? head, failing, ...bare];
  const odd = near.find((passage) => passage.shape !== shape || mayBeProse(passage, review));
  if (odd) return ["doubtful-line", odd.row];
  return doubtOfColumns(review);
}

/** A list that fails in one of these ways may have had its columns mistaken, or may be no list at all. */
function doubtOfColumns({ text, task, list, played, inference }: Review): RowDoubt | undefined {
  const { row, shape, from, to, disk } = headOf(list);
  const { fault, legalMoves } = played.player;
  const isOneDisk = list.passages.every((passage) => passage.disk?.word === disk?.word);
  const mayCountDown = legalMoves === 0 && (fault?.disk === task.puzzle.start.length - 1 || list.count < 3);
  if (fault?.reason === "wrong-disk" && ((isOneDisk && !shape.isDiskCued) || mayCountDown))
    return ["unchecked-numbers", row];
  // A pair may be a source and a target, or a disk and a target.
  const asDisks = from && !disk && fault ? play(text, list.passages.map(withSourceAsDisk), task).player : undefined;
  const isPairOfNumbers = !from && to?.kind === "number" && disk?.kind === "number";
  if ((asDisks?.legalMoves ?? 0) > legalMoves + 1 || isPairOfNumbers || (to && !from && !shape.isDiskCued))
    return ["unchecked-numbers", row];
  const isMisread = legalMoves === 0 && (!shape.arePegsCued || fault?.reason === "no-such-peg");
  const mayBeDrawing = isBare(row) && !shape.header && list.joints.length > 1;
  const isSample = list.count < 3 && task.solution.length > 3n && inference.rows.some(hasUnknownWords);
  return isMisread || mayBeDrawing || isSample ? ["doubtful-line", row] : undefined;
}

function withSourceAsDisk(passage: Passage): Passage {
  const { template, from, disk } = passage;
  if (disk || !/^(?:\d+|[a-z])$/.test(from?.word ?? "")) return passage;
  const placeholders = template.placeholders.map((each) => (each === "from" ? "disk" : each));
  return { ...passage, template: { ...template, placeholders } };
}

const choosing = (list: Block, { division, earlierLists }: Review): Settlement => ({
  list: earlierLists + division.lists.indexOf(list) + 1,
});

function guessIn(passages: readonly Passage[]): RowDoubt | undefined {
  const guessed = passages.find(({ naming }) => naming.guess === "names");
  return guessed && ["guessed-names", guessed.row, { pegNames: guessed.naming.pegNames?.join() ?? "" }];
}

function numberingGuessIn(passages: readonly Passage[]): RowDoubt | undefined {
  const numbered = passages.filter(({ to }) => to?.kind === "number");
  const guessed = numbered.find(({ naming }) => naming.guess || naming.pegBase !== numbered[0]?.naming.pegBase);
  return guessed && ["guessed-numbering", guessed.row, { pegBase: guessed.naming.pegBase }];
}

/** Whether a move that was played may be only a title, a remark or a thought. */
function mayBeProse(passage: Passage, { list, task }: Review): boolean {
  const { row, from, to, disk, step, shape } = passage;
  if (!to) return false;
  if (has(row, "hedge", "retraction") || row.text.includes("~~")) return true;
  if (task.isTurn && (row.text.endsWith("?") || (list.count > 1 && hasUnknownWords(row)))) return true;
  if (passage.isLead) return !disk && row.kind !== "piece";
  if (isRepeated(passage) && row.tokens.length === shape.rows[0]?.tokens.length) return false;

  // A row in a wording of its own is one move only if no other value stands among its parts, and it sends nothing else.
  const parts = [from, to, disk, step];
  const isExtra = (token: Token, at: number): boolean => {
    const previous = row.tokens[at - 1];
    const isBeside =
      parts.slice(0, 3).includes(previous) && /^[\s,./-]*$/.test(row.text.slice(previous?.end, token.start));
    const link = previous?.cue === "peg" ? row.tokens[at - 2] : previous;
    const isSent = link?.cue === "to" && token.kind === to.kind && token.word !== to.word;
    const isListed = previous?.word === "and" && token.start < to.start;
    return isValue(token) && token.word.length < 3 && !parts.includes(token) && (isBeside || isSent || isListed);
  };
  const isAtEdge = passage === list.passages[0] || (passage === list.passages.at(-1) && !isRepeated(passage));
  const mayBeTitle = isAtEdge && !disk && !step && (hasUnknownWords(row) || (row.text.includes(":") && list.count > 1));
  return mayBeTitle || row.tokens.some(isExtra);
}

/** A number that stands alone before bare moves, as judges ask, but is not their count. */
function wrongCount({ inference, list }: Review): Row | undefined {
  const [first, second, third] = inference.rows.filter(({ tokens }) => tokens.length > 0);
  const isCount = second === headOf(list).row && isBare(second) && third?.tokens.length !== 1;
  return isCount && /^-?\d[\d,.e+]*$/.test(first?.text ?? "") && first?.text !== String(list.count) ? first : undefined;
}
