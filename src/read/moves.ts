// Moves as they are written. Whether they are legal, and which peg a name stands for, is for grade/ to say.
import { InputError } from "../input/error.ts";
import type { Span } from "./source.ts";

export type Notation = "lines" | "brackets" | "table";

/** What a list calls a peg. `text` tells names apart, and `raw` is for showing. */
export interface Name {
  readonly text: string;
  readonly raw: string;
}

/** Numbers that no word calls a disk: one that labels the line, one before the target, one after it and one in a remark. */
export type Columns = readonly [label: number | null, before: number | null, after: number | null, remark?: number];

export const NO_COLUMNS: Columns = [null, null, null];

/** One move. Its offsets count from the start of the line or item that holds it. */
export interface Written extends Span {
  /** Null in "Move disk 1 to C". */
  readonly from: Name | null;
  readonly to: Name;
  /** A number, or a name such as "small". */
  readonly disk: number | string | null;
  readonly columns: Columns;
  /** A number in it may say how many disks move, as in "move 1 disk". */
  readonly mayCount?: boolean | undefined;
  /** Equal for moves that one print statement could have written. */
  readonly wording: string;
  /** Set by the log, so that a remembered line is not looked up again. */
  id?: number;
}

/** The wording of this service's own formats, which count from 0. */
export const OUR_WORDING = "ours";
/** The wording of `[1, 0, 2]` in a list. */
export const TUPLE = "tuple";
/** A planner's name for a disk that another lies on. */
export const DISK_NAME = /^#(\d+)$/;

const MAX_NAMES = 1000;
const PAGE_BITS = 12;
const IN_PAGE = 2 ** PAGE_BITS - 1;
const GAP_BITS = 14;
const FAR = 2 ** GAP_BITS - 1;
const MAX_IDS = 2 ** 17;

/** Every move that was found, in order. 16 MiB can hold millions, so each is an id and a distance in four bytes. */
export class MoveLog {
  /** The different moves, by id. */
  readonly distinct: (Written & { readonly notation: Notation })[] = [];
  count = 0;
  readonly #ids = new Map<string, number>();
  readonly #names = new Set<string>();
  readonly #pages: Int32Array[] = [];
  /** Where a move starts, if it is the first of a page or far from the one before. */
  readonly #starts = new Map<number, number>();
  #lastStart = 0;

  /** `offset` is where the move's line or item starts. */
  add(move: Written, offset: number, notation: Notation): void {
    move.id ??= this.#idOf(move, notation);
    const index = this.count++;
    const start = offset + move.start;
    let gap = start - this.#lastStart;
    if ((index & IN_PAGE) === 0) this.#pages.push(new Int32Array(IN_PAGE + 1));
    if ((index & IN_PAGE) === 0 || gap >= FAR || gap < 0) {
      this.#starts.set(index, start);
      gap = FAR;
    }
    (this.#pages[index >> PAGE_BITS] as Int32Array)[index & IN_PAGE] = (move.id << GAP_BITS) | gap;
    this.#lastStart = start;
  }

  idAt(index: number): number {
    return this.#entryAt(index) >> GAP_BITS;
  }

  moveAt(index: number): Written {
    return this.distinct[this.idAt(index)] as Written;
  }

  /** Where some moves stand in the text. */
  *spans(first: number, count: number): Generator<Span, void> {
    for (let index = first & ~IN_PAGE, start = 0; index < first + count; index++) {
      const gap = this.#entryAt(index) & FAR;
      start = gap === FAR ? (this.#starts.get(index) as number) : start + gap;
      if (index >= first) yield { start, end: start + this.moveAt(index).end };
    }
  }

  #entryAt(index: number): number {
    return (this.#pages[index >> PAGE_BITS] as Int32Array)[index & IN_PAGE] as number;
  }

  #idOf(move: Written, notation: Notation): number {
    const { from, to, disk, columns, wording, start, end } = move;
    const key = [notation, from?.text, to.text, disk, columns, wording, end - start].join("\n");
    const known = this.#ids.get(key);
    if (known !== undefined) return known;
    this.#names.add(to.text).add(from?.text ?? to.text);
    if (this.#names.size > MAX_NAMES) throw new InputError({ code: "too-irregular", things: "names", max: MAX_NAMES });
    if (this.#ids.size === MAX_IDS) throw new InputError({ code: "too-irregular", things: "text", max: MAX_IDS });
    this.#ids.set(key, this.distinct.length);
    return this.distinct.push({ ...move, start: 0, end: end - start, notation }) - 1;
  }
}
