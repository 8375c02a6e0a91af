import type { Peg } from "../hanoi/move.ts";
import { largestMisplaced, type Position, towerPeg } from "../hanoi/position.ts";
import { type Puzzle, pegsOf } from "../hanoi/rules.ts";
import type { Solution } from "../hanoi/solution.ts";
import { isAnyGoal, type PuzzleName, puzzleNamed, solutionOf } from "../input/puzzle.ts";
import { type Base, type Naming, type NamingParameters, namingFor } from "../read/naming.ts";
import { type Notation, readNotation } from "../read/notation.ts";

/** The parameters of a check. `to` may also be `any`. */
export interface TaskName extends PuzzleName, NamingParameters {
  readonly list?: number | undefined;
  /** `auto`, `judge`, `triples` or a template. */
  readonly notation?: string | undefined;
  readonly answer?: "any" | "marked" | undefined;
  readonly explain?: "off" | "on" | undefined;
}

/** What a list is graded against, and how it is to be read. */
export interface Task {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  /** For `to=any`: the pegs on which a whole tower will do. The puzzle's own goal is then the last of them. */
  readonly goalPegs: readonly Peg[] | null;
  readonly pegBase: Base | undefined;
  readonly diskBase: Base | undefined;
  /** What was given, with the notation's defaults for the rest. */
  readonly naming: Naming;
  readonly list: number | undefined;
  /** Null for the automatic reader. */
  readonly notation: Notation | null;
  /** Only a marked answer is graded. */
  readonly needsMark: boolean;
  readonly explain: boolean;
  /** The text is one turn of a game, so its moves must be certain wherever they lead. */
  readonly isTurn: boolean;
}

/** Throws for bad parameters, before any list need be read. By default, that includes a puzzle beyond the search. */
export function taskNamed(name: TaskName, solve: (puzzle: Puzzle) => Solution = solutionOf): Task {
  const isAny = isAnyGoal(name.to);
  const named = puzzleNamed(isAny ? { ...name, to: undefined } : name);
  const goalPegs = isAny ? pegsOf(named.rules).filter((peg) => peg !== towerPeg(named.start)) : null;
  const puzzle = goalPegs ? { ...named, goal: named.goal.map(() => goalPegs.at(-1) as Peg) } : named;
  const { pegBase, diskBase, list } = name;
  const notation = readNotation(name.notation ?? "auto");
  const naming = namingFor(puzzle, notation, name);
  return {
    puzzle,
    solution: solve(puzzle),
    goalPegs,
    pegBase,
    diskBase,
    naming,
    list,
    notation,
    needsMark: name.answer === "marked",
    explain: name.explain === "on",
    isTurn: false,
  };
}

export function isGoal(position: Position, { puzzle, goalPegs }: Task): boolean {
  return goalPegs?.includes(towerPeg(position) ?? -1) || largestMisplaced(position, puzzle.goal) < 0;
}
