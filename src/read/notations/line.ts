// One line, read by each notation in turn.
import type { Pegs } from "../memo.ts";
import { OUR_WORDING, type Written } from "../moves.ts";
import { withoutComment } from "../source.ts";
import { splitUp, type Token, tokensOf, withNames } from "../tokens.ts";
import { withLettersApart } from "./bare.ts";
import { type Stack, stacksIn } from "./boards.ts";
import { readObject } from "./fields.ts";
import { isNameLike, isNumber, labelsIn, mentionsIn, pairsAmong } from "./mentions.ts";
import { readActions } from "./pddl.ts";
import { type Clause, isChained, isRemark, partsOf, readSentence } from "./sentence.ts";
import { clausesLike, isOnlyNumbers, type Shape, shapeOf, shapeWith } from "./shape.ts";
import { type Header, readHeader } from "./table.ts";

export interface Line {
  /** A mention has moves too, but inside other words, so its neighbours decide. An outline moves several disks. Source code, a sum and what a peg holds are inert. */
  readonly kind: "blank" | "moves" | "mention" | "outline" | "ellipsis" | "inert" | "prose";
  readonly text: string;
  /** Without its comment and its board. */
  readonly tokens: readonly Token[];
  readonly moves: readonly Written[];
  readonly shape: Shape | undefined;
  /** A board, or the one stack that the line may be. */
  readonly stacks: readonly Stack[];
  readonly board: "ignored" | "read" | undefined;
  /** The columns of the table that it heads. */
  readonly header: Header | null;
  /** All of it is a comment, or a Markdown heading. */
  readonly isComment: boolean;
  /** It ends in an ellipsis. */
  readonly trails: boolean;
}

/** What the reader knows when it meets a line. */
export interface Knowledge {
  readonly pegs: Pegs;
  shapes: readonly Shape[];
  /** The list writes a move as two digits with nothing between them. */
  hasDigitPairs: boolean;
  /** Once there are moves, boards only illustrate them. */
  hasMoves: boolean;
}

const fixedShape = (name: string): Shape => shapeWith([name], { from: 0, to: 0, disk: -1, isNumeric: false });
const OBJECT = fixedShape("an object");
const ACTION = fixedShape("an action");
/** A program's source names sources and targets too. */
const CODE =
  /^\s*(?:def|function|return|yield)\s|(?:\.(?:append|push|add|log)|\bprint\w*)\(|[([]\s*[nk]\s*[,-]\s*\w+\s*,/;
const SUM = /\d\)?(?:\^|\*\*\d|[²³⁴⁵ⁿ])|\d ?[-+×*] ?\d+\)? ?=(?!>)|= ?\d+ [-+] \d/;
const FIELDS = /^(?:\s*\w{1,20} ?[=:] ?\w{1,20}(?: ?[,;|]|\b)){3,9}\s*$/;
const TRACE = /^\[\[.*\] ?\(\d ?-> ?\d\)\s*$/;
const STRUCK_OUT = /^[^a-z~]{0,12}~~[^~]+~~/i;
const BOLD = /^[^a-z]{0,12}\*\*[^*]+\*\*[^a-z]*$/i;

export function readLine(text: string, knowledge: Knowledge): Line {
  const { pegs } = knowledge;
  const isObject = /^\s*[{｛]/.test(text) && /[}｝],?\s*$/.test(text);
  const code = isObject ? text : withoutComment(text);
  const isComment = (code !== text && code.trim() === "") || STRUCK_OUT.test(text);
  const lexed = tokensOf(isComment ? text : code);
  const all = pegs.given.length > 0 ? withNames(lexed, pegs.given) : lexed;
  const stacks = /[[({:=［（｛：]/.test(text) && (all.length < 6 || all.some(isNumber)) ? stacksIn(all) : [];
  const rest = withoutBoards(all, stacks);
  const isDigitPair = knowledge.hasDigitPairs && isPairOfDigits(rest, pegs);
  const tokens = isDigitPair ? splitUp(rest[0] as Token) : withLettersApart(rest, pegs);

  const line = (kind: Line["kind"], moves: readonly Written[] = [], shape?: Shape): Line => {
    const isIgnored = moves.length > 0 || knowledge.hasMoves;
    const hasLargeDisk = stacks.some(({ disks }) => disks.some((disk) => disk >= 100));
    return {
      kind: kind === "moves" && isComment ? "mention" : kind,
      text,
      tokens,
      moves,
      shape,
      stacks,
      board: isIgnored ? (stacks.length > 1 ? "ignored" : undefined) : hasLargeDisk ? "read" : undefined,
      header: kind === "moves" && !/[,;|\t]/.test(text) && moves[0]?.to.text !== "to" ? null : readHeader(text),
      isComment,
      trails: tokens.at(-1)?.text === "...",
    };
  };
  const worded = (kind: Line["kind"], clauses: readonly Clause[], shape: Shape): Line => {
    // A heading may stand over the same move in plain type.
    const wording =
      stacks.length > 1 && TRACE.test(text)
        ? OUR_WORDING
        : (BOLD.test(text) || isComment || text.trimEnd().endsWith(":") ? "heading " : "") + shape.wording;
    return line(kind, movesAt(text, tokens, clauses, wording), shape);
  };
  if (all.length === 0) return line("blank");
  if (CODE.test(code)) return line("inert");
  if (!isComment && opensWithEllipsis(tokens)) return line("ellipsis");
  if (isStateOfPeg(tokens) || isRowOfPegs(tokens, pegs)) return line("inert");

  const object = isObject || FIELDS.test(text) ? readObject(text, pegs) : undefined;
  if (object) return line("moves", [object], OBJECT);
  if (object === null && isObject) return line("prose");
  const actions = /\bd(?:is[ck])?[-_]?\d/i.test(code) ? readActions(code) : [];
  const [action, another] = actions;
  if (action) return line("moves", another ? actions : [{ ...action, start: 0, end: text.length }], ACTION);

  const { clauses, isWhole, isOutline } = readSentence(tokens, pegs);
  if (isOutline) return line("outline");
  const last = clauses.at(-1);
  const isSound =
    last && !clauses.some((clause) => isChained(tokens, clause, pegs)) && !endsInHalfMove(tokens, clauses, pegs);
  const own = isSound && isWhole ? shapeOf(tokens, last) : undefined;
  if (
    (!own || isOnlyNumbers(own)) &&
    SUM.test(code) &&
    !tokens.some(({ kind, cue }) => kind === "arrow" || cue === "to")
  )
    return line("inert");
  // Only the other rows show which of some bare numbers are the pegs.
  for (const shape of own && !isOnlyNumbers(own) ? [] : knowledge.shapes) {
    const held = clausesLike(shape, tokens, ({ text }) => shape.names?.has(text) ?? false);
    if (held.length === 0 || (own && shape.parts.length !== tokens.length) || !isAllOf(tokens, held, pegs)) continue;
    return worded(isCovered(tokens, held) ? "moves" : "mention", held, shape);
  }
  if (own) return worded("moves", clauses, own);
  return isSound ? line("mention", movesAt(text, tokens, clauses, "prose")) : line("prose");
}

/** "Peg 1: [L, M]", whatever the disks are called. */
function isStateOfPeg(tokens: readonly Token[]): boolean {
  const first = tokens.findIndex(({ kind }) => kind !== "mark");
  const isLinked = tokens.some(({ kind, cue }) => kind === "arrow" || cue === "to" || cue === "to-after");
  return tokens[first]?.cue === "peg" && /^[:=]$/.test(tokens[first + 2]?.text ?? "") && !isLinked;
}

/** "A  B  C", over or under a drawing. */
function isRowOfPegs(tokens: readonly Token[], { count }: Pegs): boolean {
  return (
    tokens.length === count &&
    tokens.every(({ text }, at) => text === "abcdefghi"[at]) &&
    tokens[0]?.end !== tokens[1]?.start
  );
}

function withoutBoards(tokens: Token[], stacks: readonly Stack[]): Token[] {
  if (stacks.length < 2) return tokens;
  const rest = tokens.slice((stacks.at(-1) as Stack).last + 1);
  return tokens.slice(0, stacks[0]?.first).concat(withoutBoards(rest, stacksIn(rest)));
}

export function isPairOfDigits(tokens: readonly Token[], { count }: Pegs): boolean {
  const raw = tokens.length === 1 ? (tokens[0]?.raw ?? "") : "";
  return /^\d\d$/.test(raw) && [...raw].every((digit) => Number(digit) <= count);
}

function opensWithEllipsis(tokens: readonly Token[]): boolean {
  const at = tokens.findIndex(({ text }) => text === "...");
  const isLabel = ({ kind, cue }: Token): boolean => kind === "mark" || kind === "number" || cue === "step";
  return at >= 0 && at < 4 && tokens.slice(0, at).every(isLabel) && tokens.slice(0, at).filter(isNumber).length < 2;
}

/** A line's only move is quoted as the whole line. */
export function movesAt(
  text: string,
  tokens: readonly Token[],
  clauses: readonly Clause[],
  wording: string,
): Written[] {
  return clauses.map((clause) => {
    if (clauses.length === 1)
      return {
        ...withRemark(partsOf(tokens, clause), text.slice(tokens[clause.last]?.end)),
        wording,
        start: 0,
        end: text.length,
      };
    let { first } = clause;
    while (/^[,;.|]$/.test(tokens[first]?.text ?? "")) first++;
    return {
      ...partsOf(tokens, clause),
      wording,
      start: (tokens[first] as Token).start,
      end: (tokens[clause.last] as Token).end,
    };
  });
}

/** The only number in a remark or a comment may be the disk, as in "A -> C (size 1)". */
function withRemark<Move extends Pick<Written, "columns">>(move: Move, remark: string): Move {
  const only = /^\D*(\d\d?)\D*$/.exec(remark)?.[1];
  const [label, before, after] = move.columns;
  return only ? { ...move, columns: [label, before, after, Number(only)] } : move;
}

/** The stretches of tokens before, between and after the clauses. */
function gapsAround(tokens: readonly Token[], clauses: readonly Clause[]): Token[][] {
  return [...clauses, undefined].map((clause, index) =>
    tokens.slice((clauses[index - 1]?.last ?? -1) + 1, clause?.first),
  );
}

/** Whether a remark goes on to part of another move, as in ", and then disk 2 to B". */
function endsInHalfMove(tokens: readonly Token[], clauses: readonly Clause[], pegs: Pegs): boolean {
  const { last, to } = clauses.at(-1) as Clause;
  const aside = tokens.findIndex(({ text }, at) => at > last && text === "(");
  const remark = tokens.slice(last + 1, aside < 0 ? undefined : aside);
  return remark.some((link, at) => {
    const name = remark[remark[at + 1]?.cue === "peg" ? at + 2 : at + 1];
    const isOther =
      isNameLike(name, pegs) &&
      name?.kind === tokens[to]?.kind &&
      (name?.text !== tokens[to]?.text || remark[at - 2]?.cue === "disk");
    return (
      isOther &&
      at > 0 &&
      (link.kind === "arrow" || link.text === "to") &&
      (isNameLike(remark[at - 1], pegs) || remark[at - 1]?.text === "back")
    );
  });
}

/** Whether the clauses are all the moves of the line: what is left over is no move, nor part of one. */
export function isAllOf(tokens: readonly Token[], clauses: readonly Clause[], pegs: Pegs): boolean {
  const gaps = gapsAround(tokens, clauses);
  const [{ from, to, first, last }] = clauses as [Clause];
  const names = new Set(clauses.flatMap((clause) => [tokens[clause.from]?.text, tokens[clause.to]?.text]));
  const isLike = (at: number): boolean =>
    tokens[at]?.kind === tokens[from]?.kind && (isNumber(tokens[at]) || tokens[at]?.text.length === 1);
  const isWordless = tokens
    .slice(first, last + 1)
    .every(({ kind }, at) => kind === "mark" || kind === "number" || at + first === from || at + first === to);
  const touchesValue = (clause: Clause): boolean =>
    (tokens[clause.first]?.kind !== "mark" && isLike(clause.first - 1)) ||
    (tokens[clause.last]?.kind !== "mark" && isLike(clause.last + 1));
  const isBetween = (index: number): boolean => index > 0 && index < clauses.length;
  const holdsMove = (gap: Token[], index: number): boolean =>
    (isBetween(index) && gap.some(({ text, kind }) => names.has(text) || kind === "arrow")) ||
    pairsAmong(gap, mentionsIn(gap, labelsIn(gap), pegs)).some(([at]) => isNumber(gap[at]) === isNumber(tokens[from]));
  const values = (gap: readonly Token[]): number =>
    gap.filter(({ kind, text }) => (isNumber(tokens[from]) ? kind === "number" : names.has(text))).length;
  const isSpaced = gaps.slice(1, -1).every((gap) => gap.length === 0);
  return (
    !gaps.some(holdsMove) &&
    !(isWordless && gaps.some((gap, index) => values(gap) > (isBetween(index) ? 0 : 1))) &&
    !endsInHalfMove(tokens, clauses, pegs) &&
    !clauses.some((clause) => isChained(tokens, clause, pegs)) &&
    !(isWordless && !(isSpaced && clauses.length > 1 && last > first + 1) && clauses.some(touchesValue))
  );
}

/** Whether the line is little more than its clauses: a few words before them, and a remark after. */
function isCovered(tokens: readonly Token[], clauses: readonly Clause[]): boolean {
  const gaps = gapsAround(tokens, clauses);
  const words = (gap: readonly Token[] = []): number => gap.filter(({ kind }) => kind === "word").length;
  const isRepeated = clauses.length > 2 && gaps.slice(1, -1).every((gap) => words(gap) <= 1);
  // "3 disks from A to C" is a title.
  const isCounted = gaps[0]?.some((token, at) => isNumber(token) && gaps[0]?.[at + 1]?.kind === "word");
  return (
    isRepeated ||
    (!isCounted &&
      gaps.slice(0, -1).every((gap) => words(gap) <= 2) &&
      (words(gaps.at(-1)) <= 1 || isRemark(tokens, (clauses.at(-1)?.last ?? 0) + 1)))
  );
}
