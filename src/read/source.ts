// Places in a text. Lines and columns are worked out only for the few that are reported.
import { shorten } from "../input/text.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Location {
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

/** Longer than a trace line at 1,000 disks. No longer text is one move, which bounds the work of every pattern. */
export const MAX_MOVE_LENGTH = 8192;

export const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const NEXT_LINE_END = new RegExp(LINE_END, "g");

/** Where a global or sticky pattern's next match ends, or 0. */
export function after(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(text);
  return pattern.lastIndex;
}

/** Where a global pattern's next match starts, or else the end of the text. */
export function before(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

export const endOfLine = (text: string, from: number): number => before(NEXT_LINE_END, text, from);

/** Finds the line of an offset, counted from 1, and where that line starts. It is quick while the offsets ascend. */
export function lineFinder(text: string): (offset: number) => { line: number; start: number } {
  const lineAfter = (start: number): number => after(NEXT_LINE_END, text, start) || Number.POSITIVE_INFINITY;
  let place = { line: 1, start: 0 };
  let next = lineAfter(0);
  return (offset) => {
    let { line, start } = place;
    if (offset < start) [line, start, next] = [1, 0, lineAfter(0)];
    for (; next <= offset; next = lineAfter(start)) {
      line++;
      start = next;
    }
    place = { line, start };
    return place;
  };
}

export function locate(text: string, { start, end }: Span): Location {
  const quoted = text.slice(start, end).trimStart();
  const at = quoted ? end - quoted.length : start;
  const place = lineFinder(text)(at);
  return { line: place.line, column: at - place.start + 1, text: shorten(quoted.trimEnd()) };
}

/** A place that does not follow its notation. The grader, which knows where the text began, makes it an error. */
export class Unreadable extends Error {
  readonly offset: number;

  constructor(offset: number) {
    super("unreadable");
    this.offset = offset;
  }
}
