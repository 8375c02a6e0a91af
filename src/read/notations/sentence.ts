// A move read from its own line alone, by the words that the vocabulary knows.
//
//   Move disk 1 from Peg 1 to Peg 3.     3. A → C     円盤1をAからCへ移動     Put disk 1 on C, taking it from A
//   A to C, A to B     from=A to=C     Move the small disk to C

import type { Pegs } from "../memo.ts";
import type { Columns, Written } from "../moves.ts";
import type { Token } from "../tokens.ts";
import { numberInWords, SOURCE_WORDS } from "../vocabulary.ts";
import { barePair, lettersInPairs } from "./bare.ts";
import { isNameLike, isNumber, labelsIn, type Mention, mentionsIn, pairsAmong } from "./mentions.ts";

/** A move, by the indexes of its tokens. `from` and `disk` are -1 if it names none. */
export interface Clause {
  readonly first: number;
  readonly last: number;
  readonly from: number;
  readonly to: number;
  readonly disk: number;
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
  const directed = pairsAmong(tokens, mentions);
  let pairs = directed.length > 0 ? directed : barePair(tokens, mentions, pegs);
  if (pairs.length === 0) pairs = lettersInPairs(tokens, mentions, pegs);
  if (pairs.length === 0) return withoutSource(tokens, labels, mentions);

  const clauses: Clause[] = [];
  let isWhole = true;
  let isOutline = false;
  for (const [from, to] of pairs) {
    const first = (clauses.at(-1)?.last ?? -1) + 1;
    const [near, last] = from < to ? [from, to] : [to, from];
    const lead = readLead(tokens, labels, first, near);
    if (restates(tokens, clauses.at(-1), from, to, lead.disk)) continue;
    const later = labels.indexOf("disk", near);
    const isBeneath = tokens.slice(last + 1, later).some(({ text }) => /^(?:on|onto|over|above)$/.test(text));
    const isTrailing =
      later < last + 5 &&
      (tokens[later + 1]?.kind !== "word" || tokens[later + 1]?.text === "を") &&
      pairs.length === 1 &&
      !isBeneath;
    const disk = lead.disk < 0 && (later < last || isTrailing) ? later : lead.disk;
    clauses.push({
      first,
      last: Math.max(last, disk, trailingNumber(tokens, last, pairs.length === 1)),
      from,
      to,
      disk,
    });
    isWhole &&= lead.isKnown && !(clauses.length > 1 && isInAside(tokens, first, near));
    isOutline ||= lead.isOutline || (disk < 0 && tokens.slice(near, last + 3).some(({ text }) => text === "枚"));
  }
  // A disk that trails one move would be taken to lead the next. A learnt shape can tell.
  const { last, disk } = clauses.at(-1) as Clause;
  if (clauses.length > 1 && clauses[0]?.disk === -1 && labels.lastIndexOf("disk") > last) return NOTHING;
  if (directed.length === 0 && !isWhole) return NOTHING;
  const isOfSeveral = disk < 0 && tokens.slice(last + 1, last + 5).some(({ cue }) => cue === "several");
  return { clauses, isWhole: isWhole && !isOfSeveral && isRemark(tokens, last + 1), isOutline };
}

/** "Move disk 1 to C". Such a line is as often a plan as a move, so it is never whole. */
function withoutSource(tokens: readonly Token[], labels: readonly unknown[], mentions: readonly Mention[]): Sentence {
  const [target] = mentions;
  const disk = labels.indexOf("disk");
  const lead = tokens.slice(0, target?.at);
  const isLinked = [...lead, tokens[lead.length + 1]].some(
    (token) => token?.kind === "arrow" || /^to|verb/.test(token?.cue ?? ""),
  );
  const hasSource = tokens.some(({ cue }) => cue?.startsWith("from"));
  if (target?.side !== "to" || disk < 0 || disk > target.at || hasSource || !isLinked) return NOTHING;
  // "Disk: 1 -> 3" may as well be two pegs.
  if (isNumber(tokens[target.at]) && tokens[target.at - 1]?.kind === "arrow") return NOTHING;
  if (tokens[target.at + 1]?.kind === "word" && !tokens[target.at + 1]?.cue) return NOTHING;
  const isOne = labels.lastIndexOf("disk", target.at) === disk && !lead.some(({ cue }) => cue === "rests");
  const each = mentions.flatMap(({ at, side }, index) => {
    const first = (mentions[index - 1]?.at ?? -1) + 1;
    const named = labels.indexOf("disk", first);
    return side === "to" && named >= 0 && named === labels.lastIndexOf("disk", at)
      ? [{ first, last: at, from: -1, to: at, disk: named }]
      : [];
  });
  // A second move is more often the reason for the first, but three are a list.
  const clauses = isOne ? each.slice(0, each.length < 3 ? 1 : undefined) : [];
  return { clauses, isWhole: false, isOutline: readLead(tokens, labels, 0, target.at).isOutline };
}

/** The index of the number in "A -> C (1)" or "A -> C: 1", or -1. */
function trailingNumber(tokens: readonly Token[], last: number, isOnlyMove: boolean): number {
  let at = last + 1;
  while (at < last + 4 && tokens[at]?.kind === "mark") at++;
  const closer = tokens[at + 1]?.text ?? "";
  return isNumber(tokens[at]) && ((at > last + 1 && /^[\])]$/.test(closer)) || (isOnlyMove && closer === "")) ? at : -1;
}

/** What stands before a move's first peg. */
function readLead(
  tokens: readonly Token[],
  labels: readonly unknown[],
  first: number,
  near: number,
): { disk: number; isKnown: boolean; isOutline: boolean } {
  const free: number[] = [];
  let [disk, isKnown, isSeveral, isOutline] = [-1, true, false, false];
  for (let at = first; at < near; at++) {
    const { kind, text, cue } = tokens[at] as Token;
    const aside = text === "(" && at > 0 ? closerOf(tokens, at, near) : -1;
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
  const hasSecondDisk = isNumber(tokens[disk]) && free.some((at) => at > disk && at < disk + 3);
  return {
    disk,
    isKnown: isKnown && !isSeveral && free.length <= 2,
    isOutline: (isSeveral && isOutline && !isPrompt) || hasSecondDisk,
  };
}

function isLeadWord(tokens: readonly Token[], at: number): boolean {
  const { text, cue } = tokens[at] as Token;
  if (cue) return cue !== "rests" && cue !== "via";
  // Any word may describe the disk, as in "move the red disk".
  const describesDisk =
    tokens.slice(at + 1, at + 4).some((next) => next.cue === "disk") &&
    tokens.slice(0, at).some((other) => other.cue === "verb");
  const isArticle = (text === "a" || text === "middle") && tokens[at + 1]?.cue === "disk";
  return (
    describesDisk || isArticle || text === "first" || (SOURCE_WORDS.includes(text) && tokens[at + 1]?.text !== ",")
  );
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
  const [near, last] = from < to ? [from < 0 ? to : from, to] : [to, from];
  const links = (link: number, name: number): boolean =>
    (tokens[link]?.kind === "arrow" || tokens[link]?.text === "to") &&
    isNameLike(tokens[name], pegs) &&
    isNumber(tokens[name]) === isNumber(tokens[near]);
  const isLabel = /^[:=[]$/.test(tokens[last + 3]?.text ?? "");
  return (
    (links(last + 1, last + 2) && !isLabel) ||
    (from >= 0 && links(near - 1, near - 2) && !labelsIn(tokens.slice(Math.max(0, near - 5), near)).at(-2))
  );
}

/** The move that a clause is, but for its place and wording. */
export function partsOf(
  tokens: readonly Token[],
  { first, last, from, to, disk }: Clause,
): Pick<Written, "from" | "to" | "disk" | "columns" | "mayCount"> {
  const clause = tokens.slice(first, last + 1);
  const labels = labelsIn(clause);
  const numbers = clause.flatMap((token, index) => {
    const at = first + index;
    const isFree = isNumber(token) && at !== from && at !== to && labels[index] !== "disk" && at !== disk;
    return isFree
      ? [{ value: Number(token.text), isStep: labels[index] === "step", isAfter: at > Math.max(from, to) }]
      : [];
  });
  const before = numbers.findLast(({ isStep, isAfter }) => !isStep && !isAfter);
  const label = numbers.find((number) => number.isStep || (!number.isAfter && number !== before));
  const after = numbers.find(({ isStep, isAfter }) => !isStep && isAfter);
  const columns: Columns = [label?.value ?? null, before?.value ?? null, after?.value ?? null];
  const named =
    disk >= 0 ? tokens[disk] : tokens[[labels.indexOf("disk") + first].find((at) => at >= first && at !== from) ?? -1];
  return {
    from: tokens[from] ?? null,
    to: tokens[to] as Token,
    disk: named ? (isNumber(named) ? Number(named.text) : numberInWords(named.text) || named.raw) : null,
    columns,
    mayCount: clause.some(
      (token, at) => isNumber(clause[at - 1]) && (token.cue === "disk" || /^[个枚]$/.test(token.text)),
    ),
  };
}
