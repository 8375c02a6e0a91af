import { after, LINE_END, type Span } from "./source.ts";

const OTHER_END =
  /```(?:[a-z+]{1,12}(?=[\r\n]))?|<(?:br ?\/?|\/?(?:think|thinking|thought|answer|final_answer|solution))>/;
const END_OF_LINE = new RegExp(`${LINE_END.source}|${OTHER_END.source}`, "gi");
/** The same, but stopping also at what may open a list. Most lines need only this one search. */
const END_OR_OPENER = new RegExp(`[[({［（]|${END_OF_LINE.source}`, "gi");

/** Walks the lines of a span without copying them. A fence or a tag ends a line too. */
export class Scanner implements Span {
  start = 0;
  end = 0;
  /** Where the next line begins. */
  resume: number;
  hasOpener = false;
  readonly #text: string;
  readonly stop: number;

  constructor(text: string, { start, end }: Span) {
    this.#text = text;
    this.resume = start;
    this.stop = end;
  }

  /** False after the last line. */
  next(): boolean {
    const text = this.#text;
    if (this.resume >= this.stop) return false;
    this.start = this.resume;
    let found = after(END_OR_OPENER, text, this.start);
    let last = text.charCodeAt(found - 1);
    this.hasOpener = last !== 0x0a && found > 0 && "[({［（".includes(text.charAt(found - 1));
    if (this.hasOpener) {
      found = after(END_OF_LINE, text, found);
      last = text.charCodeAt(found - 1);
    }
    if (found === 0 || found > this.stop) this.end = found = this.stop;
    else if (last === 0x3e) this.end = text.lastIndexOf("<", found - 1);
    else this.end = last > 0x20 && last < 0x80 ? text.lastIndexOf("```", found - 3) : found - 1;
    this.resume = last === 0x0d && text.charCodeAt(found) === 0x0a ? found + 1 : found;
    return true;
  }

  /** A scanner of the lines still to come. */
  ahead(start = this.resume): Scanner {
    return new Scanner(this.#text, { start, end: this.stop });
  }
}
