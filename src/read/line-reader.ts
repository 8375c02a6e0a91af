import { COST } from "./effort.ts";
import type { Findings } from "./findings.ts";
import { Memo, type Reach, reachOf } from "./memo.ts";
import { learnShapes } from "./notations/learn.ts";
import { isPairOfDigits, type Knowledge, type Line, readLine } from "./notations/line.ts";
import type { Shape } from "./notations/shape.ts";
import { type Header, readHeader } from "./notations/table.ts";
import { Scanner } from "./scanner.ts";

/** A line, with what it means for the text's structure. */
export interface Met {
  readonly line: Line;
  readonly header: Header | null;
  readonly marksAnswer: boolean;
}

/** A shape is learnt from so many lines ahead, and learning is not tried again within the first half of them. */
const SAMPLE_LINES = 64;
const SAMPLE_LENGTH = 16_384;
const MAX_SAMPLES = 200;
const MAX_SHAPES = 6;
/** The most of one line that is learnt from. */
export const PIECE_LENGTH = 1024;

/** "The final answer is 7" and "before the final answer" mark no list. */
export const ANSWER_MARK =
  /(?<!(?:before|until|will|'ll)\b[^.:]{0,40})final answer(?![^:\n]{0,12}\b\d+\W*(?:moves?\W*)?$)|\\boxed(?!\{\s*\d+\s*\})|最終(?:的な)?(?:解答|回答|答え)/i;

const isUnread = ({ kind }: Line): boolean => kind === "prose" || kind === "mention";

/** Reads a text's lines, remembering each reading and learning shapes as it goes. */
export class LineReader {
  readonly #findings: Findings;
  readonly #memo: Memo<Met>;
  #knowledge: Knowledge;
  #sampledTo = 0;
  #samples = 0;

  constructor(findings: Findings) {
    this.#findings = findings;
    this.#knowledge = { pegs: findings.pegs, shapes: [], hasDigitPairs: false };
    const read = (piece: string): Met => this.#read(piece);
    this.#memo = new Memo(findings.text, findings.effort, read, ({ line }) => this.#reachOf(line));
  }

  /** With what is known so far. */
  meet(start: number, end: number): Met {
    return this.#memo.readingOf(start, end);
  }

  /** After learning from the lines ahead, if it is no plain move. */
  study(start: number, end: number): Line {
    const { line } = this.meet(start, end);
    const mayBeMove = isUnread(line) && (line.tokens.length > 1 || line.tokens[0]?.raw.length === 2);
    if (!mayBeMove || start < this.#sampledTo || this.#samples === MAX_SAMPLES || !this.#learn(start)) return line;
    this.forget();
    return this.meet(start, end).line;
  }

  forget(): void {
    this.#memo.forget();
  }

  #read(piece: string): Met {
    const line = readLine(piece, this.#knowledge);
    this.#findings.effort.spend(COST.token * line.tokens.length);
    const isPlainMove = line.kind === "moves" && line.moves.every(({ from }) => from.text.length < 3);
    return { line, header: isPlainMove ? null : readHeader(piece), marksAnswer: ANSWER_MARK.test(piece) };
  }

  #reachOf({ moves, stacks }: Line): Reach {
    if (moves.some((move) => reachOf(move) === "itself")) return "itself";
    if (stacks.length > 1 && (moves.length > 0 || !this.#findings.readsBoards)) return "any-board";
    const hasLongDisk = moves.length === 0 && stacks.some(({ disks }) => disks.some((disk) => disk >= 100));
    return hasLongDisk ? "itself" : "any-numbers";
  }

  /** Says whether anything new was learnt. */
  #learn(start: number): boolean {
    const { pegs, shapes, hasDigitPairs } = this.#knowledge;
    const { lines, isAtEnd } = this.#sample(start);
    const hasPlain = this.#findings.hasMoves || lines.some(({ kind }) => kind === "moves");
    const pairs = lines.filter(({ tokens }) => isPairOfDigits(tokens, pegs));
    if (!hasPlain && !hasDigitPairs && (pairs.length >= 3 || pairs[0]?.tokens[0]?.raw.startsWith("0"))) {
      this.#knowledge = { pegs, shapes, hasDigitPairs: true };
      return true;
    }
    const rows = lines.filter((line) => isUnread(line) && line.stacks.length !== 1 && !line.isComment);
    const isAll = isAtEnd && !hasPlain && rows.every(({ kind }) => kind === "prose");
    const isNew = ({ wording }: Shape): boolean => !shapes.some((known) => known.wording === wording);
    const fresh = learnShapes(
      rows.map(({ tokens }) => tokens),
      pegs,
      isAll,
    ).filter(isNew);
    this.#knowledge = { pegs, shapes: [...shapes, ...fresh].slice(-MAX_SHAPES), hasDigitPairs };
    return fresh.length > 0;
  }

  #sample(start: number): { lines: Line[]; isAtEnd: boolean } {
    const { text } = this.#findings;
    const ahead = new Scanner(text, start);
    const lines: Line[] = [];
    const starts: number[] = [];
    while (lines.length < SAMPLE_LINES && ahead.resume < start + SAMPLE_LENGTH && ahead.next()) {
      const { line } = this.meet(ahead.start, Math.min(ahead.end, ahead.start + PIECE_LENGTH));
      if (line.kind === "blank") continue;
      lines.push(line);
      starts.push(ahead.start);
    }
    const isAtEnd = ahead.resume >= text.length;
    this.#sampledTo = isAtEnd ? text.length : Math.max(start + 1, starts[starts.length >> 1] ?? 0);
    this.#samples++;
    return { lines, isAtEnd };
  }
}
