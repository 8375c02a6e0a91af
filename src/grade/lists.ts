// Divides blocks into lists. Every block with moves ends in a list, or is set aside in the open.
import type { Block } from "../read/blocks.ts";
import { isCopy, OPENING, repeats, type Seam, startOf } from "./continuation.ts";
import { joinsPegs, type Key, meantAt } from "./keys.ts";
import { NO_PEG } from "./pegs.ts";
import { Replay } from "./replay.ts";
import type { Task } from "./task.ts";

export interface List {
  readonly blocks: [Block, ...Block[]];
  readonly replay: Replay;
  /** An ellipsis or a broken move that ends it. */
  cut?: Block;
  /** A block with which another list might have begun, in which case one of the two would solve the puzzle. */
  fork?: Block;
  /** It may as well be a continuation of the list before. */
  readonly mayContinue?: boolean;
}

export interface Division {
  readonly key: Key;
  readonly blocks: readonly Block[];
  readonly lists: readonly List[];
  /** The blocks with moves that are in no list. */
  readonly aside: ReadonlyMap<Block, "copy" | "mention">;
}

/** A block carries the list on, opens a new one, opens one that may be no new one, or is set aside. */
type Use = "more" | "new" | "unsure" | "copy" | "mention";

/** A block is tried together with those after it, up to so many moves. */
const LOOK_AHEAD = 256;

const countOf = (blocks: readonly Block[]): number => blocks.reduce((sum, { count }) => sum + count, 0);

export function divide(blocks: readonly Block[], key: Key, task: Task, isMarked: boolean): Division {
  const firm = firmAmong(blocks, key, isMarked ? 1 : Math.min(OPENING, Number(task.solution.length) || 1));
  const lists: List[] = [];
  const aside = new Map<Block, "copy" | "mention">();
  const isProse = (list: List): boolean => !list.blocks.some((block) => firm.has(block));
  let copy: Block | undefined;

  /** A block from the start or from the end of a list. One line alone shows too little, so those after it join in. */
  function trial(at: number, after?: Replay): Replay {
    const replay = new Replay(key, task, after?.position).play(blocks[at] as Block);
    // Or a long block would be played once for each of the short ones before it.
    const most = blocks[at]?.intro === "restart" ? Infinity : 16 * LOOK_AHEAD;
    for (let next = at + 1; next < Math.min(blocks.length, at + 2 * LOOK_AHEAD); next++) {
      const block = blocks[next] as Block;
      const isDone = replay.isSolved || replay.count >= (replay.illegal && block.count === 1 ? OPENING : LOOK_AHEAD);
      if (isDone || (firm.has(block) && block.intro === "restart" && block.count > 1)) break;
      if (firm.has(block)) replay.play(block.count > most ? { ...block, count: most } : block);
    }
    return replay;
  }

  function useOfFirm(block: Block, at: number, list: List): Use {
    const { replay, cut } = list;
    const afresh = trial(at);
    const onward = replay.illegal || cut ? 0 : trial(at, replay).legal;
    const carriesOn = !replay.isSolved && onward >= Math.max(block.count, afresh.legal);
    if (carriesOn && !(block.intro === "restart" && afresh.isSolved)) return "more";

    const isSample = blocks[at + 1]?.role === "ellipsis" && block.count < Math.min(8, replay.count);
    const isRemark =
      block.intro === "quote" || (isSample && !block.intro) || (block.role === "sentence" && !firm.isTold);
    const seam: Seam = { block, list, afresh, onward, isRemark, isMarked, isAfterProse: isProse(list), copy };
    if (isCopy(seam, key)) return "copy";
    const isTail = block.isTouching && blocks[at - 1]?.role === "ellipsis";
    if (isTail && (block.notation === "brackets" || afresh.legal <= replay.count)) return "mention";
    if (isRemark && !afresh.isSolved && (isSample || 2 * afresh.count < replay.count)) return "mention";
    const start = startOf(seam, key, task);
    if (!start && afresh.isSolved) list.fork ??= block;
    return start ?? (cut ? "mention" : "more");
  }

  /** Prose is played only where it carries the list on, or stands right against it. */
  function useOfProse(block: Block, at: number, list: List | undefined): Use {
    if (block.role === "echo") return "copy";
    if ((block.role !== "maybe" && block.role !== "sentence") || list?.cut) return "mention";
    const isNextStep = key.log.moveAt(block.first).columns[0] === (list?.replay.count ?? 0) + 1;
    if (list?.replay.isSolved && isNextStep && block.isTouching) return "more";
    if (list?.replay.isSolved && repeats(block, list.blocks, key)) return "copy";
    // "The largest disk" of a plan and the "1 to 9" of a prompt open no list.
    const move = meantAt(key, block.first);
    if (!list && (!joinsPegs(move) || (move.disk === null && move.written !== null))) return "mention";
    if (block.role === "maybe" || (list && block.isTouching && blocks[at - 1] === list.blocks.at(-1))) return "more";
    const isOver = list?.replay.illegal || list?.replay.isSolved;
    return isOver || new Replay(key, task, list?.replay.position).play(block).illegal ? "mention" : "more";
  }

  blocks.forEach((block, at) => {
    const list = lists.at(-1);
    const isEnd = (block.role === "cut" || block.role === "ellipsis") && blocks[at - 1] === list?.blocks.at(-1);
    if (list && isEnd && (block.isTouching || !list.replay.isSolved)) list.cut ??= block;
    if (block.count === 0) return;
    const use = !firm.has(block) ? useOfProse(block, at, list) : list ? useOfFirm(block, at, list) : "new";
    if (firm.has(block)) copy = use === "copy" ? block : undefined;
    if (use === "copy" || use === "mention") {
      aside.set(block, use);
    } else if (list && use === "more") {
      if (list.replay.isSolved) list.fork ??= block;
      list.blocks.push(block);
      list.replay.play(block);
    } else {
      // What was only prose before a list that starts again is no list of its own.
      const prose = list && isProse(list) ? lists.pop() : undefined;
      for (const each of prose?.blocks ?? []) aside.set(each, "mention");
      lists.push({
        blocks: [block],
        replay: new Replay(key, task).play(block),
        mayContinue: use === "unsure" && !prose,
      });
    }
  });
  return { key, blocks, lists, aside };
}

/**
 * The blocks that are played without question. Where few lines are written as moves, a story or a row of headings is
 * the list (`isTold`), and failing that `least` mentions.
 */
function firmAmong(blocks: readonly Block[], key: Key, least: number): Set<Block> & { isTold: boolean } {
  const having = (...roles: Block["role"][]): Block[] => blocks.filter(({ role }) => roles.includes(role));
  const [written, told, mentioned] = [having("moves"), having("maybe", "sentence"), having("mention")];
  const wordings = new Map<string, number>();
  for (const { wording, count } of written) wordings.set(wording, (wordings.get(wording) ?? 0) + count);
  const total = countOf(written);
  // A line that is worded like no other may only happen to read as a move, as "Target: right" does. And one that
  // comes before the list may tell the method, as "from source to target" does.
  const listStart = written.find(({ first }) => joinsPegs(meantAt(key, first)))?.start ?? 0;
  const isChance = ({ wording, notation, first, count, start }: Block): boolean => {
    const move = meantAt(key, first);
    if (count >= OPENING || total - count < OPENING || notation !== "lines" || joinsPegs(move)) return false;
    return (
      (wordings.get(wording) === 1 && move.disk === null) ||
      (start < listStart && move.from === NO_PEG && move.to === NO_PEG)
    );
  };
  const isTold = total < OPENING && countOf(told) > total && countOf(told) >= least;
  const isMentioned =
    total + told.length === 0 && (countOf(mentioned) >= least || countOf(mentioned) > mentioned.length);
  const firm = [
    ...written.filter((block) => !isChance(block)),
    ...told.filter(({ role, count }) => isTold || (role === "sentence" && count >= OPENING)),
    ...(isMentioned ? mentioned : []),
  ];
  return Object.assign(new Set(firm), { isTold });
}
