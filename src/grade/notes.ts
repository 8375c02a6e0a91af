// What is really wrong, where a verdict alone would mislead.
import { MAX_DISKS, type Puzzle, stackedHeight, towerOn, towerPeg } from "../hanoi/position.ts";
import type { Run } from "../read/run.ts";
import { linesAt } from "../read/source.ts";
import type { Numbering } from "./numbering.ts";
import { countOf, type Replay, replay } from "./replay.ts";
import type { Note } from "./report.ts";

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

export function notesOn(graded: Graded): Note[] {
  return [
    otherSize(graded),
    otherGoal(graded),
    wrongCount(graded),
    guessedNames(graded),
    ...skippedLines(graded),
  ].filter((note) => note !== undefined);
}

function otherSize({ runs, puzzle, numbering, isSolved }: Graded): Note | undefined {
  if (isSolved) return undefined;
  const { rules, start, goal } = puzzle;
  const { disksNamed, key } = numbering;
  const note = (n: number, evidence: string): Note => ({
    code: "other-size",
    detail: `The list ${evidence} ${n} ${n === 1 ? "disk" : "disks"}, but the puzzle has ${start.length}.`,
    n,
  });
  if (disksNamed > start.length) return note(disksNamed, "names");

  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (from === undefined || to === undefined || from === to || runs.at(-1)?.isCut) return undefined;
  // On the tallest tower, such a list carries its own number of disks to the goal and leaves the rest.
  const { end, stop } = replay(runs, key, rules, towerOn(from, MAX_DISKS));
  const height = stackedHeight(end);
  const isTransfer = !stop && end[0] === to && end.subarray(height).every((peg) => peg === from);
  return isTransfer && height !== start.length ? note(height, "solves the puzzle of") : undefined;
}

function otherGoal({ puzzle, played, numbering, isSolved }: Graded): Note | undefined {
  const [peg, goal] = [towerPeg(played.end), towerPeg(puzzle.goal)];
  if (isSolved || played.stop || peg === undefined || goal === undefined || peg === towerPeg(puzzle.start))
    return undefined;
  const { pegs } = numbering.labels;
  const detail = `The tower ends whole on peg ${pegs[peg]}, but the goal is peg ${pegs[goal]}. To accept any peg, give to=any.`;
  return { code: "other-goal", detail, peg };
}

function wrongCount({ text, runs, puzzle }: Graded): Note | undefined {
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
  const detail = `Line ${line} gives the count as ${written?.slice(0, 40)}, but a judge would expect ${moves}, the number of moves.`;
  return { code: "wrong-count", detail, line };
}

function guessedNames({ numbering: { isGuessed, labels } }: Graded): Note | undefined {
  const detail = `The pegs were taken to be ${labels.pegs.join(", ")}, left to right, by the parts they play. To say otherwise, give pegNames.`;
  return isGuessed ? { code: "guessed-names", detail } : undefined;
}

function skippedLines({ text, skipped }: Graded): Note[] {
  const starts = [...new Set(skipped)].sort((one, other) => one - other).slice(0, MAX_SKIPPED);
  const lines = new Set(linesAt(text, starts).map(({ line }) => line));
  return [...lines].map((line) => ({
    code: "skipped-line",
    detail: `Line ${line} names two pegs, but was taken for prose.`,
    line,
  }));
}
