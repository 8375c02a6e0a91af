// Lines that all follow one template. Its own text is escaped, so none of it acts as a pattern.
import { letterOf } from "../../hanoi/move.ts";
import { fold } from "../../input/text.ts";
import { MAX_MOVE_LENGTH, WHOLE_LINE_END } from "../source.ts";
import { LETTER, type MoveBuffer, NAME, RUN } from "./buffer.ts";
import type { PieceReader, Template } from "./notation.ts";

const CR = 0x0d;
const NEXT_LINE_END = new RegExp(WHOLE_LINE_END, "g");
const NUMBER = "\\d{1,9}(?!\\d)";
/** A space may be left out, unless that makes one word or one number of two. */
const NO_JOIN = "(?!(?<=[a-z])[a-z]|(?<=\\d)\\d)";
/** The order in which a line's values are kept. */
const SLOTS = ["from", "to", "disk", "step"];
const [FROM, DISK] = [0, 2];

const escaped = (text: string): string =>
  text.replace(/[^a-z\d ]/gi, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** For a folded line with single spaces. The bars keep the spaces at either end of a literal from being trimmed. */
function loosely(literal: string): string {
  const parts =
    fold(`|${literal}|`)
      .slice(1, -1)
      .match(/\s*(?:[a-z]+|\d+|\S|$)/g) ?? [];
  return parts.map((part) => `${/^\s/.test(part) ? NO_JOIN : ""} ?${escaped(part.trim())}`).join("");
}

export class TemplateReader implements PieceReader {
  lineEnds = 0;
  readonly #buffer: MoveBuffer;
  /** A run of lines that are spaced just as the template is, with pegs of one character that exist. */
  readonly #exactLines: RegExp;
  readonly #looseLine: RegExp;
  readonly #literalLengths: Int32Array;
  readonly #slots: Int32Array;
  readonly #pegByCode = new Uint8Array(128);
  readonly #values = new Int32Array(SLOTS.length);
  readonly #names: readonly RegExp[];
  #hasMoves = false;

  constructor(buffer: MoveBuffer, { literals, placeholders }: Template, pegNames: readonly string[]) {
    this.#buffer = buffer;
    this.#literalLengths = Int32Array.from(literals, ({ length }) => length);
    this.#slots = Int32Array.from(placeholders, (placeholder) => SLOTS.indexOf(placeholder));
    const names = pegNames.map(loosely);
    this.#names = names.map((name) => new RegExp(`^${name}$`));
    const { pegs, pegBase } = buffer.numbering;
    let signs = "";
    for (let peg = 0; peg < pegs && pegBase !== null; peg++) {
      const spellings = `${letterOf(peg)}${letterOf(peg).toLowerCase()}${peg + pegBase}`;
      for (const sign of spellings) this.#pegByCode[sign.charCodeAt(0)] = peg;
      signs += spellings;
    }
    const values = placeholders.map((placeholder, at) => {
      if (placeholder === "disk" || placeholder === "step") return { exact: NUMBER, loose: `(${NUMBER})` };
      // A peg that another placeholder follows at once, as in {from}{to}, has one digit.
      const isJoined = literals[at + 1] === "" && at + 1 < placeholders.length;
      const loose = `(${[...names, "[a-z]", isJoined ? "\\d" : NUMBER].join("|")})`;
      return { exact: `[${signs}]${isJoined ? "" : "(?!\\d)"}`, loose };
    });
    const exact = literals.map((literal, at) => escaped(literal) + (values[at]?.exact ?? "")).join("");
    const loose = literals.map((literal, at) => loosely(literal) + (values[at]?.loose ?? "")).join("");
    this.#exactLines = new RegExp(`(?:${exact}\r?\n){1,${RUN}}`, "iy");
    this.#looseLine = new RegExp(`^${loose}$`);
  }

  read(text: string, start: number, end: number, isWhole: boolean): number {
    const piece = text.slice(0, end);
    let at = start;
    while (at < end) {
      this.#exactLines.lastIndex = at;
      if (this.#hasMoves && this.#exactLines.test(piece)) {
        this.#readExactLines(text, at, this.#exactLines.lastIndex);
        at = this.#exactLines.lastIndex;
        continue;
      }
      NEXT_LINE_END.lastIndex = at;
      const lineEnd = NEXT_LINE_END.exec(piece);
      if (!lineEnd && !isWhole) break;
      this.#readLooseLine(text, at, lineEnd?.index ?? end);
      if (lineEnd) this.lineEnds++;
      at = lineEnd ? NEXT_LINE_END.lastIndex : end;
    }
    return at;
  }

  finish(): boolean {
    return this.#hasMoves;
  }

  /** The inner loop. These lines are known to match, so it steps over the literals unread, and captures nothing. */
  #readExactLines(text: string, start: number, end: number): void {
    if (this.#buffer.count + RUN > this.#buffer.moves.length) this.#buffer.flush();
    const { moves, disks, spans, numbering } = this.#buffer;
    const [lengths, slots, pegs] = [this.#literalLengths, this.#slots, this.#pegByCode];
    const placeholders = slots.length;
    let count = this.#buffer.count;
    for (let at = start; at < end; count++) {
      spans[2 * count] = at;
      let move = 0;
      for (let index = 0; index < placeholders; index++) {
        at += lengths[index] as number;
        const slot = slots[index] as number;
        if (slot < DISK) {
          move |= (pegs[text.charCodeAt(at++)] as number) << (slot === FROM ? 4 : 0);
          continue;
        }
        let value = 0;
        for (let digit = text.charCodeAt(at) - 0x30; digit >= 0 && digit <= 9; digit = text.charCodeAt(++at) - 0x30)
          value = value * 10 + digit;
        if (slot === DISK) disks[count] = value - numbering.diskBase;
      }
      at += lengths[placeholders] as number;
      moves[count] = move;
      spans[2 * count + 1] = at;
      at += text.charCodeAt(at) === CR ? 2 : 1;
    }
    this.lineEnds += count - this.#buffer.count;
    this.#buffer.count = count;
  }

  #readLooseLine(text: string, start: number, end: number): void {
    const line = end - start > MAX_MOVE_LENGTH ? null : fold(text.slice(start, end)).replace(/\s{2,}|\t/g, " ");
    if (line === "") return;
    const match = line === null ? null : this.#looseLine.exec(line);
    if (!match) throw this.#buffer.unreadable({ start, end });
    const values = this.#values;
    this.#slots.forEach((slot, index) => {
      const word = match[index + 1] as string;
      const name = slot >= DISK ? -1 : this.#names.findIndex((pattern) => pattern.test(word));
      const code = word.charCodeAt(0);
      values[slot] = name >= 0 ? NAME + name : code <= 0x39 ? Number(word) : LETTER + code - 0x61;
    });
    this.#buffer.add(values[0] as number, values[1] as number, values[2] as number, start, end);
    this.#hasMoves = true;
  }
}
