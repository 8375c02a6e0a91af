import { MAX_DISKS, type Position, towerOn } from "../hanoi/position.ts";
import { MAX_PEGS, MIN_PEGS, type Puzzle, type RuleName, type Rules } from "../hanoi/rules.ts";
import { searchableDisks } from "../hanoi/search.ts";
import { Solution } from "../hanoi/solution.ts";
import { rulesFor } from "../hanoi/variants.ts";
import { InputError } from "./error.ts";
import { atMost, inRange, readNumber } from "./number.ts";
import { type Place, pegsListedIn, readPlace } from "./place.ts";
import { fold } from "./text.ts";

/** A puzzle's parameters. `from` and `to` are as typed, because what they mean depends on `pegs`. */
export interface PuzzleName {
  readonly n?: number | undefined;
  readonly pegs?: number | undefined;
  readonly rule?: RuleName | undefined;
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

/** A check may have `to=any`, for a whole tower on any other peg. */
export const isAnyGoal = (to: string | undefined): boolean => fold(to ?? "") === "any";

export function readDiskCount(text: string, parameter: string): number {
  return Number(atMost(BigInt(MAX_DISKS), readNumber(text, parameter), parameter));
}

export function readPegCount(text: string, parameter: string): number {
  return inRange(MIN_PEGS, MAX_PEGS, readNumber(text, parameter), parameter);
}

export function rulesNamed({ pegs, rule = "classic", from = "", to = "" }: PuzzleName): Rules {
  const count = pegs ?? pegsListedIn(from) ?? pegsListedIn(to) ?? MIN_PEGS;
  if (rule !== "classic" && count !== 3)
    throw new InputError({ code: "rule-needs-three-pegs", parameter: "rule", rule });
  return rulesFor(rule, count);
}

export function solutionOf(puzzle: Puzzle): Solution {
  const solution = Solution.of(puzzle);
  if (!solution) throw tooManyPositions(puzzle.rules);
  return solution;
}

export function tooManyPositions({ pegs }: Rules): InputError {
  return new InputError({ code: "too-many-positions", pegs, max: searchableDisks(pegs) });
}

export function puzzleNamed(name: PuzzleName): Puzzle {
  const { n } = name;
  const rules = rulesNamed(name);
  const from = readPlace(name.from?.trim() || "left", "from", rules.pegs);
  const to = readPlace(name.to?.trim() || "right", "to", rules.pegs);
  const sizeOf = (place: Place): number | undefined => (typeof place === "number" ? undefined : place.length);
  const disks = n ?? sizeOf(from) ?? sizeOf(to);
  if (disks === undefined) throw new InputError({ code: "missing-parameter", parameter: "n" });

  const positionAt = (place: Place, parameter: string): Position => {
    if (typeof place === "number") return towerOn(place, disks);
    if (place.length === disks) return place;
    const other = n === undefined ? "from" : "n";
    throw new InputError({ code: "size-mismatch", parameter, disks: place.length, other, otherDisks: disks });
  };
  return { rules, start: positionAt(from, "from"), goal: positionAt(to, "to") };
}
