// Rows that are worded alike, seen by column. A column is the index of a token.
import type { Row } from "./row.ts";
import { isValue, type Token } from "./tokens.ts";
import type { Cue } from "./words.ts";

export const NO_COLUMN = -1;

export interface Size {
  readonly pegs: number;
  readonly disks: number;
}

/** From so many rows on, their values can show what a column is. */
export const FEWEST_ROWS = 3;

export class Grid {
  readonly size: Size;
  /** Those of the first row. */
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly isLong: boolean;
  /** The column that a header above the rows calls the disk. */
  readonly headedDisk: number;
  /** The columns that hold names or numbers, or that vary. */
  readonly values: readonly number[];
  readonly #columns: readonly (readonly string[])[];
  readonly #varying: readonly boolean[];
  readonly #smallLetters: readonly boolean[];

  constructor(rows: readonly Row[], size: Size, headedDisk = NO_COLUMN) {
    this.headedDisk = headedDisk;
    this.size = size;
    ({ text: this.text, tokens: this.tokens } = rows[0] as Row);
    this.isLong = rows.length >= FEWEST_ROWS;
    this.#columns = this.tokens.map((_, at) => rows.map(({ tokens }) => (tokens[at] as Token).word));
    this.#varying = this.#columns.map((words) => words.some((word) => word !== words[0]));
    this.#smallLetters = this.tokens.map((_, at) =>
      rows.every(({ text, tokens }) => /^[a-z]$/.test(text.slice(tokens[at]?.start, tokens[at]?.end))),
    );
    // A small letter that never changes is an article or a key.
    const isWord = (at: number): boolean => this.isLong && this.isSmallLetter(at);
    const holdsValues = (token: Token, at: number): boolean => this.varies(at) || (isValue(token) && !isWord(at));
    this.values = this.tokens.flatMap((token, at) => (holdsValues(token, at) ? at : []));
  }

  /** No word stands among the values. */
  get isBare(): boolean {
    return this.values.length === this.tokens.length;
  }

  column = (at: number): readonly string[] => this.#columns[at] ?? [];
  word = (at: number): string => this.tokens[at]?.word ?? "";
  varies = (at: number): boolean => this.#varying[at] ?? false;
  isNumber = (at: number): boolean => this.tokens[at]?.kind === "number";
  isSmallLetter = (at: number): boolean => this.#smallLetters[at] ?? false;
  /** Both are numbers, small letters or other names, as two columns of pegs are. */
  areAlike = (one: number, other: number): boolean =>
    this.isNumber(one) === this.isNumber(other) && this.isSmallLetter(one) === this.isSmallLetter(other);
  cue = (at: number): Cue | undefined => (this.varies(at) ? undefined : this.tokens[at]?.cue);
  has = (cue: Cue): boolean => this.tokens.some((_, at) => this.cue(at) === cue);
  /** What stands between a token and the next. */
  signsAfter = (at: number): string => this.text.slice(this.tokens[at]?.end, this.tokens[at + 1]?.start);

  /** The nearest column on one side that has none of some cues. */
  beside(at: number, step: 1 | -1, ...passed: Cue[]): number {
    let other = at + step;
    while (passed.includes(this.cue(other) as Cue)) other += step;
    return other;
  }

  /** It follows a word such as "via" or "using", so it is the spare peg. */
  isSpare(at: number): boolean {
    const label = this.beside(at, -1, "peg", "filler");
    return this.cue(label) === "via" && this.tokens[label]?.kind === "word";
  }

  /** In every row it holds the peg that is neither the source nor the target. */
  isThirdPeg(at: number, from: number, to: number): boolean {
    if (!this.varies(at)) return false;
    const [sources, targets] = [this.column(from), this.column(to)];
    const names = new Set([...sources, ...targets]);
    return this.column(at).every((word, row) => names.has(word) && word !== sources[row] && word !== targets[row]);
  }
}

/** Steps rise in nearly every row, even where the count starts again. Disks rise in half of them. */
const SHARE_OF_RISES = 0.7;

export const mostlyRises = (numbers: readonly string[]): boolean =>
  numbers.length >= FEWEST_ROWS &&
  numbers.filter((number, index) => Number(number) > Number(numbers[index - 1])).length >=
    SHARE_OF_RISES * (numbers.length - 1);

export function commonest(words: readonly string[], count: number): Set<string> {
  const tally = new Map<string, number>();
  for (const word of words) tally.set(word, (tally.get(word) ?? 0) + 1);
  return new Set(
    [...tally.keys()].sort((one, other) => (tally.get(other) ?? 0) - (tally.get(one) ?? 0)).slice(0, count),
  );
}
