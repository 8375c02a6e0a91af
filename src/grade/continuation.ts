// What a block is that does not simply carry a list on: a copy of some of it, or the start of another.
import type { Block } from "../read/blocks.ts";
import { type Key, meantAt } from "./keys.ts";
import type { List } from "./lists.ts";
import type { Replay } from "./replay.ts";
import type { Task } from "./task.ts";

/** A block, and the list before it. */
export interface Seam {
  readonly block: Block;
  readonly list: List;
  /** The block played from the start, and how many of its moves are legal after the list. */
  readonly afresh: Replay;
  readonly onward: number;
  /** The text presents the block as an example or a remark. */
  readonly isRemark: boolean;
  readonly isMarked: boolean;
  /** The list is only prose. */
  readonly isAfterProse: boolean;
  /** The block before, if that was a copy. */
  readonly copy: Block | undefined;
}

/** So many moves show whether a block starts from the start. */
export const OPENING = 3;
/** A phase in the middle of a list is seldom legal from the start for so long. */
const LONG_OPENING = 14;
/** Only so many of a list's moves are searched for a repeat. */
const MAX_SEARCHED = 4096;

const agree = (one: number | null, other: number | null): boolean => one === other || one === null || other === null;

/** Whether a block's moves stand in a list: in a row, or with `isPrefix` at its start. Prose may skip some. */
export function repeats(block: Block, list: readonly Block[], key: Key, isPrefix = false): boolean {
  const indexes: number[] = [];
  for (const { first, count } of list) {
    const end = first + Math.min(count, Math.max(MAX_SEARCHED, block.count) - indexes.length);
    for (let index = first; index < end; index++) indexes.push(index);
  }
  const isSame = (move: number, at: number): boolean => {
    if (at >= indexes.length) return false;
    const [one, other] = [meantAt(key, block.first + move), meantAt(key, indexes[at] as number)];
    return one.to === other.to && agree(one.from, other.from) && agree(one.disk, other.disk);
  };
  let found = 0;
  for (let at = 0; at + block.count - found <= indexes.length && found < block.count; at++) {
    if (isSame(found, at)) found++;
    else if (isPrefix) return false;
    else if (block.role === "moves") [at, found] = [at - found, 0];
  }
  return found === block.count;
}

/** A block that repeats moves of the list is a copy only if the text shows it: a second attempt repeats them too. */
export function isCopy({ block, list: { blocks, replay }, afresh, isRemark, copy }: Seam, key: Key): boolean {
  const isInWords = block.notation === "lines" && blocks.at(-1)?.notation !== "lines";
  // A summary that leaves out the disks does not mend a wrong one.
  const saysLess = meantAt(key, block.first).disk === null && replay.illegal?.reason === "wrong-disk";
  if (afresh.isSolved || block.count >= replay.count)
    return (isInWords || saysLess) && block.count === replay.count && repeats(block, blocks, key);
  const isBrief = 2 * block.count <= replay.count + 1;
  if (isRemark && (isBrief || block.role !== "moves")) return repeats(block, blocks, key);
  if (block.intro === "restart") return false;
  if (copy?.notation === block.notation && (isInWords || block.count < OPENING)) return repeats(block, blocks, key);
  return isInWords && block.count > 1 && isBrief && repeats(block, blocks, key, true);
}

/** Null unless the block starts another list. That is `unsure` if nothing but its moves says so. */
export function startOf(seam: Seam, key: Key, { puzzle, solution }: Task): "new" | "unsure" | null {
  const { block, list, afresh, onward } = seam;
  const { replay, cut } = list;
  const last = list.blocks.at(-1) as Block;
  const isAnnounced = block.intro === "restart";
  const isAlike = last.wording === block.wording;
  const nearlyWhole = Number(solution.length) - 1;
  // A program's run for fewer disks leaves them on the goal.
  const moved = replay.position.findLastIndex((peg, disk) => peg !== puzzle.start[disk]);
  const isRun =
    !replay.illegal &&
    replay.count >= OPENING &&
    replay.position.every((peg, disk) => disk > moved || peg === puzzle.goal[disk]);
  const isFinished = replay.isSolved || isRun || replay.count >= nearlyWhole;

  const startsAgain = (): boolean => {
    // A doubled first move, or a stray one in output that has something between all its moves.
    if (replay.count === 1 && isAlike && !isAnnounced && (block.count === 1 || repeats(last, [block], key, true)))
      return false;
    if (afresh.isSolved) return true;
    const lastStep = key.log.moveAt(last.first + last.count - 1).columns[0] ?? 0;
    if (lastStep >= OPENING && key.log.moveAt(block.first).columns[0] === lastStep + 1) return false;

    const isAhead = afresh.legal > onward;
    if (isAhead && (isAnnounced || (replay.isSolved && block.count > 1))) return true;
    if (cut) return afresh.legal >= Math.min(OPENING, replay.count + 1);
    const isAttempt = isFinished && afresh.count >= OPENING && 2 * afresh.count >= replay.count;
    if (isAttempt && isAnnounced) return true;
    // What follows needs a gap, and one that is not found between all the moves.
    if (block.isTouching) return false;
    if (isAhead && (seam.isAfterProse || (!isAlike && replay.legal === 0 && replay.count < OPENING))) return true;
    if (isAttempt && (replay.isSolved ? afresh.legal >= onward : !replay.illegal && block.count >= nearlyWhole))
      return true;
    if (!isAhead || afresh.legal < OPENING || (block.count === 1 && last.count === 1) || (seam.isMarked && isAlike))
      return false;
    // After a mistake, a later phase may happen to be legal from the start.
    return !replay.illegal || isAttempt || afresh.legal >= Math.max(replay.legal, LONG_OPENING);
  };
  if (!startsAgain()) return null;
  return isAnnounced || isFinished || cut || (!isAlike && (replay.count >= OPENING || replay.illegal))
    ? "new"
    : "unsure";
}
