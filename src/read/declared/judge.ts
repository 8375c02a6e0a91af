// An online judge's output: the count, then that many pairs of pegs, split by any white space.
import { packed } from "../../hanoi/move.ts";
import { InputError } from "../../input/error.ts";
import { fold } from "../../input/text.ts";
import { MAX_MOVE_LENGTH, type Span } from "../source.ts";
import type { MoveBuffer } from "./buffer.ts";
import { isLineEnd, type PieceReader } from "./notation.ts";

const [LF, CR, SPACE] = [0x0a, 0x0d, 0x20];
const MAX_PEG_DIGITS = 9;
const MAX_FOLDED = 100;
const WORD = /[^\s\u0085]*/y;

const encoder = new TextEncoder();

/** One byte for each of a text's code units, so that offsets agree. The inner loop reads these, which is faster. */
function asciiOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  if (encoder.encodeInto(text, bytes).read < text.length) encoder.encodeInto(text.replace(/[^\0-~]/g, "?"), bytes);
  return bytes;
}

export class JudgeReader implements PieceReader {
  lineEnds = 0;
  readonly #buffer: MoveBuffer;
  #count: { readonly value: number; readonly text: string; readonly line: number } | undefined;
  #pairs = 0;
  /** For two packed digits, their move. A 0 leaves them to the general case. */
  readonly #moveByDigits = new Uint8Array(256);
  /** The same few words come again and again, and folding one is slow. */
  readonly #folded = new Map<string, string>();
  /** For a last peg that has no partner. */
  #unpaired: InputError | undefined;

  constructor(buffer: MoveBuffer) {
    this.#buffer = buffer;
    const { pegs, pegBase } = buffer.numbering;
    const zero = packed(pegBase ?? 0, pegBase ?? 0);
    for (let from = 0; from < pegs; from++) {
      for (let to = 0; to < pegs; to++) this.#moveByDigits[zero + packed(from, to)] = packed(from, to);
    }
  }

  read(text: string, start: number, end: number, isWhole: boolean): number {
    // A pair's first peg, and where to come back to if the piece ends before its second.
    let first: { value: number; start: number; lineEnds: number } | undefined;
    const bytes = new DataView(asciiOf(text.slice(start, end)).buffer);
    let at = start;
    while (at < end) {
      if (this.#pairs > 0 && !first) at = this.#readPlainPairs(bytes, start, at);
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
        this.#count = { value, ...this.#buffer.locate(word) };
      } else if (first) {
        this.#buffer.add(first.value, value, 0, first.start, at);
        this.#pairs++;
        first = undefined;
      } else {
        first = { value, start: word.start, lineEnds: this.lineEnds };
      }
    }
    if (!first) return at;
    if (isWhole) this.#unpaired ??= this.#buffer.unreadable({ start: first.start, end });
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

  /**
   * The inner loop, for a digit, a space, a digit and white space, which is nearly all of any real output.
   * It takes the four bytes in one load. `bytes` begin at `offset` in the text.
   */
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
      const shape = move === 0 ? 0 : four & 0xfff0fff0;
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

  /** Null for a word that is only invisible marks. */
  #numberIn(text: string, word: Span): number | null {
    const written = word.end - word.start > MAX_MOVE_LENGTH ? "?" : text.slice(word.start, word.end);
    const folded = this.#folded.get(written) ?? fold(written);
    if (this.#folded.size < MAX_FOLDED) this.#folded.set(written, folded);
    if (!/^\d*$/.test(folded) || (this.#count && folded.length > MAX_PEG_DIGITS)) throw this.#buffer.unreadable(word);
    return folded === "" ? null : Number(folded);
  }
}
