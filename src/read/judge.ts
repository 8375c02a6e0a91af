// An online judge's output: the count, then that many pairs of pegs, split by any white space.
import { ANY_DISK } from "../hanoi/game.ts";
import { packed } from "../hanoi/move.ts";
import { InputError } from "../input/error.ts";
import { shorten } from "../input/text.ts";
import { type MoveBuffer, NO_PEG } from "./buffer.ts";
import { type Naming, pegOfWord } from "./naming.ts";
import { after, LINE_END, MAX_MOVE_LENGTH, Unreadable } from "./source.ts";
import type { PieceReader } from "./template.ts";

const TAB = 0x09;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const MAX_PEG_DIGITS = 9;
const WORD = /[^\s\u0085]*/y;
const LINE_BREAK = new RegExp(LINE_END, "y");

const encoder = new TextEncoder();

/** One byte for each of a text's code units, so that offsets agree. The inner loop reads these, which is faster. */
function asciiOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  if (encoder.encodeInto(text, bytes).read < text.length)
    for (let at = 0; at < text.length; at++) bytes[at] = Math.min(text.charCodeAt(at), 0x7f);
  return bytes;
}

export class JudgeReader implements PieceReader {
  lineEnds = 0;
  readonly #buffer: MoveBuffer;
  readonly #naming: Naming;
  #count: { readonly digits: string; readonly line: number } | undefined;
  #pairs = 0;
  /** For two packed digits, their move. A -1 leaves them to the general case. */
  readonly #moveByDigits = new Int16Array(256).fill(-1);
  /** A pair's first peg, while its second is awaited. */
  #source: { readonly peg: number; readonly start: number; readonly lineEnds: number } | undefined;
  /** The offset of a last peg that has no partner. */
  #unpaired: number | undefined;

  constructor(naming: Naming, buffer: MoveBuffer) {
    this.#buffer = buffer;
    this.#naming = naming;
    this.#tabulate();
  }

  read(text: string, start: number, isWhole: boolean): number {
    const bytes = new DataView(asciiOf(text.slice(start)).buffer);
    let at = start;
    while (at < text.length) {
      if (this.#pairs > 0 && !this.#source) at = this.#readPlainPairs(bytes, start, at);
      const wordEnd = after(WORD, text, at);
      if (wordEnd === at) {
        at = this.#afterSpace(text, at);
        continue;
      }
      if (wordEnd === text.length && !isWhole) break;
      this.#readWord(text, at, wordEnd);
      at = wordEnd;
    }
    return this.#giveBackSource(isWhole) ?? Math.min(at, text.length);
  }

  /** A loop takes the usual kinds of white space, since a text may have millions in a row. */
  #afterSpace(text: string, start: number): number {
    let at = start;
    for (let code = text.charCodeAt(at); code === SPACE || code === TAB || code === LF; code = text.charCodeAt(++at))
      if (code === LF) this.lineEnds++;
    if (at > start) return at;
    const nextLine = after(LINE_BREAK, text, at);
    if (nextLine > 0) this.lineEnds++;
    return nextLine || at + 1;
  }

  /** The general case: the count, or a peg of any spelling. */
  #readWord(text: string, start: number, end: number): void {
    const digits = end - start > MAX_MOVE_LENGTH ? "?" : text.slice(start, end);
    if (!/^\d*$/.test(digits) || (this.#count && digits.length > MAX_PEG_DIGITS)) throw new Unreadable(start);
    if (!this.#count) {
      this.#count = { digits, line: this.lineEnds + 1 };
    } else if (this.#source) {
      this.#buffer.add(this.#source.peg, this.#pegOf(digits), ANY_DISK, this.#source.start, end);
      this.#pairs++;
      this.#source = undefined;
    } else {
      this.#source = { peg: this.#pegOf(digits), start, lineEnds: this.lineEnds };
    }
  }

  /** A piece that ends inside a pair is read only up to that pair. Gives where it starts, if there is one. */
  #giveBackSource(isWhole: boolean): number | undefined {
    const source = this.#source;
    if (!source) return undefined;
    this.#source = undefined;
    if (isWhole) this.#unpaired ??= source.start;
    this.lineEnds = source.lineEnds;
    return source.start;
  }

  finish(): boolean {
    const count = this.#count;
    if (count && Number(count.digits) !== this.#pairs)
      throw new InputError({ code: "wrong-count", line: count.line, text: shorten(count.digits), pairs: this.#pairs });
    if (this.#unpaired !== undefined) throw new Unreadable(this.#unpaired);
    return count !== undefined;
  }

  #pegOf(digits: string): number {
    const peg = pegOfWord(digits, this.#naming);
    this.#buffer.firstPeg ??= digits;
    if (peg === NO_PEG && this.#buffer.unknownPeg === undefined) {
      this.#buffer.unknownPeg = digits;
      this.#tabulate();
    }
    return peg;
  }

  /** Digits that are no pegs join the table once the general case has noted the first of them. */
  #tabulate(): void {
    const pegs = [..."0123456789"].map((digit) => pegOfWord(digit, this.#naming));
    const isTaken = (peg: number): boolean => peg !== NO_PEG || this.#buffer.unknownPeg !== undefined;
    for (const [first, from] of pegs.entries())
      for (const [second, to] of pegs.entries())
        if (isTaken(from) && isTaken(to)) this.#moveByDigits[packed(first, second)] = packed(from, to);
  }

  /**
   * The inner loop, for a digit, a space, a digit and white space, which is nearly all of any real output.
   * It takes the four bytes in one load. `bytes` begin at `offset` in the text.
   */
  // biome-ignore lint/complexity/noExcessiveCognitiveComplexity: tuned to keep all its state in local variables
  #readPlainPairs(bytes: DataView, offset: number, start: number): number {
    const { moves, spans } = this.#buffer;
    const moveByDigits = this.#moveByDigits;
    const last = offset + bytes.byteLength - 5;
    const capacity = moves.length;
    let count = this.#buffer.count;
    let lineEnds = 0;
    let at = start;
    while (at <= last && count < capacity) {
      const four = bytes.getInt32(at - offset, true);
      const move = moveByDigits[((four & 0x0f) << 4) | ((four >> 16) & 0x0f)] as number;
      // Without the values of its digits, and with the first byte lowest.
      const shape = move < 0 ? 0 : four & 0xfff0fff0;
      const isLine = shape === 0x0a302030;
      if (isLine || shape === 0x20302030 || shape === 0x0d302030) {
        moves[count] = move;
        spans[2 * count] = at;
        spans[2 * count++ + 1] = at + 3;
        if (isLine) lineEnds++;
        at += isLine ? 4 : 3;
      } else if ((four & 0xff) === SPACE || (four & 0xffff) === ((LF << 8) | CR) || (four & 0xff) === LF) {
        if ((four & 0xff) === LF) lineEnds++;
        at++;
      } else {
        break;
      }
    }
    this.#pairs += count - this.#buffer.count;
    this.#buffer.count = count;
    this.lineEnds += lineEnds;
    return at;
  }
}
