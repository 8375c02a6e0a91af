// Bracketed lists of [disk, from, to], among prose.
import { InputError } from "../../input/error.ts";
import { after, type Span } from "../source.ts";
import type { MoveBuffer } from "./buffer.ts";

const MAX_LISTS = 100_000;

export interface TripleList extends Span {
  /** The text ends inside it. */
  readonly isCut: boolean;
  /** What keeps it from being a list of triples, although it opens as one. */
  readonly flaw: Span | null;
}

const TRIPLE = /\[\s*(-?\d{1,9})\s*,\s*(-?\d{1,2})\s*,\s*(-?\d{1,2})\s*\]/y;
const GAP = /\s*(?:(?:#|\/\/).*\s*){0,100}/y;
/** A number in quotes or a round bracket is a slip in a list, where a word is only a description of one. */
const OPENING = /(?<!\\)\[\s*(?:(?:#|\/\/)[^[\n\r]*[\n\r]\s*){0,20}[[(]\s*["']?-?\d|(?<=moves ?= ?)\[\s*\]/iy;
const STACKS = /\[\s*(?:\[[\d\s,]{0,6000}\]\s*(?:,\s*)?){3,9}\]/y;
const CUT = /(?:\[[\d\s,-]{0,40})?\s*$/y;
const BETWEEN = /[\s,]*(?:(?:#|\/\/)[^[\n\r]*\s*)?/y;

/** Without full-width signs and invisible marks. Unlike folding, this leaves every offset as it is. */
export function withPlainSigns(text: string): string {
  const wide = (sign: string): string => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
  const visible = text.replace(/[\u200b-\u200f\u2060]/g, " ");
  return [..."[],#-0123456789"].reduce((plain, sign) => plain.replaceAll(wide(sign), sign), visible);
}

/** The lists in some stretches of a text, in order. */
export function findTripleLists(whole: string, spans: readonly Span[]): TripleList[] {
  const lists: TripleList[] = [];
  for (const span of spans) {
    const text = whole.slice(0, span.end);
    // Until a malformed list closes, the triples in it are not alone.
    let unclosed = 0;
    let isLastAlone = false;
    const bracket = /[[\]]/g;
    for (bracket.lastIndex = span.start; bracket.test(text); ) {
      const start = bracket.lastIndex - 1;
      const last = lists.at(-1);
      const stacksEnd = afterStacks(text, start);
      const tripleEnd = after(TRIPLE, text, start);
      if (stacksEnd > 0) {
        bracket.lastIndex = stacksEnd;
      } else if (after(OPENING, text, start) > 0) {
        const list = listAt(text, start, span.end === whole.length);
        lists.push(list);
        [unclosed, isLastAlone, bracket.lastIndex] = [list.flaw ? 1 : 0, false, list.end];
      } else if (unclosed > 0) {
        unclosed += text[start] === "[" ? 1 : -1;
      } else if (tripleEnd > 0) {
        // Triples in a row with no brackets around them are no list, and the last of them is not the answer.
        const isInRow = last && isLastAlone && after(BETWEEN, text, last.end) === start;
        if (isInRow) lists[lists.length - 1] = { ...last, end: tripleEnd, flaw: { start: last.start, end: tripleEnd } };
        else lists.push({ start, end: tripleEnd, isCut: false, flaw: null });
        [isLastAlone, bracket.lastIndex] = [true, tripleEnd];
      }
      if (lists.length > MAX_LISTS) throw new InputError({ code: "too-irregular", things: "lists", max: MAX_LISTS });
    }
  }
  return lists;
}

/** A position, such as [[3, 2, 1], [], []], has each disk once. Moves repeat their numbers. */
function afterStacks(text: string, start: number): number {
  const end = after(STACKS, text, start);
  const disks = (end > 0 && text.slice(start, end).match(/\d+/g)) || [];
  return new Set(disks).size === disks.length ? end : 0;
}

function listAt(text: string, start: number, mayBeCut: boolean): TripleList {
  let at = after(GAP, text, start + 1);
  for (let end = after(TRIPLE, text, at); end > 0; end = after(TRIPLE, text, at)) {
    at = after(GAP, text, end);
    if (text[at] !== ",") break;
    at = after(GAP, text, at + 1);
  }
  if (text[at] === "]") return { start, end: at + 1, isCut: false, flaw: null };
  if (mayBeCut && after(CUT, text, at) > 0) return { start, end: text.length, isCut: true, flaw: null };
  return { start, end: at, isCut: false, flaw: { start: at, end: at + 1 } };
}

/** Gives the moves of a list that has no flaw. */
export function readTriples(whole: string, { start, end }: TripleList, buffer: MoveBuffer): void {
  const text = whole.slice(0, end);
  for (let at = start; at < end; at = after(GAP, text, at)) {
    TRIPLE.lastIndex = at;
    const triple = TRIPLE.exec(text);
    if (triple) buffer.add(Number(triple[2]), Number(triple[3]), Number(triple[1]), at, TRIPLE.lastIndex);
    at += triple ? triple[0].length : 1;
  }
}
