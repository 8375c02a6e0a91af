// What the rules of doubt look at, and what they give.
import type { Inference } from "../../read/infer/infer.ts";
import type { Row } from "../../read/infer/row.ts";
import type { Block } from "../blocks.ts";
import type { Division } from "../divide.ts";
import type { Played } from "../list.ts";
import type { Doubt, Settlement } from "../report.ts";
import type { Task } from "../task.ts";

/** A list that has been played, in its text. */
export interface Review {
  readonly text: string;
  readonly task: Task;
  readonly inference: Inference;
  readonly division: Division;
  readonly list: Block;
  readonly isCut: boolean;
  readonly played: Played;
  /** How many lists the text has before those of the `division`, and in all. */
  readonly earlierLists: number;
  readonly allLists: number;
}

export interface RowDoubt {
  readonly code: Doubt["code"];
  /** Where the rule's own name says too little, that of the rule behind it. */
  readonly rule?: string;
  readonly row: Pick<Row, "start">;
  readonly settle?: Settlement;
}

/** The parameter that has one of the text's lists graded, with no regard to the others. */
export const choosing = (list: Block, { division, earlierLists }: Review): Settlement => ({
  list: earlierLists + division.lists.indexOf(list) + 1,
});

/** Unknown names were placed by the first and the last move. In another order they would give another verdict. */
export function doubtOfNames({ list }: Review): RowDoubt | undefined {
  const guessed = list.moveRows.find(({ naming }) => naming.guess === "names");
  return (
    guessed && { code: "guessed-names", row: guessed.row, settle: { pegNames: guessed.naming.pegNames?.join() ?? "" } }
  );
}

/** Only the last few lists are played against the answer, which keeps the work linear. */
const MAX_RIVALS = 16;

/** The text's other lists. None where the user has chosen the list. */
export const rivalsOf = ({ task, division, list }: Review): Block[] =>
  task.list === undefined ? division.lists.slice(-MAX_RIVALS).filter((other) => other !== list) : [];
