// Blocks to lists. A block of moves carries on where it is legal from the end of the list before it, and starts a
// new list where it is legal from the start.
import type { Position } from "../hanoi/position.ts";
import { type Inference, type MoveRow, readMoveRows } from "../read/infer/infer.ts";
import { firstMatch, type RuleTable } from "../read/rule-table.ts";
import { type Block, blocksOf, endsInEllipsis, headOf, isInProse, tailOf } from "./blocks.ts";
import { type Played, trial } from "./list.ts";
import type { Task } from "./task.ts";

export interface Division {
  readonly lists: readonly Block[];
  /** Blocks that only quote or sample a list. */
  readonly mentions: readonly Block[];
}

/** It has about as many moves as a solution, or more. */
export const isWhole = ({ count }: Block, { solution }: Task): boolean =>
  count > 2 && count >= Number(solution.length) - 1;

export const playRows = (text: string, moveRows: readonly MoveRow[], task: Task, start?: Position): Played =>
  trial((buffer) => readMoveRows(text, moveRows, buffer), task, { start, stopsAtFault: true });

/** Two legal lists of one length that end in one position are taken for copies. */
export function endAlike({ player: one }: Played, { player: other }: Played): boolean {
  return (
    !one.fault && !other.fault && one.legalMoves === other.legalMoves && one.position.join() === other.position.join()
  );
}

export function divide(text: string, inference: Inference, task: Task): Division {
  const [first, ...blocks] = blocksOf(inference);
  const lists = first ? [first] : [];
  const mentions: Block[] = [];
  // How the last list stands. The first block is played only if there is a second.
  let state: Played | undefined;
  for (const block of blocks) {
    const list = lists.at(-1) as Block;
    state ??= playRows(text, list.moveRows, task);
    const onward = state.player.fault ? null : playRows(text, block.moveRows, task, state.player.position);
    const afresh = playRows(text, block.moveRows, task);
    const use = firstMatch(USES_OF_BLOCK, { block, list, state, onward, afresh, task })?.result ?? "same";
    if (use === "mention") {
      mentions.push(block);
    } else if (use === "new") {
      lists.push(block);
      state = afresh;
    } else {
      join(list, block);
      state = onward ?? state;
    }
  }
  return { lists, mentions };
}

function join(list: Block, { moveRows, following, count }: Block): void {
  list.joined.push(moveRows[0] as MoveRow);
  for (const moveRow of moveRows) list.moveRows.push(moveRow);
  list.following = following;
  list.count += count;
}

/** A block, and the list that stands before it. */
interface NextBlock {
  readonly block: Block;
  readonly list: Block;
  /** How that list has ended. */
  readonly state: Played;
  /** The block played from there, unless the list is illegal, and played from the puzzle's start. */
  readonly onward: Played | null;
  readonly afresh: Played;
  readonly task: Task;
}

/** A move or two are often legal by chance, from the start or from a list's end, but seldom so many. */
const LEGAL_BY_DESIGN = 3;

/** A block is more of the `same` list, opens a `new` one, or is only a `mention`. If no rule holds, it is the same. */
export const USES_OF_BLOCK = {
  /** A few moves inside a sentence are quoted. */
  "quoted-in-sentence": (next) => isShort(next) && isInProse(next.block) && "mention",
  /** After an ellipsis, a few moves show how the list ends, and more are a list of their own. */
  "after-ellipsis": (next) => endsInEllipsis(next.list) && (isShort(next) ? "mention" : "new"),
  /** Its first step is numbered one more than the list's last. */
  "count-goes-on": (next) =>
    isAlike(next) && Number(headOf(next.block).step?.word) === Number(tailOf(next.list).step?.word) + 1 && "same",
  /** Nothing carries on a finished list. A few moves in other words, or that trail off, only tell of it. */
  "after-goal": (next) => {
    const tellsOfList = isShort(next) && (!isAlike(next) || endsInEllipsis(next.block));
    return next.state.reachesGoal && (tellsOfList ? "mention" : "new");
  },
  /** A failure is not made by a join: its count starts again or its wording changes, and it soon fails to follow the list. */
  "cannot-follow": (next) => {
    const { fault, legalMoves = 0 } = next.onward?.player ?? {};
    return Boolean(fault) && legalMoves < LEGAL_BY_DESIGN && (countsAgain(next) || !isAlike(next)) && "new";
  },
  /** It has just the list's moves over again, and they cannot follow themselves. */
  "repeats-list": ({ block, list, state, onward, afresh }) =>
    Boolean(onward?.player.fault) && block.count === list.count && endAlike(state, afresh) && "new",
  /** It is legal from where the list ends, and it is no better from the start. */
  "carries-on": ({ onward, afresh }) => {
    if (!onward) return false;
    const isLegal = !onward.player.fault && (onward.reachesGoal || !afresh.reachesGoal);
    return (isLegal || onward.player.legalMoves > afresh.player.legalMoves) && "same";
  },
  /** It solves the puzzle by itself, or is long enough to. */
  "whole-attempt": ({ block, afresh, task }) => (afresh.reachesGoal || isWhole(block, task)) && "new",
  /** It is not short, and it begins legally from the start. */
  "starts-again": (next) =>
    !isShort(next) && next.afresh.player.legalMoves >= (isAlike(next) ? LEGAL_BY_DESIGN : 1) && "new",
} satisfies RuleTable<NextBlock, "same" | "new" | "mention">;

const countsAgain = ({ block, list }: NextBlock): boolean =>
  Number(headOf(block).step?.word) <= Number(tailOf(list).step?.word);
const isAlike = ({ block, list }: NextBlock): boolean => headOf(block).wording === tailOf(list).wording;
/** It has at most half as many moves as the list, and is no solution. */
const isShort = ({ block, list, afresh }: NextBlock): boolean =>
  2 * block.count <= list.count + 1 && !afresh.reachesGoal;
