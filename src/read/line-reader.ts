import { Memo, type Source } from "./memo.ts";
import { learnShapes } from "./notations/learn.ts";
import { isPairOfDigits, type Knowledge, type Line, readLine } from "./notations/line.ts";
import { isOnlyNumbers, type Shape } from "./notations/shape.ts";
import type { Scanner } from "./scanner.ts";

/** A shape is learnt from so many lines ahead, and learning is not tried again within the first half of them. */
const SAMPLE_LINES = 64;
const SAMPLE_LENGTH = 16_384;
const MAX_SAMPLES = 200;
const MAX_SHAPES = 6;
/** Fewer rows of three numbers do not show which columns are the pegs. */
const MIN_TRIPLES = 5;
/** The most of one line that is learnt from. */
export const PIECE_LENGTH = 1024;

const isUnread = ({ kind }: Line): boolean => kind === "prose" || kind === "mention";
const isTriple = ({ shape, moves }: Line): boolean => !!shape && isOnlyNumbers(shape) && moves[0]?.columns[1] !== null;

/** Lines with the same `run`, unless that is 0, are single moves in one wording, none of which opens or ends a list. */
export type KnownLine = Line & { readonly run: number };

/** Reads lines, remembering each reading and learning shapes from the lines ahead. */
export class LineReader {
  readonly #source: Source;
  readonly #memo: Memo<KnownLine>;
  readonly #knowledge: Knowledge;
  readonly #studied = new WeakSet<Line>();
  #sampledTo = 0;
  #samples = 0;

  constructor(source: Source) {
    this.#source = source;
    this.#knowledge = { pegs: source.pegs, shapes: [], hasDigitPairs: false, hasMoves: false };
    const runs = new Map<string, number>();
    this.#memo = new Memo(source, (piece) => {
      const line = readLine(piece, this.#knowledge);
      source.effort.spend(2 * line.tokens.length);
      const [move, another] = line.kind === "moves" && !line.trails ? line.moves : [];
      if (!move || another || move.columns[0] === 1) return { ...line, run: 0 };
      if (!runs.has(move.wording)) runs.set(move.wording, runs.size + 1);
      return { ...line, run: runs.get(move.wording) as number };
    });
  }

  get hasMoves(): boolean {
    return this.#knowledge.hasMoves;
  }

  /** Takes in that there are moves in another notation. */
  noteMoves(): void {
    this.#knowledge.hasMoves = true;
  }

  recall(start: number, end: number): KnownLine | undefined {
    return this.#memo.recall(start, end);
  }

  /** With what is known so far. */
  peek(start: number, end: number): KnownLine {
    return this.#memo.readingOf(start, end);
  }

  read(start: number, end: number, scanner: Scanner): Line {
    let line = this.peek(start, end);
    if (line.kind === "moves" && this.#knowledge.hasMoves) return line;
    const mayBeMove = isUnread(line) && !line.header && (line.tokens.length > 1 || line.tokens[0]?.raw.length === 2);
    const isDue = start >= this.#sampledTo && this.#samples < MAX_SAMPLES && !this.#studied.has(line);
    if (isDue && (mayBeMove || isTriple(line))) {
      this.#studied.add(line);
      if (this.#learn(scanner.ahead(start))) this.#memo.forget();
      line = this.peek(start, end);
    }
    this.#knowledge.hasMoves ||= line.kind === "moves";
    return line;
  }

  /** Says whether anything new was learnt. */
  #learn(ahead: Scanner): boolean {
    const knowledge = this.#knowledge;
    const { pegs, shapes } = knowledge;
    const lines = this.#sample(ahead);
    const hasPlain = knowledge.hasMoves || lines.some(({ kind }) => kind === "moves");
    const pairs = lines.filter(({ tokens }) => isPairOfDigits(tokens, pegs));
    if (!hasPlain && !knowledge.hasDigitPairs && (pairs.length >= 3 || pairs[0]?.tokens[0]?.raw.startsWith("0"))) {
      knowledge.hasDigitPairs = true;
      return true;
    }
    const plain = lines.filter(({ kind }) => kind === "moves");
    const triples = plain.length >= MIN_TRIPLES && plain.every(isTriple) ? plain : [];
    const rows = lines.filter((line) => isUnread(line) && line.stacks.length !== 1 && !line.isComment);
    const isAll = ahead.resume >= ahead.stop && !hasPlain && rows.every(({ kind }) => kind === "prose");
    const isNew = ({ wording }: Shape): boolean => !shapes.some((known) => known.wording === wording);
    const tokens = [...rows, ...triples].map((line) => line.tokens);
    const learnt = learnShapes(tokens, pegs, isAll).filter(isNew);
    // Beside worded moves, what repeats without words is a drawing.
    const isWorded = [...shapes, ...learnt, ...plain.map(({ shape }) => shape)].some((shape) => shape?.words.length);
    const fresh = learnt.filter(({ words }) => words.length > 0 || !isWorded);
    knowledge.shapes = [...shapes, ...fresh].slice(-MAX_SHAPES);
    return fresh.length > 0;
  }

  #sample(ahead: Scanner): Line[] {
    const start = ahead.resume;
    const lines: Line[] = [];
    const starts: number[] = [];
    while (lines.length < SAMPLE_LINES && ahead.resume < start + SAMPLE_LENGTH && ahead.next()) {
      const line = this.peek(ahead.start, Math.min(ahead.end, ahead.start + PIECE_LENGTH));
      if (line.header) break;
      if (line.kind === "blank") continue;
      lines.push(line);
      starts.push(ahead.start);
    }
    this.#sampledTo = ahead.resume >= ahead.stop ? ahead.stop : Math.max(start + 1, starts[starts.length >> 1] ?? 0);
    this.#samples++;
    this.#source.effort.spend(lines.length);
    return lines;
  }
}
