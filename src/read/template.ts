// Reads moves by a template, whether it was declared or inferred.
import { ANY_DISK } from "../hanoi/game.ts";
import { type MoveBuffer, NO_PEG, NO_SOURCE } from "./buffer.ts";
import { afterSpaces, Matcher } from "./match.ts";
import { diskNamed, isNumber, type Naming, pegOfWord } from "./naming.ts";
import type { Template } from "./notation.ts";
import { RunReader, type Spellings } from "./run.ts";
import { after, endOfLine, LINE_END, MAX_MOVE_LENGTH, Unreadable } from "./source.ts";

/** Reads a text in pieces, and keeps none of it. */
export interface PieceReader {
  /** How many line ends it has left behind. */
  readonly lineEnds: number;
  /** Returns how far it came. Unless the piece `isWhole`, the rest must come again with what follows it. */
  read(text: string, start: number, isWhole: boolean): number;
  /** After the last piece. Returns whether there was a list. */
  finish(): boolean;
}

/** What may follow a move in a run. */
export const GAPS = {
  // A group that repeats takes a stack frame for each blank line, and a class does not.
  lines: String.raw`[ \t]*\r?\n[ \t\n]*`,
  list: String.raw`[ \t\r\n]*,[ \t\r\n]*`,
  any: String.raw`[ \t\r\n,;]+`,
};

/** A run's pattern takes long to compile, so it is renewed only as often as the count of single moves doubles. */
const FIRST_RUN_AFTER = 6;
const MAX_SPELLINGS = 64;

export class TemplateReader {
  readonly buffer: MoveBuffer;
  readonly #template: Template;
  readonly #naming: Naming;
  readonly #gap: string;
  readonly #matcher: Matcher;
  readonly #pegSpellings: Spellings = new Map();
  readonly #diskSpellings: Spellings = new Map();
  run: RunReader | undefined;
  #singleMoves = 0;
  #nextRunAfter = FIRST_RUN_AFTER;

  constructor(template: Template, naming: Naming, gap: string, buffer: MoveBuffer) {
    this.buffer = buffer;
    this.#template = template;
    this.#naming = naming;
    this.#gap = gap;
    this.#matcher = new Matcher(template, naming);
    buffer.hasDisks ||= template.placeholders.includes("disk");
  }

  /** Reads as many moves as the hot path can, and returns where they and their gaps end. */
  readRun(text: string, start: number): number {
    return this.run?.read(text, start, this.buffer) ?? start;
  }

  /** Reads the move at `start`, which must fill the text up to `limit` if it `isAlone`. Returns its end, or 0. */
  readMove(text: string, start: number, limit: number, isAlone: boolean): number {
    const written = text.slice(start, limit);
    const lower = written.toLowerCase();
    const match = this.#matcher.match(lower);
    if (!match || (isAlone && afterSpaces(lower, match.end) < lower.length)) return 0;

    const { buffer } = this;
    const { placeholders } = this.#template;
    const move = { from: NO_SOURCE, to: NO_PEG, disk: ANY_DISK };
    match.values.forEach(({ word, start: valueStart, end: valueEnd }, index) => {
      const placeholder = placeholders[index];
      const spelling = written.slice(valueStart, valueEnd);
      if (placeholder === "disk") {
        move.disk = diskNamed(word, this.#naming);
        buffer.firstDisk ??= word;
        if (!isNumber(word)) this.#diskSpellings.set(spelling, move.disk);
      } else if (placeholder === "from" || placeholder === "to") {
        move[placeholder] = pegOfWord(word, this.#naming);
        buffer.firstPeg ??= word;
        if (move[placeholder] === NO_PEG) buffer.unknownPeg ??= spelling;
        if (this.#pegSpellings.size < MAX_SPELLINGS) this.#pegSpellings.set(spelling, move[placeholder]);
      }
    });
    buffer.add(move.from, move.to, move.disk, start, start + match.end);

    if (++this.#singleMoves === this.#nextRunAfter) {
      this.#nextRunAfter *= 2;
      const starts = [afterSpaces(lower, 0), ...match.values.map(({ end }) => end)];
      const literals = starts.map((from, index) => written.slice(from, match.values[index]?.start ?? match.end));
      const { diskBase } = this.#naming;
      this.run = new RunReader(
        { literals, placeholders },
        this.#gap,
        this.#pegSpellings,
        this.#diskSpellings,
        diskBase,
      );
    }
    return start + match.end;
  }
}

const LINE_BREAK = new RegExp(LINE_END, "y");
const BLANK = /[^\S\n\r\u2028\u2029]*/y;

/** Every line that is not blank must be one move. */
export class LinesReader implements PieceReader {
  lineEnds = 0;
  readonly #reader: TemplateReader;

  constructor(template: Template, naming: Naming, buffer: MoveBuffer) {
    this.#reader = new TemplateReader(template, naming, GAPS.lines, buffer);
  }

  read(text: string, start: number, isWhole: boolean): number {
    const reader = this.#reader;
    let at = start;
    while (at < text.length) {
      if (text[at] === "\n") {
        at++;
        this.lineEnds++;
        continue;
      }
      const runEnd = reader.readRun(text, at);
      if (runEnd > at) {
        this.lineEnds += reader.run?.lineEnds ?? 0;
        at = runEnd;
        continue;
      }
      const next = this.#readLine(text, at, isWhole);
      if (next === null) break;
      at = next;
    }
    return at;
  }

  /** Gives where the next line starts, or null if this one may go on in the next piece. */
  #readLine(text: string, start: number, isWhole: boolean): number | null {
    const first = after(BLANK, text, start);
    const end = after(LINE_BREAK, text, first) > 0 ? first : endOfLine(text, first);
    if (end === text.length && !isWhole) return null;
    if (end > first && end - start > MAX_MOVE_LENGTH) throw new Unreadable(first);
    const isRead = end === first || this.#reader.readMove(text, first, end, true) > 0;
    if (!isRead && !isBlank(text.slice(first, end))) throw new Unreadable(first);
    if (end < text.length) this.lineEnds++;
    return after(LINE_BREAK, text, end) || end;
  }

  finish(): boolean {
    return this.#reader.buffer.firstPeg !== undefined;
  }
}

/** Control characters count as spaces, as the Ctrl-Z does that ends a DOS file. */
const isBlank = (line: string): boolean => afterSpaces(line, 0) === line.length;
