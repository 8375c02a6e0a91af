// Moves as they are written. Whether they are legal, and which peg a name stands for, is for grade/ to say.
import { InputError } from "../input/error.ts";
import type { Span } from "./source.ts";

export type Notation = "lines" | "brackets" | "table";

/** What a list calls a peg. `text` tells names apart, and `raw` is for showing. */
export interface Name {
  readonly text: string;
  readonly raw: string;
}

/** One move. Its offsets count from the start of the line or item that holds it. */
export interface Written extends Span {
  readonly from: Name;
  readonly to: Name;
  readonly disk: number | null;
  /** No word says that the number is a disk's, so it may turn out to be a step. */
  readonly isBare: boolean;
  /** Where the disk's digits stand, if they are plain ones. */
  readonly diskAt: Span | null;
}

/** A plan's name for a disk that another lies on. */
export const DISK_NAME = /^#(\d+)$/;

const MAX_NAMES = 1000;
/** Disk numbers are kept between these, far outside any puzzle's. */
const LEAST_DISK = -9;
const GREATEST_DISK = 99_999_999;
const MAX_MOVE_BYTES = 25;
const MAX_PAGE_BYTES = 256 * 1024;
/** Flags of a packed move. An even one is as long as the one before, and as far from it. */
const BARE = 1;
const EVEN = 2;

/** The names of one text, numbered as they appear. */
export class Names {
  readonly all: Name[] = [];
  readonly #ids = new Map<string, number>();

  idOf(name: Name): number {
    return this.#ids.get(name.text) ?? this.#add(name);
  }

  #add({ text, raw }: Name): number {
    if (this.all.length === MAX_NAMES) throw new InputError({ code: "too-irregular", things: "names", max: MAX_NAMES });
    this.#ids.set(text, this.all.length);
    return this.all.push({ text, raw }) - 1;
  }
}

/** `from` and `to` index the text's names. Returning false stops the visit. */
export type Visit = (
  from: number,
  to: number,
  disk: number | null,
  isBare: boolean,
  start: number,
  end: number,
) => boolean | undefined;

/** Where a run stands in the text, which is all that is known of whether it is the answer. */
export interface Setting {
  /** The number of the `<answer>`, `\boxed` or "final answer" that marks it, or 0. */
  answer: number;
  /** It has brackets, a header or a fence of its own. */
  isBlock: boolean;
  /** It stands in answer tags. */
  isTagged: boolean;
  /** It stands inside a sentence, after other words. */
  isInline: boolean;
  /** Words before it speak of starting again, or of an answer. */
  isAnnounced: boolean;
  /** Only a blank line parts it from the run before. */
  isParagraph: boolean;
  /** A lesser kind of list: moves that prose or a heading mentions, those of a plan or after an ellipsis, or boards. */
  aside: "mention" | "heading" | "plan" | "tail" | "boards" | null;
}

/** Moves that follow one another in one notation. 16 MiB can hold 5.6 million, so each is packed into a few bytes. */
export class Run {
  readonly notation: Notation;
  readonly names: Names;
  readonly setting: Setting;
  start: number;
  count = 0;
  isCut = false;
  /** It is laid out as this service's own formats are, which count from 0. */
  isOurs = false;
  /** The first line or item in it that cannot be read. */
  fault: Span | undefined;
  /** A line before it that would be a fault if the run carried on from an earlier one. */
  doubt: Span | undefined;
  /** Lines beside or among its moves that name two pegs, but were taken for prose. */
  readonly skipped: Span[] = [];
  /** A number that heads it, alone on its line. */
  heading: Span | undefined;
  /** For boards: where each disk stands on the first. */
  firstBoard: (Span & { readonly pegOf: ReadonlyMap<number, Name> }) | undefined;
  /** Pages double in size up to a limit, and no move straddles two. */
  readonly #pages: { readonly bytes: Uint8Array; readonly firstMove: number }[] = [];
  #bytes: Uint8Array = new Uint8Array();
  #size = 0;
  #lastStart = 0;
  #lastGap = -1;
  #lastLength = -1;

  constructor(notation: Notation, names: Names, start: number, setting: Setting) {
    this.notation = notation;
    this.names = names;
    this.start = start;
    this.setting = setting;
  }

  /** Moves must come in the order of the text. `offset` is where the move's line or item starts. */
  add({ from, to, isBare, start, end }: Written, offset: number, disk: number | null): void {
    if (this.#size + MAX_MOVE_BYTES > this.#bytes.length) {
      this.#bytes = new Uint8Array(Math.min(MAX_PAGE_BYTES, 2 * Math.max(this.#size, MAX_MOVE_BYTES)));
      this.#pages.push({ bytes: this.#bytes, firstMove: this.count });
      this.#size = 0;
    }
    const gap = offset + start - this.#lastStart;
    const isEven = gap === this.#lastGap && end - start === this.#lastLength;
    const number = disk === null ? 0 : Math.max(LEAST_DISK, Math.min(disk, GREATEST_DISK)) - LEAST_DISK + 1;
    this.#put(this.names.idOf(from));
    this.#put(this.names.idOf(to));
    this.#put((number << 2) | (isBare ? BARE : 0) | (isEven ? EVEN : 0));
    if (!isEven) {
      this.#put(gap);
      this.#put(end - start);
    }
    this.#lastStart += gap;
    this.#lastGap = gap;
    this.#lastLength = end - start;
    this.count++;
  }

  /** False if `visit` stopped early. */
  each(visit: Visit): boolean {
    let bytes = this.#bytes;
    let [at, page, start, gap, length] = [0, 0, 0, 0, 0];
    const take = (): number => {
      let value = 0;
      for (let shift = 0; ; shift += 7) {
        const byte = bytes[at++] as number;
        value |= (byte & 127) << shift;
        if (byte < 128) return value;
      }
    };
    for (let move = 0, nextPageAt = 0; move < this.count; move++) {
      if (move === nextPageAt) {
        bytes = this.#pages[page++]?.bytes ?? bytes;
        nextPageAt = this.#pages[page]?.firstMove ?? -1;
        at = 0;
      }
      const from = take();
      const to = take();
      const rest = take();
      if (!(rest & EVEN)) {
        gap = take();
        length = take();
      }
      start += gap;
      const disk = rest >> 2 === 0 ? null : (rest >> 2) + LEAST_DISK - 1;
      if (visit(from, to, disk, (rest & BARE) !== 0, start, start + length) === false) return false;
    }
    return true;
  }

  /** Seven bits a byte, lowest first. */
  #put(value: number): void {
    let rest = value;
    for (; rest > 127; rest >>= 7) this.#bytes[this.#size++] = (rest & 127) | 128;
    this.#bytes[this.#size++] = rest;
  }
}
