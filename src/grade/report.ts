import type { IllegalMove } from "../hanoi/game.ts";
import type { Move } from "../hanoi/move.ts";
import type { Puzzle } from "../hanoi/rules.ts";
import type { Solution } from "../hanoi/solution.ts";
import type { Base, Labels } from "../read/naming.ts";
import type { LikelyBug } from "./likely-bug.ts";
import type { Fault } from "./player.ts";

export type Verdict = "optimal" | "longer" | "unfinished" | "illegal";

/** A move of the list, and where it stands in the text. All three numbers count from 1. */
export interface Quoted {
  readonly moveNumber: number;
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

/** The parameters with which a text has only one reading. */
export interface Settlement {
  readonly list?: number;
  readonly pegBase?: Base;
  readonly diskBase?: Base;
  readonly pegNames?: string;
}

/** Why `certain` is false. `settle` is null where no parameter will do, and the line itself must be changed. */
export interface Doubt {
  readonly code:
    | "other-list"
    | "skipped-line"
    | "doubtful-line"
    | "guessed-names"
    | "guessed-numbering"
    | "unchecked-numbers";
  /** The name of the rule that raised it. */
  readonly rule: string;
  readonly line: number;
  readonly settle: Settlement | null;
}

export type NoteData =
  | Doubt
  | LikelyBug
  | { readonly code: "other-size"; readonly n: number }
  | { readonly code: "other-goal"; readonly peg: number }
  | { readonly code: "wrong-count" | "skipped-line"; readonly line: number };

/** Something worth knowing that does not change the verdict. */
export type Note = NoteData & { readonly detail: string };

/** A stretch of the text that could hold moves, and what was made of it. */
export interface ListEntry {
  readonly line: number;
  readonly endLine: number;
  readonly movesRead: number;
  readonly use: "answer" | "copy" | "draft" | "thought" | "mention";
  /** The list's own. Null for a mention. */
  readonly verdict: Verdict | null;
}

/** The fields of `POST /api/check`, with distances as bigints. */
export interface Report {
  readonly verdict: Verdict;
  /** The list solves the puzzle, and its reading is certain. This is the one meaning of a pass. */
  readonly solved: boolean;
  readonly movesRead: number;
  readonly legalMoves: number;
  readonly shortest: bigint;
  readonly remaining: bigint | null;
  readonly position: string;
  readonly firstDetour: (Quoted & { readonly best: Move | null }) | null;
  readonly firstIllegal: (Quoted & { readonly reason: IllegalMove["reason"]; readonly detail: string }) | null;
  readonly read: {
    readonly notation: "lines" | "brackets" | "table";
    readonly line: number;
    readonly lists: number;
    readonly pegBase: Base | null;
    readonly diskBase: Base | null;
    readonly cut: boolean;
    readonly pegNames: readonly string[] | null;
    /** The notation by which the list was read, declared or inferred. Null where no one template reads it. */
    readonly template: string | null;
  };
  readonly proven: boolean;
  readonly notes: readonly Note[];
  /** No other reading that the text allows would change the verdict. */
  readonly certain: boolean;
  /** For a reward: from 0 to 1. */
  readonly score: number;
  /** Only with `explain=on`. */
  readonly lists?: readonly ListEntry[];
}

/** An illegal move, with its disk and pegs in the list's own words and numbers. */
export type WrittenIllegalMove = Fault & {
  readonly written: { readonly disk: string | null; readonly from: string; readonly to: string };
};

/** How a text was read, to be shown on the text itself. */
export interface Markup {
  /** Out of any form or JSON that it came in. Lines and offsets count in this. */
  readonly text: string;
  /** As the report's `lists`, each with the value of `list` that would grade it. */
  readonly lists: readonly (ListEntry & { readonly list: number | null })[];
  /** The start and the end of each of the graded list's moves, in turn. */
  readonly moveSpans: Uint32Array;
}

/** A report, with what a board needs to show it. */
export interface Checked {
  readonly report: Report;
  /** With the goal that was graded, where there was a choice. */
  readonly puzzle: Puzzle;
  /** The legal moves, packed. */
  readonly moves: Uint8Array;
  readonly labels: Labels;
  readonly illegal: WrittenIllegalMove | null;
  /** Only with `explain=on`. */
  readonly markup: Markup | null;
}

/** How a list's moves compare with the puzzle. */
export interface Outcome extends Omit<Report, "solved" | "read" | "proven" | "notes" | "certain" | "score" | "lists"> {
  /** To the goal that was graded, where there was a choice. */
  readonly solution: Solution;
  readonly labels: Labels;
  readonly illegal: WrittenIllegalMove | null;
  /** It is `solved` if its reading is certain too. */
  readonly reachesGoal: boolean;
}
