// Any JSON or JSON Lines that holds moves, or a reply with moves in it. It is walked in place, so that moves keep
// their lines and columns, and millions of them never become objects. Only its strings go through JSON.parse.
//
//   {"moves": [{"from": "A", "to": "C"}]}        {"choices": [{"message": {"content": "A C\nA B\n…"}}]}

import { InputError } from "../../input/error.ts";
import type { Block } from "../blocks.ts";
import type { Source } from "../memo.ts";
import type { Reading } from "../read.ts";
import { ListReaders, type Region } from "../region.ts";
import type { Span } from "../source.ts";
import { endOfItem, ITEM_COST } from "./brackets.ts";

type Lists = Pick<Reading, "scope" | "mark" | "before" | "after">;

/** All that is no string and no bracket. */
const FILLING = /[\s,:]{1,1000}|true|false|null|-?\d[\d.eE+-]{0,400}/y;
/** Members that hold the question or the model's thoughts, and not its answer. */
const NO_ANSWER = /^(?:prompt|question|input|instructions?|system|reasoning.*|thinking|thoughts?|signature)$/i;
/** A string of one word is an id or a name, unless it is two pegs. */
const MAY_HOLD_MOVES = /[\s>→[(,]|^[A-I]{2}$/;
/** A row has a puzzle's `from` and `to`, which are no move. */
const PUZZLE_MEMBER = /"(?:prompt|question|metadata)"\s*:/;
const ANSWER_MEMBER = /"(?:text|answer|reply|response|completion|output)"\s*:\s*"/;
/** A reply in a string, or a list of moves as opposed to a board. */
const WRAPPED = /\\n|\[\s*[{"]|\[\s*\[\s*\d+\s*,\s*\d+\s*,\s*\d+\s*\]\s*,\s*\[\s*\d+\s*,\s*\d+\s*,\s*\d+\s*\]/;

const isRow = (object: string): boolean =>
  PUZZLE_MEMBER.test(object) || (ANSWER_MEMBER.test(object) && /"n"\s*:/.test(object));

/** The lists in the document, or else the text that its strings hold. Null if it is no JSON, or holds neither. */
export function readJson(source: Source, start: Uint8Array): Lists | string | null {
  const opening = /^\s*([[{"])/.exec(source.text)?.[1];
  return opening ? new Walk(source, new ListReaders(source, start), opening === "{").run() : null;
}

class Walk {
  readonly #source: Source;
  readonly #lists: ListReaders;
  /** Only objects may follow one another, as lines. */
  readonly #isLines: boolean;
  readonly #strings: string[] = [];
  /** There are objects that are moves but stand in no list. */
  #hasObjects = false;
  /** The last list whose key calls it the answer. */
  #answer: Span | undefined;
  #hasThoughts = false;
  #depth = 0;
  #key = "";
  /** Within a message that is not the model's. */
  #isAsked = false;
  /** Objects at the top, or in one array, that each have a puzzle or a whole answer of their own. */
  #rows = 0;
  #mayBeRow = false;

  constructor(source: Source, lists: ListReaders, isLines: boolean) {
    this.#source = source;
    this.#lists = lists;
    this.#isLines = isLines;
  }

  run(): Lists | string | null {
    const { text } = this.#source;
    let at = this.#after(text.search(/\S/));
    while (at > 0 && at < text.length && this.#rows < 2) at = this.#after(at);
    if (this.#rows > 1) throw new InputError({ code: "several-rows" });
    if (at === 0) return null;
    const { log, blocks } = this.#lists.region();
    if (log.count === 0)
      return this.#depth === 0 && (this.#strings.length > 0 || this.#hasThoughts) ? this.#strings.join("\n") : null;
    const { start, end } = this.#answer ?? { start: 0, end: text.length };
    const part = (isIn: (block: Block) => boolean): Region => ({ log, blocks: blocks.filter(isIn) });
    return {
      scope: part((block) => block.start >= start && block.start <= end),
      mark: this.#answer ? "tags" : null,
      before: part((block) => block.start < start),
      after: part((block) => block.start > end),
    };
  }

  /** Takes in what stands at an offset, and returns where that ends, or 0 if JSON does not allow it there. */
  #after(at: number): number {
    const { text, effort } = this.#source;
    const sign = text.charAt(at);
    if (!'[]{}"'.includes(sign)) {
      FILLING.lastIndex = at;
      FILLING.test(text);
      return this.#depth === 0 && /\S/.test(sign) ? 0 : FILLING.lastIndex;
    }
    if (this.#depth === 0 && (this.#isLines ? sign !== "{" : /\S/.test(text.slice(0, at)))) return 0;
    const end = sign === "[" ? this.#afterList(at) : sign === "{" ? this.#afterMove(at) : 0;
    if (end > 0) return end;
    effort.spend(ITEM_COST);
    if (sign === '"') return this.#afterString(at);
    this.#depth += sign === "[" || sign === "{" ? 1 : -1;
    if (sign === "{" && this.#depth === (this.#isLines ? 1 : 2)) {
      this.#mayBeRow = true;
      if (isRow(this.#itemAt(at))) this.#countRow();
    }
    return at + 1;
  }

  #itemAt(start: number): string {
    const { text } = this.#source;
    return text.slice(start, endOfItem(text, start) || start);
  }

  #countRow(): void {
    if (this.#mayBeRow) this.#rows++;
    this.#mayBeRow = false;
  }

  #afterString(start: number): number {
    const { text } = this.#source;
    const end = endOfString(text, start);
    const string = end > 0 ? parsed(text.slice(start, end)) : null;
    if (string === null) return 0;
    if (/^\s*:/.test(text.slice(end, end + 20))) {
      this.#key = string;
      // The messages of a conversation and the blocks of a reply are no rows.
      if (!this.#isLines && (string === "role" || string === "type")) this.#mayBeRow = false;
    } else if (/^(?:reasoning|think|thought)/i.test(this.#key)) {
      this.#hasThoughts = true;
    } else if (this.#key === "role") {
      this.#isAsked = /^(?:user|system|developer)$/.test(string);
    } else if (!this.#isAsked && !NO_ANSWER.test(this.#key) && (this.#depth === 0 || MAY_HOLD_MOVES.test(string))) {
      this.#strings.push(string);
      if (string.includes("\n") || string.includes("[[")) this.#countRow();
    }
    return end;
  }

  #afterList(opener: number): number {
    const { text } = this.#source;
    const { brackets } = this.#lists;
    const kind = NO_ANSWER.test(this.#key) ? null : brackets.kindAt(opener);
    if (!kind || isRow(this.#itemAt(opener + 1 + text.slice(opener + 1, opener + 200).search(/\S/)))) return 0;
    this.#countRow();
    const end = brackets.read(opener, kind);
    if (kind === "moves" && /answer|^moves$/i.test(this.#key)) this.#answer = { start: opener, end };
    return end;
  }

  #afterMove(start: number): number {
    const { text } = this.#source;
    const { brackets, blocks } = this.#lists;
    const end = endOfItem(text, start);
    const moves = end > 0 ? brackets.movesIn(start, end) : [];
    if (
      moves.length > 0 &&
      (this.#hasObjects || !(isRow(text.slice(start, end)) || WRAPPED.test(text.slice(start, end))))
    ) {
      this.#hasObjects = true;
      blocks.add("moves", "lines", moves, start, end);
      return end;
    }
    const item = text.slice(start, end || start + 200);
    const isMeant = (this.#depth === 0 || this.#hasObjects) && /"(?:from|to)[_a-zA-Z]*"\s*:/.test(item);
    if (moves.length === 0 && isMeant && (this.#hasObjects || !(isRow(item) || WRAPPED.test(item))))
      blocks.add(end ? "garbled" : "cut", "lines", [], start, start + item.length);
    return 0;
  }
}

/** Just after the quote that closes a string, or 0. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at > 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text[at - escapes - 1] === "\\") escapes++;
    if (escapes % 2 === 0) return at + 1;
  }
  return 0;
}

function parsed(literal: string): string | null {
  try {
    return JSON.parse(literal);
  } catch {
    return null;
  }
}
