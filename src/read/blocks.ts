// Blocks: all that a text holds that could be a move. What is in no block is prose.
import { InputError } from "../input/error.ts";
import type { MoveLog, Notation, Written } from "./moves.ts";
import type { Span } from "./source.ts";

export type Role =
  /** Lines, rows or items that are written as moves. */
  | "moves"
  /** A move that may be only a heading, a title or a footer. */
  | "maybe"
  /** Other words that move one disk. */
  | "sentence"
  /** A move that prose or a comment speaks of. */
  | "mention"
  /** The move next to it, said another way. */
  | "echo"
  /** The rest have no moves. A line among the moves that was meant as one, but cannot be read. */
  | "garbled"
  /** A line that names two pegs. */
  | "unclear"
  | "ellipsis"
  /** Where a list breaks off: a part of a move, or nothing at all. */
  | "cut";

/** What the words before a block say of it: that it starts again, or that it is an example or a quotation. */
export type Intro = "restart" | "quote" | null;

export interface Block extends Span {
  readonly role: Role;
  readonly notation: Notation;
  readonly wording: string;
  /** Its moves, in the log. */
  readonly first: number;
  readonly count: number;
  readonly intro: Intro;
  /** Nothing stands between it and the block before. */
  readonly isTouching: boolean;
}

const MAX_BLOCKS = 10_000;
/** After so many like blocks in a row, what stands between them is only the manner of a program's output. */
const MAX_ALIKE = 100;

const CORRECTION =
  /\b(?:again|wait|actually|re-?do|restart|start over|instead|rather|correct(?:ed|ion)|mistake|error|wrong|oops|hmm|attempt|another|alternativ|I (?:choose|pick))/i;
const QUOTATION =
  /\b(?:example|e\.g|key\b|not(?:e|ice)\b|recall|pattern|cycle|(?:the|your|this) format|explan|breakdown|(?:first|last) (?:few|two|three|\d+))/i;
const ANNOUNCEMENT = /\b(?:try|draft|summar|in full|final\b|answer|solution|solving|version)|\bn ?= ?\d/i;

/** Groups what is added into blocks. A block is never changed once another has begun. */
export class BlockBuilder {
  readonly #log: MoveLog;
  readonly blocks: Block[] = [];
  #open: { -readonly [Member in keyof Block]: Block[Member] } | undefined;
  #intro: Intro = null;
  /** The intro holds for a block that follows within so many lines of prose. */
  #introReach = 0;
  #isTouching = false;
  #alike = 0;
  #opening: number | undefined;

  constructor(log: MoveLog) {
    this.#log = log;
  }

  /** Takes in what stands between blocks. `isInline` words stand before a list on its own line. */
  addProse(words = "", isInline = false): void {
    this.#isTouching = false;
    this.addIntro(words, isInline);
  }

  /** Takes in words that may speak of the next block. */
  addIntro(words: string, isInline = false): void {
    if (words === "" || (this.#alike > MAX_ALIKE && this.blocks.length > MAX_BLOCKS / 10) || !/\w/.test(words)) return;
    if (CORRECTION.test(words)) [this.#intro, this.#introReach] = ["restart", 20];
    else if (QUOTATION.test(words)) [this.#intro, this.#introReach] = ["quote", 1];
    else if (ANNOUNCEMENT.test(words)) [this.#intro, this.#introReach] = ["restart", 3];
    else if (isInline) [this.#intro, this.#introReach] = ["quote", 1];
    else if (--this.#introReach <= 0) this.#intro = null;
  }

  /** Whether the latest thing that was added is plain lines. */
  get isOpen(): boolean {
    const block = this.#open;
    return this.#isTouching && block?.role === "moves" && block.first + block.count === this.#log.count;
  }

  /** Takes into the open block the moves that have since been put straight into the log. */
  extend(end: number): void {
    if (this.#open)
      [this.#open.count, this.#open.end] = [this.#log.count - this.#open.first, Math.max(this.#open.end, end - 1)];
  }

  /** The next block starts here, at its header or its bracket, if it has moves. */
  openAt(start: number): void {
    this.#opening = start;
  }

  /** The moves' offsets count from `start`. */
  add(role: Role, notation: Notation, moves: readonly Written[], start: number, end: number): void {
    const isRegular = this.#alike > MAX_ALIKE && this.#intro !== "restart";
    if (isRegular && role === "echo") return;
    const wording = (role === "moves" && moves[0]?.wording) || role;
    let block = this.#open;
    const isAlike = block?.wording === wording && block.notation === notation;
    if (!block || !isAlike || !(this.#isTouching || isRegular) || block.first + block.count !== this.#log.count) {
      if (this.blocks.length === MAX_BLOCKS)
        throw new InputError({ code: "too-irregular", things: "lists", max: MAX_BLOCKS });
      this.#alike = isAlike || role === "echo" || block?.role === "echo" ? this.#alike + 1 : 0;
      const [first, intro, isTouching] = [this.#log.count, this.#intro, this.#isTouching];
      const opening = role === "moves" && notation !== "lines" ? this.#opening : undefined;
      this.#opening = undefined;
      block = this.#open = {
        role,
        notation,
        wording,
        first,
        count: 0,
        start: opening ?? start,
        end,
        intro,
        isTouching,
      };
      this.blocks.push(block);
      if (role === "moves") this.#intro = null;
    }
    for (const move of moves) this.#log.add(move, start, notation);
    block.count += moves.length;
    block.end = end;
    this.#isTouching = true;
  }
}
