// The notes on an inferred reading: its doubts, and what was passed over.
import { isBare, type Row } from "../../read/infer/row.ts";
import { firstMatch, type RuleTable } from "../../read/rule-table.ts";
import { lineFinder } from "../../read/source.ts";
import { headOf } from "../blocks.ts";
import type { NoteData } from "../report.ts";
import { DOUBTS_OF_FAILURE, type Failure } from "./failure.ts";
import { DOUBTS_OF_READING, DOUBTS_OF_SETTING } from "./pass.ts";
import { proseRuleFor } from "./played-rows.ts";
import type { Review, RowDoubt } from "./review.ts";
import { type UnplayedRow, unplayedRowsOf } from "./unplayed-rows.ts";

const MAX_NOTES = 10;

export function notesOn(review: Review): NoteData[] {
  const { text, task, played, list } = review;
  const unplayed = unplayedRowsOf(review);
  // A turn's moves are played wherever they lead, so they must be as certain as a pass.
  const doubts =
    played.reachesGoal || task.isTurn ? doubtsOfPass(review, unplayed) : doubtsOfFailure({ ...review, unplayed });
  const count = wrongCount(review);
  const passedOver = unplayed.filter(({ row, place, rule }) => !rule && (place !== "after" || row === list.following));
  const findLine = lineFinder(text);
  const lineOf = ({ start }: RowDoubt["row"]): number => findLine(start).line;
  return [
    ...doubts
      .slice(0, MAX_NOTES)
      .map(({ code, rule, row, settle = null }) => ({ code, rule, line: lineOf(row), settle })),
    ...(count ? [{ code: "wrong-count" as const, line: lineOf(count) }] : []),
    ...passedOver.slice(0, MAX_NOTES).map(({ row }) => ({ code: "skipped-line" as const, line: lineOf(row) })),
  ];
}

type NamedDoubt = RowDoubt & { readonly rule: string };

/** Every doubt that there is. */
function doubtsOfPass(review: Review, unplayed: readonly UnplayedRow[]): NamedDoubt[] {
  const allOf = (rules: RuleTable<Review, RowDoubt>): NamedDoubt[] =>
    Object.entries(rules).flatMap(([rule, doubtOf]) => {
      const doubt = doubtOf(review);
      return doubt ? { ...doubt, rule } : [];
    });
  const played = review.list.moveRows.flatMap((moveRow): NamedDoubt | [] => {
    const rule = proseRuleFor(moveRow, review);
    return rule ? { code: "doubtful-line", rule, row: moveRow.row } : [];
  });
  const skipped = unplayed.flatMap(({ row, rule }): NamedDoubt | [] =>
    rule ? { code: "skipped-line", rule, row } : [],
  );
  const all = [...allOf(DOUBTS_OF_READING), ...played, ...skipped, ...allOf(DOUBTS_OF_SETTING)];
  // Of two rules that say the same of a row, the later one looks at the whole list, and names the cause better.
  return [...new Map(all.map((doubt) => [`${doubt.code} ${doubt.row.start}`, doubt])).values()];
}

function doubtsOfFailure(failure: Failure): NamedDoubt[] {
  const match = firstMatch<string, Failure, RowDoubt>(DOUBTS_OF_FAILURE, failure);
  return match ? [{ ...match.result, rule: match.result.rule ?? match.name }] : [];
}

/** A number that stands alone before bare moves, as judges ask, but is not their count. */
function wrongCount({ inference, list }: Review): Row | undefined {
  const [first, second, third] = inference.rows.filter(({ tokens }) => tokens.length > 0);
  const isCount = second === headOf(list).row && isBare(second) && third?.tokens.length !== 1;
  return isCount && /^-?\d[\d,.e+]*$/.test(first?.text ?? "") && first?.text !== String(list.count) ? first : undefined;
}
