// Passages to lists. A block of moves carries on where it is legal from the end of the list before it, and starts a
// new list where it is legal from the start.
import type { Position } from "../hanoi/position.ts";
import { type Inference, type Passage, readPassages } from "../read/infer/passages.ts";
import type { Row } from "../read/infer/row.ts";
import { type Played, trial } from "./list.ts";
import type { Task } from "./task.ts";

/** Moves that stand together, or a whole list of such blocks. */
export interface Block {
  readonly passages: Passage[];
  /** The rows between it and the moves before. */
  readonly preceding: readonly Row[];
  /** The row after its last move. */
  following: Row | undefined;
  count: number;
  /** The first move of each block that has been joined to it. */
  readonly joints: Passage[];
}

export interface Division {
  readonly lists: readonly Block[];
  /** Blocks that only quote or sample a list. */
  readonly mentions: readonly Block[];
}

const ELLIPSIS = /^\W{0,8}?(?:\.\.\.|…|⋮)/;

export const endsInEllipsis = ({ following }: Block): boolean => ELLIPSIS.test(following?.text ?? "");
/** Words follow it on its line. */
export const isInProse = ({ following }: Block): boolean =>
  following?.lineEnds === 0 && following.kind !== "comment" && following.tokens.length > 1;
/** It has about as many moves as a solution, or more. */
export const isWhole = ({ count }: Block, { solution }: Task): boolean =>
  count > 2 && count >= Number(solution.length) - 1;

export const play = (text: string, passages: readonly Passage[], task: Task, start?: Position): Played =>
  trial((buffer) => readPassages(text, passages, buffer), task, { start, stopsAtFault: true });

export function divide(text: string, inference: Inference, task: Task): Division {
  const [first, ...blocks] = blocksOf(inference);
  const lists = first ? [first] : [];
  const mentions: Block[] = [];
  // How the last list stands. The first block is played only if there is a second.
  let state: Played | undefined;
  for (const block of blocks) {
    const list = lists.at(-1) as Block;
    state ??= play(text, list.passages, task);
    const onward = state.player.fault ? null : play(text, block.passages, task, state.player.position);
    const afresh = play(text, block.passages, task);
    const use = useOf(block, list, { state, onward, afresh }, task);
    if (use === "mention") mentions.push(block);
    if (use === "new") lists.push(block);
    if (use === "same") join(list, block);
    state = use === "new" ? afresh : use === "same" ? (onward ?? state) : state;
  }
  return { lists, mentions };
}

function join(list: Block, { passages, following, count }: Block): void {
  list.joints.push(passages[0] as Passage);
  for (const passage of passages) list.passages.push(passage);
  list.following = following;
  list.count += count;
}

/** `state` is the list so far. `onward` is the block played from there, unless the list is illegal. */
function useOf(
  block: Block,
  list: Block,
  { state, onward, afresh }: { state: Played; onward: Played | null; afresh: Played },
  task: Task,
): "same" | "new" | "mention" {
  const [head, tail] = [block.passages[0] as Passage, list.passages.at(-1) as Passage];
  const isAlike = head.shape === tail.shape;
  const isShort = 2 * block.count <= list.count + 1 && !afresh.reachesGoal;
  if (isShort && (isInProse(block) || endsInEllipsis(list))) return "mention";
  if (endsInEllipsis(list)) return "new";
  if (isAlike && Number(head.step?.word) === Number(tail.step?.word) + 1) return "same";
  if (state.reachesGoal) return isShort && (!isAlike || endsInEllipsis(block)) ? "mention" : "new";
  if (onward && !onward.player.fault && (onward.reachesGoal || !afresh.reachesGoal)) return "same";
  const legal = afresh.player.legalMoves;
  if (onward && onward.player.legalMoves > legal) return "same";
  return afresh.reachesGoal || isWhole(block, task) || (legal >= (isAlike ? 3 : 1) && !isShort) ? "new" : "same";
}

/** A block ends where its brackets close, at an ellipsis, where its numbers start again, and where more stands between two moves than usually does. */
function blocksOf({ rows, passages }: Inference): Block[] {
  const indexes = new Map(rows.map((row, index) => [row, index]));
  const indexOf = (at: number): number => indexes.get(passages[at]?.row as Row) ?? -1;
  const between = passages.map((_, at) => rows.slice(indexOf(at - 1) + 1, indexOf(at)));
  const gaps = passages.map(({ row, step, derived }, at) => {
    const others = (between[at] as Row[]).filter(({ kind }) => kind !== "comment" || row.kind !== "piece");
    const isInBrackets = row.kind === "piece" && others.length === 0;
    const isRenumbered = step?.word === "1" && Number(passages[at - 1]?.step?.word) > 1;
    if (
      isRenumbered ||
      others.some(({ text }) => ELLIPSIS.test(text) || (row.kind === "piece" && /^\]|\[$/.test(text)))
    )
      return Number.POSITIVE_INFINITY;
    return isInBrackets || derived ? 0 : others.length + [...others, row].filter(({ lineEnds }) => lineEnds > 1).length;
  });
  const median =
    gaps.length > 2 ? (gaps.slice(1).sort((one, other) => one - other)[(gaps.length - 1) >> 1] as number) : 0;
  const starts = gaps.flatMap((gap, at) => (at === 0 || gap > median || !Number.isFinite(gap) ? at : []));
  return starts.map((start, index) => {
    const own = passages.slice(start, starts[index + 1]);
    const next = indexOf(start + own.length - 1) + 1;
    return {
      passages: own,
      preceding: between[start] as Row[],
      following: rows.slice(next, next + 20).find(({ kind, text }) => kind !== "comment" || ELLIPSIS.test(text)),
      count: own.reduce((sum, { row }) => sum + row.count, 0),
      joints: [],
    };
  });
}
