// Which part of a text is its answer. Only the text's own marks decide that, never the moves.
import { InputError } from "../input/error.ts";
import type { Span } from "./source.ts";

export interface Scope {
  /** The last marked answer, or else the whole text, without thoughts. */
  readonly spans: readonly Span[];
  readonly isMarked: boolean;
  /** The mark is a box or words, which may also announce only the number of moves. */
  readonly isInformal: boolean;
  /** The whole text without thoughts, and the thoughts. */
  readonly reply: readonly Span[];
  readonly thoughts: readonly Span[];
}

const MAX_THOUGHTS = 10_000;
const THOUGHT_TAG = /(?:<(?=\/?th\w+>)|\[(?=\/?think\]))(\/?)(?:think|thinking|thought)[>\]]/gi;
const ANSWER_TAG = /<(\/?)(?:answer|final_answer|solution)>/;
/** As in "between <answer> and </answer>", "the <answer> tags" and "`<answer>`". */
const TALK_OF_TAG = /^(?:(?:\.\.\.|…| and )?<\/\w+>)?(?: tags?\b| and <\/|`(?!`)[ .,])/;
/** "The final answer is 7" and "before the final answer" mark no list. */
const BOX = /\\boxed\{(?!\s*\d+\s*\})/;
const WORDS =
  /(?:final answer|最終(?:的な)?(?:解答|回答|答え))(?:[*_ ]{0,4}(?:is\b|は)[*_ ]{0,4}:?|[^\n.:：]{0,30}[:：]|(?=[*_ ]{0,4}[\r\n]))/;
const NO_MARK = /\b(?:before|until|check|verify|confirm|review)\b[^.:\n]{0,40}$/i;
const ONLY_COUNT = /^[^:\n\d]{0,12}\b\d+[^\w\n]*(?:moves?\b|\n|$)/;
const MARK = new RegExp(`${ANSWER_TAG.source}|${BOX.source}|${WORDS.source}`, "gi");

export function scopeOf(text: string): Scope {
  // A plain search is many times quicker than the patterns, and most long texts have nothing for them to find.
  const hasTag = text.includes("<") || text.includes("THINK]");
  const { reply, thoughts } = hasTag ? splitThoughts(text) : { reply: [{ start: 0, end: text.length }], thoughts: [] };
  const mark =
    hasTag || ["\\", "wer", "WER", "最終"].some((part) => text.includes(part)) ? lastMark(text, thoughts) : null;
  const spans = mark ? within(reply, mark) : reply;
  return { spans, isMarked: mark !== null, isInformal: mark?.isInformal ?? false, reply, thoughts };
}

/** The parts of some spans that lie in another. */
export function within(spans: readonly Span[], bounds: Span): Span[] {
  return spans
    .map(({ start, end }) => ({ start: Math.max(start, bounds.start), end: Math.min(end, bounds.end) }))
    .filter(({ start, end }) => start <= end);
}

/** Some models' opening tag is part of the prompt, so that only the closing one shows. An open thought runs to the end. */
function splitThoughts(text: string): { reply: Span[]; thoughts: Span[] } {
  const [reply, thoughts]: [Span[], Span[]] = [[], []];
  let [start, isThinking] = [0, false];
  for (const { 0: tag, 1: slash, index } of text.matchAll(THOUGHT_TAG)) {
    if (slash ? !isThinking && start > 0 : isThinking) continue;
    (slash ? thoughts : reply).push({ start, end: index });
    [start, isThinking] = [index + tag.length, !slash];
    if (thoughts.length > MAX_THOUGHTS)
      throw new InputError({ code: "too-irregular", things: "lists", max: MAX_THOUGHTS });
  }
  (isThinking ? thoughts : reply).push({ start, end: text.length });
  return { reply, thoughts };
}

function lastMark(text: string, thoughts: readonly Span[]): (Span & { readonly isInformal: boolean }) | null {
  let last: { start: number; end: number; kind: string } | null = null;
  let thought = 0;
  for (const { 0: mark, 1: slash, index } of text.matchAll(MARK)) {
    while ((thoughts[thought]?.end ?? text.length) <= index) thought++;
    if ((thoughts[thought]?.start ?? text.length) <= index) continue;
    const [start, kind] = [index + mark.length, mark.charAt(0)];
    const isInTags: boolean = last?.kind === "<" && last.end === text.length;
    const after = text.slice(start, start + 60);
    if (slash) {
      if (last && isInTags) last.end = index;
    } else if (kind === "<" ? !TALK_OF_TAG.test(after) : !isInTags && !ONLY_COUNT.test(after)) {
      if (kind === "<" || !NO_MARK.test(text.slice(Math.max(0, index - 50), index)))
        last = { start, end: text.length, kind };
    }
  }
  if (!last) return null;
  return {
    start: last.start,
    end: last.kind === "\\" ? endOfBox(text, last.start) : last.end,
    isInformal: last.kind !== "<",
  };
}

function endOfBox(text: string, start: number): number {
  const brace = /[{}]/g;
  brace.lastIndex = start;
  for (let depth = 1; brace.test(text); ) {
    depth += text[brace.lastIndex - 1] === "{" ? 1 : -1;
    if (depth === 0) return brace.lastIndex - 1;
  }
  return text.length;
}
