// An online judge's output: the count, then that many pairs of pegs, split by any white space.
import { InputError } from "../../input/error.ts";
import { fold } from "../../input/text.ts";
import { MAX_MOVE_LENGTH, type Span } from "../source.ts";
import { isDigit, isLineEnd, type MoveSink, type PieceReader } from "./notation.ts";

const [LF, CR, SPACE] = [0x0a, 0x0d, 0x20];
const WORD = /[^\s\u0085]*/y;

export class JudgeReader implements PieceReader {
  lineEnds = 0;
  readonly #sink: MoveSink;
  #count: { readonly value: number; readonly text: string; readonly line: number } | undefined;
  #pairs = 0;
  /** For a last peg that has no partner. */
  #unpaired: InputError | undefined;

  constructor(sink: MoveSink) {
    this.#sink = sink;
  }

  read(text: string, start: number, end: number, isWhole: boolean): number {
    // A pair's first peg, and where to come back to if the piece ends before its second.
    let first: { value: number; start: number; lineEnds: number } | undefined;
    let at = start;
    while (at < end) {
      if (this.#count && !first) at = this.#readPlainPairs(text, at, end);
      const code = text.charCodeAt(at);
      if (isLineEnd(code) && (code !== CR || text.charCodeAt(at + 1) !== LF)) this.lineEnds++;
      WORD.lastIndex = at;
      WORD.test(text);
      const word = { start: at, end: Math.min(WORD.lastIndex, end) };
      if (word.end === at) {
        at++;
        continue;
      }
      if (word.end === end && !isWhole) break;
      const value = this.#numberIn(text, word);
      at = word.end;
      if (value === null) continue;
      if (!this.#count) {
        this.#count = { value, ...this.#sink.locate(word) };
      } else if (first) {
        this.#sink.add(first.value, value, null, first.start, at);
        this.#pairs++;
        first = undefined;
      } else {
        first = { value, start: word.start, lineEnds: this.lineEnds };
      }
    }
    if (!first) return at;
    if (isWhole) this.#unpaired ??= this.#sink.unreadable({ start: first.start, end });
    this.lineEnds = first.lineEnds;
    return first.start;
  }

  finish(): boolean {
    const count = this.#count;
    if (count && count.value !== this.#pairs)
      throw new InputError({ code: "wrong-count", line: count.line, text: count.text, pairs: this.#pairs });
    if (this.#unpaired) throw this.#unpaired;
    return count !== undefined;
  }

  /** The inner loop: a digit, a space, a digit and white space, which is nearly all of any real output. */
  #readPlainPairs(text: string, start: number, end: number): number {
    const sink = this.#sink;
    let [at, pairs, lineEnds] = [start, 0, 0];
    while (at < end - 4) {
      const from = text.charCodeAt(at);
      if (from === LF || from === SPACE || (from === CR && text.charCodeAt(at + 1) === LF)) {
        if (from === LF) lineEnds++;
        at++;
        continue;
      }
      const to = text.charCodeAt(at + 2);
      const after = text.charCodeAt(at + 3);
      if (!isDigit(from) || text.charCodeAt(at + 1) !== SPACE || !isDigit(to)) break;
      if (after !== LF && after !== SPACE && after !== CR) break;
      sink.add(from - 0x30, to - 0x30, null, at, at + 3);
      pairs++;
      if (after === LF) lineEnds++;
      at += after === CR ? 3 : 4;
    }
    this.#pairs += pairs;
    this.lineEnds += lineEnds;
    return at;
  }

  /** Null for a word that is only invisible marks. */
  #numberIn(text: string, word: Span): number | null {
    const folded = word.end - word.start > MAX_MOVE_LENGTH ? "?" : fold(text.slice(word.start, word.end));
    if (!/^\d*$/.test(folded)) throw this.#sink.unreadable(word);
    return folded === "" ? null : Number(folded);
  }
}
