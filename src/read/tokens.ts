// The one lexer: words, numbers, arrows and marks. Spaces, emphasis, quotes, colours and typesetting are dropped.
import { CUES, type Cue, UNSPACED_WORDS } from "./vocabulary.ts";

export interface Token {
  /** A figure is a time, a date, a fraction or the like, which is never a peg or a disk. */
  readonly kind: "word" | "number" | "figure" | "arrow" | "mark";
  /** In lower case and plain forms. Every arrow is `->` or `<-`, and an ellipsis is `...`. */
  readonly text: string;
  /** As it was written. */
  readonly raw: string;
  /** Offsets into the text that was lexed. */
  readonly start: number;
  readonly end: number;
  readonly cue: Cue | undefined;
}

const UNSPACED = String.raw`\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af`;
const KNOWN_UNSPACED = UNSPACED_WORDS.join("|");
/** Cheaper to compile than Unicode's own class of letters, which a fresh isolate would pay for. */
const LETTER = String.raw`[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff]`;

const DROPPED = [
  String.raw`\x1b\[[\d;]{0,20}[mMK]`,
  String.raw`\\(?:text[a-z]{0,2}|math[a-z]{2}|left|right(?!arrow)|q?quad|item|boxed|hline|(?:begin|end)\{\w+\*?\}(?:\{[clr| ]+\})?|[nrt](?![a-z])|[()[\]])`,
  "</[a-zA-Z]{1,12}>|<(?:b|i|p|li|[ou]l|t[dhr]|em|strong|code|pre)>|&nbsp;",
];
const ARROW = String.raw`[-=~─━]{1,9} ?(?:>+|[►▶]|&gt;)|[→⇒⟶⟹↦➔➜➝➞➡⮕]|&rarr;|\\(?:to|mapsto|(?:[lL]ong)?[rR]ightarrow)\b`;
const BACK_ARROW = String.raw`<[-=]{1,9}|[←⇐⟵]|\\leftarrow`;
const FIGURE = String.raw`\d+(?::\d\d+)+(?:[.,]\d{3,})?|\d{4}-\d\d-\d\d|\d+(?:/\d+)+|\d+\.(?!0+(?!\d))\d+|(?<!\d,)\d{1,3}(?:,\d{3})+(?!,?\d)`;
const NUMBER = String.raw`(?:(?<=[,>[(] ?|[a-zA-Z]{2} )-)?\d+(?:\.0+)?`;
/** A capital starts a new word, as in "fromA toC". */
const WORD = `(?:[aA]ux|[sS]pare|[tT]e?mp|[hH]elper)[1-7](?!\\d)|(?<=[a-z])[A-I](?=to\\b|to[A-Z])|(?:${LETTER}(?!(?<=[a-z])[A-Z]))*${LETTER}|${KNOWN_UNSPACED}|(?:(?!${KNOWN_UNSPACED})[${UNSPACED}]){1,20}`;
const MARK = String.raw`\.{3,9}|\. \. \.|[^\s*_\x60"'$\\\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]`;

const TOKEN = new RegExp(
  `${DROPPED.join("|")}|(${ARROW})|(${BACK_ARROW})|(${FIGURE})|(${NUMBER})|(${WORD})|(${MARK})`,
  "g",
);

const VARIANT = /[！-～‐-―−‘’“”、。]|\u20e3/g;
const FULL_WIDTH_OFFSET = 0xfee0;

function plainOf(variant: string): string {
  if (variant >= "！") return String.fromCharCode(variant.charCodeAt(0) - FULL_WIDTH_OFFSET);
  // A keycap numbers a step.
  if (variant === "\u20e3") return ".";
  if (variant >= "、") return variant === "、" ? "," : ".";
  return "‘’“”".includes(variant) ? '"' : "-";
}

export function tokensOf(line: string): Token[] {
  const plain = line.replace(VARIANT, plainOf);
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(plain); match; match = TOKEN.exec(plain)) {
    const raw = match[0];
    const start = match.index;
    if (match[5] && /^d$/i.test(raw) && /\d/.test(plain.charAt(start + 1)))
      tokens.push({ ...token("word", "d", raw, start), cue: "disk" });
    else if (match[5]) tokens.push(token("word", raw.toLowerCase(), raw, start));
    else if (match[4]) tokens.push(token("number", raw.length === 1 ? raw : String(Number(raw)), raw, start));
    else if (match[6]) tokens.push(token("mark", raw.length > 1 || "…⋮⋯".includes(raw) ? "..." : raw, raw, start));
    else if (match[3]) tokens.push(token("figure", raw, raw, start));
    else if (match[1] || match[2]) tokens.push(token("arrow", match[1] ? "->" : "<-", raw, start));
  }
  return tokens;
}

export function token(kind: Token["kind"], text: string, raw: string, start: number): Token {
  return { kind, text, raw, start, end: start + raw.length, cue: kind === "word" ? CUES.get(text) : undefined };
}

/** `AC` or `02`, as one token for each character. */
export function splitUp({ kind, raw, start }: Token): Token[] {
  return [...raw].map((character, index) => token(kind, character.toLowerCase(), character, start + index));
}

/** What tells one name from another, however it is spaced or decorated. */
export function keyOf(name: string): string {
  return tokensOf(name)
    .map(({ text }) => text)
    .join("");
}

/** Makes one word of each run of tokens that spells one of `keys`, and takes away any other meaning that it has. */
export function withNames(tokens: readonly Token[], keys: readonly string[]): Token[] {
  const merged: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens[at] as Token;
    let found = first;
    for (let last = at, text = first.text; keys.some((key) => key.startsWith(text)); text += tokens[last]?.text) {
      if (keys.includes(text)) {
        const kind = text === first.text && first.kind === "number" ? "number" : "word";
        found = { ...first, kind, text, end: (tokens[last] as Token).end, cue: undefined };
        at = last;
      }
      last++;
    }
    merged.push(found);
  }
  return merged;
}
