// The notes on an inferred reading: its doubts, and what was passed over.
import { isBare, type Row } from "../../read/infer/row.ts";
import { firstMatch, type RuleTable } from "../../read/rule-table.ts";
import { lineFinder } from "../../read/source.ts";
import type { NoteData } from "../report.ts";
import { DOUBTS_OF_FAILURE } from "./failure.ts";
import { DOUBTS_OF_READING, DOUBTS_OF_SETTING } from "./pass.ts";
import { proseRuleFor } from "./played-rows.ts";
import { headOf, type Review, type RowDoubt } from "./review.ts";
import { type UnplayedRow, unplayedRowsOf } from "./unplayed-rows.ts";

const MAX_NOTES = 10;

export function notesOn(review: Review): NoteData[] {
  const { text, task, played, list } = review;
  const unplayed = unplayedRowsOf(review);
  // A turn's moves are played wherever they lead, so they must be as certain as a pass.
  const doubts = played.reachesGoal || task.isTurn ? doubtsOfPass(review, unplayed) : doubtsOfFailure(review, unplayed);
  const count = wrongCount(review);
  const passedOver = unplayed.filter(({ row, place, rule }) => !rule && (place !== "after" || row === list.following));
  const findLine = lineFinder(text);
  const lineOf = ({ start }: Row): number => findLine(start).line;
  return [
    ...doubts.slice(0, MAX_NOTES).map(({ code, row, settle = null }) => ({ code, line: lineOf(row), settle })),
    ...(count ? [{ code: "wrong-count" as const, line: lineOf(count) }] : []),
    ...passedOver.slice(0, MAX_NOTES).map(({ row }) => ({ code: "skipped-line" as const, line: lineOf(row) })),
  ];
}

function doubtsOfPass(review: Review, unplayed: readonly UnplayedRow[]): RowDoubt[] {
  const allOf = (rules: RuleTable<Review, RowDoubt>): RowDoubt[] =>
    Object.values(rules).flatMap((rule) => rule(review) || []);
  const doubtful = review.list.moveRows.filter((moveRow) => proseRuleFor(moveRow, review));
  const skipped = new Set(unplayed.flatMap(({ row, rule }) => (rule ? row : [])));
  return [
    ...allOf(DOUBTS_OF_READING),
    ...doubtful.map(({ row }) => ({ code: "doubtful-line" as const, row })),
    ...Array.from(skipped, (row) => ({ code: "skipped-line" as const, row })),
    ...allOf(DOUBTS_OF_SETTING).filter(({ code, row }) => code !== "skipped-line" || !skipped.has(row)),
  ];
}

function doubtsOfFailure(review: Review, unplayed: readonly UnplayedRow[]): RowDoubt[] {
  const match = firstMatch<keyof typeof DOUBTS_OF_FAILURE, Review & { unplayed: typeof unplayed }, RowDoubt>(
    DOUBTS_OF_FAILURE,
    { ...review, unplayed },
  );
  return match ? [match.result] : [];
}

/** A number that stands alone before bare moves, as judges ask, but is not their count. */
function wrongCount({ inference, list }: Review): Row | undefined {
  const [first, second, third] = inference.rows.filter(({ tokens }) => tokens.length > 0);
  const isCount = second === headOf(list).row && isBare(second) && third?.tokens.length !== 1;
  return isCount && /^-?\d[\d,.e+]*$/.test(first?.text ?? "") && first?.text !== String(list.count) ? first : undefined;
}
