// The rows in and around a list that were not played, but may be a move or may change one. No rule tries to understand
// a correction: whatever sends something to a peg is suspect, unless a known word shows that it is about the whole.
import type { Inference, Passage } from "../read/infer/passages.ts";
import { has, hasUnknownWords, outlineOf, type Row } from "../read/infer/row.ts";
import { isAside, isStack } from "../read/infer/select.ts";
import { isBare } from "../read/infer/shapes.ts";
import { isValue, type Token } from "../read/infer/tokens.ts";
import { roleOf } from "../read/infer/words.ts";
import { diskNamed, pegNamed } from "../read/naming.ts";
import type { Block, Division } from "./divide.ts";
import { endsInEllipsis, isInProse, play } from "./divide.ts";
import type { Played } from "./list.ts";
import type { Task } from "./task.ts";

/** A list that has been played, in its text. */
export interface Review {
  readonly text: string;
  readonly task: Task;
  readonly inference: Inference;
  readonly division: Division;
  readonly list: Block;
  readonly isCut: boolean;
  readonly played: Played;
  /** How many lists the text has before those of the `division`, and in all. */
  readonly earlierLists: number;
  readonly allLists: number;
}

export interface Leftover {
  readonly row: Row;
  readonly place: "before" | "inside" | "after";
  /** It is a title or a heading, or it only quotes a move of the list. */
  readonly isHarmless: boolean;
}

const EMPTY_LIST = /moves ?= ?\[\s*\]$/;
const NTH_STEP = /\b(?:first|second|third|\d+(?:st|nd|rd)|(?:four|fif|six|seven|\d)th|last) (?:move|step|line)\b/i;
const TUPLE = /[[(](?:[\s"']*\w[\s"']*,){1,2}[\s"']*\w[\s"']*[\])]/g;
const valuesIn = (tuple: string): string => tuple.replace(/\W/g, "").toLowerCase();

export function leftoversOf(review: Review): Leftover[] {
  const { inference, division, list, task } = review;
  const rowsOf = (blocks: typeof division.lists): Set<Row> =>
    new Set(blocks.flatMap(({ passages }) => passages.map(({ row }) => row)));
  const played = rowsOf(division.lists);
  const quoted = rowsOf(division.mentions.filter((block) => isInProse(block) || endsInEllipsis(block)));
  const rows = inference.rows.filter(({ tokens }) => tokens.length > 0);
  const [first = 0, last = 0] = [0, -1].map((at) => rows.indexOf(list.passages.at(at)?.row as Row));
  const wording = new Wording(list.passages);

  const outlines = new Map<string, number>();
  const between = rows.slice(first, last).filter((row) => !played.has(row));
  for (const outline of between.map(outlineOf)) outlines.set(outline, (outlines.get(outline) ?? 0) + 1);
  const namesDisks = list.passages.some(({ disk, derived }) => disk || derived);
  /** Between two moves, a row must recur or be known as a remark. One that names a disk must not be the only one to. */
  const mayBeGarbled = (row: Row): boolean =>
    !isAside(row) &&
    !has(row, "all", "rests") &&
    ((row.lineEnds === 1 && outlines.get(outlineOf(row)) === 1) || (!namesDisks && has(row, "disk")));

  // Where the user has chosen the list, nothing beyond it matters.
  return rows.slice(0, task.list === undefined ? undefined : last + 2).flatMap((row, index): Leftover | [] => {
    const place = index < first ? "before" : index < last ? "inside" : "after";
    const touches =
      index >= first - 1 && index <= last + 1 && (place === "inside" || rows[Math.max(index, first)]?.lineEnds !== 2);
    if (played.has(row) || row.stacks.length > 0 || (place === "before" && !touches && !task.isTurn)) return [];
    if ((row.kind === "comment" && index <= last + 1) || (place === "before" && row.text === `${list.count}`))
      return [];
    const isRetraction = place !== "before" && has(row, "retraction");
    const passage = inference.passageOf(row);
    if (passage && !isRetraction) {
      if (wording.isGeneral(passage)) return [];
      const isRemark = quoted.has(row) || (!touches && (hasUnknownWords(row) || has(rows[index - 1] ?? row, "all")));
      // A remark that could be played next may be one more move.
      const isQuotation = (): boolean =>
        wording.makes(passage) &&
        (quoted.has(row) || play(review.text, [passage], task, review.played.player.position).player.fault !== null);
      const isTitle = place === "before" && !task.isTurn && !passage.disk && !isBare(row);
      const isHeading = isAside(row) && place !== "after" && !task.isTurn;
      return { row, place, isHarmless: isTitle || isHeading || ((isRemark || isAside(row)) && isQuotation()) };
    }
    const isAboutAll = has(row, "all") || /\b(?:tower|stack)\b(?! \w\b)/i.test(row.text);
    const isSuspect =
      isRetraction ||
      (place === "inside" && mayBeGarbled(row)) ||
      (place !== "before" && wording.hasOtherTuple(row)) ||
      (index === rows.length - 1 && EMPTY_LIST.test(row.text)) ||
      (!isAboutAll && !(place === "before" && isAside(row)) && wording.isSentIn(row, touches)) ||
      (!isAboutAll && place === "after" && refersToStep(row, list.count)) ||
      ((touches || index === last + 1) && !(isAboutAll && place === "before") && wording.isLike(row, isAboutAll));
    return isSuspect ? { row, place, isHarmless: false } : [];
  });
}

/** As in "repeat steps 1-3" or "drop the last move". */
function refersToStep(row: Row, count: number): boolean {
  const isStep = ({ cue, word }: Token, at: number): boolean =>
    (cue === "step" || word === "move" || word === "line") && Number(row.tokens[at + 1]?.word) < count;
  return !has(row, "disk") && (row.tokens.some(isStep) || (NTH_STEP.test(row.text) && !has(row, "rests")));
}

/** How a list writes its moves. */
class Wording {
  readonly #names: ReadonlySet<string | undefined>;
  readonly #model: Passage;
  readonly #words: ReadonlySet<string>;
  readonly #moves: readonly ReturnType<typeof moveOf>[];
  /** Some of its rows stand for others, whose moves are not among `#moves`. */
  readonly #isSampled: boolean;
  readonly #tuples: ReadonlySet<string>;

  constructor(passages: readonly Passage[]) {
    const names = passages.flatMap(({ from, to }) => [from?.word, to?.word]);
    this.#names = new Set(names.includes("a") || names.includes("c") ? [...names, "a", "b", "c"] : names);
    this.#model = passages[passages.length >> 1] as Passage;
    this.#words = new Set(
      this.#model.row.tokens.flatMap(({ kind, word }) => (kind === "word" && !this.#names.has(word) ? word : [])),
    );
    this.#moves = [...new Map(passages.map(moveOf).map((move) => [move.join(), move])).values()];
    this.#isSampled = passages.some(({ row }) => row.count > 1);
    this.#tuples = new Set(passages.flatMap(({ row }) => row.text.match(TUPLE)?.map(valuesIn) ?? []));
  }

  /** Whether a row has a tuple like the list's, which is not one of those and is no peg's stack. */
  hasOtherTuple({ text }: Row): boolean {
    const outline = (values = ""): string => values.replace(/\d/g, "0").replace(/[a-z]/g, "a");
    const [own] = this.#tuples;
    const isOther = (values: string): boolean =>
      outline(values) === outline(own) && !this.#tuples.has(values) && !"987654321".includes(values);
    return own !== undefined && (text.match(TUPLE) ?? []).map(valuesIn).some(isOther);
  }

  makes(passage: Passage): boolean {
    const move = moveOf(passage);
    const agrees = (own: typeof move): boolean =>
      own.every((part, at) => part === undefined || (move[at] ?? part) === part);
    return this.#isSampled || this.#moves.some(agrees);
  }

  /** "From source to target" explains the method, where the list has other names. */
  isGeneral({ from, to }: Passage): boolean {
    return [from?.word ?? "", to?.word ?? ""].every((word) => roleOf(word) >= 0 && !this.#names.has(word));
  }

  /** Whether a row sends something to a peg, or names just two pegs. One that says where things lie need not. */
  isSentIn(row: Row, touches: boolean): boolean {
    const tokens = row.tokens.filter(({ cue }) => cue !== "peg" && cue !== "filler");
    const isState = has(row, "rests") && !(touches && has(row, "verb"));
    const isTarget = (token: Token, at: number): boolean => {
      const link = tokens[at - 1];
      const isLinked = link?.cue === "to" && !(isState && (link.word === "on" || !touches));
      return (
        this.#isPeg(token, row) && row.text[token.start - 1] !== "[" && (isLinked || tokens[at + 1]?.cue === "toAfter")
      );
    };
    const letters = new Set(
      tokens.flatMap((token) => (/^[a-z]$/.test(token.word) && this.#isPeg(token, row) ? token.word : [])),
    );
    return letters.size < 3 && (tokens.some(isTarget) || (letters.size === 2 && !isState && !isBare(row)));
  }

  /** Whether a row is numbered as the moves are, has most of their words, or is a broken tuple. */
  isLike(row: Row, isAboutAll: boolean): boolean {
    const { tokens, text } = row;
    const model = this.#model.row.tokens;
    if (isAside(row) || has(row, "rests") || (this.#words.size > 0 && isBare(row) && isStack(row))) return false;
    if (this.#model.step === model[0] && /^\W{0,4}\d+[.):] /.test(text)) return true;
    const hasPeg = tokens.some((token) => this.#isPeg(token, row));
    if (this.#words.size > 0 && !isBare(row)) {
      const shared = new Set(tokens.flatMap(({ word }) => (this.#words.has(word) ? word : [])));
      return 2 * shared.size >= this.#words.size && ((hasPeg && !isAboutAll) || tokens[0]?.word === model[0]?.word);
    }
    const values = tokens.filter(isValue).length;
    const isCount = values === 1 && (tokens.length > 1 || tokens[0]?.kind === "number");
    const isDrawing = /[|=^]|\S {2,}\S|^a b c$/i.test(text) || (tokens.length > model.length && !/[,[(]/.test(text));
    return hasPeg && values >= tokens.length - 1 && !isCount && !isDrawing;
  }

  /** In a sentence, a small "a" is an article. */
  #isPeg({ word, start }: Token, { text, tokens }: Row): boolean {
    const isArticle =
      word === "a" && text[start] === "a" && tokens.length > 3 && /\b[A-I]\b/.test(this.#model.row.text);
    return this.#names.has(word) && !isArticle;
  }
}

const moveOf = ({ from, to, disk, naming }: Passage): (number | undefined)[] => [
  from && pegNamed(from.word, naming),
  to && pegNamed(to.word, naming),
  disk && diskNamed(disk.word, naming),
];
