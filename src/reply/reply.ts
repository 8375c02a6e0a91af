// A body to the reply that is graded. JSON is parsed first, and must have one of the stated shapes.
import { InputError } from "../input/error.ts";
import { type Fields, isFields } from "../input/json.ts";
import { visibleSigns, withoutInvisible } from "../input/text.ts";
import { flawedJson, isPlainOutput, openingOf, opensAsEvents, opensAsObject, stringIn, valuesIn } from "./json-text.ts";
import { hasRole, isAnothers, type Message } from "./messages.ts";
import {
  isFooter,
  isMoveObject,
  isPlainAsWritten,
  isTuple,
  isWholeReply,
  NAMES_OF_ROWS,
  textOfMoves,
} from "./move-items.ts";
import { onlyNameIn, REPLY_NAMES } from "./names.ts";
import { messagesIn, messagesInList, saysCut } from "./responses.ts";
import { opensAsTableOfReplies } from "./table.ts";
import { type TranscriptAnswer, transcriptOf } from "./transcript.ts";

/** A stretch of a reply that holds a list of its own. Only tool calls make more than one. */
export interface Section extends Pick<TranscriptAnswer, "kind" | "isSubmitted"> {
  readonly start: number;
  readonly end: number;
  /** For a game: how many calls made a move. */
  readonly calls?: number;
  /** Where the reply's text shows the call that puts this section in doubt. */
  readonly unclearCall?: number;
}

export interface Reply {
  /** A report's lines and columns count in this. It has no invisible marks, so no reader needs to know of them. */
  readonly text: string;
  readonly sections: readonly Section[];
  /** What the assistant said before. It is never graded, but may put a failure in doubt. */
  readonly earlier: readonly string[];
  /** The objects that held it, which may name a puzzle. */
  readonly holders: readonly Fields[];
  /** Its response says that the model ran out of tokens. */
  readonly isCut: boolean;
}

/** JSON in a string in JSON is parsed again at each level, so the levels are few. */
const MAX_NESTING = 6;
const BLANK_LINE = "\n\n";

/** `templateOpening` is how a move begins in the declared template, which may itself be JSON with any names. */
export const replyInText = (text: string, templateOpening = ""): Reply => new ReplyReader(templateOpening).inText(text);

export const replyInJson = (value: unknown, templateOpening = ""): Reply =>
  new ReplyReader(templateOpening).inValue(value);

function plain(text: string): Reply {
  const section = { kind: "text", isSubmitted: false, start: 0, end: text.length } as const;
  return { text, sections: [section], earlier: [], holders: [], isCut: false };
}

const ofMoves = (moves: readonly unknown[]): Reply => plain(withoutInvisible(textOfMoves(moves)));

const severalRows = (): InputError => new InputError({ code: "several-rows" });

class ReplyReader {
  readonly #templateOpening: string;
  readonly #nesting: number;

  constructor(templateOpening: string, nesting = 0) {
    if (nesting > MAX_NESTING) throw flawedJson("shape");
    this.#templateOpening = visibleSigns(templateOpening).replace(/\s/g, "").replaceAll("'", '"');
    this.#nesting = nesting;
  }

  get #inner(): ReplyReader {
    return new ReplyReader(this.#templateOpening, this.#nesting + 1);
  }

  inText(written: string): Reply {
    const text = withoutInvisible(written);
    const opening = openingOf(text);
    if (opensAsTableOfReplies(opening)) throw severalRows();
    if (opensAsEvents(opening)) throw flawedJson("events");
    if (this.#isInTemplate(text, opening)) return plain(text);
    if (opensAsObject(opening)) return this.#inJsonText(text);
    const string = stringIn(text);
    return string === undefined ? plain(text) : this.#inner.inText(string);
  }

  inValue(value: unknown): Reply {
    if (typeof value === "string") return this.inText(value);
    if (Array.isArray(value)) return this.#inList(value);
    return isFields(value) ? this.#inObject(value) : plain("");
  }

  #isInTemplate(text: string, opening: string): boolean {
    if (!/^["{]/.test(this.#templateOpening)) return false;
    const tight = opening.replace(/^\[|\s/g, "").replaceAll("'", '"');
    return tight.startsWith(this.#templateOpening) && !/["']role["'] ?:/.test(text);
  }

  #inJsonText(text: string): Reply {
    let values: unknown[];
    try {
      values = valuesIn(text);
    } catch (error) {
      if (isPlainOutput(text)) return plain(text);
      throw error;
    }
    const items = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
    if (isMoveObject(items[0])) return isPlainAsWritten(items) ? plain(text) : this.#inList(items);
    if (values.length === 1) return this.inValue(values[0]);
    // Lines are one conversation only if someone else speaks too.
    if (values.every(hasRole) && values.some(isAnothers)) return this.#inList(values);
    throw severalRows();
  }

  #inObject(object: Fields): Reply {
    const messages = messagesIn(object);
    if (!messages && isMoveObject(object)) return ofMoves([object]);
    const reply = messages ? this.#inMessages(messages) : this.#inNamedMember(object);
    return { ...reply, holders: [object, ...reply.holders], isCut: reply.isCut || saysCut(object) };
  }

  #inNamedMember(object: Fields): Reply {
    const name = onlyNameIn(object, REPLY_NAMES);
    if (name === undefined) throw flawedJson("shape");
    return isAnothers(object) ? plain("") : this.#inner.inValue(object[name]);
  }

  #inList(items: readonly unknown[]): Reply {
    const [first] = items;
    const isMove = (item: unknown): boolean =>
      isMoveObject(item) || isTuple(item) || (typeof item === "string" && !isWholeReply(item));
    if (isTuple(items) && items.every((part) => String(part).length === 1)) return plain(JSON.stringify(items));
    if (items.every((item) => isMove(item) || (isFooter(item) && isMove(first)))) return ofMoves(items);
    const messages = messagesInList(items);
    if (messages) return this.#inMessages(messages);
    if (items.length === 1) return this.#inner.inValue(first);
    throw items.filter(mayBeReply).length > 1 || items.some(isWholeReply) ? severalRows() : flawedJson("shape");
  }

  #inMessages(messages: readonly Message[]): Reply {
    const { answers, earlier } = transcriptOf(messages);
    const [only] = answers;
    if (answers.length > 1 || (only && (only.kind !== "text" || only.unclearCall)))
      return { ...this.#joined(answers), earlier };
    const reply = this.#inner.inValue(only?.content);
    return { ...reply, earlier: [...earlier, ...reply.earlier] };
  }

  /** The answers one after another, and below them each call that puts one in doubt. */
  #joined(answers: readonly TranscriptAnswer[]): Reply {
    const replies = answers.map((answer, at) => this.#inAnswer(answer, at === answers.length - 1));
    const calls = [...new Set(answers.flatMap(({ unclearCall }) => unclearCall ?? []))];
    const pieces = [...replies.map(({ text }) => text), ...calls];
    const starts = [0];
    for (const { length } of pieces) starts.push((starts.at(-1) as number) + length + BLANK_LINE.length);
    const sections = answers.map(({ kind, isSubmitted, content, unclearCall }, at) => ({
      kind,
      isSubmitted,
      start: starts[at] as number,
      end: (starts[at] as number) + (pieces[at] as string).length,
      ...(kind === "game" && { calls: (content as unknown[]).length }),
      ...(unclearCall && { unclearCall: starts[replies.length + calls.indexOf(unclearCall)] }),
    }));
    return { ...plain(pieces.join(BLANK_LINE)), sections, holders: replies.at(-1)?.holders ?? [] };
  }

  /** Only the last answer is refused for its shape. An earlier one that cannot be read holds no list. */
  #inAnswer({ kind, content }: TranscriptAnswer, isLast: boolean): Reply {
    if (kind === "game") return ofMoves(content as unknown[]);
    try {
      const reply = this.#inner.inValue(content);
      if (reply.sections.length > 1 || reply.sections[0]?.unclearCall) throw flawedJson("shape");
      return reply;
    } catch (error) {
      if (isLast || !(error instanceof InputError)) throw error;
      return plain("");
    }
  }
}

function mayBeReply(item: unknown): boolean {
  return Array.isArray(item) || (isFields(item) && [...NAMES_OF_ROWS, "message"].some((name) => name in item));
}
