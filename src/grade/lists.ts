// Divides blocks into lists. A block carries on where it is legal from the end of the one before, and starts again
// where it is legal from the start. Every block with moves ends in a list, or is set aside in the open.
import type { Block } from "../read/blocks.ts";
import { joinsPegs, type Key, type Meant } from "./keys.ts";
import { Replay } from "./replay.ts";
import type { Task } from "./task.ts";

export interface List {
  readonly blocks: Block[];
  readonly replay: Replay;
  /** An ellipsis or a broken move that ends it. */
  cut?: Block;
  /** A block with which another list might have begun, in which case one of the two would solve the puzzle. */
  seam?: Block;
  /** The text shows plainly that it is no continuation of the list before. */
  readonly isFresh: boolean;
}

export interface Division {
  readonly key: Key;
  readonly lists: readonly List[];
  /** The blocks with moves that are in no list. */
  readonly aside: ReadonlyMap<Block, "copy" | "mention">;
}

/** So many moves show whether a block starts from the start. */
const OPENING = 3;
/** A block is tried together with those after it, up to so many moves. */
const LOOK_AHEAD = 256;
/** A block that breaks off after so few moves only shows a format. */
const MAX_SAMPLE = 7;
/** Only so many of a list's moves are searched for a repeat. */
const MAX_SEARCHED = 16_384;

const countOf = (blocks: readonly Block[]): number => blocks.reduce((sum, { count }) => sum + count, 0);
const agree = (one: number | null, other: number | null): boolean => one === other || one === null || other === null;

/** Whether a block's moves all stand in a list in the same order, or with `isPrefix` are its first moves. */
export function repeats(block: Block, list: readonly Block[], { log, moves }: Key, isPrefix = false): boolean {
  let [found, searched] = [0, 0];
  for (const { first, count } of list) {
    for (let index = first; index < first + count && found < block.count; index++) {
      const [one, other] = [moves[log.idAt(block.first + found)] as Meant, moves[log.idAt(index)] as Meant];
      if (one.to === other.to && agree(one.from, other.from) && agree(one.disk, other.disk)) found++;
      else if (isPrefix || ++searched > MAX_SEARCHED) return false;
    }
  }
  return found === block.count;
}

/** The block that holds a move of a list, counted from 0, and the move's index in the log. */
export function blockAt(blocks: readonly Block[], move: number): { block: Block; index: number } | undefined {
  let left = move;
  for (const block of blocks) {
    if (left < block.count) return { block, index: block.first + left };
    left -= block.count;
  }
  return undefined;
}

export function divide(blocks: readonly Block[], key: Key, task: Task, isMarked: boolean): Division {
  return new Divider(blocks, key, task, isMarked).run();
}

class Divider {
  readonly #blocks: readonly Block[];
  readonly #key: Key;
  readonly #task: Task;
  /** The roles that are played without question. Where lines are few, a story or a row of headings is the list. */
  readonly #firmRoles: readonly string[];
  readonly #isMarked: boolean;
  readonly #lists: List[] = [];
  readonly #aside = new Map<Block, "copy" | "mention">();
  /** The latest firm block, if it was a copy. */
  #copy: Block | undefined;

  constructor(blocks: readonly Block[], key: Key, task: Task, isMarked: boolean) {
    this.#blocks = blocks;
    this.#key = key;
    this.#task = task;
    this.#isMarked = isMarked;
    const [firm = 0, told = 0, mentioned = 0] = [["moves"], ["maybe", "sentence"], ["mention"]].map((roles) =>
      countOf(blocks.filter(({ role }) => roles.includes(role))),
    );
    const least = isMarked ? 1 : Math.min(OPENING, Number(task.solution.length) || 1);
    const isTold = firm < OPENING && told > firm && told >= least;
    this.#firmRoles = isTold
      ? ["moves", "maybe", "sentence"]
      : firm + told === 0 && (mentioned >= least || blocks.some(({ count }) => count > 1))
        ? ["mention"]
        : ["moves"];
  }

  run(): Division {
    this.#blocks.forEach((block, at) => {
      const list = this.#lists.at(-1);
      if (block.role === "cut" || block.role === "ellipsis") {
        if (list && this.#blocks[at - 1] === list.blocks.at(-1) && (block.isTouching || !list.replay.isSolved))
          list.cut ??= block;
      } else if (block.count > 0) {
        const use = this.#isFirm(block) ? this.#useOfFirm(at, list) : this.#useOfWeak(at, list);
        if (use === "copy" || use === "mention") this.#aside.set(block, use);
        else this.#append(block, use === "more" && list ? list : this.#open(use === "fresh"));
        if (this.#isFirm(block)) this.#copy = use === "copy" ? block : undefined;
      }
    });
    return { key: this.#key, lists: this.#lists, aside: this.#aside };
  }

  #isFirm(block: Block): boolean {
    const { role, count } = block;
    return (this.#firmRoles.includes(role) && !this.#isNonsense(block)) || (role === "sentence" && count >= OPENING);
  }

  /** Whether a line that is worded like no other only happens to read as a move, as "Target: right" does. */
  #isNonsense({ first, count, wording, notation }: Block): boolean {
    const move = this.#key.moves[this.#key.log.idAt(first)] as Meant;
    if (count > 1 || notation !== "lines" || joinsPegs(move) || move.disk !== null) return false;
    const others = this.#blocks.filter((other) => other.role === "moves" && other.first !== first);
    return countOf(others) >= OPENING && others.every((other) => other.wording !== wording);
  }

  #append(block: Block, list: List): void {
    if (list.replay.isSolved) list.seam ??= block;
    list.blocks.push(block);
    list.replay.play(block);
  }

  /** What was only prose before a list that starts again is no list of its own. */
  #open(isFresh: boolean): List {
    const before = this.#lists.at(-1);
    const isProse = before !== undefined && this.#isProse(before);
    for (const block of isProse ? (this.#lists.pop() as List).blocks : []) this.#aside.set(block, "mention");
    const list = { blocks: [], replay: new Replay(this.#key, this.#task), isFresh: isFresh || isProse };
    this.#lists.push(list);
    return list;
  }

  /** Prose is played only where it carries the list on, or stands right against it. */
  #useOfWeak(at: number, list: List | undefined): "more" | "copy" | "mention" {
    const block = this.#blocks[at] as Block;
    if (block.role === "echo") return "copy";
    if (block.role === "mention" || block.role === "moves" || list?.cut) return "mention";
    if (list?.replay.isSolved && repeats(block, list.blocks, this.#key)) return "copy";
    const isAgainst = block.isTouching && list !== undefined && this.#blocks[at - 1] === list.blocks.at(-1);
    const { log, moves } = this.#key;
    const move = moves[log.idAt(block.first)] as Meant;
    // "The largest disk" of a plan and the "1 to 9" of a prompt open no list.
    if (!list && (!joinsPegs(move) || (move.disk === null && move.written !== null))) return "mention";
    if (block.role === "maybe" || isAgainst) return "more";
    const isLegal =
      !list?.replay.illegal && !new Replay(this.#key, this.#task, list?.replay.position).play(block).illegal;
    return isLegal && !list?.replay.isSolved ? "more" : "mention";
  }

  #useOfFirm(at: number, list: List | undefined): "more" | "fresh" | "new" | "copy" | "mention" {
    if (!list) return "fresh";
    const block = this.#blocks[at] as Block;
    const { replay } = list;
    const afresh = this.#trial(at);
    const onward = replay.illegal || list.cut ? 0 : this.#trial(at, replay).legal;
    const isAnnounced = block.intro === "restart";
    const isOpen = !replay.illegal && !replay.isSolved && !list.cut;
    if (isOpen && onward >= Math.max(block.count, afresh.legal) && !(isAnnounced && afresh.isSolved)) return "more";
    if (this.#isCopy(at, list, afresh.isSolved)) return "copy";
    const isTail = block.isTouching && this.#blocks[at - 1]?.role === "ellipsis";
    if (isTail && (block.notation === "brackets" || afresh.legal <= replay.count)) return "mention";
    const isRemark =
      (block.intro === "quote" || !this.#firmRoles.includes(block.role)) && 2 * afresh.count < replay.count;
    if (!afresh.isSolved && (isRemark || this.#isSample(at, replay))) return "mention";

    const last = list.blocks.at(-1) as Block;
    const isFinished = this.#isFinished(list);
    if (this.#startsAgain(block, list, afresh, onward)) {
      const isUnlike = last.wording !== block.wording && (replay.count >= OPENING || !!replay.illegal);
      return isAnnounced || isFinished || isUnlike || list.cut ? "fresh" : "new";
    }
    if (afresh.isSolved) list.seam ??= block;
    return list.cut ? "mention" : "more";
  }

  /** `afresh` is the block's trial from the start, and `onward` how many of its moves are legal after the list. */
  #startsAgain(block: Block, list: List, afresh: Replay, onward: number): boolean {
    const { replay } = list;
    const last = list.blocks.at(-1) as Block;
    const isAnnounced = block.intro === "restart";
    const isAlike = last.wording === block.wording;
    // A doubled first move, or a stray one in output that has something between all its moves.
    const isStray = replay.count === 1 && isAlike && (block.count === 1 || repeats(last, [block], this.#key, true));
    if (isStray && !isAnnounced) return false;
    if (afresh.isSolved) return true;
    if (this.#countsOn(last, block)) return false;

    const isAhead = afresh.legal > onward;
    if (isAhead && (isAnnounced || (this.#isProse(list) && !block.isTouching) || (replay.isSolved && block.count > 1)))
      return true;
    if (list.cut) return afresh.legal >= Math.min(OPENING, replay.count + 1);
    const isFinished = this.#isFinished(list);
    const isWhole = block.count >= Math.max(OPENING, Number(this.#task.solution.length) - 1);
    if (isWhole && isFinished && !replay.illegal && !block.isTouching) return true;
    const isLong = afresh.count >= OPENING && 2 * afresh.count >= replay.count;
    if (isLong && isFinished && (isAnnounced || (replay.isSolved && afresh.legal >= onward && !block.isTouching)))
      return true;
    // With nothing between them, or the same thing between all moves, two blocks show no sign of being two lists.
    const isUnbroken = block.isTouching || (block.count === 1 && last.count === 1) || (this.#isMarked && isAlike);
    if (!isAhead || afresh.legal < OPENING || isUnbroken) return false;
    // After a mistake, a later phase may happen to be legal from the start.
    return !replay.illegal || (isLong && isFinished) || afresh.legal >= Math.max(replay.legal, 2 * MAX_SAMPLE);
  }

  #isSample(at: number, list: Replay): boolean {
    const { count, intro } = this.#blocks[at] as Block;
    return (
      this.#blocks[at + 1]?.role === "ellipsis" && count <= MAX_SAMPLE && count < list.count && intro !== "restart"
    );
  }

  #isProse({ blocks }: List): boolean {
    return blocks.every((block) => !this.#isFirm(block));
  }

  /** A block from the start or from the end of a list. One line alone shows too little, so those after it join in. */
  #trial(at: number, after?: Replay): Replay {
    const replay = new Replay(this.#key, this.#task, after?.position).play(this.#blocks[at] as Block);
    for (let next = at + 1; next < Math.min(this.#blocks.length, at + 2 * LOOK_AHEAD); next++) {
      const block = this.#blocks[next] as Block;
      const isDone =
        replay.isSolved ||
        replay.count >= LOOK_AHEAD ||
        (replay.illegal && replay.count >= OPENING && block.count === 1);
      if (isDone || (block.intro === "restart" && block.count > 1 && this.#isFirm(block))) break;
      if (block.count > 0 && this.#isFirm(block)) replay.play(block);
    }
    return replay;
  }

  /** A block that repeats moves of the list is a copy only if the text shows it: a second attempt repeats them too. */
  #isCopy(at: number, { blocks, replay }: List, solves: boolean): boolean {
    const block = this.#blocks[at] as Block;
    const isRetold = block.notation === "lines" && blocks.at(-1)?.notation !== "lines";
    if (solves || block.count === replay.count)
      return isRetold && block.count === replay.count && repeats(block, blocks, this.#key);

    if ((block.intro === "restart" && this.#firmRoles.includes(block.role)) || block.count > replay.count) return false;
    const goesOn = this.#copy?.notation === block.notation && (isRetold || block.count < OPENING);
    const isOpening = isRetold && block.count > 1 && 2 * block.count <= replay.count + 1;
    const isQuoted =
      block.intro === "quote" || !this.#firmRoles.includes(block.role) || goesOn || this.#isSample(at, replay);
    return (isQuoted || isOpening) && repeats(block, blocks, this.#key, !isQuoted);
  }

  /** Whether a list is about as long as a solution, or is all that a program prints for fewer disks. */
  #isFinished({ replay: { illegal, position, count, isSolved } }: List): boolean {
    const { puzzle, solution } = this.#task;
    const moved = position.subarray(0, position.findLastIndex((peg, disk) => peg !== puzzle.start[disk]) + 1);
    const isRun = !illegal && count >= OPENING && moved.every((peg, disk) => peg === puzzle.goal[disk]);
    return isSolved || isRun || count >= Number(solution.length) - 1;
  }

  /** Whether a block's first step number follows another's last. */
  #countsOn(before: Block, block: Block): boolean {
    const { log } = this.#key;
    const last = log.moveAt(before.first + before.count - 1).columns[0] ?? 0;
    return last >= OPENING && log.moveAt(block.first).columns[0] === last + 1;
  }
}
