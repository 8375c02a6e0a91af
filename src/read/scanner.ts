import { LINE_END, type Span } from "./source.ts";

const TAG = /<(\/?(?:think|thinking|answer|final_answer|solution))>|<br ?\/?>/;
const END_OF_LINE = new RegExp(`${LINE_END.source}|${TAG.source}`, "gi");
/** The same, but stopping also at what may open a list or a fence. Most lines need only this one search. */
const END_OR_OPENER = new RegExp(`[[({［（\`~]|${END_OF_LINE.source}`, "gi");
const END_OF_THINK = /<\/think(?:ing)?>/gi;

/** Walks the lines of a text without copying it. A tag ends a line too, and a think block is passed over. */
export class Scanner implements Span {
  start = 0;
  end = 0;
  /** Where the next line begins. */
  resume: number;
  /** Whether the line has a bracket or a fence's character. */
  hasOpener = false;
  /** The tag that ends it, in lower case: `answer`, `/answer` and the like. */
  tag: string | undefined;
  readonly #text: string;

  constructor(text: string, start: number) {
    this.#text = text;
    this.resume = start;
  }

  /** Goes on from further along, even in mid-line. */
  skipTo(offset: number): void {
    this.resume = offset;
    this.tag = undefined;
  }

  /** False after the last line. */
  next(): boolean {
    const text = this.#text;
    if (this.resume >= text.length) return false;
    this.start = this.resume;
    this.tag = undefined;
    let found = after(END_OR_OPENER, text, this.start);
    const last = text.charCodeAt(found - 1);
    this.hasOpener = found > 0 && last !== 0x0a && "[({［（`~".includes(text.charAt(found - 1));
    if (this.hasOpener) found = after(END_OF_LINE, text, found);

    if (found === 0) {
      this.end = this.resume = text.length;
    } else if (text.charCodeAt(found - 1) === 0x3e) {
      this.end = text.lastIndexOf("<", found - 1);
      this.tag = text.slice(this.end + 1, found - 1).toLowerCase();
      this.resume = this.tag.startsWith("think") ? endOfThink(text, found) : found;
    } else {
      this.end = found - 1;
      this.resume = text.charCodeAt(this.end) === 0x0d && text.charCodeAt(found) === 0x0a ? found + 1 : found;
    }
    return true;
  }
}

/** Where the next match ends, or 0. */
function after(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(text);
  return pattern.lastIndex;
}

/** An unclosed block runs to the end of the text. */
export function endOfThink(text: string, from: number): number {
  return after(END_OF_THINK, text, from) || text.length;
}

/** Where the reply begins. Some models' opening think tag is part of the prompt, so only the closing one shows. */
export function startOfReply(text: string): number {
  const tag = /<(\/?)think(?:ing)?>/i.exec(text);
  return tag?.[1] ? tag.index + tag[0].length : 0;
}
