// The hot path: a run of moves that are spelled exactly like one that the matcher has read, but for their values.
import { ANY_DISK } from "../hanoi/game.ts";
import { packed } from "../hanoi/move.ts";
import { escaped } from "../input/text.ts";
import { type MoveBuffer, NO_SOURCE, RUN } from "./buffer.ts";
import { anyOf, MAX_STEP_DIGITS, OTHER } from "./match.ts";
import type { Template } from "./notation.ts";
import { after } from "./source.ts";

/** The words that have been read as pegs or as disks, exactly as they were written. */
export type Spellings = Map<string, number>;

const KINDS = { from: 0, to: 1, diskWord: 2, disk: 3, step: 4, other: 5 };
const LF = 0x0a;

/** Looks words up in place, by one table where each is a single ASCII sign. */
class Lexicon {
  readonly pattern: string;
  readonly bySign: Int32Array | null = null;
  readonly #words: readonly (readonly [string, number])[];

  constructor(spellings: Spellings) {
    this.#words = [...spellings].sort(([one], [other]) => other.length - one.length);
    this.pattern = anyOf(spellings.keys());
    if (this.#words.some(([word]) => !/^\w$/.test(word))) return;
    this.pattern = `[${[...spellings.keys()].join("")}]`;
    this.bySign = new Int32Array(128);
    for (const [word, value] of spellings) this.bySign[word.charCodeAt(0)] = value;
  }

  wordAt(text: string, at: number): readonly [string, number] {
    return this.#words.find(([word]) => text.startsWith(word, at)) as readonly [string, number];
  }
}

export class RunReader {
  /** How many line feeds the last run had. */
  lineEnds = 0;
  readonly #pattern: RegExp;
  readonly #kinds: Uint8Array;
  readonly #literalLengths: Int32Array;
  readonly #pegs: Lexicon;
  readonly #disks: Lexicon;
  readonly #diskBase: number;
  readonly #blank: number;

  /** `gap` matches what follows a move, which is only white space, commas and semicolons. */
  constructor({ literals, placeholders }: Template, gap: string, pegs: Spellings, disks: Spellings, diskBase: number) {
    this.#pegs = new Lexicon(pegs);
    this.#disks = new Lexicon(disks);
    this.#diskBase = diskBase;
    this.#blank = packed(placeholders.includes("from") ? 0 : NO_SOURCE, 0);
    this.#kinds = Uint8Array.from(placeholders, (each) => KINDS[each === "disk" && disks.size > 0 ? "diskWord" : each]);
    this.#literalLengths = Int32Array.from(literals, ({ length }) => length);
    const number = String.raw`\d{1,9}(?!\d)`;
    const step = String.raw`\d{1,${MAX_STEP_DIGITS}}(?!\d)`;
    const values = [this.#pegs.pattern, this.#pegs.pattern, this.#disks.pattern, number, step, `(?:${OTHER.source})`];
    const move = literals.map((literal, at) => escaped(literal) + (values[this.#kinds[at] ?? -1] ?? "")).join("");
    const flags = placeholders.includes("other") ? "uy" : "y";
    this.#pattern = new RegExp(`(?:(?![\\s,;])${move}${gap}){1,${RUN}}`, flags);
  }

  /** Returns where the run ends, which is `start` if there is none. */
  read(text: string, start: number, buffer: MoveBuffer): number {
    const end = after(this.#pattern, text, start);
    this.lineEnds = 0;
    if (end === 0) return start;
    if (buffer.count + RUN > buffer.moves.length) buffer.flush();
    this.#readMatched(text, start, end, buffer);
    return end;
  }

  /** The inner loop. These moves are known to match, so it steps over the literals unread, and captures nothing. */
  // biome-ignore lint/complexity/noExcessiveCognitiveComplexity: a helper would allocate, to give a value and its end
  #readMatched(text: string, start: number, end: number, buffer: MoveBuffer): void {
    const { moves, disks, spans } = buffer;
    const kinds = this.#kinds;
    const lengths = this.#literalLengths;
    const pegBySign = this.#pegs.bySign;
    let count = buffer.count;
    let lineEnds = 0;
    for (let at = start; at < end; count++) {
      spans[2 * count] = at;
      let move = this.#blank;
      let disk = ANY_DISK;
      for (let index = 0; index < kinds.length; index++) {
        at += lengths[index] as number;
        const kind = kinds[index] as number;
        if (kind <= KINDS.to && pegBySign !== null) {
          move |= (pegBySign[text.charCodeAt(at++)] as number) << (kind === KINDS.from ? 4 : 0);
        } else if (kind <= KINDS.diskWord) {
          const [word, value] = (kind === KINDS.diskWord ? this.#disks : this.#pegs).wordAt(text, at);
          at += word.length;
          if (kind === KINDS.diskWord) disk = value;
          else move |= value << (kind === KINDS.from ? 4 : 0);
        } else if (kind === KINDS.other) {
          at = after(OTHER, text, at);
        } else {
          let value = 0;
          for (let digit = text.charCodeAt(at) - 0x30; digit >= 0 && digit <= 9; digit = text.charCodeAt(++at) - 0x30)
            value = value * 10 + digit;
          if (kind === KINDS.disk) disk = value - this.#diskBase;
        }
      }
      at += lengths[kinds.length] as number;
      moves[count] = move;
      disks[count] = disk;
      spans[2 * count + 1] = at;
      for (; at < end; at++) {
        const code = text.charCodeAt(at);
        if (code === LF) lineEnds++;
        else if (code > 0x20 && code !== 0x2c && code !== 0x3b) break;
      }
    }
    buffer.count = count;
    this.lineEnds = lineEnds;
  }
}
