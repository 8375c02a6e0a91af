// From a list that has been played to its report. Every notation ends here.
import { assess } from "../hanoi/assess.ts";
import { digitsOf, type Position, towerOn, towerPeg } from "../hanoi/position.ts";
import { Solution } from "../hanoi/solution.ts";
import type { Dialect } from "../input/explain.ts";
import type { Location } from "../read/source.ts";
import { explainIllegalMove, explainNote } from "./explain.ts";
import type { Labels, NoteData, Quoted, Report, WrittenIllegalMove } from "./report.ts";
import type { Task } from "./task.ts";

/** A list, played up to its first illegal move. */
export interface Played {
  /** The legal moves, packed, and where they end. */
  readonly moves: Uint8Array;
  readonly end: Position;
  readonly illegal: WrittenIllegalMove | null;
  readonly movesRead: number;
  readonly labels: Labels;
  locate(moveNumber: number): Location;
}

/** How a list's moves compare with the puzzle. */
export interface Outcome extends Omit<Report, "read" | "proven" | "notes" | "certain" | "score" | "lists"> {
  /** To the goal that was graded, where there was a choice. */
  readonly solution: Solution;
  readonly labels: Labels;
}

export function outcomeOf(task: Task, { moves, end, illegal, movesRead, labels, locate }: Played): Outcome {
  const solution = nearestGoal(task, end);
  const { remaining, detour } = assess(solution, moves, end);
  const solved = !illegal && remaining === 0n;
  const quote = (moveNumber: number): Quoted => ({ moveNumber, ...locate(moveNumber) });
  return {
    verdict: illegal ? "illegal" : !solved ? "unfinished" : moves.length <= solution.length ? "optimal" : "longer",
    solved,
    movesRead,
    legalMoves: moves.length,
    shortest: solution.length,
    remaining,
    position: digitsOf(end),
    firstDetour: detour && { ...quote(detour.moveNumber), best: detour.best },
    firstIllegal: illegal && {
      ...quote(moves.length + 1),
      reason: illegal.reason,
      detail: explainIllegalMove(illegal, labels),
    },
    solution,
    labels,
  };
}

export function reportOf(outcome: Outcome, read: Report["read"], notes: readonly NoteData[], dialect: Dialect): Report {
  const { solution, labels, ...figures } = outcome;
  const certain = !notes.some((note) => "settle" in note);
  const share = figures.movesRead > figures.shortest ? Number(figures.shortest) / figures.movesRead : 1;
  return {
    ...figures,
    read,
    proven: solution.proven,
    notes: notes.map((note) => {
      const { code, ...members } = note;
      return { code, detail: explainNote(note, outcome, dialect), ...members } as Report["notes"][number];
    }),
    certain,
    score: figures.solved && certain ? share : 0,
  };
}

/** With a choice of goals, the one nearest to where the list ends. On a tie, the one that it has come most towards. */
function nearestGoal({ puzzle, solution, goalPegs }: Task, end: Position): Solution {
  const goalOn = (peg: number): Position => towerOn(peg, end.length);
  const whole = goalPegs?.filter((peg) => peg === towerPeg(end)) ?? [];
  const options = (whole.length > 0 ? whole : (goalPegs ?? [])).flatMap((peg) => {
    const from = Solution.of({ ...puzzle, goal: goalOn(peg) });
    const left = Solution.of({ ...puzzle, start: end, goal: goalOn(peg) })?.length;
    return from ? [{ from, left, hasLargest: end.at(-1) === peg }] : [];
  });
  const isNearer = (one: (typeof options)[number], other: typeof one): boolean => {
    if (one.left === undefined || other.left === undefined) return one.hasLargest || !other.hasLargest;
    return one.left < other.left || (one.left === other.left && one.from.length >= other.from.length);
  };
  return options.length > 0
    ? options.reduce((best, option) => (isNearer(option, best) ? option : best)).from
    : solution;
}
