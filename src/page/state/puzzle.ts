import type { Hop } from "../../hanoi/move.ts";
import { digitsOf, type Position, stackedHeight, towerOn } from "../../hanoi/position.ts";
import { type Puzzle, pegsOf } from "../../hanoi/rules.ts";
import { Solution } from "../../hanoi/solution.ts";
import { InputError } from "../../input/error.ts";
import type { ErrorData } from "../../input/error-data.ts";
import { atMost, readNumber } from "../../input/number.ts";
import { type PuzzleName, puzzleNamed, tooManyPositions } from "../../input/puzzle.ts";
import { fold } from "../../input/text.ts";
import { PUZZLE } from "../../service/parameters.ts";
import { readQuery } from "../../service/query.ts";

export const FIELDS = ["n", "pegs", "rule", "from", "to"] as const;
export type Field = (typeof FIELDS)[number];

/** The form as it was typed. Until someone gives `n`, a typed position decides it. */
export type Form = Readonly<Partial<Record<Field, string>>>;

export const OPENING_DISKS = 3;

/** A puzzle that the form names rightly. */
export interface PagePuzzle extends Omit<Puzzle, "goal"> {
  /** Its one spelling as a query, however it was typed. */
  readonly query: string;
  /** Several under `to=any`, and then the solution leads to the nearest. */
  readonly goals: readonly Position[];
  readonly solution: Solution;
}

export const isTower = (position: Position): boolean => stackedHeight(position) === position.length;

export const isSame = (one: Position, other: Position): boolean => one.every((peg, disk) => peg === other[disk]);

/** The start, and the position after each move. */
export function trailOf(start: Position, moves: Iterable<Hop>): Position[] {
  const trail = [start];
  for (const { disk, to } of moves) trail.push((trail.at(-1) as Position).with(disk, to));
  return trail;
}

export function formIn(query: string): Form {
  const given = [...new URLSearchParams(query)];
  return Object.fromEntries(given.reverse().filter(([name, text]) => text && Object.hasOwn(PUZZLE, name)));
}

export const wantsAnyGoal = ({ to = "" }: Form): boolean => fold(to) === "any";

/** Throws an InputError. */
export function puzzleOf(form: Form): PagePuzzle {
  const isAnyGoal = wantsAnyGoal(form);
  const name = readQuery(Object.entries(isAnyGoal ? { ...form, to: "" } : form), PUZZLE);
  const puzzle = form.n === undefined ? withOpeningDisks(name) : puzzleNamed(name);
  const { rules, start } = puzzle;
  const towers = pegsOf(rules).map((peg) => towerOn(peg, start.length));
  const goals = isAnyGoal && start.length > 0 ? towers.filter((tower) => !isSame(tower, start)) : [puzzle.goal];
  const solution = nearest(puzzle, goals);
  if (!solution) throw tooManyPositions(rules);
  return { query: queryOf(puzzle) + (isAnyGoal ? "&to=any" : ""), rules, start, goals, solution };
}

function withOpeningDisks(name: PuzzleName): Puzzle {
  const lacksSize = tryReading(() => puzzleNamed(name)).error?.code === "missing-parameter";
  return puzzleNamed(lacksSize ? { ...name, n: OPENING_DISKS } : name);
}

type Tried<Value> = { value: Value; error: null } | { value: null; error: ErrorData };

/** The result of `read`, or what is wrong with its input. */
export function tryReading<Value>(read: () => Value): Tried<Value> {
  try {
    return { value: read(), error: null };
  } catch (error) {
    if (error instanceof InputError && !("detail" in error.data)) return { value: null, error: error.data };
    throw error;
  }
}

export function readStep(text: string, { solution }: PagePuzzle): Tried<bigint> {
  return tryReading(() => atMost(solution.length, readNumber(text.trim() || "0", "after"), "after"));
}

/** The shortest way to any of the goals, the last of them on a tie. Null if none is within the search. */
export function nearest({ rules, start }: Omit<Puzzle, "goal">, goals: readonly Position[]): Solution | null {
  return goals
    .map((goal) => Solution.of({ rules, start, goal }))
    .reduce((best, each) => (each && (!best || each.length <= best.length) ? each : best));
}

/** As the API spells it, without the defaults. */
export function queryOf({ rules, start, goal }: Puzzle): string {
  const place = (name: string, position: Position, usualPeg: number): string => {
    const text = isTower(position) ? String(position[0] ?? usualPeg) : digitsOf(position);
    return text === String(usualPeg) ? "" : `&${name}=${text}`;
  };
  const kind =
    (rules.pegs === 3 ? "" : `&pegs=${rules.pegs}`) + (rules.name === "classic" ? "" : `&rule=${rules.name}`);
  return `n=${start.length}${kind}${place("from", start, 0)}${place("to", goal, rules.pegs - 1)}`;
}

/** Blank values are left out. */
export function queryWith(query: string, values: Readonly<Record<string, string | false | undefined>>): string {
  const all = new URLSearchParams(query);
  for (const [name, text] of Object.entries(values)) if (text) all.set(name, text);
  return String(all);
}
