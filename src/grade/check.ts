import { assess } from "../hanoi/assess.ts";
import { digitsOf, type Position, towerOn, towerPeg } from "../hanoi/position.ts";
import { Solution } from "../hanoi/solution.ts";
import { isDamaged } from "../read/damage.ts";
import { InputError } from "../read/error.ts";
import type { Findings } from "../read/findings.ts";
import { findLists } from "../read/lists.ts";
import type { Name, Run } from "../read/run.ts";
import { damageOf, linesAt, locate, type Span, unreadable } from "../read/source.ts";
import { type Choice, type Chosen, chooseList } from "./choose.ts";
import { explainFoul } from "./explain-foul.ts";
import { withOpeningMove, withPegColumns } from "./mend.ts";
import { notesOn } from "./notes.ts";
import { type Numbering, numberingOf } from "./numbering.ts";
import { countOf, eachMove, replay, type Stop } from "./replay.ts";
import type { Checked, Offence, Quoted, Report, Verdict } from "./report.ts";
import type { Task } from "./task.ts";

const MAX_LIST_LINES = 100;

/** Reads a list of moves and grades it. */
export function checkText(wrapped: string, task: Task): Checked {
  const { rules, start } = task.puzzle;
  const findings = findLists(wrapped, { count: rules.pegs, given: task.pegNames?.map(({ text }) => text) ?? [] });
  const { text, names } = findings;
  const choice = chooseList(findings, task);
  const list = chosenFrom(choice, task);
  const runs = list?.runs.flatMap((run) => withOpeningMove(withPegColumns(run, rules.pegs), task)) ?? [];
  refuseUnclear(findings, runs, list, task);

  const numbering = numberingOf(runs, names.all, task);
  if (numbering.fault) throw new InputError(numbering.fault);
  const { labels } = numbering;
  const played = replay(runs, numbering.key, rules, start);
  const { moves, end, stop } = played;
  const solution = nearestGoal(task, end);
  const { remaining, detour } = assess(solution, moves, end);
  const isSolved = !stop && remaining === 0n;
  const solvedAs: Verdict = moves.length <= solution.length ? "optimal" : "longer";

  const quote = (moveNumber: number): Quoted => ({ moveNumber, ...locate(text, moveAt(runs, moveNumber)) });
  const offence = stop && offenceAt(runs, moves.length + 1, stop, numbering);
  const skipped = skippedIn(runs, list === choice.answer ? choice.passedOver : undefined);
  const report: Report = {
    verdict: stop ? "illegal" : isSolved ? solvedAs : "unfinished",
    solved: isSolved,
    movesRead: countOf(runs),
    legalMoves: moves.length,
    shortest: solution.length,
    remaining,
    position: digitsOf(end),
    firstDetour: detour && { ...quote(detour.moveNumber), best: detour.best },
    firstIllegal: offence && {
      ...quote(moves.length + 1),
      reason: offence.foul.reason,
      detail: explainFoul(offence, labels),
    },
    read: {
      notation: runs[0]?.notation ?? "lines",
      line: linesAt(text, [runs[0]?.start ?? 0])[0]?.line ?? 1,
      lists: choice.lists.length,
      pegBase: numbering.pegBase,
      diskBase: labels.diskBase,
      cut: runs.at(-1)?.isCut ?? false,
      pegNames: numbering.pegNames,
    },
    proven: solution.proven,
    notes: notesOn({ text, runs, skipped, puzzle: solution.puzzle, numbering, played, isSolved }),
  };
  const starts = choice.lists.slice(0, MAX_LIST_LINES).map(({ runs }) => runs[0]?.start ?? 0);
  const listLines = linesAt(text, starts).map(({ line }) => line);
  return {
    report,
    puzzle: solution.puzzle,
    moves,
    labels,
    offence,
    listLines,
    list: choice.lists.indexOf(list as Chosen) + 1,
  };
}

function chosenFrom({ lists: all, answer }: Choice, { list }: Task): Chosen | undefined {
  if (list === undefined || all.length === 0) return answer;
  if (list > all.length)
    throw new InputError({ code: "out-of-range", parameter: "list", min: 1, max: BigInt(all.length) });
  return all[list - 1];
}

function refuseUnclear(
  { text, likeliest }: Findings,
  runs: readonly Run[],
  list: Chosen | undefined,
  task: Task,
): void {
  const fault = [list?.doubt, ...runs.map((run) => run.fault)].filter((span) => span !== undefined);
  const [earliest] = fault.sort((one, other) => one.start - other.start);
  if (earliest) throw unreadable(text, earliest);
  if (!task.pegNames && isDamaged(text, runs)) throw unreadable(text, { start: 0, end: text.length });
  if (countOf(runs) > 0) return;
  // A text that opens with a spoilt move was meant as a list, so that line is the better thing to report.
  if (likeliest?.isOpening) throw unreadable(text, likeliest);
  if (task.solution.length === 0n) return;
  const { line, text: quoted } = likeliest ? locate(text, likeliest) : { line: undefined, text: undefined };
  throw new InputError({ code: "no-moves", damage: damageOf(text), ...(line && { line, text: quoted }) });
}

/** A heading that turned out to be the list's first move was not skipped after all. */
function skippedIn(runs: readonly Run[], passedOver: Run | undefined): number[] {
  const starts = new Set(runs.map(({ start }) => start));
  const spans = [...runs.flatMap(({ skipped }) => skipped), ...(passedOver ? [passedOver] : [])];
  return spans.map(({ start }) => start).filter((start) => !starts.has(start));
}

/** A move as the list writes it, and where it stands. */
function moveAt(runs: readonly Run[], moveNumber: number): Span & Offence["written"] {
  const names = runs[0]?.names.all ?? [];
  const shown = (id: number): string => {
    const { text, raw } = names[id] as Name;
    return text.length === 1 ? text.toUpperCase() : /^-?\d/.test(text) ? text : raw;
  };
  let found = { start: 0, end: 0, disk: null as number | null, from: "", to: "" };
  let left = moveNumber;
  eachMove(runs, (from, to, disk, _isBare, start, end) => {
    if (--left === 0) found = { start, end, disk, from: shown(from), to: shown(to) };
    return left > 0;
  });
  return found;
}

function offenceAt(runs: readonly Run[], moveNumber: number, stop: Stop, { key, labels }: Numbering): Offence {
  const { disk, from, to } = moveAt(runs, moveNumber);
  // A planner names what a disk lies on, where most fouls are about the peg.
  const named = (peg: number, written: string): string => (key.disks && !stop.misplaced && labels.pegs[peg]) || written;
  return { ...stop, written: { disk, from: named(stop.from, from), to: named(stop.to, to) } };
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
