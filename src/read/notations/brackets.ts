// A list in brackets, whose items are moves or boards.
//
//   moves = [[1, 0, 2], [2, 0, 1]]      [("a","c"),("a","b")]      ["A->C", "A->B"]      ((1 3) (1 2))
//   [{"from": "A", "to": "C"}]          \left[ [1,0,2], [2,0,1] \right]
import { COST } from "../effort.ts";
import type { Findings } from "../findings.ts";
import { Memo, type Reach, reachOf } from "../memo.ts";
import type { Run, Setting, Written } from "../run.ts";
import { endOfThink } from "../scanner.ts";
import { MAX_MOVE_LENGTH, type Span } from "../source.ts";
import { BoardReader, type Stack } from "./boards.ts";
import { isOurObject, readObject, readTuple } from "./fields.ts";
import { readLine } from "./line.ts";
import type { Pegs } from "./mentions.ts";

/** A bracket before an item or the end of the line. A round or curly one in mid-sentence opens something else. */
export const OPENER =
  /[[［](?=\s*(?:[[({"'［（｛\\]|$))|(?<=^\s{0,8}|= ?|boxed)(?:[(（](?=\s*(?:[[({"'（]|$))|\{(?=\s*[[({]))/g;

// Each piece of a gap is matched on its own: a repeated group would overflow the pattern's stack on long runs.
const GAP = /[\s,;，、\u200b&$]+|\\(?:(?:begin|end)\{\w+\*?\}|left|right|q?quad|n(?![a-z]))?|(?:#|\/\/).*/y;
const QUOTED = /"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,200}'/y;
const ELLIPSIS = /\.\.\.|…|⋮|\\[lcv]?dots|^dots/;
/** A closing bracket with another move straight after it is one too many. */
const CLOSER = /^[\])}］）](?!, ?\[\d+, ?\d)/;
const MAX_DEPTH = 4;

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
    } else if (text.startsWith("/*", at)) {
      at = text.indexOf("*/", at) + 2;
      if (at === 1) return text.length;
    } else if (code === 0x3c && /^<think(?:ing)?>/i.test(text.slice(at, at + 10))) {
      at = endOfThink(text, at);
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
  readonly move: Written | null;
  readonly board: readonly Stack[] | null;
}

function readItem(item: string, pegs: Pegs): Item {
  const inside = item.slice(1, -1);
  const isNested = /^[[(]\s*[[(]/.test(item);
  const fields = /^[{｛]/.test(item) ? readObject(item, pegs) : undefined;
  if (fields !== undefined) return { move: fields, board: null };
  const tuple = isNested || /^["']/.test(item) ? null : readTuple(item, pegs);
  if (tuple || /^[[(][\d\s,]*,[\d\s,]*[\])]$/.test(item)) return { move: tuple, board: null };

  const { kind, moves, stacks } = readLine(inside.replace(/\s/g, " ").replace(" . ", "   "), {
    pegs,
    shapes: [],
    hasDigitPairs: false,
  });
  const isMove = moves.length === 1 && !isNested && (kind === "moves" || /^[{｛]/.test(item));
  const move = isMove ? { ...(moves[0] as Written), diskAt: null, start: 0, end: item.length } : null;
  return { move, board: !move && stacks.length > 1 ? stacks : null };
}

export class BracketReader {
  readonly #findings: Findings;
  readonly #memo: Memo<Item>;

  constructor(findings: Findings) {
    const { text, effort, pegs } = findings;
    this.#findings = findings;
    const reach = ({ move, board }: Item): Reach => (board ? "itself" : reachOf(move));
    this.#memo = new Memo(text, effort, (item) => readItem(item, pegs), reach);
  }

  /** The move that one item is, if it is one. */
  moveIn({ start, end }: Span): Written | null {
    return this.#memo.readingOf(start, end).move;
  }

  /** What the brackets that open here hold. A spoilt first item must not hide a list, so the second counts too. */
  kindAt(opener: number): "moves" | "boards" | null {
    const { text, pegs, effort } = this.#findings;
    const items = new Items(text, opener);
    const first: (Item & { text: string })[] = [];
    while (first.length <= pegs.count && items.next()) {
      const { move, board } = this.#memo.readingOf(items.start, items.end);
      first.push({ move, board, text: text.slice(items.start, items.end) });
      if (first.length === 2 && !first.some((item) => item.move || item.board)) break;
    }
    effort.spend(COST.bracket * (first.length + 1) + ((items.start - opener) >> 3));
    if (first[0]?.board) return "boards";
    const isCode = /(?:return|\+)\s*$/.test(text.slice(Math.max(0, opener - 10), opener));
    const hasMove = first.some(({ move }) => move);
    return hasMove &&
      !isCode &&
      !areStacks(
        first.map((item) => item.text),
        pegs,
      )
      ? "moves"
      : null;
  }

  /** Reads the list into a run, and returns where it ends. */
  read(opener: number, kind: "moves" | "boards", setting: Partial<Setting>): number {
    const { text } = this.#findings;
    const run = this.#findings.open("brackets", opener, { ...setting, aside: kind === "boards" ? kind : null });
    const boards = new BoardReader(run);
    const items = new Items(text, opener);
    let namesDisks: boolean | undefined;
    while (items.next()) {
      if (run.isCut || run.fault) continue;
      const { start, end } = items;
      const { move, board } = this.#memo.readingOf(start, end);
      // A pair among triples has lost a part, and nothing says which.
      if (move) namesDisks ??= move.disk !== null;
      if (board && kind === "boards") boards.add(board, items);
      else if (move && kind === "moves" && namesDisks === (move.disk !== null)) run.add(move, start, move.disk);
      else if (ELLIPSIS.test(text.slice(start, end))) run.isCut = true;
      else if (!/^\([a-z ]*\)$/i.test(text.slice(start, end))) run.fault = { start, end };
      if (run.count === 1) run.isOurs = isOurObject(text.slice(start, end));
    }
    return this.#end(run, items.start);
  }

  #end(run: Run, stop: number): number {
    const { text, effort } = this.#findings;
    const rest = text.slice(stop, stop + 80).split(/[\r\n]/)[0] as string;
    if (CLOSER.test(rest)) return stop + 1;
    const { at, isClosed } = closerAfter(text, stop);
    effort.spend((at - stop) >> 3);
    if (ELLIPSIS.test(rest) || !isClosed) run.isCut = true;
    else if (!run.isCut) run.fault ??= { start: stop, end: stop + rest.length };
    return isClosed && !rest.startsWith("]") ? at : stop + rest.length;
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
