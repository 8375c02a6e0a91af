// A list in brackets, whose items are moves or boards.
//
//   moves = [[1, 0, 2], [2, 0, 1]]      [("a","c"),("a","b")]      ["A->C", "A->B"]      ((1 3) (1 2))
//   [{"from": "A", "to": "C"}]          \left[ [1,0,2], [2,0,1] \right]
import type { BlockBuilder } from "../blocks.ts";
import { Memo, type Pegs, type Source } from "../memo.ts";
import type { Written } from "../moves.ts";
import { MAX_MOVE_LENGTH, type Span } from "../source.ts";
import type { BoardReader, Stack } from "./boards.ts";
import { readObject, readTuple } from "./fields.ts";
import { readLine } from "./line.ts";

/** A bracket before an item or the end of the line. A round or curly one in mid-sentence opens something else. */
export const OPENER =
  /[[［](?=\s*(?:[[({"'［（｛\\]|$))|(?<=^\s{0,8}|= ?|boxed)(?:[(（](?=\s*(?:[[({"'（]|$))|\{(?=\s*[[({]))/g;

// Each piece of a gap is matched on its own: a repeated group would overflow the pattern's stack on long runs.
const GAP =
  /[\s,;，、\u200b&$]+|\\(?:(?:begin|end)\{\w+\*?\}|left|right|q?quad|n(?![a-z]))?|(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)|<think(?:ing)?>[\s\S]*?(?:<\/think(?:ing)?>|$)/y;
const QUOTED = /"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,200}'/y;
const ELLIPSIS = /\.\.\.|…|⋮|\\[lcv]?dots|^dots/;
/** A closing bracket with another move straight after it is one too many. */
const CLOSER = /^[\])}］）](?!, ?\[\d+, ?\d)/;
const MAX_DEPTH = 4;
export const ITEM_COST = 2;

/** Walks the items of a list, and stops at anything else. */
class Items implements Span {
  start: number;
  end: number;
  readonly #text: string;

  constructor(text: string, opener: number) {
    this.#text = text;
    this.start = this.end = opener + 1;
  }

  /** False after the last item, when `start` is at whatever ended the list. */
  next(): boolean {
    this.start = endOfGap(this.#text, this.end);
    const end = endOfItem(this.#text, this.start);
    if (end > 0) this.end = end;
    return end > 0;
  }
}

function endOfGap(text: string, from: number): number {
  for (let at = from; ; ) {
    const code = text.charCodeAt(at);
    if (code === 0x5b || code === 0x7b || code === 0x28) return at;
    GAP.lastIndex = at;
    if (code === 0x2c) {
      at++;
    } else if (GAP.test(text)) {
      at = GAP.lastIndex;
    } else {
      return at;
    }
  }
}

const depthChange = new Map([..."[({［（｛"].map((bracket) => [bracket.charCodeAt(0), 1]));
for (const bracket of "])}］）｝") depthChange.set(bracket.charCodeAt(0), -1);

/** Where the string or the balanced brackets that open at `start` end, or 0. */
export function endOfItem(text: string, start: number): number {
  const stop = Math.min(text.length, start + MAX_MOVE_LENGTH);
  let depth = 0;
  for (let at = start; at < stop; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x22 || (code === 0x27 && depth === 0)) {
      QUOTED.lastIndex = at;
      if (!QUOTED.test(text)) return 0;
      at = QUOTED.lastIndex - 1;
    } else if (code < 0x2a || code > 0x5a) {
      depth += depthChange.get(code) ?? 0;
    }
    if (depth > MAX_DEPTH || depth < 0) return 0;
    if (depth === 0) return at > start ? at + 1 : 0;
  }
  return 0;
}

interface Item {
  /** One move, or none. */
  readonly moves: readonly Written[];
  readonly stacks?: readonly Stack[];
  readonly board?: "read";
}

function readItem(item: string, pegs: Pegs): Item {
  const isNested = /^[[(]\s*[[(]/.test(item);
  const fields = /^[{｛]/.test(item) ? readObject(item, pegs) : undefined;
  if (fields !== undefined) return { moves: fields ? [fields] : [] };
  const tuple = isNested || /^["']/.test(item) ? null : readTuple(item, pegs);
  if (tuple || /^[[(][\d\s,]*,[\d\s,]*[\])]$/.test(item)) return { moves: tuple ? [tuple] : [] };

  const inside = item.slice(1, -1).replace(/\s/g, " ").replace(" . ", "   ");
  const { kind, moves, stacks } = readLine(inside, { pegs, shapes: [], hasDigitPairs: false, hasMoves: false });
  const isMove =
    moves.length === 1 && !isNested && (kind === "moves" || /^[{｛]/.test(item) || moves[0]?.from === null);
  if (isMove) return { moves: [{ ...(moves[0] as Written), start: 0, end: item.length }] };
  return stacks.length > 1 ? { moves: [], stacks, board: "read" } : { moves: [] };
}

const namesDisk = ({ disk, columns }: Written): boolean => disk !== null || columns[1] !== null;

export class BracketReader {
  readonly #source: Source;
  readonly #blocks: BlockBuilder;
  readonly #boards: BoardReader;
  readonly #memo: Memo<Item>;

  constructor(source: Source, blocks: BlockBuilder, boards: BoardReader) {
    this.#source = source;
    this.#blocks = blocks;
    this.#boards = boards;
    this.#memo = new Memo(source, (item) => readItem(item, source.pegs));
  }

  /** The move that one item is, if it is one. */
  movesIn(start: number, end: number): readonly Written[] {
    return this.#memo.readingOf(start, end).moves;
  }

  /** What the brackets that open here hold. A spoilt first item must not hide a list, so the second counts too. */
  kindAt(opener: number): "moves" | "boards" | null {
    const { text, pegs, effort } = this.#source;
    const items = new Items(text, opener);
    const [first, texts]: [Item[], string[]] = [[], []];
    while (first.length <= pegs.count && items.next()) {
      first.push(this.#memo.readingOf(items.start, items.end));
      texts.push(text.slice(items.start, items.end));
      if (first.length === 2 && !first.some(({ moves, stacks }) => moves.length > 0 || stacks)) break;
    }
    effort.spend(ITEM_COST * (first.length + 1) + ((items.start - opener) >> 3));
    if (first[0]?.stacks) return "boards";
    const isCode = /(?:return|\+)\s*$/.test(text.slice(Math.max(0, opener - 10), opener));
    return first.some(({ moves }) => moves.length > 0) && !isCode && !areStacks(texts, pegs) ? "moves" : null;
  }

  /** Reads the list into blocks, and returns where it ends. */
  read(opener: number, kind: "moves" | "boards"): number {
    const { text } = this.#source;
    const items = new Items(text, opener);
    if (kind === "moves") this.#blocks.openAt(opener);
    let namesDisks: boolean | undefined;
    while (items.next()) {
      const { start, end } = items;
      const { moves, stacks } = this.#memo.readingOf(start, end);
      const move = moves[0];
      // A pair among triples has lost a part, and nothing says which.
      if (move) namesDisks ??= namesDisk(move);
      if (stacks && kind === "boards") this.#boards.add(stacks, start, end, "brackets");
      else if (move && kind === "moves" && namesDisks === namesDisk(move))
        this.#blocks.add("moves", "brackets", moves, start, end);
      else if (ELLIPSIS.test(text.slice(start, end))) this.#blocks.add("ellipsis", "brackets", [], start, end);
      else if (!/^\([a-z ]*\)$/i.test(text.slice(start, end))) this.#blocks.add("garbled", "brackets", [], start, end);
    }
    const end = this.#end(items.start);
    this.#blocks.addProse();
    return end;
  }

  #end(stop: number): number {
    const { text, effort } = this.#source;
    const rest = text.slice(stop, stop + 80).split(/[\r\n]|```/)[0] as string;
    if (CLOSER.test(rest)) return stop + 1;
    const { at, isClosed } = closerAfter(text, stop);
    effort.spend((at - stop) >> 3);
    const isElided = ELLIPSIS.test(rest);
    // Prose after a list that lacks only its last bracket is no part of it.
    const end = isClosed || isElided || /^[[({"]/.test(rest) ? stop + rest.length : stop;
    this.#blocks.add(isElided ? "ellipsis" : isClosed ? "garbled" : "cut", "brackets", [], stop, end);
    return isClosed && !rest.startsWith("]") ? at : end;
  }
}

/** A list for each peg, with no number repeated or with an empty one: [[3,2,1],[],[]]. */
function areStacks(items: readonly string[], pegs: Pegs): boolean {
  if (![3, pegs.count].includes(items.length) || !items.every((item) => /^[[(][\d\s,]*[\])]$/.test(item))) return false;
  const numbers = items.join().match(/\d+/g) ?? [];
  return new Set(numbers).size === numbers.length || items.some((item) => !/\d/.test(item));
}

/** Tells stray text inside a list from the prose that follows a list cut short. */
function closerAfter(text: string, from: number): { at: number; isClosed: boolean } {
  const sign = /[[\]]|```/g;
  sign.lastIndex = from;
  for (let depth = 1; sign.test(text); ) {
    const last = text[sign.lastIndex - 1];
    depth += last === "[" ? 1 : -1;
    if (last === "`" || depth === 0) return { at: sign.lastIndex, isClosed: last === "]" };
  }
  return { at: text.length, isClosed: false };
}
