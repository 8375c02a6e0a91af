// The rows in and around a list that were not played, but may be a move or may change one. No rule tries to understand
// a correction: whatever sends something to a peg is suspect, unless a known word shows that it is about the whole.
import type { MoveRow } from "../../read/infer/infer.ts";
import { has, hasUnknownWords, isBare, isHeadingOrCode, isStack, outlineOf, type Row } from "../../read/infer/row.ts";
import { isValue, type Token } from "../../read/infer/tokens.ts";
import { roleOf } from "../../read/infer/words.ts";
import { anyMatches, firstMatch, type RuleTable } from "../../read/rule-table.ts";
import { type Block, endsInEllipsis, isInProse } from "../blocks.ts";
import { playRows } from "../divide.ts";
import { ListStyle, tuplesIn } from "./list-style.ts";
import { disowns, HARMLESS_RETRACTIONS, tellsOfStep } from "./remarks.ts";
import type { Review } from "./review.ts";

export interface UnplayedRow {
  readonly row: Row;
  readonly place: "before" | "inside" | "after";
  /** The rule that doubts it. With none it reads as a move, but is a title, a heading or a quotation. */
  readonly rule: keyof typeof SUSPECT_ROWS | undefined;
}

/** An unplayed row, and where it stands. */
interface Subject extends Pick<UnplayedRow, "row" | "place"> {
  readonly review: Review;
  readonly style: ListStyle;
  readonly previous: Row | undefined;
  /** Its reading as a move, if it has one. */
  readonly move: MoveRow | undefined;
  /** It is inside the list, or next to it with no blank line between. */
  readonly touches: boolean;
  readonly isFirstAfter: boolean;
  readonly isLastOfText: boolean;
  /** It is one of a few moves that a sentence or an ellipsis shows to be a sample. */
  readonly isInSample: boolean;
  /** No other row inside the list is worded like it. */
  readonly isUnique: boolean;
}

export function unplayedRowsOf(review: Review): UnplayedRow[] {
  return subjectsOf(review).flatMap((subject): UnplayedRow | [] => {
    const { row, place } = subject;
    if (anyMatches(IGNORED_ROWS, subject)) return [];
    const rule = firstMatch(SUSPECT_ROWS, subject)?.name;
    return rule || subject.move ? { row, place, rule } : [];
  });
}

function subjectsOf(review: Review): Subject[] {
  const { inference, division, list, task } = review;
  const rowsOf = (blocks: readonly Block[]): Set<Row> =>
    new Set(blocks.flatMap(({ moveRows }) => moveRows.map(({ row }) => row)));
  const played = rowsOf(division.lists);
  const samples = rowsOf(division.mentions.filter((block) => isInProse(block) || endsInEllipsis(block)));
  const rows = inference.rows.filter(({ tokens }) => tokens.length > 0);
  const [first = 0, last = 0] = [0, -1].map((at) => rows.indexOf(list.moveRows.at(at)?.row as Row));
  const unique = uniqueAmong(rows.slice(first, last).filter((row) => !played.has(row)));
  const style = new ListStyle(list.moveRows);

  // Where the user has chosen the list, nothing beyond its next row matters.
  return rows.slice(0, task.list === undefined ? undefined : last + 2).flatMap((row, index): Subject | [] => {
    if (played.has(row)) return [];
    const place = index < first ? "before" : index < last ? "inside" : "after";
    const isNextToList = index === first - 1 || index === last + 1;
    const touches = place === "inside" || (isNextToList && rows[Math.max(index, first)]?.lineEnds !== 2);
    const where = {
      place,
      touches,
      isFirstAfter: index === last + 1,
      isLastOfText: index === rows.length - 1,
    } as const;
    const move = inference.moveRowOf(row);
    return {
      review,
      style,
      row,
      previous: rows[index - 1],
      move,
      ...where,
      isInSample: samples.has(row),
      isUnique: unique.has(row),
    };
  });
}

function uniqueAmong(rows: readonly Row[]): Set<Row | null> {
  const byOutline = new Map<string, Row | null>();
  for (const row of rows) {
    const outline = outlineOf(row);
    byOutline.set(outline, byOutline.has(outline) ? null : row);
  }
  return new Set(byOutline.values());
}

function takesBack({ row, move, place }: Subject): boolean {
  const isHarmless = (): boolean => place === "after" && !move && anyMatches(HARMLESS_RETRACTIONS, row);
  return place !== "before" && has(row, "retraction") && !isHarmless();
}

/** These raise no doubt, and get no note. */
export const IGNORED_ROWS = {
  /** Beside moves, boards are not checked. */
  board: ({ row }) => row.stacks.length > 0,
  /** What stands apart before a list leads up to it. In a turn of a game, it may be the move that was meant. */
  introduction: ({ place, touches, review }) => place === "before" && !touches && !review.task.isTurn,
  /** A comment on a move, the last one's too, is no move. */
  comment: ({ row, place, isFirstAfter }) => row.kind === "comment" && (place !== "after" || isFirstAfter),
  /** A judge's output opens with the number of moves. */
  count: ({ row, place, review }) => place === "before" && row.text === String(review.list.count),
  /** "Disk n" explains the method. So does "from source to target", where the list has other names for its pegs. */
  method: (subject) => {
    const { move, style } = subject;
    const isRole = (token: Token | undefined): boolean =>
      roleOf(token?.word ?? "") >= 0 && !style.pegNames.has(token?.word);
    return (move?.disk?.word === "n" || (isRole(move?.from) && isRole(move?.to))) && !takesBack(subject);
  },
} satisfies RuleTable<Subject>;

/** Why a row that reads as a move may be left unplayed with no doubt. */
export const HARMLESS_MOVES = {
  /** Words with two pegs and no disk, just before a list, say what it is to do. */
  title: ({ row, move, place, review }) => place === "before" && !review.task.isTurn && !move?.disk && !isBare(row),
  /** A heading announces the moves below it. */
  heading: ({ row, place, review }) => isHeadingOrCode(row) && place !== "after" && !review.task.isTurn,
  /** A sample repeats moves that the list has. */
  sample: ({ move, isInSample, style }) => isInSample && style.makes(move as MoveRow),
  /** So does a remark, unless its move could be played next, and so may be one more. */
  quotation: ({ row, previous, move, touches, style, review: { text, task, played } }) => {
    const isRemark = isHeadingOrCode(row) || (!touches && (hasUnknownWords(row) || has(previous ?? row, "all")));
    return (
      isRemark &&
      style.makes(move as MoveRow) &&
      playRows(text, [move as MoveRow], task, played.player.position).player.fault !== null
    );
  },
} satisfies RuleTable<Subject>;

const EMPTY_LIST = /moves ?= ?\[\s*\]$/;
const NTH_STEP = /\b(?:first|second|third|\d+(?:st|nd|rd)|(?:four|fif|six|seven|\d)th|last) (?:move|step|line)\b/i;
const STEP_MARKER = /^\W{0,4}\d+[.):] /;
const DRAWING = /[|=^]|\S {2,}\S|^a b c$/i;
/** Disks as they lie on a peg, largest first. */
const FALLING_DISKS = "987654321";

export const SUSPECT_ROWS = {
  /** A word such as "wait" or "wrong" may take back what stands before it. */
  "takes-back": takesBack,
  /** "I give up", "that does not work" and "reverse it" say the same in other words. */
  disowns: ({ row, place }) => place !== "before" && disowns(row),
  /** It reads as a move. */
  "unplayed-move": (subject) => subject.move !== undefined && !anyMatches(HARMLESS_MOVES, subject),
  /** Between two moves, a row must recur or be known as a remark. Otherwise it may be a move that is garbled. */
  "odd-row-inside": (subject) => isUnknownInside(subject) && subject.row.lineEnds === 1 && subject.isUnique,
  /** Among moves that name no disk, a row that does may be a move in other words. */
  "disk-named-inside": (subject) => isUnknownInside(subject) && !subject.style.namesDisks && has(subject.row, "disk"),
  /** A tuple like the list's, which is neither one of those nor a peg's stack, may replace one or add to them. */
  "other-tuple": ({ row, move, place, style: { tuples } }) => {
    const kindsOf = (values = ""): string => values.replace(/\d/g, "0").replace(/[a-z]/g, "a");
    const [own] = tuples;
    const isOther = (values: string): boolean =>
      kindsOf(values) === kindsOf(own) && !tuples.has(values) && !FALLING_DISKS.includes(values);
    return !move && place !== "before" && tuplesIn(row).some(isOther);
  },
  /** A text that ends with `moves = []` may give that as its answer. */
  "empty-list": ({ row, move, isLastOfText }) => !move && isLastOfText && EMPTY_LIST.test(row.text),
  /** It sends something to a peg: "then it goes back to A". */
  "sends-to-peg": (subject) => mayBeAboutMove(subject) && sendsToPeg(subject),
  /** It names just two pegs, and does not say what lies on them. */
  "two-pegs": (subject) =>
    mayBeAboutMove(subject) && pegLettersIn(subject) === 2 && !saysWhere(subject) && !isBare(subject.row),
  /** It may change a step: "repeat steps 1-3", "drop the last move". */
  "names-step": ({ row, move, place, review }) =>
    !move && place === "after" && !isAboutWhole(row) && namesStep(row, review.list.count) && !tellsOfStep(row),
  /** It is numbered as the moves are. */
  "numbered-like-moves": (subject) => {
    const { model } = subject.style;
    return mayGoOnWithList(subject) && model.step === model.row.tokens[0] && STEP_MARKER.test(subject.row.text);
  },
  /** It has half of a move's words or more, and either a peg or the same first word. */
  "worded-like-moves": (subject) => {
    const { row, style } = subject;
    if (!mayGoOnWithList(subject) || !isComparedByWords(subject)) return false;
    const shared = new Set(row.tokens.map(({ word }) => word).filter((word) => style.words.has(word)));
    const opensAlike = row.tokens[0]?.word === style.model.row.tokens[0]?.word;
    return 2 * shared.size >= style.words.size && ((hasPeg(subject) && !isAboutWhole(row)) || opensAlike);
  },
  /** It is a peg among bare values, which are no count and no drawing, as a tuple with a part too many or too few is. */
  "broken-tuple": (subject) => {
    const { tokens, text } = subject.row;
    if (!mayGoOnWithList(subject) || isComparedByWords(subject) || !hasPeg(subject)) return false;
    const values = tokens.filter(isValue).length;
    const isCount = values === 1 && (tokens.length > 1 || tokens[0]?.kind === "number");
    const isDrawing =
      DRAWING.test(text) || (tokens.length > subject.style.model.row.tokens.length && !/[,[(]/.test(text));
    return values >= tokens.length - 1 && !isCount && !isDrawing;
  },
} satisfies RuleTable<Subject>;

const isAboutWhole = (row: Row): boolean => has(row, "all") || /\b(?:tower|stack)\b(?! \w\b)/i.test(row.text);
const hasPeg = ({ row, style }: Subject): boolean => row.tokens.some((token) => style.isPeg(token, row));
const isComparedByWords = ({ row, style }: Subject): boolean => style.words.size > 0 && !isBare(row);

/** A row that says where things lie may still make a move, if it stands at the list and has a verb of moving. */
const saysWhere = ({ row, touches }: Subject): boolean => has(row, "rests") && !(touches && has(row, "verb"));

function isUnknownInside({ row, move, place }: Subject): boolean {
  return !move && place === "inside" && !isHeadingOrCode(row) && !has(row, "all", "rests");
}

/** A row that names all three pegs describes the puzzle. */
function mayBeAboutMove(subject: Subject): boolean {
  const { row, move, place } = subject;
  return !move && !isAboutWhole(row) && !(place === "before" && isHeadingOrCode(row)) && pegLettersIn(subject) < 3;
}

function mayGoOnWithList({ row, move, place, touches, isFirstAfter, style }: Subject): boolean {
  if (move || !(touches || isFirstAfter) || (place === "before" && isAboutWhole(row))) return false;
  const showsStack = style.words.size > 0 && isBare(row) && isStack(row);
  return !isHeadingOrCode(row) && !has(row, "rests") && !showsStack;
}

function pegLettersIn({ row, style }: Subject): number {
  return new Set(
    row.tokens.filter((token) => /^[a-z]$/.test(token.word) && style.isPeg(token, row)).map(({ word }) => word),
  ).size;
}

function sendsToPeg(subject: Subject): boolean {
  const { row, style, touches } = subject;
  const tokens = row.tokens.filter(({ cue }) => cue !== "peg" && cue !== "filler");
  const isState = saysWhere(subject);
  const isLink = (link: Token | undefined): boolean =>
    link?.cue === "to" && !(isState && (link.word === "on" || !touches));
  const isTarget = (at: number): boolean => isLink(tokens[at - 1]) || tokens[at + 1]?.cue === "toAfter";
  return tokens.some((token, at) => style.isPeg(token, row) && row.text[token.start - 1] !== "[" && isTarget(at));
}

function namesStep(row: Row, steps: number): boolean {
  const isNumbered = ({ cue, word }: Token, at: number): boolean =>
    (cue === "step" || word === "move" || word === "line") && Number(row.tokens[at + 1]?.word) < steps;
  return !has(row, "disk") && (row.tokens.some(isNumbered) || (NTH_STEP.test(row.text) && !has(row, "rests")));
}
