import { InputError } from "./error.ts";
import type { Written } from "./run.ts";

/** What is remembered is forgotten at about this many characters, or entries of a few characters. */
const MAX_HELD = 400_000;
const ENTRY_WEIGHT = 20;

/**
 * Bounds the work on a text whose lines never repeat. A reading costs its characters, and a few more for being one.
 */
export class Effort {
  static readonly MAX = 24_000_000;
  #spent = 0;

  spend(characters: number): void {
    this.#spent += characters;
    if (this.#spent > Effort.MAX) throw new InputError({ code: "too-irregular", things: "text", max: Effort.MAX });
  }
}

interface Entry<Reading> {
  readonly check: number;
  readonly reading: Reading;
}

/**
 * A million lines of output are a few dozen different ones, once long numbers such as steps and times are left
 * out. So each is read once, and known again by two hashes of its characters. That is where the speed is.
 */
export class Memo<Reading> {
  readonly #text: string;
  readonly #effort: Effort;
  readonly #read: (piece: string) => Reading;
  readonly #isGeneral: (reading: Reading) => boolean;
  readonly #entries = new Map<number, Entry<Reading>>();
  #held = 0;

  /** `isGeneral` says whether a reading holds whatever the piece's long numbers are. */
  constructor(
    text: string,
    effort: Effort,
    read: (piece: string) => Reading,
    isGeneral: (reading: Reading) => boolean,
  ) {
    this.#text = text;
    this.#effort = effort;
    this.#read = read;
    this.#isGeneral = isGeneral;
  }

  readingOf(start: number, end: number): Reading {
    const text = this.#text;
    let hash = 0x811c9dc5 | 0;
    let check = end - start;
    for (let at = start; at < end; at++) {
      let code = text.charCodeAt(at);
      // A number of three digits or more counts only by its width. One that only zeros make long counts by value.
      if (isDigit(code) && at + 2 < end && isDigit(text.charCodeAt(at + 1)) && isDigit(text.charCodeAt(at + 2))) {
        const first = at;
        while (at + 1 < end && isDigit(text.charCodeAt(at + 1))) at++;
        const isSmall = code === 0x30 && numberAt(text, first, at + 1) < 100;
        code = ((at - first) << 16) | (isSmall ? numberAt(text, at - 1, at + 1) + 1 : 0);
      }
      hash = Math.imul(hash ^ code, 0x01000193);
      check = Math.imul((check ^ (check >>> 15)) + code, 0x85ebca6b);
    }
    // Two bits go, so that V8 keeps these as small integers.
    const known = this.#entries.get(hash >> 2);
    return known?.check === check >> 2 ? known.reading : this.#readAnew(start, end, hash >> 2, check >> 2);
  }

  forget(): void {
    this.#entries.clear();
    this.#held = 0;
  }

  #readAnew(start: number, end: number, key: number, check: number): Reading {
    this.#effort.spend(end - start + 2 * ENTRY_WEIGHT);
    const reading = this.#read(this.#text.slice(start, end));
    if (!this.#isGeneral(reading)) return reading;
    if (this.#held > MAX_HELD) this.forget();
    this.#held += end - start + ENTRY_WEIGHT;
    this.#entries.set(key, { check, reading });
    return reading;
  }
}

function isDigit(code: number): boolean {
  return code <= 0x39 && code >= 0x30;
}

/** Whether a move is the same, or can be put right by `diskOf`, whatever the long numbers around it are. */
export function isGeneral({ from, to, disk, diskAt }: Written): boolean {
  return !/\d{3}/.test(`${from.raw} ${to.raw} ${diskAt ? "" : disk}`);
}

/** A remembered move's disk, in the piece that starts at `offset`. */
export function diskOf({ disk, diskAt }: Written, text: string, offset: number): number | null {
  return diskAt && diskAt.end - diskAt.start > 2 ? numberAt(text, offset + diskAt.start, offset + diskAt.end) : disk;
}

function numberAt(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + text.charCodeAt(at) - 0x30;
  return value;
}
