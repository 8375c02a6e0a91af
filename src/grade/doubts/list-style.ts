// How a list writes its moves, against which the rows around it are held.
import type { MoveRow } from "../../read/infer/infer.ts";
import type { Row } from "../../read/infer/row.ts";
import type { Token } from "../../read/infer/tokens.ts";
import { diskNamed, pegOfWord } from "../../read/naming.ts";

const TUPLE = /[[(](?:[\s"']*\w[\s"']*,){1,2}[\s"']*\w[\s"']*[\])]/g;
/** A row of more tokens is a sentence. */
const MAX_TOKENS_OF_PHRASE = 3;

/** Each short tuple in a row, as its values alone: `102` for `[1, 0, 2]`. */
export const tuplesIn = ({ text }: Row): string[] =>
  text.match(TUPLE)?.map((tuple) => tuple.replace(/\W/g, "").toLowerCase()) ?? [];

/** The source, the target and the disk, as far as they are named. */
type NamedMove = readonly (number | undefined)[];

const moveOf = ({ from, to, disk, naming }: MoveRow): NamedMove => [
  from && pegOfWord(from.word, naming),
  to && pegOfWord(to.word, naming),
  disk && diskNamed(disk.word, naming),
];

export class ListStyle {
  /** A move from the middle of the list, which is unlikely to be odd. */
  readonly model: MoveRow;
  readonly pegNames: ReadonlySet<string | undefined>;
  /** The model's words, without its values. */
  readonly words: ReadonlySet<string>;
  readonly tuples: ReadonlySet<string>;
  readonly namesDisks: boolean;
  readonly #moves: readonly NamedMove[];
  /** Some of its rows stand for others, whose moves are not among `#moves`. */
  readonly #isSampled: boolean;
  readonly #hasCapitals: boolean;

  constructor(moveRows: readonly MoveRow[]) {
    const names = moveRows.flatMap(({ from, to }) => [from?.word, to?.word]);
    this.pegNames = new Set(names.includes("a") || names.includes("c") ? [...names, "a", "b", "c"] : names);
    this.model = moveRows[moveRows.length >> 1] as MoveRow;
    const words = this.model.row.tokens.filter(({ kind, word }) => kind === "word" && !this.pegNames.has(word));
    this.words = new Set(words.map(({ word }) => word));
    this.tuples = new Set(moveRows.flatMap(({ row }) => tuplesIn(row)));
    this.namesDisks = moveRows.some(({ disk, derived }) => disk || derived);
    this.#moves = [...new Map(moveRows.map(moveOf).map((move) => [move.join(), move])).values()];
    this.#isSampled = moveRows.some(({ row }) => row.count > 1);
    this.#hasCapitals = /\b[A-I]\b/.test(this.model.row.text);
  }

  /** Whether the list has this move somewhere. */
  makes(moveRow: MoveRow): boolean {
    const move = moveOf(moveRow);
    const agrees = (own: NamedMove): boolean =>
      own.every((part, at) => part === undefined || (move[at] ?? part) === part);
    return this.#isSampled || this.#moves.some(agrees);
  }

  /** In a sentence, a small "a" is an article. */
  isPeg({ word, start }: Token, { text, tokens }: Row): boolean {
    const isArticle = word === "a" && text[start] === "a" && tokens.length > MAX_TOKENS_OF_PHRASE && this.#hasCapitals;
    return this.pegNames.has(word) && !isArticle;
  }
}
