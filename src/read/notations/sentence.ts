// A move read from its own line alone, by the words that the vocabulary knows.
//
//   Move disk 1 from Peg 1 to Peg 3.     3. A → C     円盤1をAからCへ移動     Put disk 1 on C, taking it from A
//   1 3     1,0,2     AC     move(a,c)     A to C, A to B     from=A to=C
import type { Written } from "../run.ts";
import { splitUp, type Token } from "../tokens.ts";
import { isKnownName, ROLES, SERIES } from "../vocabulary.ts";

/** A move, by the indexes of its tokens. `disk` is -1 if it names none. */
export interface Clause {
  readonly first: number;
  readonly last: number;
  readonly from: number;
  readonly to: number;
  readonly disk: number;
  readonly isBare: boolean;
}

export interface Sentence {
  readonly clauses: readonly Clause[];
  /** Every word before and between the moves is known, and only a remark follows them. */
  readonly isWhole: boolean;
  /** It moves several disks at once. */
  readonly isOutline: boolean;
}

/** What the reader is told of the pegs. */
export interface Pegs {
  readonly count: number;
  /** The keys of the names that the user gave. */
  readonly given: readonly string[];
}

const NOTHING: Sentence = { clauses: [], isWhole: false, isOutline: false };
const [SOURCE_WORDS = [], , GOAL_WORDS = []] = ROLES;

export const isNumber = (token: Token | undefined): boolean => token?.kind === "number";
const isPadding = ({ kind, cue }: Token): boolean => kind === "mark" || cue === "filler" || cue === "peg";

/** Whether a token could name a peg, before anything is known of the list. */
export function isNameLike(token: Token | undefined, { given }: Pegs): boolean {
  return isNumber(token) || (token?.kind === "word" && (isKnownName(token.text) || given.includes(token.text)));
}

/** The index of the number that the disk word at `at` is about, or -1: "disk #2", "2nd disk", "2号盘". */
function numberOfDisk(tokens: readonly Token[], at: number): number {
  let next = at + 1;
  while (next < at + 4 && /^(?:[#[(:=.{-]|no|nr|number|id|size|d|编号)$/.test(tokens[next]?.text ?? "")) next++;
  if (isNumber(tokens[next])) return next;
  let before = at - 1;
  while (before > at - 3 && /^(?:st|nd|rd|th|の|番目|番|号|个|번째|번)$/.test(tokens[before]?.text ?? "")) before--;
  return before < at - 1 && isNumber(tokens[before]) ? before : -1;
}

/** The numbers that a word or a mark explains: a disk's, or a step's as in "3.", "[3]", "Step 3" and "Move 3:". */
export function labelsIn(tokens: readonly Token[]): ("disk" | "step" | undefined)[] {
  const labels = new Array<"disk" | "step" | undefined>(tokens.length).fill(undefined);
  tokens.forEach(({ cue, kind }, at) => {
    if (cue === "disk" && numberOfDisk(tokens, at) >= 0) labels[numberOfDisk(tokens, at)] = "disk";
    if (kind !== "number" || labels[at]) return;
    const before = tokens[tokens[at - 1]?.text === "#" ? at - 2 : at - 1];
    const after = tokens[at + 1];
    const isListed = at + 2 < tokens.length && /^[.)\]]$/.test(after?.text ?? "") && opensClause(tokens, at);
    const isCounted = before?.cue === "step" || (after?.cue === "step" && after.text >= "\u3040");
    const isMoveNumber = before?.text === "move" && /^[:.)]$/.test(after?.text ?? "") && at + 3 < tokens.length;
    if (isListed || isCounted || isMoveNumber || (at === 1 && tokens[0]?.text === "#")) labels[at] = "step";
  });
  return labels;
}

function opensClause(tokens: readonly Token[], at: number): boolean {
  return at < 8 && tokens.slice(0, at).every(({ kind }) => kind === "mark" || kind === "figure");
}

interface Mention {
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
    const isOrdinal = token.text.length > 1 && (next?.cue === "disk" || next?.cue === "verb") && !sideOf(tokens, at);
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
  (cue !== undefined && cue !== "rests" && cue !== "several") || GOAL_WORDS.includes(text);
const startsPair = (mentions: readonly Mention[], index: number): boolean =>
  mentions[index + 1]?.side === "to" && mentions[index + 2]?.side !== "from";

/** Two names with nothing to say that they are a move, except that the line holds nothing else. */
function barePair(tokens: readonly Token[], mentions: readonly Mention[], pegs: Pegs): [number, number][] {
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

const isPegLetter = (text: string, { count }: Pegs): boolean =>
  text.length === 1 && text >= "a" && text.charCodeAt(0) < 0x61 + count;

function areOneSet(one: string, other: string, pegs: Pegs): boolean {
  const isSure = (text: string): boolean => isPegLetter(text, pegs) || text.length > 1 || pegs.given.includes(text);
  return (isSure(one) && isSure(other)) || SERIES.some((names) => names.includes(one) && names.includes(other));
}

/** Sets apart peg letters that are run together, as in "3. AC", where the line has no other word but a step's. */
export function withLettersApart(tokens: Token[], pegs: Pegs): Token[] {
  const isRun = ({ kind, text, raw }: Token): boolean =>
    kind === "word" &&
    [...text].every((letter) => isPegLetter(letter, pegs)) &&
    (text.length < 3 || raw !== text || pegs.count === 3);
  const isOther = (token: Token): boolean =>
    token.kind === "word" && !isRun(token) && token.cue !== "step" && token.cue !== "verb";
  if (tokens.some(isOther) || !tokens.some((token) => token.text.length > 1 && isRun(token))) return tokens;
  return tokens.flatMap((token) => (isRun(token) ? splitUp(token) : [token]));
}

/** "A C A B C B". The pegs in their order head a drawing instead. */
function lettersInPairs(tokens: readonly Token[], mentions: readonly Mention[], pegs: Pegs): [number, number][] {
  const letters = mentions.map(({ at }) => (tokens[at] as Token).text);
  const isEven = letters.length % 2 === 0 && letters.every((letter) => isPegLetter(letter, pegs));
  if (
    !isEven ||
    "abcdefghi".startsWith(letters.join("")) ||
    tokens.some(({ kind, text }) => kind === "number" || text === ":")
  )
    return [];
  return mentions.flatMap(({ at }, index) => (index % 2 ? [[(mentions[index - 1] as Mention).at, at]] : []));
}

export function readSentence(tokens: readonly Token[], pegs: Pegs): Sentence {
  const labels = labelsIn(tokens);
  const mentions = mentionsIn(tokens, labels, pegs);
  if (mentions.length < 2) return NOTHING;
  const directed = pairsAmong(tokens, mentions);
  let pairs = directed.length > 0 ? directed : barePair(tokens, mentions, pegs);
  if (pairs.length === 0) pairs = lettersInPairs(tokens, mentions, pegs);

  const clauses: Clause[] = [];
  let isWhole = true;
  let isOutline = false;
  for (const [from, to] of pairs) {
    const first = (clauses.at(-1)?.last ?? -1) + 1;
    const [near, last] = from < to ? [from, to] : [to, from];
    const lead = readLead(tokens, labels, first, near);
    if (restates(tokens, clauses.at(-1), from, to, lead.disk)) continue;
    const between = labels.indexOf("disk", near);
    const isTrailing =
      between < last || (between < last + 5 && tokens[between + 1]?.kind !== "word" && pairs.length === 1);
    const disk = !lead.isBare && lead.disk >= 0 ? lead.disk : between >= 0 && isTrailing ? between : lead.disk;
    clauses.push({ first, last, from, to, disk, isBare: lead.isBare && disk === lead.disk });
    isWhole &&= lead.isKnown && !(clauses.length > 1 && isInAside(tokens, first, near));
    isOutline ||= lead.isOutline || (disk < 0 && tokens.slice(near, last + 3).some(({ text }) => text === "枚"));
  }
  // A disk that trails one move would be taken to lead the next. A learnt shape can tell.
  if (clauses.length > 1 && clauses[0]?.disk === -1 && labels.lastIndexOf("disk") > (clauses.at(-1)?.last ?? 0))
    return NOTHING;
  const last = clauses.at(-1)?.last;
  if (last === undefined || (directed.length === 0 && !isWhole)) return NOTHING;
  return { clauses, isWhole: isWhole && isRemark(tokens, last + 1), isOutline };
}

/** What stands before a move's first peg. */
function readLead(
  tokens: readonly Token[],
  labels: readonly unknown[],
  first: number,
  near: number,
): { disk: number; isBare: boolean; isKnown: boolean; isOutline: boolean } {
  const free: number[] = [];
  let [disk, isKnown, isSeveral, isOutline] = [-1, true, false, false];
  for (let at = first; at < near; at++) {
    const { kind, text, cue } = tokens[at] as Token;
    const aside = text === "(" && at > 0 && tokens[at - 1]?.cue !== "disk" ? closerOf(tokens, at, near) : -1;
    if (aside > at + 1 && !labels.slice(at, aside).includes("disk")) at = aside;
    else if (labels[at] === "disk") [disk, isKnown, isSeveral] = [at, isKnown && disk < 0, false];
    else if (kind === "number" && !labels[at]) free.push(at);
    else if (cue === "several" || (cue === "peg" && tokens[at + 1]?.cue === "from")) isSeveral = true;
    else if (cue === "disk") isSeveral = false;
    else if (kind === "word") isKnown &&= isLeadWord(tokens, at);
    // "Disks: A -> C" is a prompt and a move, and "Move 3 disks: A -> C" is a plan.
    isOutline ||= cue === "verb" || cue === "from" || kind === "number";
  }
  const isPrompt =
    /^[:?>-]$/.test(tokens[near - 1]?.text ?? "") && !tokens.slice(first, near).some(({ cue }) => cue === "verb");
  const hasSecondDisk = disk >= 0 && free.some((at) => at > disk && at < disk + 3);
  const bare = free.at(-1) ?? -1;
  const isBare = disk < 0 && bare >= 0;
  return {
    disk: isBare ? bare : disk,
    isBare,
    isKnown: isKnown && !isSeveral && free.length <= 2,
    isOutline: (isSeveral && isOutline && !isPrompt) || hasSecondDisk,
  };
}

function isLeadWord(tokens: readonly Token[], at: number): boolean {
  const { text, cue } = tokens[at] as Token;
  if (cue) return cue !== "rests" && cue !== "via";
  const isArticle = (text === "a" || text === "middle") && tokens[at + 1]?.cue === "disk";
  return isArticle || text === "first" || (SOURCE_WORDS.includes(text) && tokens[at + 1]?.text !== ",");
}

function closerOf(tokens: readonly Token[], opener: number, before: number): number {
  let at = opener;
  while (at < before && at < opener + 16 && tokens[at]?.text !== ")") at++;
  return tokens[at]?.text === ")" ? at : -1;
}

/** In brackets that the move before it is not in. */
function isInAside(tokens: readonly Token[], first: number, near: number): boolean {
  const marks = tokens.slice(first, near).map(({ text }) => text);
  return marks.includes("(") && !marks.includes(")");
}

/** "A → B (0 → 1)" is one move, said twice. */
function restates(
  tokens: readonly Token[],
  before: Clause | undefined,
  from: number,
  to: number,
  disk: number,
): boolean {
  if (!before || disk >= 0 || !isInAside(tokens, before.last + 1, Math.min(from, to))) return false;
  const isSame = (one: number, other: number): boolean => tokens[one]?.text === tokens[other]?.text;
  return (
    isNumber(tokens[from]) !== isNumber(tokens[before.from]) || (isSame(from, before.from) && isSame(to, before.to))
  );
}

/** Whether what follows the last move is set apart from it. A further arrow to a name makes a chain instead. */
export function isRemark(tokens: readonly Token[], start: number): boolean {
  let at = start;
  while (tokens[at]?.cue && tokens[at]?.cue !== "via" && tokens[at]?.cue !== "rests") at++;
  return tokens[at]?.kind !== "word" || tokens[at]?.cue === "via";
}

/** Whether an arrow or a "to" leads from the move on to a third name, or into the move from one. */
export function isChained(tokens: readonly Token[], { from, to }: Clause, pegs: Pegs): boolean {
  const [near, last] = from < to ? [from, to] : [to, from];
  const links = (link: number, name: number): boolean =>
    (tokens[link]?.kind === "arrow" || tokens[link]?.text === "to") &&
    isNameLike(tokens[name], pegs) &&
    isNumber(tokens[name]) === isNumber(tokens[near]);
  const isLabel = /^[:=[]$/.test(tokens[last + 3]?.text ?? "");
  return (
    (links(last + 1, last + 2) && !isLabel) ||
    (links(near - 1, near - 2) && !labelsIn(tokens.slice(Math.max(0, near - 5), near)).at(-2))
  );
}

/** `start` and `end` are what is quoted for it. */
export function writtenAs(line: string, tokens: readonly Token[], clause: Clause, start: number, end: number): Written {
  const disk = tokens[clause.disk];
  return {
    from: tokens[clause.from] as Token,
    to: tokens[clause.to] as Token,
    disk: disk ? Number(disk.text) : null,
    isBare: clause.isBare,
    diskAt: disk && /^\d+$/.test(line.slice(disk.start, disk.end)) ? disk : null,
    start,
    end,
  };
}
