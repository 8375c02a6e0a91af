import type { Puzzle } from "../hanoi/position.ts";
import { type PuzzleName, puzzleNamed } from "../read/puzzle.ts";
import type { Base } from "./report.ts";

/** The parameters of a check. `to` may also be `any`. */
export interface TaskName extends PuzzleName {
  readonly pegBase?: Base | undefined;
  readonly diskBase?: Base | undefined;
  /** As typed: `oak,ash,elm`. */
  readonly pegNames?: string | undefined;
  readonly list?: number | undefined;
}

/** What a list is graded against, and how it is to be read. */
export interface Task {
  readonly puzzle: Puzzle;
  readonly pegBase: Base | undefined;
  readonly diskBase: Base | undefined;
}

/** Throws for bad parameters, before any list need be read. */
export function taskNamed(name: TaskName): Task {
  return { puzzle: puzzleNamed(name), pegBase: name.pegBase, diskBase: name.diskBase };
}
