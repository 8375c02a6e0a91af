// A move read from its own line alone, by the words that the vocabulary knows.
//
//   Move disk 1 from Peg 1 to Peg 3.     3. A → C     円盤1をAからCへ移動     Put disk 1 on C, taking it from A
//   A to C, A to B     from=A to=C
import type { Written } from "../run.ts";
import type { Token } from "../tokens.ts";
import { SOURCE_WORDS } from "../vocabulary.ts";
import { barePair, lettersInPairs } from "./bare.ts";
import { isNameLike, isNumber, labelsIn, mentionsIn, type Pegs, pairsAmong } from "./mentions.ts";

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

const NOTHING: Sentence = { clauses: [], isWhole: false, isOutline: false };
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
