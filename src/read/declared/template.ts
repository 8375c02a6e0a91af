// Lines that all follow one template. It is compared character by character, and never becomes a pattern.
import { fold } from "../../input/text.ts";
import { LINE_END, MAX_MOVE_LENGTH } from "../source.ts";
import { isDigit, isLineEnd, LETTER, type MoveSink, NAME, type PieceReader, type Template } from "./notation.ts";

const [TAB, LF, CR, SPACE] = [0x09, 0x0a, 0x0d, 0x20];
const NO_MATCH = -1;
const NEXT_LINE_END = new RegExp(LINE_END.source, "g");

/** A compiled template is the codes of its characters in lower case, with these for its placeholders. */
const CODES = { from: -1, to: -2, disk: -3, step: -4 } as const;

const isLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
const isBlank = (code: number): boolean => code === SPACE || code === TAB;
/** Folding would trim the spaces that part a literal from its placeholders. */
const codesOf = (literal: string): number[] =>
  fold(`|${literal}|`)
    .slice(1, -1)
    .replace(/\s+/g, " ")
    .split("")
    .map((each) => each.charCodeAt(0));

export class TemplateReader implements PieceReader {
  lineEnds = 0;
  readonly #sink: MoveSink;
  readonly #codes: Int32Array;
  /** Longest first, since one may begin another. */
  readonly #names: readonly { readonly codes: Int32Array; readonly value: number }[];
  #hasMoves = false;
  #from = 0;
  #to = 0;
  #disk: number | null = null;

  constructor(sink: MoveSink, { literals, placeholders }: Template, pegNames: readonly string[]) {
    this.#sink = sink;
    const fields = placeholders.map((placeholder) => CODES[placeholder]);
    this.#codes = Int32Array.from(
      literals.flatMap((literal, at) => [...codesOf(literal), ...fields.slice(at, at + 1)]),
    );
    this.#names = pegNames
      .map((name, peg) => ({ codes: Int32Array.from(codesOf(name)), value: NAME + peg }))
      .sort((one, other) => other.codes.length - one.codes.length);
  }

  read(text: string, start: number, end: number, isWhole: boolean): number {
    let at = start;
    while (at < end) {
      const code = text.charCodeAt(at);
      if (isBlank(code) || isLineEnd(code)) {
        if (!isBlank(code) && (code !== CR || text.charCodeAt(at + 1) !== LF)) this.lineEnds++;
        at++;
        continue;
      }
      let lineEnd = this.#match(this.#codes, text, at, end);
      while (lineEnd !== NO_MATCH && lineEnd < end && isBlank(text.charCodeAt(lineEnd))) lineEnd++;
      // Most lines match as they stand. Any other is folded, and tried again.
      if (lineEnd === NO_MATCH || lineEnd === end || !isLineEnd(text.charCodeAt(lineEnd))) {
        NEXT_LINE_END.lastIndex = at;
        lineEnd = Math.min(NEXT_LINE_END.exec(text)?.index ?? end, end);
        if (lineEnd === end && !isWhole) return at;
        const line = lineEnd - at > MAX_MOVE_LENGTH ? "?" : fold(text.slice(at, lineEnd));
        if (line === "") {
          at = lineEnd;
          continue;
        }
        if (this.#match(this.#codes, line, 0, line.length) !== line.length)
          throw this.#sink.unreadable({ start: at, end: lineEnd });
      }
      this.#sink.add(this.#from, this.#to, this.#disk, at, lineEnd);
      this.#hasMoves = true;
      at = lineEnd;
    }
    return at;
  }

  finish(): boolean {
    return this.#hasMoves;
  }

  /** Returns where the match ends, and leaves its values in the fields. */
  #match(codes: Int32Array, text: string, start: number, end: number): number {
    let at = start;
    for (let index = 0; index < codes.length; index++) {
      if (at >= end) return NO_MATCH;
      const wanted = codes[index] as number;
      const code = text.charCodeAt(at);
      if (code === wanted || (code + 0x20 === wanted && isLetter(code))) {
        at++;
      } else if (isBlank(code)) {
        at++;
        index--;
      } else if (wanted === SPACE) {
        // A space may be left out, unless that makes one word or one number of two.
        const before = text.charCodeAt(at - 1);
        if (isDigit(code) ? isDigit(before) : isLetter(code) && isLetter(before)) return NO_MATCH;
      } else if (wanted >= 0) {
        return NO_MATCH;
      } else {
        at = this.#matchValue(wanted, (codes[index + 1] ?? 0) < 0, text, at, end);
        if (at === NO_MATCH) return NO_MATCH;
      }
    }
    return at;
  }

  /** A peg that `isJoined` to the next placeholder, as in `{from}{to}`, has one digit. */
  #matchValue(placeholder: number, isJoined: boolean, text: string, start: number, end: number): number {
    const isPeg = placeholder >= CODES.to;
    let [at, value] = [NO_MATCH, 0];
    for (let index = 0; isPeg && at === NO_MATCH && index < this.#names.length; index++) {
      const name = this.#names[index] as { codes: Int32Array; value: number };
      [at, value] = [this.#match(name.codes, text, start, end), name.value];
    }
    let code = text.charCodeAt(start);
    if (at === NO_MATCH && isDigit(code)) {
      for (at = start, value = 0; at < end && isDigit(code) && !(isJoined && at > start); code = text.charCodeAt(++at))
        value = value * 10 + code - 0x30;
    } else if (at === NO_MATCH && isPeg && isLetter(code)) {
      at = start + 1;
      value = LETTER + (code | 0x20) - 0x61;
    }
    if (placeholder === CODES.from) this.#from = value;
    else if (placeholder === CODES.to) this.#to = value;
    else if (placeholder === CODES.disk) this.#disk = value;
    return at;
  }
}
