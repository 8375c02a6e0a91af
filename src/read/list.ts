// The bracketed lists of a list template, among prose.
import { InputError } from "../input/error.ts";
import { fold } from "../input/text.ts";
import { MoveBuffer } from "./buffer.ts";
import { MAX_STEP_DIGITS } from "./match.ts";
import type { Naming } from "./naming.ts";
import type { Template } from "./notation.ts";
import { after, afterCloser, before, type Span, Unreadable } from "./source.ts";
import { GAPS, TemplateReader } from "./template.ts";

export interface BracketList extends Span {
  readonly count: number;
  /** `open` if the text ends inside it, `alone` for one item with no list around it, `flawed` if it goes wrong at its end. */
  readonly state: "closed" | "open" | "alone" | "flawed";
}

const MAX_BRACKETS = 100_000;
/** How much longer than its template an item may be, by its values and white space. */
const ITEM_SLACK = 120;

const OPENER = /[[({]/g;
const STRAY_SIGN = /(?<!\\)[[\]]|[({]|\bdis[ck] ?\d|-{1,9}>|→/gi;
const COMMENTS = /\s*(?:(?:#|\/\/).*\s*){0,100}/y;
const EMPTY_LIST = /(?<=moves ?= ?)\[\s*\]/iy;
const PART_OF_ITEM = /[^\]\n]{0,80}/y;
const SPACE = /\s*/y;
const STACK = String.raw`\[[\d\s,]{0,6000}\]`;

/** Counts moves, and keeps none. */
class Counter extends MoveBuffer {
  #total = 0;

  flush(): void {
    this.#total += this.count;
    this.count = 0;
  }

  /** How many have come since the last time. */
  take(): number {
    this.flush();
    const total = this.#total;
    this.#total = 0;
    return total;
  }
}

/** What one search for lists keeps from stretch to stretch. */
interface Search {
  readonly counter: Counter;
  readonly reader: TemplateReader;
  readonly lists: BracketList[];
  brackets: number;
}

export class ListReader {
  readonly #template: Template;
  readonly #naming: Naming;
  readonly #reach: number;
  /** What stands before an item's first value. */
  readonly #opening: string;
  /** Each peg's stack in brackets, perhaps with its name. */
  readonly #stacks: RegExp;

  constructor(template: Template, naming: Naming) {
    this.#template = template;
    this.#naming = naming;
    this.#opening = fold(template.literals[0] ?? "");
    this.#reach =
      template.literals.join("").length + ITEM_SLACK + (template.placeholders.includes("step") ? MAX_STEP_DIGITS : 0);
    const stacks = String.raw`${STACK}(?:[^[\]]{0,30}${STACK}){${naming.pegs - 1}}`;
    this.#stacks = new RegExp(String.raw`\[\s*${stacks}[\s,]*\]|${stacks}`, "y");
  }

  /** The lists in some stretches of a text, in order. */
  find(whole: string, spans: readonly Span[]): BracketList[] {
    const counter = new Counter(0);
    const search: Search = { counter, reader: this.#readerInto(counter), brackets: 0, lists: [] };
    for (const span of spans) this.#findIn(whole, span, search);
    return search.lists;
  }

  #findIn(whole: string, span: Span, search: Search): void {
    const text = whole.slice(0, span.end);
    let mayClose = true;
    for (let start = before(OPENER, text, span.start); start < text.length; ) {
      if (++search.brackets > MAX_BRACKETS) throw new InputError({ code: "too-irregular" });
      const positionEnd = this.#afterPosition(text, start);
      const list = positionEnd > 0 ? null : this.#listAt(text, start, span.end < whole.length, search);
      if (list) search.lists.push(list);
      // The rest of a flawed list must be taken for no other.
      const closerEnd: number | null = list?.state === "flawed" && mayClose ? afterCloser(text, start) : null;
      // A search that fails has gone through the whole text, so it is not repeated.
      mayClose &&= closerEnd !== 0;
      start = before(OPENER, text, closerEnd || list?.end || positionEnd || afterOpener(text, start));
    }
  }

  /** A list that is still open where a marked answer closes around it was not cut off, and so is flawed. */
  #listAt(text: string, start: number, textGoesOn: boolean, { reader, counter }: Search): BracketList | null {
    const list = this.#readAt(text, start, reader);
    const count = counter.take();
    return list && { start, end: list.end, count, state: list.state === "open" && textGoesOn ? "flawed" : list.state };
  }

  /** Gives the moves of a list that has been found. */
  read(text: string, { start, end }: Span, buffer: MoveBuffer): void {
    this.#readAt(text.slice(0, end), start, this.#readerInto(buffer));
  }

  /** Throws if a stretch of prose holds anything that could be a list or a move. */
  refuseStrays(whole: string, { start, end }: Span): void {
    const text = whole.slice(0, end);
    const open: number[] = [];
    STRAY_SIGN.lastIndex = start;
    for (let found = STRAY_SIGN.exec(text), count = 0; found; found = STRAY_SIGN.exec(text)) {
      if (++count > MAX_BRACKETS) throw new InputError({ code: "too-irregular" });
      const at = found.index;
      const positionEnd = this.#afterPosition(text, at);
      if (positionEnd > 0) STRAY_SIGN.lastIndex = positionEnd;
      else if (isStray(text, at, this.#naming.disks)) throw new Unreadable(at);
      else if (found[0] === "[") open.push(at);
      else if (found[0] === "]" && open.pop() === undefined) throw new Unreadable(at);
    }
    if (open[0] !== undefined) throw new Unreadable(open[0]);
  }

  #readerInto(buffer: MoveBuffer): TemplateReader {
    return new TemplateReader(this.#template, this.#naming, GAPS.list, buffer);
  }

  #readAt(text: string, start: number, reader: TemplateReader): Pick<BracketList, "end" | "state"> | null {
    const afterItem = (at: number): number =>
      this.#mayOpenItem(text, at) ? reader.readMove(text, at, at + this.#reach, false) : 0;
    const emptyEnd = after(EMPTY_LIST, text, start);
    if (emptyEnd > 0) return { end: emptyEnd, state: "closed" };
    let at = text[start] === "[" ? afterItem(after(COMMENTS, text, start + 1)) : 0;
    if (at === 0) {
      const end = afterItem(start);
      return end > 0 ? { end, state: "alone" } : null;
    }
    for (at = after(COMMENTS, text, at); text[at] === ","; ) {
      at = after(COMMENTS, text, at + 1);
      for (let from = 0; from < at; at = after(COMMENTS, text, reader.readRun(text, at))) from = at;
      const end = afterItem(at);
      if (end === 0) break;
      at = after(COMMENTS, text, end);
    }
    if (text[at] === "]") return { end: at + 1, state: "closed" };
    const endsInItem = after(SPACE, text, after(PART_OF_ITEM, text, at)) === text.length;
    return endsInItem && !/\.\.\.|…/.test(text.slice(at))
      ? { end: text.length, state: "open" }
      : { end: at, state: "flawed" };
  }

  /** Most brackets are told from an item by their first two signs, which is far quicker than a match. */
  #mayOpenItem(text: string, at: number): boolean {
    const bracket = this.#opening.charAt(0);
    if (!/[[({]/.test(bracket)) return true;
    if (text[at] !== bracket) return false;
    const needsLetterOrDigit = this.#opening === bracket && this.#naming.pegNames === null;
    return !needsLetterOrDigit || text[after(SPACE, text, at + 1)] !== bracket;
  }

  /** A position has each disk once, where moves repeat their numbers. 0 if there is none. */
  #afterPosition(text: string, start: number): number {
    const end = after(this.#stacks, text, start);
    const stacks = end > 0 ? (text.slice(start, end).match(new RegExp(STACK, "g")) ?? []) : [];
    const disks = stacks.join().match(/\d+/g) ?? [];
    return new Set(disks).size === disks.length ? end : 0;
  }
}

/** The comments after a bracket have been read with it, so a bracket in one of them opens nothing. */
const afterOpener = (text: string, start: number): number =>
  text[start] === "[" ? after(COMMENTS, text, start + 1) : start + 1;

const VALUE = String.raw` ?["']?(?:-?\d+|[a-i])["']?`;
const STRAY = new RegExp(
  [
    String.raw`^[[({](?:${VALUE}(?: ?(?:,|-*>|→)|(?= ))){1,8}${VALUE} ?[\])},]`,
    String.raw`^\[\s*(?:\.\.\.|…|[[({]\s*["'\d])`,
    String.raw`^dis[ck] ?\d+ (?:back |from (?:peg )?\w )?(?:to|onto) (?:peg )?\w\b`,
  ].join("|"),
  "i",
);

function isStray(text: string, at: number, disks: number): boolean {
  const opening = text.slice(at, at + 100).replace(/\s+/g, " ");
  if (/^[-→]/.test(opening)) return /\b[a-i\d] ?(?:-+>|→) ?[a-i\d]\b/i.test(text.slice(Math.max(0, at - 3), at + 8));
  const mayBeList = STRAY.test(opening) || after(EMPTY_LIST, text, at) > 0;
  return mayBeList && !isWholeTower(text, at, disks);
}

/** Its cost grows with the number of disks, so it is asked only of what may be a list. */
function isWholeTower(text: string, at: number, disks: number): boolean {
  const tower = Array.from({ length: disks }, (_, index) => disks - index).join();
  const written = text.slice(at, at + 2 * tower.length).replace(/\s/g, "");
  return disks > 3 && written.startsWith(`[${tower}]`);
}
