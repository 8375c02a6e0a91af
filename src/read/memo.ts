import { InputError } from "../input/error.ts";
import type { Written } from "./moves.ts";

/** What is remembered is forgotten when it has cost this much to read. */
const MAX_HELD = 400_000;
const MAX_EFFORT = 12_000_000;
/** What a new line costs beyond its characters. */
const LINE_COST = 24;
/** Boards make a list's lines all different, but play no part in its moves. */
const BOARD = /\[[\d, ]*\](?:[, ]{0,2}\[[\d, ]*\]){2,8}/;

/** Bounds the work on a text whose lines never settle into a list. A unit is about the time of one new character. */
export class Effort {
  #spent = 0;

  spend(cost: number): void {
    this.#spent += cost;
    if (this.#spent > MAX_EFFORT) throw new InputError({ code: "too-irregular", things: "text", max: MAX_EFFORT });
  }
}

/** What every reader is given. */
export interface Source {
  readonly text: string;
  readonly effort: Effort;
  readonly pegs: Pegs;
  readonly disks: number;
}

/** What the reader is told of the pegs. */
export interface Pegs {
  readonly count: number;
  /** The keys of the names that the user gave. */
  readonly given: readonly string[];
}

interface Reading {
  readonly moves: readonly Written[];
  /** What a board in the piece means for the reading: nothing, or all. */
  readonly board?: "ignored" | "read" | undefined;
}

/**
 * A million lines of output are a few dozen different ones, once large numbers such as steps and times are left
 * out. So each is read once, and known again by two hashes of its characters. That is where the speed is.
 */
export class Memo<Read extends Reading> {
  readonly #source: Source;
  readonly #read: (piece: string) => Read;
  /** No disk has so large a number. */
  readonly #large: number;
  readonly #entries = new Map<number, { readonly check: number; readonly reading: Read }>();
  #held = 0;
  /** The hashes of the piece that was last looked up. */
  #key = 0;
  #check = 0;

  constructor(source: Source, read: (piece: string) => Read) {
    this.#source = source;
    this.#read = read;
    this.#large = Math.max(100, source.disks + 2);
  }

  readingOf(start: number, end: number): Read {
    return this.#lookUp(this.#source.text, start, end) ?? this.#readAnew(this.#source.text.slice(start, end));
  }

  /** Undefined unless such a piece has been read before. */
  recall(start: number, end: number): Read | undefined {
    return this.#lookUp(this.#source.text, start, end);
  }

  forget(): void {
    this.#entries.clear();
    this.#held = 0;
  }

  #lookUp(text: string, start: number, end: number): Read | undefined {
    const large = this.#large;
    let hash = 0x811c9dc5 | 0;
    let check = end - start;
    for (let at = start; at < end; at++) {
      let code = text.charCodeAt(at);
      if (code <= 0x39 && code >= 0x30) {
        // A large number counts only by its width.
        const first = at;
        let value = code - 0x30;
        for (; at + 1 < end; at++) {
          const digit = text.charCodeAt(at + 1) - 0x30;
          if (digit < 0 || digit > 9) break;
          if (value < large) value = value * 10 + digit;
        }
        code = ((at + 1 - first) << 16) | Math.min(value, large);
      }
      hash = Math.imul(hash ^ code, 0x01000193);
      check = (((check << 5) | (check >>> 27)) + hash) | 0;
    }
    // Two bits go, so that V8 keeps these as small integers.
    this.#key = hash >> 2;
    this.#check = check >> 2;
    const known = this.#entries.get(this.#key);
    return known?.check === this.#check ? known.reading : undefined;
  }

  #readAnew(piece: string): Read {
    const [key, check] = [this.#key, this.#check];
    const blurred = piece.replace(BOARD, (board) => "\uffff".repeat(board.length));
    const alike = blurred === piece ? undefined : this.#lookUp(blurred, 0, blurred.length);
    if (alike) return alike;

    this.#source.effort.spend(piece.length + LINE_COST);
    const reading = this.#read(piece);
    const isLarge = (value: unknown): boolean => Math.abs(Number(value)) >= this.#large;
    const needsNumbers = reading.moves.some(({ from, to, disk }) => [from?.text, to.text, disk].some(isLarge));
    if (needsNumbers || reading.board === "read") return reading;
    if (this.#held > MAX_HELD) this.forget();
    this.#held += piece.length + LINE_COST;
    this.#entries.set(key, { check, reading });
    if (reading.board) this.#entries.set(this.#key, { check: this.#check, reading });
    return reading;
  }
}
