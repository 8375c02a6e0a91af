// A text to rows: its lines, their sentences, or the like pieces of a line that holds several moves.

import { InputError } from "../../input/error.ts";
import { anyOf } from "../match.ts";
import type { Naming } from "../naming.ts";
import { after, before, endOfLine, LINE_END, MAX_MOVE_LENGTH, type Span } from "../source.ts";
import { isAction } from "./boards.ts";
import { type Repetition, repetitionOf, SAMPLE_ROWS } from "./repetition.ts";
import { type Content, has, outlineOf, type Row } from "./row.ts";
import { withoutStacks } from "./stacks.ts";
import { tokensOf } from "./tokens.ts";

/** What a text may have besides its repetitions, which bounds time and memory. */
export interface Allowance {
  rows: number;
  characters: number;
}

export const newAllowance = (): Allowance => ({ rows: 30_000, characters: 500_000 });

const SPACE = /[\s\u0085]*/y;
const SEPARATORS = /[\s\u0085,;]*/y;
const LINE_ENDS = new RegExp(LINE_END, "g");
const SPREAD_OBJECT = String.raw`\{[ \t]{0,80}[\r\n](?:(?!"moves")[^{}]){0,600}\}`;
const SPREAD_TUPLE = String.raw`\[[ \t]{0,80}[\r\n][\s\w",']{0,80}\]`;
/**
 * An object or a tuple that is spread over lines is one row, with its name if it has one.
 * Bounded: it is tried once for a row, and looks at most 800 characters ahead.
 */
const SPREAD = new RegExp(String.raw`(?:"\w{1,80}": )?(?:${SPREAD_OBJECT}|${SPREAD_TUPLE})`, "y");

/** What follows a # that opens no comment. */
const AFTER_OTHER_HASH = [
  String.raw`\d|[A-I]\b`, // #1, #A
  String.raw` {0,9}[|,;\t]`, // a table's heading
  "[A-Z/0]+[!?]|N/A", // a spreadsheet's #REF!
  String.raw` ?dis[ck] \d+\s*$`, // a last "# disk 1"
].join("|");
const BEFORE_OTHER_HASH = "(?:dis[ck]|peg|rod|move|step) ?";
/** A #, or a // that is not a URL's. */
const COMMENT = new RegExp(`#(?!${AFTER_OTHER_HASH})(?<!${BEFORE_OTHER_HASH}#)|//(?<!://)`, "gi");

const ASKS_FOR_COUNT = String.raw`how many|n[uú]mb?er|nombre|anzahl|[qc]u[aá]nt|количество|\bn\b|height|dis[ck]s|rings|数|枚|개`;
/** Words with no digit outside parentheses, up to a colon, a question mark or a dash. */
const QUESTION = String.raw`(?:[^\d:?[\n(]|\([^)\n]*\)){1,80}?(?:[:?]|- )`;
const ECHO = String.raw` *\d+ (?=\p{L})`;
/** A question for the number of disks, with its echo, after which the first move may follow on the same line. */
const PROMPT = new RegExp(`(?=.{0,80}(?:${ASKS_FOR_COUNT}))${QUESTION}(?:${ECHO})?`, "iuy");
/** A prompt is looked for only among a text's first rows. */
const PROMPT_ROWS = 10;
/** A few words and a colon. */
const LABEL = /[^\d:,;[\](){}\n]{1,80}:[*_]{0,2}/y;
/** How a line comes apart is decided from so much of it. */
const OPENING_LENGTH = 600;

/** The point of "3." or of "No." ends no sentence. */
const NUMBERING = String.raw`(?:^|[.!?:\n] {0,12}|step )\W{0,4}\d+\.|\bno\.`;
const FULL_STOP = String.raw`[.!?](?<=[\p{L}\d)*][.!?])(?<!${NUMBERING})(?= +[\p{Lu}*])`;
const SENTENCE_END = new RegExp(`${FULL_STOP}|。|<br ?/?>|</li>`, "giu");

// The ways in which a line may hold several moves. Each pattern matches one piece.
const BETWEEN_COMMAS = /[^\s,;[\]][^,;[\]]*/g;
const GROUP = String.raw`\w{0,20}[[({][^[\](){}]{0,500}[\])}]`;
// Bounded: a try ends at the next bracket, or after 520 characters.
const IN_BRACKETS = new RegExp(GROUP, "g");
const BETWEEN_SEMICOLONS = /[^\s;|][^;|]*/g;
const PAIR_OF_PEGS = /[a-z\d] ?-+> ?[a-z\d]|\b[A-I][ -]?[A-I]\b|\b\d-\d\b/gi;
const PIECES = [BETWEEN_COMMAS, IN_BRACKETS, BETWEEN_SEMICOLONS, PAIR_OF_PEGS];
const ITEM_OF_LIST = new RegExp(String.raw`(?:^|[[({]\s*)${GROUP}\s*(?:[,\])}]|$)`);

export function rowsOf(text: string, spans: readonly Span[], naming: Naming, allowance: Allowance): Row[] {
  const cutter = new RowCutter(naming, allowance);
  for (const { start, end } of spans) cutter.cut(text.slice(0, end), start);
  return cutter.rows;
}

class RowCutter {
  readonly rows: Row[] = [];
  readonly #pegs: number;
  readonly #givenNames: RegExp | null;
  readonly #allowance: Allowance;
  readonly #contents = new Map<string, Content>();
  #text = "";
  /** Where the last row ends. */
  #at = 0;
  #repetition: Repetition | null = null;
  #singleRows = 0;

  constructor({ pegs, pegWords }: Naming, allowance: Allowance) {
    const words = [...pegWords.keys()].filter((word) => !/^(?:[a-z]|\d+)$/.test(word));
    this.#givenNames = words.length > 0 ? new RegExp(`(?<![a-z])${anyOf(words)}(?![a-z])`, "gi") : null;
    this.#pegs = pegs;
    this.#allowance = allowance;
  }

  cut(text: string, start: number): void {
    this.#text = text;
    this.#at = start;
    for (let at = after(SPACE, text, start); at < text.length; at = after(SPACE, text, this.#at)) {
      const line = text.slice(0, after(SPREAD, text, at) || endOfLine(text, at));
      const code = line.slice(0, before(COMMENT, line, at));
      if (this.rows.length < PROMPT_ROWS) this.#add("prose", after(PROMPT, code.slice(0, at + MAX_MOVE_LENGTH), at));
      while (this.#at < code.length) {
        const sentenceEnd = after(SENTENCE_END, code, after(SPACE, code, this.#at)) || code.length;
        this.#cutSentence(code.slice(0, sentenceEnd));
      }
      this.#add("comment", line.length);
    }
  }

  #cutSentence(sentence: string): void {
    this.#cutLabel(sentence);
    const opening = this.#openingOf(sentence);
    const pieces = this.#contents.has(opening) ? undefined : this.#piecesIn(opening);
    while (pieces && this.#at < sentence.length) {
      pieces.lastIndex = this.#at;
      // What is further off could only follow a row that is too long.
      const piece = pieces.exec(sentence.slice(0, after(SEPARATORS, sentence, this.#at) + 2 * MAX_MOVE_LENGTH + 2));
      if (!piece) break;
      this.#add("prose", piece.index);
      this.#add("piece", piece.index + piece[0].length);
    }
    this.#add("prose", sentence.length);
  }

  #openingOf(sentence: string, start = this.#at): string {
    return sentence.slice(start, start + OPENING_LENGTH).trim();
  }

  /** "In short:" before a line of moves is a row of its own, unless every move has such a label. */
  #cutLabel(sentence: string): void {
    const end = after(LABEL, sentence, after(SPACE, sentence, this.#at));
    const rest = end > 0 ? this.#openingOf(sentence, end) : "";
    if (rest === "" || /[:[(]/.test(rest) || !this.#piecesIn(rest)) return;
    this.#add("prose", end);
  }

  /** A line comes apart where that gives pieces that are alike, each with two values. */
  #piecesIn(line: string): RegExp | undefined {
    const { text: rest, stacks } = withoutStacks(line, this.#pegs);
    if (rest.startsWith("|")) return undefined;
    return PIECES.find((pattern) => {
      const pieces = rest.match(pattern) ?? [];
      // No piece opens inside a bracket.
      if (pieces.some((piece) => piece.includes(")") && piece.indexOf(")") < piece.indexOf("("))) return false;
      const isGroup = pattern === IN_BRACKETS && stacks.length === 0 && ITEM_OF_LIST.test(rest);
      if (pieces.length < 2 && !isGroup) return false;
      const outlines = pieces
        .map((piece) => (/^\d+$/.test(piece.trim()) ? "" : outlineOf(this.#contentOf(piece))))
        .filter((each) => /#.*#/.test(each));
      if (isGroup) return outlines.length > 0;
      const alike = outlines.filter((outline) => outline.includes(outlines[1] as string)).length;
      // Commas also split prose, so there every piece counts, and not only those with two values.
      const areMostAlike = alike > 1 && 2 * alike > (pattern === BETWEEN_COMMAS ? pieces : outlines).length;
      const fillMostOfLine = 2 * pieces.join("").length > rest.length;
      return areMostAlike && (pattern === IN_BRACKETS || fillMostOfLine);
    });
  }

  /** Makes a row of the text up to `limit`, unless that is only separators. */
  #add(kind: Row["kind"], limit: number): void {
    const text = this.#text;
    if (limit <= this.#at) return;
    const start = after(SEPARATORS, text, this.#at);
    const gapStart = this.rows.at(-1)?.end ?? 0;
    this.#at = limit;
    if (start >= limit) return;
    if (this.#allowance.rows-- === 0 || limit - start > Math.min(this.#allowance.characters, MAX_MOVE_LENGTH))
      throw new InputError({ code: "too-irregular" });
    this.#allowance.characters -= limit - start;
    const written = text.slice(start, limit).trimEnd();
    const gap = text.slice(Math.max(gapStart, start - 40), start);
    const lineEnds = this.rows.length === 0 ? 2 : Math.min(gap.match(LINE_ENDS)?.length ?? 0, 2);
    const { tokens, stacks } = this.#contentOf(written);
    const row = {
      text: written,
      tokens,
      stacks,
      kind,
      lineEnds,
      start,
      end: start + written.length,
      count: 1,
      blanks: [],
    };
    this.rows.push(row);
    // A repetition is costly to compile, so it is tried less often where none has been found for long.
    if (++this.#singleRows % (this.#singleRows < 1024 ? SAMPLE_ROWS : 256) === 0)
      this.#repetition = repetitionOf(text, this.rows.slice(-SAMPLE_ROWS)) ?? this.#repetition;
    if (this.#repetition && !dependsOnEarlier(row) && this.#repetition.extend(text, row)) {
      this.#at = row.end;
      this.#singleRows = 0;
    }
  }

  #contentOf(text: string): Content {
    let content = this.#contents.get(text);
    if (!content) {
      const { text: rest, stacks } = withoutStacks(text, this.#pegs);
      content = { text, tokens: tokensOf(rest, this.#givenNames), stacks };
      this.#contents.set(text, content);
    }
    return content;
  }
}

/** A board alone or a planner's action means nothing without every row before it, so it cannot stand for others. */
const dependsOnEarlier = (row: Row): boolean => (row.stacks.length > 0 && !has(row, "to")) || isAction(row);
