import type { Span } from "../source.ts";
import { isValue, type Token } from "./tokens.ts";
import type { Cue } from "./words.ts";

export interface Content {
  /** The offsets of tokens count in this. */
  readonly text: string;
  readonly tokens: readonly Token[];
  /** The pegs' stacks that the row shows, which are no part of its tokens. */
  readonly stacks: readonly (readonly number[])[];
}

export interface Row extends Span, Content {
  readonly kind: "prose" | "piece" | "comment";
  /** How many line ends stand before it, up to 2. */
  readonly lineEnds: number;
  /** A row also stands for those after it that differ only in its `blanks`. `end` is then the last one's. */
  count: number;
  end: number;
  blanks: readonly Span[];
}

export const has = ({ tokens }: Row, ...cues: Cue[]): boolean => tokens.some(({ cue }) => cues.includes(cue as Cue));
export const hasUnknownWords = ({ tokens }: Row): boolean =>
  tokens.some(({ kind, cue }) => kind === "word" && (!cue || cue === "via" || cue === "rests" || cue === "hedge"));

export const outlineOf = ({ tokens }: Content): string =>
  tokens
    .filter((token) => isValue(token) || token.cue !== "filler")
    .map((token) => (isValue(token) ? "#" : token.word))
    .join(" ");

const HEADING_OR_CODE = /:[\s*_]{0,4}$|^\*\*[^*]*\*\*$|print|return\b/;

/** A comment, a heading or source code. */
export const isHeadingOrCode = ({ kind, text }: Row): boolean => kind === "comment" || HEADING_OR_CODE.test(text);

/** No word stands among its values. */
export const isBare = ({ tokens }: Row): boolean => tokens.every(isValue);

/** Numbers in brackets that fall, as the disks on a peg do. */
export const isStack = ({ text, tokens }: Row): boolean =>
  /[,[(]/.test(text) && tokens.every(({ word }, at) => at === 0 || Number(word) < Number(tokens[at - 1]?.word));
