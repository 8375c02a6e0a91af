// Matches one move against a template. Letter case and white space are free, as long as two words or two numbers stay
// apart. The template's text is compared sign by sign, so none of it acts as a pattern and nothing needs compiling.
import { escaped, visibleSigns } from "../input/text.ts";
import { type NameIndex, nameIndexOf } from "./name-index.ts";
import { type Naming, SIZE_WORD } from "./naming.ts";
import { isPegAt, type Template } from "./notation.ts";
import { after, MAX_MOVE_LENGTH, type Span } from "./source.ts";

/** The last step of 1,000 disks under the slowest rule has 478 digits. */
export const MAX_STEP_DIGITS = 480;
const numberOf = (digits: number): string => String.raw`(?:(?<![\p{L}\d])-)?\d{1,${digits}}`;
const NUMBER = numberOf(9);
// Bounded: a try ends after nine pairs of brackets, and each sign can match in only one way.
export const BOARD = /\[(?:\[[\d, ]*\],? ?){3,9}\]|(?:\[[\d, ]*\],? ?){2,8}\[[\d, ]*\]/;

const sticky = (source: string): RegExp => new RegExp(source, "uy");
/** By how many pegs follow it at once, as in {disk}{from}{to}: each of those keeps one sign. */
const FOLLOWERS = [String.raw`(?!\d)`, String.raw`(?=\s*[\p{L}\d])`, String.raw`(?=(?:\s*[\p{L}\d]){2})`];
const DISK_NUMBERS = FOLLOWERS.map((follower) => sticky(NUMBER + follower));
const STEP_NUMBERS = FOLLOWERS.map((follower) => sticky(numberOf(MAX_STEP_DIGITS) + follower));
const PEG = sticky(String.raw`[a-z]|${NUMBER}(?!\d)`);
const JOINED_PEG = /[a-z\d]/y;
const DISK_WORD = sticky(`${SIZE_WORD.source}|[a-z]`);
export const OTHER = sticky(String.raw`${BOARD.source}|-?\d+|[\p{L}\p{M}]{1,${MAX_MOVE_LENGTH}}`);

const isSpace = (sign: string): boolean => sign <= " ";
const isQuote = (sign: string | undefined): boolean => sign === "'" || sign === '"';
const isLetter = (sign: string): boolean => sign >= "a" && sign <= "z";
const isDigit = (sign: string): boolean => sign >= "0" && sign <= "9";
/** Two signs side by side belong to one word or to one number. */
const isOneWord = (left = "", right = ""): boolean =>
  (isLetter(left) && isLetter(right)) || (isDigit(left) && isDigit(right));
const isSameSign = (one: string, other: string | undefined): boolean =>
  one === other || (isQuote(one) && isQuote(other));

export class Matcher {
  readonly #template: Template;
  readonly #literals: readonly string[];
  readonly #names: NameIndex;

  constructor(template: Template, naming: Naming) {
    this.#template = template;
    this.#literals = template.literals.map((literal) => visibleSigns(literal).toLowerCase());
    this.#names = nameIndexOf(naming);
  }

  /** The values of the move that opens a text, and where it ends. The text has plain signs, in lower case. */
  match(text: string): { values: (Span & { word: string })[]; end: number } | null {
    const values: (Span & { word: string })[] = [];
    let at = afterLiteral(this.#literals[0] as string, text, 0);
    for (let index = 0; index < this.#template.placeholders.length && at >= 0; index++) {
      const start = afterSpaces(text, at);
      const names = isPegAt(this.#template, index) ? this.#names.candidatesAt(text, start) : [];
      const name = names.find((word) => afterLiteral(word, text, start) > 0);
      const end = name ? afterLiteral(name, text, start) : this.#afterValue(index, text, start);
      if (end === 0) return null;
      values.push({ start, end, word: name ?? text.slice(start, end) });
      at = afterLiteral(this.#literals[index + 1] as string, text, end);
    }
    return at < 0 ? null : { values, end: at };
  }

  #afterValue(index: number, text: string, start: number): number {
    const { placeholders } = this.#template;
    const isJoined = (at: number): boolean => this.#literals[at] === "" && at < placeholders.length;
    if (isPegAt(this.#template, index)) return after(isJoined(index + 1) ? JOINED_PEG : PEG, text, start);
    if (placeholders[index] === "other") return after(OTHER, text, start);
    const joined = isJoined(index + 1) ? (isJoined(index + 2) ? 2 : 1) : 0;
    if (placeholders[index] === "step") return after(STEP_NUMBERS[joined] as RegExp, text, start);
    return after(DISK_NUMBERS[joined] as RegExp, text, start) || after(DISK_WORD, text, start);
  }
}

export function afterSpaces(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpace(text.charAt(at))) at++;
  return at;
}

/** -1 if the literal is not there. */
function afterLiteral(literal: string, text: string, from: number): number {
  let at = from;
  for (let index = 0; index < literal.length; index++) {
    const sign = literal.charAt(index);
    if (isSpace(sign)) {
      if (isOneWord(text[at - 1], text[at])) return -1;
      continue;
    }
    if (!isOneWord(literal[index - 1], sign)) at = afterSpaces(text, at);
    if (!isSameSign(sign, text[at])) return -1;
    at++;
  }
  return at;
}

export const anyOf = (words: Iterable<string>): string =>
  `(?:${[...words]
    .sort((one, other) => other.length - one.length)
    .map(escaped)
    .join("|")})`;
