// What is really wrong, where a verdict alone would mislead.
import { MAX_DISKS, type Puzzle, stackedHeight, towerOn, towerPeg } from "../hanoi/position.ts";
import type { Run } from "../read/run.ts";
import { linesAt } from "../read/source.ts";
import { likelyBug } from "./likely-bug.ts";
import type { Numbering } from "./numbering.ts";
import { countOf, eachMove, type Replay, replay } from "./replay.ts";
import type { NoteData } from "./report.ts";

export interface Graded {
  readonly text: string;
  readonly runs: readonly Run[];
  /** Where the lines start that were taken for prose. */
  readonly skipped: readonly number[];
  readonly puzzle: Puzzle;
  readonly numbering: Numbering;
  readonly played: Replay;
  readonly isSolved: boolean;
}

const MAX_SKIPPED = 10;

export function notesOn(graded: Graded): NoteData[] {
  return [
    otherSize(graded),
    otherGoal(graded),
    wrongCount(graded),
    guessedNames(graded),
    ...skippedLines(graded),
    bugIn(graded),
  ].filter((note) => note !== undefined);
}

function otherSize({ runs, puzzle, numbering, isSolved }: Graded): NoteData | undefined {
  if (isSolved) return undefined;
  const { rules, start, goal } = puzzle;
  const { disksNamed, key } = numbering;
  const note = (n: number): NoteData => ({
    code: "other-size",
    n,
  });
  if (disksNamed > start.length) return note(disksNamed);

  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (from === undefined || to === undefined || from === to || runs.at(-1)?.isCut) return undefined;
  // On the tallest tower, such a list carries its own number of disks to the goal and leaves the rest.
  const { end, stop } = replay(runs, key, rules, towerOn(from, MAX_DISKS));
  const height = stackedHeight(end);
  const isTransfer = !stop && end[0] === to && end.subarray(height).every((peg) => peg === from);
  return isTransfer && height !== start.length ? note(height) : undefined;
}

function otherGoal({ puzzle, played, isSolved }: Graded): NoteData | undefined {
  const [peg, goal] = [towerPeg(played.end), towerPeg(puzzle.goal)];
  if (isSolved || played.stop || peg === undefined || goal === undefined || peg === towerPeg(puzzle.start))
    return undefined;
  return { code: "other-goal", peg };
}

function bugIn({ runs, puzzle, numbering: { key }, isSolved }: Graded): NoteData | undefined {
  if (isSolved) return undefined;
  const task = { puzzle, goalPegs: null };
  return likelyBug(task, {
    count: countOf(runs),
    each: (visit) =>
      eachMove(runs, (from, to, disk, isBare) => {
        visit(key.pegs[from] as number, key.pegs[to] as number, isBare && key.hasSteps ? null : disk);
        return true;
      }),
  });
}

function wrongCount({ text, runs, puzzle }: Graded): NoteData | undefined {
  const { heading, start } = runs[0] ?? {};
  const written = heading && text.slice(heading.start, heading.end).trim();
  const moves = countOf(runs);
  // Before sentences, the number of disks is only the program's input, echoed.
  const isEcho =
    written === String(puzzle.start.length) &&
    /^.{0,40}\p{L}{3}/u.test(text.slice(start, (start ?? 0) + 60).trimStart());
  const isFirstStep = written === "1" && /^.*[\r\n]+2\s*[\r\n]/.test(text.slice(start, (start ?? 0) + 80));
  if (!heading || written === String(moves) || isEcho || isFirstStep) return undefined;
  const line = linesAt(text, [heading.start])[0]?.line ?? 1;
  return { code: "wrong-count", line };
}

function guessedNames({ numbering: { isGuessed } }: Graded): NoteData | undefined {
  return isGuessed ? { code: "guessed-names" } : undefined;
}

function skippedLines({ text, skipped }: Graded): NoteData[] {
  const starts = [...new Set(skipped)].sort((one, other) => one - other).slice(0, MAX_SKIPPED);
  const lines = new Set(linesAt(text, starts).map(({ line }) => line));
  return [...lines].map((line) => ({
    code: "skipped-line",
    line,
  }));
}
