import type { Peg } from "../hanoi/move.ts";
import { type Puzzle, towerPeg } from "../hanoi/position.ts";
import { pegsOf } from "../hanoi/rules.ts";
import type { Solution } from "../hanoi/solution.ts";
import { InputError } from "../input/error.ts";
import { readPegNames } from "../input/peg-names.ts";
import { type PuzzleName, puzzleNamed, solutionOf } from "../input/puzzle.ts";
import { fold } from "../input/text.ts";
import { type Notation, readNotation } from "../read/declared/notation.ts";
import type { Name } from "../read/moves.ts";
import { keyOf } from "../read/tokens.ts";
import type { Base } from "./report.ts";

/** The parameters of a check. `to` may also be `any`. */
export interface TaskName extends PuzzleName {
  readonly pegBase?: Base | undefined;
  readonly diskBase?: Base | undefined;
  /** As typed: `oak,ash,elm`. */
  readonly pegNames?: string | undefined;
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
  readonly pegNames: readonly Name[] | undefined;
  readonly list: number | undefined;
  /** Null for the automatic reader. */
  readonly notation: Notation | null;
  /** Only a marked answer is graded. */
  readonly needsMark: boolean;
  readonly explain: boolean;
}

/** Throws for bad parameters, before any list need be read. By default, that includes a puzzle beyond the search. */
export function taskNamed(name: TaskName, solve: (puzzle: Puzzle) => Solution = solutionOf): Task {
  const isAny = fold(name.to ?? "") === "any";
  const named = puzzleNamed(isAny ? { ...name, to: undefined } : name);
  const goalPegs = isAny ? pegsOf(named.rules).filter((peg) => peg !== towerPeg(named.start)) : null;
  const puzzle = goalPegs ? { ...named, goal: named.goal.map(() => goalPegs.at(-1) as Peg) } : named;
  const pegNames = name.pegNames?.trim() ? readNames(name.pegNames, puzzle.rules.pegs) : undefined;
  const { pegBase, diskBase, list } = name;
  const notation = readNotation(name.notation ?? "auto");
  if (pegNames && notation && notation.kind !== "template")
    throw new InputError({ code: "names-need-template", parameter: "pegNames", notation: notation.text });
  return {
    puzzle,
    solution: solve(puzzle),
    goalPegs,
    pegBase,
    diskBase,
    pegNames,
    list,
    notation,
    needsMark: name.answer === "marked",
    explain: name.explain === "on",
  };
}

/** Names that differ only in their spacing or decoration are one name to the reader. */
function readNames(text: string, pegs: number): Name[] {
  const names = readPegNames(text, pegs).map((raw) => ({ text: keyOf(raw), raw }));
  if (new Set(names.flatMap((name) => name.text || [])).size === pegs) return names;
  throw new InputError({ code: "invalid-names", parameter: "pegNames", text, pegs });
}
