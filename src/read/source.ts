// Places in a text. Lines and columns are worked out only for the few that are reported.
import { InputError } from "../input/error.ts";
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

const NEXT_SQUARE_BRACKET = /[[\]]/g;
const NEXT_BRACE = /[{}]/g;

/** Just after the sign that closes the `[` or `{` at `start`, or 0 if none does. */
export function afterCloser(text: string, start: number): number {
  const opener = text[start];
  const nextSign = opener === "{" ? NEXT_BRACE : NEXT_SQUARE_BRACKET;
  let end = start;
  let depth = 0;
  do {
    end = after(nextSign, text, end);
    depth += text[end - 1] === opener ? 1 : -1;
  } while (end > 0 && depth !== 0);
  return end;
}

export const endOfLine = (text: string, from: number): number => before(NEXT_LINE_END, text, from);

const [LF, CR] = [0x0a, 0x0d];
const endsLine = (code: number): boolean =>
  code === LF || code === CR || code === 0x85 || code === 0x2028 || code === 0x2029;

/** Finds the line of an offset, counted from 1, and where that line starts. It is quick while the offsets ascend. */
export function lineFinder(text: string): (offset: number) => { line: number; start: number } {
  let [line, start, counted] = [1, 0, 0];
  return (offset) => {
    if (offset < start) [line, start, counted] = [1, 0, 0];
    // A loop, since a pattern that is called for each of millions of short lines takes ten times as long.
    for (const end = Math.min(offset, text.length); counted < end; counted++) {
      const code = text.charCodeAt(counted);
      if (!endsLine(code) || (code === CR && text.charCodeAt(counted + 1) === LF)) continue;
      line++;
      start = counted + 1;
    }
    return { line, start };
  };
}

/** The line is counted from 1. */
export function startOfLine(text: string, line: number): number {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = after(NEXT_LINE_END, text, start);
  return start;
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

/** What a reading gives, or undefined if its text is refused. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError || error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** Where the line that has an offset starts. */
export function lineStartBefore(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !endsLine(text.charCodeAt(start - 1))) start--;
  return start;
}
