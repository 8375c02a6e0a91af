// A row's text to its numbers, names and words. Punctuation and markup are no tokens.
import { SIZE_WORD } from "../naming.ts";
import type { Span } from "../source.ts";
import { CUES, type Cue, NAMES, roleOf } from "./words.ts";

export interface Token extends Span {
  /** In lower case. Every arrow is → or ←. */
  readonly word: string;
  /** A name is a letter, a size, or a word that is known as a peg's. */
  readonly kind: "number" | "name" | "word";
  readonly cue: Cue | undefined;
}

/** Chinese, Japanese and Korean put no spaces round their words, so the known ones are looked for. */
const UNSPACED = [...CUES.keys(), ...NAMES].filter((word) => word >= "\u3040").sort((a, b) => b.length - a.length);
const RIGHT_ARROW = String.raw`[-=─]{0,9}[>►]+|[→⇒➔➡⟶]|&rarr;|\\(?:to|[rR]ightarrow)\b`;
const LEFT_ARROW = String.raw`<[-=]+|[←⟵]|\\leftarrow\b`;
const MARKUP = String.raw`<\/?[a-zA-Z]{1,9} ?\/?>|\\(?:text|left|right|quad|item|hline|math)[a-z]{0,2}\b|^[\s>]+|\/?>$`;
const TIME = String.raw`(?<![\d-])\d{2,4}[-/:]\d\d[-/:]\d\d(?:[.,]\d+)?|\d\d?:\d\d\b`;
const SUFFIX = String.raw`(?<=\d)(?:st|nd|rd|th|\.0+)\b|\(s\)`;
const NUMBER = String.raw`(?:(?<=[\s,[(:])-)?\d+`;
/** In plain English a capital begins a word, so that PegA comes apart. Any other script is taken a word at a time. */
const WORD = String.raw`(?:NaN|[A-Z]?[a-z]{1,40}(?:'[a-z]{1,2}\b)?|[A-Z]{1,40})(?![a-zÀ-ɏ])|[^\0-@[-\x60{-¿×\u2000-\uffff]+`;
const TOKEN = new RegExp(
  `(${MARKUP}|${TIME}|${SUFFIX})|(${RIGHT_ARROW})|(${LEFT_ARROW})|${NUMBER}|${UNSPACED.join("|")}|[\u3040-\ud7af]|${WORD}`,
  "g",
);
const SIZE = new RegExp(`^(?:${SIZE_WORD.source})$`);
/** Two pegs in one word: two capitals anywhere, or two small letters or digits that are the whole row. */
const JOINED_CAPITALS = /^(?!II|ID)[A-I]{2}$/;
const JOINED_ROW = /^\W{0,4}(?:[a-i]{2}|[0-4]{2})\W{0,4}$/;

export const isSize = (word: string): boolean => SIZE.test(word);
export const isValue = (token: Token | undefined): boolean => token !== undefined && token.kind !== "word";

/** `givenNames` matches the names that the caller gave for the pegs, each of which is one token. */
export function tokensOf(text: string, givenNames: RegExp | null): Token[] {
  const tokens: Token[] = [];
  const rest = !givenNames
    ? text
    : text.replace(givenNames, (name: string, start: number) => {
        tokens.push({ ...tokenOf(name, start), kind: "name", cue: undefined });
        return " ".repeat(name.length);
      });
  const isJoinedRow = JOINED_ROW.test(text);
  for (let found = TOKEN.exec(rest); found; found = TOKEN.exec(rest)) addTokens(tokens, found, isJoinedRow);
  if (givenNames) tokens.sort((one, other) => one.start - other.start);
  return tokens.map((token, at) => (mayBeLabel(token) && asLabel(token, tokens.slice(at + 1, at + 4), text)) || token);
}

function addTokens(tokens: Token[], found: RegExpExecArray, isJoinedRow: boolean): void {
  const { 0: written, 1: markup, 2: right, 3: left, index: start } = found;
  if (markup) return;
  const isTwoPegs = written.length === 2 && (isJoinedRow || JOINED_CAPITALS.test(written));
  if (right || left) tokens.push(tokenOf(right ? "→" : "←", start, written.length));
  else if (isTwoPegs) tokens.push(tokenOf(written.charAt(0), start), tokenOf(written.charAt(1), start + 1));
  else tokens.push(tokenOf(written, start));
}

function tokenOf(written: string, start: number, length = written.length): Token {
  const word = written.toLowerCase();
  return { word, kind: kindOf(word), cue: CUES.get(word), start, end: start + length };
}

function kindOf(word: string): Token["kind"] {
  const last = word.charAt(word.length - 1);
  if (last >= "0" && last <= "9") return "number";
  const isLetter = word.length === 1 && word >= "a" && word <= "z";
  return isLetter || NAMES.has(word) || isSize(word) ? "name" : "word";
}

const mayBeLabel = ({ kind, word }: Token): boolean => kind === "name" && (word.length > 1 || "dpt".includes(word));

/** What labels a value is no value itself: the D of D2, "source" in "source peg A", and "Goal" in "Goal: A -> C". */
function asLabel(token: Token, following: readonly Token[], text: string): Token | null {
  const label = (cue: Cue | undefined): Token => ({ ...token, kind: "word", cue });
  const [value, next] = following.filter(({ cue }) => cue !== "peg" && cue !== "filler");
  if (!value || !isValue(value)) return null;
  if (/^[dpt]$/.test(token.word) && value.kind === "number" && value.start === token.end)
    return label(token.word === "d" ? "disk" : "peg");
  const role = roleOf(token.word);
  if (role < 0 || roleOf(value.word) >= 0 || /[,.)[(]/.test(text.slice(token.end, value.start))) return null;
  // In "de Origen a Destino", the "a" is a preposition.
  if (text.startsWith(" a ", token.end) && roleOf(next?.word ?? "") >= 0) return null;
  const goalCue = next?.word === "→" ? "all" : "to";
  return label((["from", token.cue, goalCue] as const)[role]);
}
