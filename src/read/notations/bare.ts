// Moves with no word or arrow between their pegs.
//
//   1 3        1,0,2        A-C        AC        move(a,c)        A C A B C B

import type { Pegs } from "../memo.ts";
import { splitUp, type Token } from "../tokens.ts";
import { SERIES } from "../vocabulary.ts";
import { isNumber, type Mention } from "./mentions.ts";

/** Two names with nothing to say that they are a move, except that the line holds nothing else. */
export function barePair(tokens: readonly Token[], mentions: readonly Mention[], pegs: Pegs): [number, number][] {
  const names = mentions.filter(({ at }) => !isNumber(tokens[at]));
  const [from, to] = (names.length > 0 ? names : mentions.slice(-2)).map(({ at }) => at);
  if (from === undefined || to === undefined || names.length > 2 || mentions.length > 4) return [];
  const gap = tokens.slice(from + 1, to).filter(({ cue }) => cue !== "peg");
  const isSet = names.length === 0 || areOneSet((tokens[from] as Token).text, (tokens[to] as Token).text, pegs);
  const isDashed = gap[0]?.text === "-" && (mentions.length === 2 || names.length > 0);
  const isClose =
    gap.length === 0 ||
    (gap.length === 1 &&
      (isDashed ||
        /^[,;&]$/.test(gap[0]?.text ?? "") ||
        (gap[0]?.text === "|" && (names.length > 0 || mentions.length > 2))));
  const isLast = tokens.slice(to + 1).every(({ kind, cue }) => kind === "mark" || kind === "number" || cue === "peg");
  return isSet && isLast && isClose ? [[from, to]] : [];
}

export const isPegLetter = (text: string, { count }: Pegs): boolean =>
  text.length === 1 && text >= "a" && text.charCodeAt(0) < 0x61 + count;

function areOneSet(one: string, other: string, pegs: Pegs): boolean {
  const isSure = (text: string): boolean => isPegLetter(text, pegs) || text.length > 1 || pegs.given.includes(text);
  return (isSure(one) && isSure(other)) || SERIES.some((names) => names.includes(one) && names.includes(other));
}

/** Sets apart peg letters that are run together, as in "3. AC", where the line has no other word but a step's. */
export function withLettersApart(tokens: Token[], pegs: Pegs): Token[] {
  const isRun = ({ kind, text, raw }: Token): boolean =>
    kind === "word" &&
    !/^(.)\1\1+$/.test(text) &&
    [...text].every((letter) => isPegLetter(letter, pegs)) &&
    (text.length < 3 || raw !== text || pegs.count === 3);
  const isOther = (token: Token): boolean =>
    token.kind === "word" && !isRun(token) && token.cue !== "step" && token.cue !== "verb";
  if (tokens.some(isOther) || !tokens.some((token) => token.text.length > 1 && isRun(token))) return tokens;
  return tokens.flatMap((token) => (isRun(token) ? splitUp(token) : [token]));
}

/** "A C A B C B" and "C hops over to A". The pegs in their order head a drawing instead. */
export function lettersInPairs(tokens: readonly Token[], mentions: readonly Mention[], pegs: Pegs): [number, number][] {
  const letters = mentions.map(({ at }) => (tokens[at] as Token).text);
  const isPartedByWord = ({ at, side }: Mention, index: number): boolean =>
    index % 2 === 1 &&
    side !== "to" &&
    tokens.slice((mentions[index - 1] as Mention).at + 1, at).some(({ kind, cue }) => kind === "word" && cue !== "peg");
  const isEven = letters.length % 2 === 0 && letters.every((letter) => isPegLetter(letter, pegs));
  if (
    !isEven ||
    ("abcdefghi".startsWith(letters.join("")) && mentions[1]?.side !== "to") ||
    mentions.some(isPartedByWord) ||
    tokens.some(({ kind, text }) => kind === "number" || text === ":")
  )
    return [];
  return mentions.flatMap(({ at }, index) => (index % 2 ? [[(mentions[index - 1] as Mention).at, at]] : []));
}
