// From a list that has been played to its report. Every notation ends here.

import { DetourFinder } from "../hanoi/assess.ts";
import { digitsOf, largestMisplaced, type Position, towerOn, towerPeg } from "../hanoi/position.ts";
import { Solution } from "../hanoi/solution.ts";
import type { Dialect } from "../input/explain.ts";
import type { Labels } from "../read/naming.ts";
import type { Location } from "../read/source.ts";
import type { NoteData, Outcome, Report, Verdict, WrittenIllegalMove } from "./report.ts";
import { explainIllegalMove, explainNote } from "./sentences.ts";
import type { Task } from "./task.ts";

/** Some of a list's legal moves, packed, and where they end. */
export interface Batch {
  readonly moves: Uint8Array;
  readonly end: Position;
  /** Moves are numbered from the start of the list. */
  locate(moveNumber: number): Location;
}

/** A goal that would do, with the first detour from the way to it. */
interface Goal {
  readonly finder: DetourFinder;
  detour: Report["firstDetour"];
}

/** Judges one list. A long one can come in batches, of which nothing is kept. */
export class Assessor {
  readonly #goals: readonly Goal[];
  #earlierMoves = 0;

  constructor(task: Task) {
    this.#goals = solutionsOf(task).map((solution) => ({ finder: new DetourFinder(solution), detour: null }));
  }

  /** For every batch but the last. */
  add(batch: Batch): void {
    for (const goal of this.#goals) follow(goal, batch, () => onwardFrom(batch.end, goal));
    this.#earlierMoves += batch.moves.length;
  }

  /** For the last batch. */
  outcome(
    batch: Batch,
    movesRead: number,
    labels: Labels,
    illegal: (Location & { readonly move: WrittenIllegalMove }) | null,
  ): Outcome {
    const { goal, onward } = nearestGoal(this.#goals, batch.end);
    follow(goal, batch, () => onward);
    const { solution } = goal.finder;
    const legalMoves = this.#earlierMoves + batch.moves.length;
    return {
      verdict: verdictOf([solution], batch.end, legalMoves, illegal !== null),
      reachesGoal: !illegal && onward?.length === 0n,
      movesRead,
      legalMoves,
      shortest: solution.length,
      remaining: onward?.length ?? null,
      position: digitsOf(batch.end),
      firstDetour: goal.detour,
      firstIllegal: illegal && firstIllegalOf(legalMoves + 1, illegal, labels),
      solution,
      labels,
      illegal: illegal?.move ?? null,
    };
  }
}

function firstIllegalOf(
  moveNumber: number,
  { move, ...location }: Location & { readonly move: WrittenIllegalMove },
  labels: Labels,
): Report["firstIllegal"] {
  const reason = move.reason === "no-such-disk" || move.reason === "misplaced" ? "wrong-disk" : move.reason;
  return { moveNumber, ...location, reason, detail: explainIllegalMove(move, labels) };
}

/** One for each goal that would do, as far as the search reaches. */
export function solutionsOf({ puzzle, solution, goalPegs }: Task): Solution[] {
  const towers = goalPegs?.flatMap((peg) => Solution.of({ ...puzzle, goal: towerOn(peg, puzzle.start.length) }) ?? []);
  return towers?.length ? towers : [solution];
}

/** The verdict alone, which takes no search. */
export function verdictOf(solutions: readonly Solution[], end: Position, moves: number, isIllegal: boolean): Verdict {
  const reached = solutions.find(({ puzzle }) => largestMisplaced(end, puzzle.goal) < 0);
  return isIllegal ? "illegal" : !reached ? "unfinished" : moves <= reached.length ? "optimal" : "longer";
}

export function reportOf(outcome: Outcome, read: Report["read"], notes: readonly NoteData[], dialect: Dialect): Report {
  const { solution, labels: _labels, illegal: _illegal, reachesGoal, verdict, ...figures } = outcome;
  const certain = !notes.some((note) => "settle" in note);
  const solved = reachesGoal && certain;
  const share = figures.movesRead > figures.shortest ? Number(figures.shortest) / figures.movesRead : 1;
  return {
    verdict,
    solved,
    ...figures,
    read,
    proven: solution.proven,
    // A bug is named only for a list that is certainly what the program printed.
    notes: notes
      .filter(({ code }) => certain || code !== "likely-bug")
      .map((note) => {
        const { code, ...members } = note;
        return { code, detail: explainNote(note, outcome, dialect), ...members } as Report["notes"][number];
      }),
    certain,
    score: solved ? share : 0,
  };
}

const onwardFrom = (start: Position, { finder }: Goal): Solution | null =>
  Solution.of({ ...finder.solution.puzzle, start });

function follow(goal: Goal, { moves, locate }: Batch, onward: () => Solution | null): void {
  const found = goal.finder.add(moves, onward);
  if (found) goal.detour = { moveNumber: found.moveNumber, ...locate(found.moveNumber), best: found.best };
}

/** With a choice of goals, the one nearest to where the list ends. On a tie, the one that it has come most towards. */
function nearestGoal(goals: readonly Goal[], end: Position): { goal: Goal; onward: Solution | null } {
  const hasLargest = ({ finder }: Goal): boolean => finder.solution.puzzle.goal.at(-1) === end.at(-1);
  const reached = towerPeg(end) === undefined ? [] : goals.filter(hasLargest);
  return (reached.length > 0 ? reached : goals)
    .map((goal) => ({ goal, onward: onwardFrom(end, goal), length: goal.finder.solution.length }))
    .reduce((best, each) => {
      if (!each.onward || !best.onward) return hasLargest(each.goal) || !hasLargest(best.goal) ? each : best;
      const lead = best.onward.length - each.onward.length;
      return lead > 0n || (lead === 0n && each.length >= best.length) ? each : best;
    });
}
