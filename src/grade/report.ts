import type { Foul } from "../hanoi/game.ts";
import type { Move } from "../hanoi/move.ts";
import type { Puzzle } from "../hanoi/position.ts";
import type { Notation } from "../read/run.ts";

export type Verdict = "optimal" | "longer" | "unfinished" | "illegal";
export type Base = 0 | 1;

/** A move of the list, and where it stands in the text. All three numbers count from 1. */
export interface Quoted {
  readonly moveNumber: number;
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

/** Something worth knowing that does not change the verdict. */
export type Note = { readonly detail: string } & (
  | { readonly code: "other-size"; readonly n: number }
  | { readonly code: "other-goal"; readonly peg: number }
  | { readonly code: "wrong-count" | "skipped-line"; readonly line: number }
  | { readonly code: "guessed-names" }
);

/** The fields of `POST /api/check`, with distances as bigints. */
export interface Report {
  readonly verdict: Verdict;
  readonly solved: boolean;
  readonly movesRead: number;
  readonly legalMoves: number;
  readonly shortest: bigint;
  readonly remaining: bigint | null;
  readonly position: string;
  readonly firstDetour: (Quoted & { readonly best: Move | null }) | null;
  readonly firstIllegal: (Quoted & { readonly reason: Foul["reason"]; readonly detail: string }) | null;
  readonly read: {
    readonly notation: Notation;
    readonly line: number;
    readonly lists: number;
    readonly pegBase: Base | null;
    readonly diskBase: Base | null;
    readonly cut: boolean;
    readonly pegNames: readonly string[] | null;
  };
  readonly proven: boolean;
  readonly notes: readonly Note[];
}

/** What the list calls things. */
export interface Labels {
  /** Left to right. */
  readonly pegs: readonly string[];
  /** The number of the smallest disk, or null if the list names no disks. */
  readonly diskBase: Base | null;
}

/** The first illegal move. */
export interface Offence {
  readonly foul: Foul;
  /** The pegs that it names, or -1 for a name that is no peg. */
  readonly from: number;
  readonly to: number;
  /** For a planner's move: the end at which the disk does not lie on what the move says. */
  readonly misplaced: "from" | "to" | null;
  /** In the list's own words and numbers. */
  readonly written: { readonly disk: number | null; readonly from: string; readonly to: string };
}

/** A report, with what a board needs to show it. */
export interface Checked {
  readonly report: Report;
  /** With the goal that was graded, where there was a choice. */
  readonly puzzle: Puzzle;
  /** The legal moves, packed. */
  readonly moves: Uint8Array;
  readonly labels: Labels;
  readonly offence: Offence | null;
  /** The line on which each of the text's lists starts, and which of them was graded, from 1. */
  readonly listLines: readonly number[];
  readonly list: number;
}
