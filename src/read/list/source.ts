import { InputError } from "../error.ts";
import type { Damage } from "../list-fault.ts";
import { shorten } from "../text.ts";
import type { Span } from "./written.ts";

const LINE_END = /[\n\r\u0085\u2028\u2029]/;
const LINE_END_OR_THINK = new RegExp(`${LINE_END.source}|<think(?:ing)?>`, "gi");
const END_OF_THINK = /<\/think(?:ing)?>/gi;
// These are no comments: "disk #1", a spreadsheet's #N/A or #REF!, and the // of a URL.
const COMMENT =
  /(?:(?<!(?:dis[ck]|peg|rod|move|step) ?)#|#(?! ?\d))(?!n\/a|(?:ref|value|num|div\/0)!|name\?)|(?<!:)\/\//i;

/** Walks the lines of a text without copying it. A think block counts as a line end, and is passed over. */
export class LineScanner implements Span {
  start = 0;
  end = 0;
  /** Where the next line begins. */
  resume: number;
  readonly #text: string;
  readonly #stop: number;

  constructor(text: string, { start, end }: Span) {
    this.#text = text;
    this.resume = start;
    this.#stop = end;
  }

  /** The next line, or undefined after the last. */
  next(): string | undefined {
    const text = this.#text;
    if (this.resume >= this.#stop) return undefined;
    this.start = this.resume;
    LINE_END_OR_THINK.lastIndex = this.start;
    if (!LINE_END_OR_THINK.test(text)) {
      this.end = this.resume = text.length;
    } else if (text[LINE_END_OR_THINK.lastIndex - 1] === ">") {
      this.end = text.lastIndexOf("<", LINE_END_OR_THINK.lastIndex - 1);
      this.resume = endOfThink(text, this.end);
    } else {
      this.resume = LINE_END_OR_THINK.lastIndex;
      this.end = this.resume - 1;
    }
    this.end = Math.min(this.end, this.#stop);
    return text.slice(this.start, this.end);
  }
}

/** An unclosed block runs to the end of the text. */
export function endOfThink(text: string, from: number): number {
  END_OF_THINK.lastIndex = from;
  return END_OF_THINK.test(text) ? END_OF_THINK.lastIndex : text.length;
}

/** Where the answer begins. Some models' opening think tag is part of the prompt, so only the closing one shows. */
export function startOfAnswer(text: string): number {
  const tag = /<(\/?)think(?:ing)?>/i.exec(text);
  return tag?.[1] ? tag.index + tag[0].length : 0;
}

export function withoutComment(line: string): string {
  const at = line.includes("#") || line.includes("//") ? line.search(COMMENT) : -1;
  return at < 0 ? line : line.slice(0, at);
}

/** Whether a fenced block opens or closes on this line. One that does both is inline code. */
export function togglesFence(line: string): boolean {
  const first = line.indexOf("```");
  return first < 0 ? line.trimStart().startsWith("~~~") : !/[^`]```/.test(line.slice(first));
}

export interface Location {
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

/** Lines and columns count from 1. */
export function locate(text: string, { start, end }: Span): Location {
  const quoted = text.slice(start, end).trimStart();
  const at = quoted ? end - quoted.length : start;
  const lineEnd = new RegExp(`\r\n|${LINE_END.source}`, "g");
  let line = 1;
  let lineStart = 0;
  while (lineEnd.test(text) && lineEnd.lastIndex <= at) {
    line++;
    lineStart = lineEnd.lastIndex;
  }
  return { line, column: at - lineStart + 1, text: shorten(quoted.trimEnd()) };
}

export function isOneLine(text: string): boolean {
  return text !== "" && !LINE_END.test(text);
}

export function damageOf(text: string): Damage {
  if (text.includes("\ufffd") || text.includes("\0")) return "encoding";
  return isOneLine(text) ? "one-line" : null;
}

export function unreadable(text: string, span: Span): InputError {
  const { line, text: quoted } = locate(text, span);
  return new InputError({ code: "unreadable-line", line, text: quoted, damage: damageOf(text) });
}
