import { COST, type Effort } from "./effort.ts";
import type { Written } from "./run.ts";

/** What is remembered is forgotten when it has cost this much to read. */
const MAX_HELD = 400_000;
/** Boards make a list's lines all different, but play no part in its moves. */
const BOARD = /\[[\d, ]*\](?:[, ]{0,2}\[[\d, ]*\]){2,8}/;

/** How far a reading holds: whatever the piece's long numbers are, and perhaps whatever its board is too. */
export type Reach = "itself" | "any-numbers" | "any-board";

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
  readonly #reachOf: (reading: Reading) => Reach;
  readonly #entries = new Map<number, Entry<Reading>>();
  #held = 0;
  /** The hashes of the piece that was last looked up. */
  #key = 0;
  #check = 0;

  constructor(text: string, effort: Effort, read: (piece: string) => Reading, reachOf: (reading: Reading) => Reach) {
    this.#text = text;
    this.#effort = effort;
    this.#read = read;
    this.#reachOf = reachOf;
  }

  readingOf(start: number, end: number): Reading {
    const known = this.#lookUp(this.#text, start, end);
    return known ? known.reading : this.#readAnew(this.#text.slice(start, end));
  }

  forget(): void {
    this.#entries.clear();
    this.#held = 0;
  }

  #lookUp(text: string, start: number, end: number): Entry<Reading> | undefined {
    let hash = 0x811c9dc5 | 0;
    let check = end - start;
    for (let at = start; at < end; at++) {
      let code = text.charCodeAt(at);
      // A number of three digits or more counts only by its width. One that only zeros make long counts by value.
      if (isDigit(code) && at + 2 < end && isDigit(text.charCodeAt(at + 1)) && isDigit(text.charCodeAt(at + 2))) {
        const first = at;
        for (at += 2; at + 1 < end && isDigit(text.charCodeAt(at + 1)); ) at++;
        const isSmall = code === 0x30 && numberAt(text, first, at + 1) < 100;
        code = ((at - first) << 16) | (isSmall ? numberAt(text, at - 1, at + 1) + 1 : 0);
      }
      hash = Math.imul(hash ^ code, 0x01000193);
      check = Math.imul((check ^ (check >>> 15)) + code, 0x85ebca6b);
    }
    // Two bits go, so that V8 keeps these as small integers.
    this.#key = hash >> 2;
    this.#check = check >> 2;
    const known = this.#entries.get(this.#key);
    return known?.check === this.#check ? known : undefined;
  }

  #readAnew(piece: string): Reading {
    const [key, check] = [this.#key, this.#check];
    const blurred = piece.replace(BOARD, (board) => "\uffff".repeat(board.length));
    const alike = blurred === piece ? undefined : this.#lookUp(blurred, 0, blurred.length);
    if (alike) return alike.reading;

    const cost = piece.length + COST.reading;
    this.#effort.spend(cost);
    const reading = this.#read(piece);
    const reach = this.#reachOf(reading);
    if (reach === "itself") return reading;
    if (this.#held > MAX_HELD) this.forget();
    this.#held += cost;
    this.#entries.set(key, { check, reading });
    if (reach === "any-board") this.#entries.set(this.#key, { check: this.#check, reading });
    return reading;
  }
}

function isDigit(code: number): boolean {
  return code <= 0x39 && code >= 0x30;
}

/** A move holds for any long numbers if it has none, or only a disk's, which `diskOf` reads again. */
export function reachOf(move: Written | null): Reach {
  const isLong = move && /\d{3}/.test(`${move.from.raw} ${move.to.raw} ${move.diskAt ? "" : move.disk}`);
  return isLong ? "itself" : "any-numbers";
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
