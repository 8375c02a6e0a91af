// Illegal moves and notes in English, in the list's own names for pegs and disks.
import { letterOf } from "../hanoi/move.ts";
import { towerPeg } from "../hanoi/position.ts";
import type { Dialect } from "../input/explain.ts";
import type { Labels } from "../read/naming.ts";
import { explainBug } from "./bug-sentences.ts";
import { PROBLEMS, problemOf } from "./problems.ts";
import type { Doubt, NoteData, Outcome, WrittenIllegalMove } from "./report.ts";

export const diskLabel = (disk: number, { disks, diskBase }: Labels): string =>
  disks?.[disk] ?? String(disk + (diskBase ?? 0));

/** A list that names no disks hears of none. */
export function explainIllegalMove(move: WrittenIllegalMove, labels: Labels): string {
  const { pegs } = labels;
  const { disk, from, to } = move.written;
  switch (move.reason) {
    case "no-such-peg":
      return `There is no peg ${move.written[move.end]}: the pegs are ${pegs.slice(0, -1).join(", ")} and ${pegs.at(-1)}.`;
    case "no-such-disk":
      return `There is no disk ${disk}.`;
    case "misplaced":
      return "The disks do not lie as the action says.";
    case "same-peg":
      return `The move starts and ends on peg ${from}.`;
    case "forbidden-move":
      return `The rule allows no move from peg ${from} straight to peg ${to}.`;
    case "empty-peg":
      return `Peg ${from} is empty.`;
    case "wrong-disk":
      return `The top disk on peg ${from} is disk ${diskLabel(move.top, labels)}, not disk ${disk}.`;
    case "larger-on-smaller":
      return labels.diskBase === null && !labels.disks
        ? `The top disk on peg ${from} is larger than the top disk on peg ${to}.`
        : `Disk ${diskLabel(move.top, labels)} from peg ${from} is larger than disk ${diskLabel(move.onto, labels)} on peg ${to}.`;
  }
}

export function explainNote(note: NoteData, outcome: Outcome, dialect: Dialect): string {
  const { solution, labels, movesRead } = outcome;
  const { start, goal } = solution.puzzle;
  if ("settle" in note) return explainDoubt(note, outcome, dialect);
  switch (note.code) {
    case "other-size":
      return `The list is for ${note.n} ${note.n === 1 ? "disk" : "disks"}, but the puzzle has ${start.length}. If a program printed it, it was given or has fixed another n${Math.abs(note.n - start.length) === 1 ? ", or its base case is off by one" : ""}.`;
    case "other-goal":
      return `The tower ends whole on peg ${labels.pegs[note.peg]}, but the goal is peg ${labels.pegs[towerPeg(goal) ?? 0]}. If that peg is meant, give ${dialect.setting("to", letterOf(note.peg))}.`;
    case "likely-bug":
      return explainBug(note, labels.pegs);
    case "wrong-count":
      return `Line ${note.line} gives a count, but a judge would expect ${movesRead}, the number of moves.`;
    case "skipped-line":
      return `Line ${note.line} could be a move, but was taken for prose.`;
  }
}

function explainDoubt(doubt: Doubt, outcome: Outcome, { setting }: Dialect): string {
  const problem = problemOf(doubt.rule);
  if (problem) return PROBLEMS[problem](doubt.line);
  const settings = Object.entries(doubt.settle ?? {}).map(([parameter, value]) => setting(parameter, value));
  return `${causeOf(doubt, outcome)} To settle it, give ${settings.join(" and ")}.`;
}

/** For a doubt that a parameter settles. */
function causeOf({ code, line }: Doubt, { reachesGoal, labels }: Outcome): string {
  if (code === "guessed-names")
    return `The pegs were taken to be ${labels.pegs.join(", ")}, left to right, by the parts they play. In another order, the verdict would differ.`;
  if (code === "guessed-numbering")
    return `Nothing says how the list at line ${line} counts, and counted another way its verdict would differ.`;
  return `The moves from line ${line} were not graded, and with them the puzzle might ${reachesGoal ? "not " : ""}be solved.`;
}
