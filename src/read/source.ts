// Places in a text. Lines and columns are worked out only for the few that are reported.

import type { LikelyCause } from "../input/error.ts";
import { InputError } from "../input/error.ts";
import { shorten } from "../input/text.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Longer than a trace line at 1,000 disks. No longer text is one move, which bounds the work of every pattern. */
export const MAX_MOVE_LENGTH = 8192;

export const LINE_END = /[\n\r\u0085\u2028\u2029]/;
/** The same, but with CR LF as one. */
export const WHOLE_LINE_END = new RegExp(`\r\n|${LINE_END.source}`);

export const isBinary = (text: string): boolean => text.includes("\0") && text.includes("\ufffd");

/** Where a global or sticky pattern's next match ends, or 0. */
export function after(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(text);
  return pattern.lastIndex;
}

// These are no comments: "#1", "disk # 1", "peg #A", a spreadsheet's #N/A or #REF!, and the // of a URL.
const COMMENT =
  /(?<!(?:dis[ck]|peg|rod|move|step) ?(?=# \d))#(?!\d|[a-z]\b|(?:ref|value|num|div\/0)!|name\?)|(?<!:)\/\//i;

export function withoutComment(line: string): string {
  const at = line.includes("#") || line.includes("//") ? line.search(COMMENT) : -1;
  return at < 0 ? line : line.slice(0, at);
}

/** The line of each offset, counted from 1, and where that line starts. The offsets must ascend. */
export function linesAt(text: string, offsets: readonly number[]): { line: number; start: number }[] {
  const lineEnd = new RegExp(WHOLE_LINE_END, "g");
  const nextStart = (): number => (lineEnd.test(text) ? lineEnd.lastIndex : Number.POSITIVE_INFINITY);
  let [line, start, next] = [1, 0, nextStart()];
  return offsets.map((offset) => {
    for (; next <= offset; next = nextStart()) [line, start] = [line + 1, next];
    return { line, start };
  });
}

export interface Location {
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

export function locate(text: string, { start, end }: Span): Location {
  const quoted = text.slice(start, end).trimStart();
  const at = quoted ? end - quoted.length : start;
  const [place = { line: 1, start: 0 }] = linesAt(text, [at]);
  return { line: place.line, column: at - place.start + 1, text: shorten(quoted.trimEnd()) };
}

export function isOneLine(text: string): boolean {
  return text !== "" && !LINE_END.test(text);
}

export function likelyCauseOf(text: string): LikelyCause {
  if (text.includes("\ufffd") || text.includes("\0")) return "encoding";
  return isOneLine(text) ? "one-line" : null;
}

export function unreadable(text: string, span: Span): InputError {
  const { line, text: quoted } = locate(text, span);
  return new InputError({ code: "unreadable-line", line, text: quoted, likelyCause: likelyCauseOf(text) });
}
