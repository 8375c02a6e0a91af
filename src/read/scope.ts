// Which part of a text is its answer. Only the text's own marks decide that, never the moves or their notation.
import { InputError } from "../input/error.ts";
import { afterCloser, type Span } from "./source.ts";

export interface Scope {
  /** The last marked answer, or else the whole reply. */
  readonly spans: readonly Span[];
  readonly mark: Span | null;
  /** The text without its thoughts, and the thoughts. */
  readonly reply: readonly Span[];
  readonly thoughts: readonly Span[];
}

const MAX_MARKS = 10_000;

const THOUGHT_TAG = /<(\/?)(?:think|thinking|thought)>|\[(\/?)think\]/gi;
const ANSWER_TAG = /<(\/?)(?:answer|final_answer|solution)>/gi;
/** As in "between <answer> and </answer>", "the <answer> tags" and "`<answer>`". */
const TALK_OF_TAG = /^(?:(?:\.\.\.|…| and )?<\/\w+>)?(?: tags?\b| and <\/|`(?!`)[ .,])/;
const FINAL_ANSWER = "answer(?<=final answer)|最終(?:的な)?(?:解答|回答|答え)";
/** What follows those words: "is", a few words and a colon, or the end of a heading. */
const LEADS_ON = String.raw`[*_ ]{0,4}(?:is\b|は)[*_ ]{0,4}:?|[^\n.:]{0,30}:|(?=[*_ ]{0,4}[\r\n])`;
/** "Answer:" at the start of a line. Each of these opens with "answer" and looks behind, which is far quicker to search. */
const ANSWER_HEADING = "answer(?<=^[#*_> ]{0,8}answer)[*_]{0,2} ?:";
const ANSWER_WORDS = new RegExp(String.raw`\\boxed\{|(?:${FINAL_ANSWER})(?:${LEADS_ON})|${ANSWER_HEADING}`, "gim");
const PROMISE_OF_ANSWER = /\b(?:before|until|check|verify|confirm|review)\b[^.:\n]{0,40}$/i;

const NUMBER_ALONE = String.raw`\d+(?:\^.*)?[^\w,]*$`;
const COUNT_OF_MOVES = String.raw`(?:\d|seven|fifteen)\W*(?:moves|steps)\b|\d[手回步]`;
const POINTS_BACK = String.raw`\b(?:above|shown|minimum|all disks)\b|上記`;
/** Words that give only a count or a result, or that point back at the list, mark nothing. */
const NO_LIST = new RegExp(`^(?:${NUMBER_ALONE}|[^[]*(?:${COUNT_OF_MOVES}|${POINTS_BACK}))`, "i");

export function scopeOf(text: string): Scope {
  const { reply, thoughts } = splitThoughts(text);
  const mark = lastTagged(text, reply) ?? lastAnnounced(text, reply);
  return { spans: mark ? within(reply, mark) : reply, mark, reply, thoughts };
}

/** The scope of a stretch of a text, whose marks reach no further than it does. */
export function scopeIn(text: string, { start, end }: Span): Scope {
  const { spans, mark, reply, thoughts } = scopeOf(text.slice(start, end));
  const shifted = (span: Span): Span => ({ start: start + span.start, end: start + span.end });
  return {
    spans: spans.map(shifted),
    mark: mark && shifted(mark),
    reply: reply.map(shifted),
    thoughts: thoughts.map(shifted),
  };
}

/** The parts of some spans that lie in another. */
export function within(spans: readonly Span[], bounds: Span): Span[] {
  return spans
    .map(({ start, end }) => ({ start: Math.max(start, bounds.start), end: Math.min(end, bounds.end) }))
    .filter(({ start, end }) => start < end);
}

/** `hints` are searched for first, which is many times quicker than a pattern in a long list that has none of them. */
function matchesIn(text: string, spans: readonly Span[], pattern: RegExp, hints: readonly string[]): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (const { start, end } of hints.some((hint) => text.includes(hint)) ? spans : []) {
    const part = text.slice(0, end);
    pattern.lastIndex = start;
    for (let match = pattern.exec(part); match; match = pattern.exec(part)) {
      if (matches.push(match) > MAX_MARKS) throw new InputError({ code: "too-irregular" });
    }
  }
  return matches;
}

/** Some models' opening tag is part of the prompt, so that only the closing one shows. An open thought runs to the end. */
function splitThoughts(text: string): { reply: Span[]; thoughts: Span[] } {
  const reply: Span[] = [];
  const thoughts: Span[] = [];
  let start = 0;
  let isThinking = false;
  for (const match of matchesIn(text, [{ start, end: text.length }], THOUGHT_TAG, ["<", "K]", "k]"])) {
    const isClosing = Boolean(match[1] || match[2]);
    if (isClosing ? !isThinking && start > 0 : isThinking) continue;
    (isClosing ? thoughts : reply).push({ start, end: match.index });
    start = match.index + match[0].length;
    isThinking = !isClosing;
  }
  (isThinking ? thoughts : reply).push({ start, end: text.length });
  return { reply, thoughts };
}

function lastTagged(text: string, reply: readonly Span[]): Span | null {
  let last: { start: number; end: number } | null = null;
  for (const { 0: tag, 1: slash, index } of matchesIn(text, reply, ANSWER_TAG, ["<"])) {
    const start = index + tag.length;
    if (!slash && !TALK_OF_TAG.test(text.slice(start, start + 60))) last = { start, end: text.length };
    else if (slash && last?.end === text.length) last.end = index;
  }
  return last;
}

function lastAnnounced(text: string, reply: readonly Span[]): Span | null {
  for (const { 0: words, index } of matchesIn(text, reply, ANSWER_WORDS, ["\\", "wer", "WER", "最終"]).reverse()) {
    const start = index + words.length;
    const opening = /[\p{L}\d].*/u.exec(text.slice(start, start + 200).replace(/\\(?:boxed|text)/g, ""))?.[0] ?? "";
    if (NO_LIST.test(opening) || PROMISE_OF_ANSWER.test(text.slice(Math.max(0, index - 50), index))) continue;
    const boxEnd = words.startsWith("\\") ? afterCloser(text, start - 1) : 0;
    return { start, end: boxEnd > 0 ? boxEnd - 1 : text.length };
  }
  return null;
}
