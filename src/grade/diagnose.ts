// What is really wrong with a list that fails, where a verdict alone would mislead.
import { Game } from "../hanoi/game.ts";
import { packed } from "../hanoi/move.ts";
import { MAX_DISKS, stackedHeight, towerOn, towerPeg } from "../hanoi/position.ts";
import { Solution } from "../hanoi/solution.ts";
import { CLASSIC } from "../hanoi/variants.ts";
import { likelyBug, type WrittenMoves } from "./likely-bug.ts";
import type { NoteData, Outcome } from "./report.ts";
import type { Task } from "./task.ts";

/** `list` has all the moves that were written, and is not cut. */
export function diagnose(task: Task, outcome: Outcome, list: WrittenMoves): NoteData[] {
  if (outcome.reachesGoal) return [];
  const size = otherSize(outcome, list);
  // One move, or a right list for another size, has too many causes to name one.
  const bug = size || list.count < 2 ? undefined : likelyBug(task, list);
  return [size ?? (bug ? undefined : nearSize(outcome, list)), otherGoal(outcome), bug].filter(
    (note) => note !== undefined,
  );
}

/** Only for a shortest transfer of another number of disks, and not for one that is how this puzzle begins. */
function otherSize({ solution, firstIllegal, firstDetour }: Outcome, list: WrittenMoves): NoteData | undefined {
  const { rules, start, goal } = solution.puzzle;
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (from === undefined || to === undefined || !(firstIllegal || firstDetour)) return undefined;
  // On the tallest tower, such a list carries its own number of disks to another peg and leaves the rest.
  const game = new Game(rules, towerOn(from, MAX_DISKS));
  let isLegal = true;
  let smallest = Number.POSITIVE_INFINITY;
  list.each((source, target, disk) => {
    isLegal &&= !game.play(source, target);
    smallest = Math.min(smallest, disk ?? 1);
  });
  const n = stackedHeight(game.position);
  const peg = game.position[0] as number;
  const isTransfer =
    isLegal && smallest <= 1 && peg !== from && game.position.subarray(n).every((other) => other === from);
  if (!isTransfer || n === start.length || (n < start.length && (peg !== to || n === 1))) return undefined;
  const shortest = Solution.of({ rules, start: towerOn(from, n), goal: towerOn(peg, n) })?.length;
  return n > start.length || shortest === BigInt(list.count) ? { code: "other-size", n } : undefined;
}

/** For a solution of another size with one mistake in it, unless this puzzle's own solution begins that way. */
function nearSize({ solution }: Outcome, list: WrittenMoves): NoteData | undefined {
  const { rules, start, goal } = solution.puzzle;
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  const n = Math.round(Math.log2(list.count + 1));
  if (rules !== CLASSIC || from === undefined || to === undefined || n < 3 || Math.abs(2 ** n - 1 - list.count) > 1)
    return undefined;
  if (n <= start.length && (start.length - n) % 2 === 0) return undefined;
  const written: number[] = [];
  list.each((source, target) => written.push(packed(source, target)));
  const right = Array.from(
    Solution.of({ rules, start: towerOn(from, n), goal: towerOn(to, n) })?.moves() ?? [],
    (move) => packed(move.from, move.to),
  );
  const head = right.findIndex((move, at) => move !== written[at]);
  const tail = right.findLastIndex((move, at) => move !== written.at(at - right.length));
  return tail - head < 2 ? { code: "other-size", n } : undefined;
}

function otherGoal({ solution: { puzzle }, position, firstIllegal }: Outcome): NoteData | undefined {
  const peg = /^(\d)\1*$/.test(position) ? Number(position[0]) : undefined;
  const isElsewhere = peg !== undefined && towerPeg(puzzle.goal) !== undefined && peg !== towerPeg(puzzle.start);
  return isElsewhere && !firstIllegal ? { code: "other-goal", peg } : undefined;
}
