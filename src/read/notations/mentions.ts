// Which tokens of a line stand for pegs, and which of those its words join into a move.
import type { Pegs } from "../memo.ts";
import type { Token } from "../tokens.ts";
import { COLOURS, GOAL_WORDS, isKnownName, numberInWords, ROLES, SOURCE_WORDS, sideOfWord } from "../vocabulary.ts";

export const isNumber = (token: Token | undefined): boolean => token?.kind === "number";
const isSide = (token: Token | undefined): boolean => sideOfWord(token?.text ?? "") >= 0;
const isPadding = ({ kind, cue }: Token): boolean =>
  kind === "mark" || cue === "filler" || cue === "size" || cue === "peg";

/** Whether a token could name a peg, before anything is known of the list. */
export function isNameLike(token: Token | undefined, { given }: Pegs): boolean {
  return (
    isNumber(token) ||
    (token?.kind === "word" && token.cue !== "disk" && (isKnownName(token.text) || given.includes(token.text)))
  );
}

/** The index of the number that the disk word at `at` is about, or -1: "disk #2", "2nd disk", "2号盘". */
function numberOfDisk(tokens: readonly Token[], at: number): number {
  let next = at + 1;
  while (next < at + 4 && /^(?:[#[(:=.{-]|no|nr|number|id|size|d|编号)$/.test(tokens[next]?.text ?? "")) next++;
  if (isNumber(tokens[next])) return next;
  let before = at - 1;
  while (before > at - 3 && /^(?:st|nd|rd|th|の|番目|番|号|个|번째|번)$/.test(tokens[before]?.text ?? "")) before--;
  const isCount = tokens[before + 1]?.text === "个" && tokens[before - 1]?.text !== "第";
  return before < at - 1 && isNumber(tokens[before]) && !isCount ? before : -1;
}

/** Whether a word names a disk: "the small disk", "large to C", "disk C from". "The second largest" says too little. */
function isDiskName(tokens: readonly Token[], at: number): boolean {
  const { kind, text, cue } = tokens[at] as Token;
  if (tokens[at - 1]?.cue === "disk" && numberInWords(text) > 0) return tokens[at + 1]?.cue !== "peg";
  if (tokens[at + 1]?.cue === "disk" && COLOURS.includes(text)) return !isNumber(tokens[at + 2]);
  if (kind !== "word" || (text.length > 1 && cue !== "size" && text !== "middle")) return false;
  const [before, after, next] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
  if (text.length > 1) {
    if (/^(?:second|third|next|nd|rd|th|-)$/.test(before?.text ?? "")) return false;
    const leadsOn = (token: Token | undefined): boolean => token?.cue === "from" || token?.cue === "to";
    // A number that follows is the better name.
    if (after?.cue === "disk") return leadsOn(next) || !tokens.slice(at + 2, at + 5).some(isNumber);
    return cue === "size" && (leadsOn(after) || after?.kind === "arrow" || after?.text === ":");
  }
  if (before?.cue !== "verb" && before?.cue !== "disk")
    return (after?.text === ":" || (after?.kind === "arrow" && isSide(next))) && "sml".includes(text) && !before?.cue;
  // A letter is no peg where the pegs have sides or numbers.
  const target = tokens.slice(at + 2, at + 5).find((token) => !isPadding(token));
  const isUnlikePegs = isNumber(target) || isSide(target);
  return text <= "z" && (after?.text === "from" || (after?.text === "to" && isUnlikePegs));
}

/** The tokens that a word or a mark explains: a disk's number or name, or a step's as in "3.", "[3]", "Step 3" and "Move 3:". */
export function labelsIn(tokens: readonly Token[]): ("disk" | "step" | undefined)[] {
  const labels = new Array<"disk" | "step" | undefined>(tokens.length).fill(undefined);
  tokens.forEach(({ cue, kind }, at) => {
    if (cue === "disk" && numberOfDisk(tokens, at) >= 0) labels[numberOfDisk(tokens, at)] = "disk";
    if (isDiskName(tokens, at)) labels[at] = "disk";
    if (kind !== "number" || labels[at]) return;
    const before = tokens[tokens[at - 1]?.text === "#" ? at - 2 : at - 1];
    const after = tokens[at + 1];
    const isListed = at + 2 < tokens.length && /^[.)\]]$/.test(after?.text ?? "") && opensClause(tokens, at);
    const isCounted =
      (before?.cue === "step" && !(before.text >= "\u3040" && isNumber(tokens[at - 2]))) ||
      (after?.cue === "step" && after.text >= "\u3040");
    const isMoveNumber = before?.text === "move" && /^[:.)]$/.test(after?.text ?? "") && at + 3 < tokens.length;
    if (isListed || isCounted || isMoveNumber || (at === 1 && tokens[0]?.text === "#")) labels[at] = "step";
  });
  return labels;
}

function opensClause(tokens: readonly Token[], at: number): boolean {
  return at < 8 && tokens.slice(0, at).every(({ kind }) => kind === "mark" || kind === "figure");
}

export interface Mention {
  readonly at: number;
  readonly side: "from" | "to" | undefined;
}

/** Which end of a move the words round a name make it. */
function sideOf(tokens: readonly Token[], at: number): Mention["side"] {
  let next = at + 1;
  while (next < at + 4 && tokens[next] && isPadding(tokens[next] as Token)) next++;
  if (tokens[next]?.cue === "from-after" || tokens[next]?.text === "<-") return tokens[next]?.cue ? "from" : "to";
  if (tokens[next]?.cue === "to-after") return "to";
  for (let before = at - 1; before >= 0 && before > at - 7; before--) {
    const token = tokens[before] as Token;
    if (token.cue === "from" || token.text === "<-" || SOURCE_WORDS.includes(token.text)) {
      return isAfter(tokens, before, "to") && token.cue !== "from" ? "to" : "from";
    }
    if (token.cue === "to" || token.text === "->" || token.text === "on" || GOAL_WORDS.includes(token.text)) {
      return isAfter(tokens, before, "from") && token.kind === "word" && !token.cue ? "from" : "to";
    }
    if (!isPadding(token) && token.cue !== "from-after") break;
    if (token.cue === "from-after" || (token.text === ">" && before === at - 1 && tokens[before - 2]?.text !== "<")) {
      return "to";
    }
  }
  return undefined;
}

const isAfter = (tokens: readonly Token[], at: number, cue: "from" | "to"): boolean => tokens[at - 1]?.cue === cue;

/** The tokens that stand for pegs, as opposed to articles, labels and words that only introduce a name. */
export function mentionsIn(tokens: readonly Token[], labels: readonly unknown[], pegs: Pegs): Mention[] {
  const mentions: Mention[] = [];
  tokens.forEach((token, at) => {
    if (labels[at] || !(isNameLike(token, pegs) || isFramed(tokens, at))) return;
    const next = tokens[at + 1];
    const isArticle =
      token.text === "a" && next?.kind === "word" && /^(?:dis[ck]|ring|single|small|large)/.test(next.text);
    const isOrdinal =
      token.text.length > 1 &&
      (next?.cue === "disk" || next?.cue === "size" || next?.cue === "verb") &&
      !sideOf(tokens, at);
    if (!isArticle && !isOrdinal && !introducesName(tokens, at, pegs)) mentions.push({ at, side: sideOf(tokens, at) });
  });
  return mentions;
}

/** As "source" does in "from source A" and "target peg: 2", and "first" in "First, move". */
function introducesName(tokens: readonly Token[], at: number, pegs: Pegs): boolean {
  const { text } = tokens[at] as Token;
  if (text === "first") return tokens[at + 1]?.text === ",";
  if (!ROLES.some((words) => words.includes(text)) || pegs.given.includes(text)) return false;
  let next = at + 1;
  while (tokens[next]?.cue === "peg" || /^[:=(]$/.test(tokens[next]?.text ?? "")) next++;
  return isNameLike(tokens[next], pegs) && (tokens[next] as Token).text.length === 1 && !isNumber(tokens[next + 2]);
}

/** Any two words are names in "disk 1 from oak to elm". */
function isFramed(tokens: readonly Token[], at: number): boolean {
  const from = tokens[at - 1]?.text === "from" ? at : at - 2;
  const isWord = (token: Token | undefined): boolean => token?.kind === "word" && !token.cue;
  return (
    tokens[from - 1]?.text === "from" &&
    tokens[from + 1]?.text === "to" &&
    isWord(tokens[from]) &&
    isWord(tokens[from + 2]) &&
    tokens[from + 3]?.kind !== "word" &&
    !isNumber(tokens[from + 3]) &&
    (tokens[from - 2]?.cue === "disk" || tokens[from - 3]?.cue === "disk")
  );
}

/** The pairs of mentions that words or an arrow join into a move, as [source, target]. */
export function pairsAmong(tokens: readonly Token[], mentions: readonly Mention[]): [number, number][] {
  const pairs: [number, number][] = [];
  for (let index = 1; index < mentions.length; index++) {
    const [one, other] = [mentions[index - 1] as Mention, mentions[index] as Mention];
    if (isNumber(tokens[one.at]) !== isNumber(tokens[other.at]) && one.side !== "from") continue;
    const between = tokens.slice(one.at + 1, other.at);
    const isTight = between.every((token) => token.text !== "on" && (token.kind !== "word" || isLink(token)));
    const isAfterArrow = one.side === "to" && between.some(({ kind, cue }) => kind === "arrow" || cue === "to");
    const isForward = other.side === "to" && (one.side === "from" || (isTight && (!one.side || isAfterArrow)));
    const isBackward = one.side === "to" && other.side === "from" && !startsPair(mentions, index);
    if (between.length > 10 || !(isForward || isBackward)) continue;
    pairs.push(isForward ? [one.at, other.at] : [other.at, one.at]);
    index++;
  }
  return pairs;
}

const isLink = ({ cue, text }: Token): boolean =>
  (cue !== undefined && cue !== "several" && (cue !== "rests" || text === "is")) || GOAL_WORDS.includes(text);
const startsPair = (mentions: readonly Mention[], index: number): boolean =>
  mentions[index + 1]?.side === "to" && mentions[index + 2]?.side !== "from";
