// Groups lines into blocks. A plain move goes straight in. Any other line waits until the moves on both sides of it
// are known, and is then given its role.
import type { BlockBuilder, Role } from "./blocks.ts";
import { type Comparison, compare, isHeading, type ListContext, roleOf } from "./classify.ts";
import type { Source } from "./memo.ts";
import type { Written } from "./moves.ts";
import type { Line } from "./notations/line.ts";
import { isNumber } from "./notations/mentions.ts";
import { isOnlyNumbers, isStartOf } from "./notations/shape.ts";
import type { Span } from "./source.ts";

interface Waiting extends Span {
  readonly line: Line;
  readonly isAfterBlank: boolean;
}

const MAX_WAITING = 200;
const MAX_DRAWING_ROWS = 64;
const WAITING_COST = 4;
/** It takes back the lists before it. */
const EMPTY_ANSWER = /^\W*moves\W*[=:]\s*\[\s*\]\W*$/i;

/** "3 2 1" and "a | b" may be rows of a drawing. */
const mayBeDrawn = ({ kind, shape, text }: Line): boolean =>
  kind === "moves" && shape?.words.length === 0 && (isOnlyNumbers(shape) || /\||\S {2,}\S/.test(text));

/** "Disk 1 goes from A to C:", over a drawing. */
const isCaption = ({ line }: Waiting): boolean =>
  line.kind === "moves" && isHeading(line) && line.moves[0]?.disk !== null;

const hasWords = ({ line }: Waiting): boolean =>
  line.stacks.length === 0 && line.tokens.some(({ kind }) => kind === "word");

/** A plan has three steps, so a later one is a step of the list. */
function isStepAfter(move: Written | undefined, { tokens }: Line): boolean {
  const step = Number(tokens.find(isNumber)?.text);
  return step > 4 && step - 1 === move?.columns[0];
}

/** Whether a line's one move is another's, but for what either leaves out. */
function restates([move, second]: readonly Written[], other: Written | undefined): boolean {
  if (!move || second || move.to.text !== other?.to.text) return false;
  const areComparable = move.disk !== null && typeof move.disk === typeof other.disk;
  return (
    (!move.from || !other.from || move.from.text === other.from.text) && (!areComparable || move.disk === other.disk)
  );
}

export class LineGrouper {
  readonly #source: Source;
  readonly #blocks: BlockBuilder;
  /** The latest plain line, the names of all so far, and the latest move that a line may echo. */
  #last: Line | undefined;
  readonly #names = new Set<string>();
  #lastMove: Written | undefined;
  /** So many moves in a row have been worded alike. */
  #alike = 0;
  #waiting: Waiting[] = [];
  #isAfterBlank = false;
  #hasDrawings = false;
  /** The same other lines come again and again in a program's output. */
  readonly #comparisons = new WeakMap<Line, Comparison & { readonly list: string }>();

  constructor(source: Source, blocks: BlockBuilder) {
    this.#source = source;
    this.#blocks = blocks;
  }

  /** Whether the line is worded as the latest move is. */
  continues({ kind, shape }: Line): boolean {
    return kind === "moves" && shape?.wording === this.#last?.shape?.wording;
  }

  add(line: Line, start: number, end: number, isLastLine: boolean): void {
    const last = this.#last;
    if (line.kind === "blank") this.#isAfterBlank = true;
    else if (this.continues(line)) this.#addPlain(line, start, end);
    else if (line.kind === "ellipsis") this.#addEnd("ellipsis", start, end);
    else if (isLastLine && this.#blocks.blocks.length > 0 && EMPTY_ANSWER.test(line.text))
      this.#addEnd("garbled", start, end);
    else if (last && isLastLine && isStartOf(last, line)) this.#addEnd("cut", start, end);
    else if (line.kind === "moves" && !isHeading(line) && !mayBeDrawn(line) && this.#isUnplanned(line))
      this.#addPlain(line, start, end);
    else this.#wait({ line, start, end, isAfterBlank: this.#isAfterBlank });
  }

  /** Whether so many lines in a row are alike that nothing is left to learn from more of them. */
  get isRunning(): boolean {
    return this.#alike > 2 && this.#waiting.length === 0 && !this.#isAfterBlank && this.#blocks.isOpen;
  }

  /** Ends the lines, as before a list of another notation. */
  close(): void {
    if (this.#waiting.length > 0 || this.#isAfterBlank) this.#settle();
    this.#last = this.#lastMove = undefined;
  }

  /** A move that follows a line about several disks waits, to see whether it is only a step of a plan. */
  #isUnplanned(line: Line): boolean {
    return line.moves.length > 1 || this.#waiting.at(-1)?.line.kind !== "outline";
  }

  #wait(waiting: Waiting): void {
    this.#source.effort.spend(WAITING_COST);
    this.#isAfterBlank = false;
    if (this.#waiting.push(waiting) === MAX_WAITING) this.#settle();
  }

  #addEnd(role: "ellipsis" | "cut" | "garbled", start: number, end: number): void {
    this.#settle();
    this.#blocks.add(role, "lines", [], start, end);
  }

  #addPlain(line: Line, start: number, end: number): void {
    if (this.#waiting.length > 0) this.#settle(line);
    else if (this.#isAfterBlank) this.#blocks.addProse();
    this.#isAfterBlank = false;
    const last = this.#last;
    const { moves } = line;
    const move = moves[0] as Written;
    const isAlike = this.#lastMove?.wording === move.wording;
    if (line !== last) {
      // The last of several lines has no echo, since another list may open with the same move.
      if (!isAlike && this.#alike < 2 && restates(moves, this.#lastMove)) {
        this.#lastMove = undefined;
        this.#blocks.add("echo", "lines", moves, start, end);
        return;
      }
      // Steps that count from 1 again open a new block.
      if (move.columns[0] === 1 && (this.#lastMove?.columns[0] ?? 0) > 1) this.#blocks.addProse();
      if (this.#names.size < this.#source.pegs.count) this.#learnNames(line);
    }
    this.#blocks.add("moves", "lines", moves, start, end);
    this.#alike = (isAlike ? this.#alike : 0) + moves.length;
    this.#last = line;
    this.#lastMove = moves[moves.length - 1];
    // A move that trails off cuts the list, unless they all do, which is only the program's manner.
    if (line.trails && last?.trails === false) this.#addEnd("ellipsis", end - 1, end);
  }

  #learnNames({ moves }: Line): void {
    for (const { from, to } of moves) this.#names.add(to.text).add(from?.text ?? to.text);
  }

  /** Deals with the waiting lines. `next` is the plain move that follows them. */
  #settle(next?: Line): void {
    const [waiting, endsInBlank] = [this.#waiting, this.#isAfterBlank];
    this.#waiting = [];
    const areRowsDrawn = this.#areRowsDrawn(waiting, next);
    const lastMove = next ? -1 : waiting.findLastIndex(({ line }) => line.kind === "moves");
    let from = 0;
    waiting.forEach(({ line, start, end, isAfterBlank }, at) => {
      const isPlan =
        waiting[at - 1]?.line.kind === "outline" && (at === lastMove || waiting[at + 1]?.line.kind === "outline");
      if (line.kind !== "moves" || isHeading(line) || isPlan || (areRowsDrawn && mayBeDrawn(line))) return;
      this.#addOthers(waiting.slice(from, at), line, isAfterBlank, areRowsDrawn);
      this.#isAfterBlank = false;
      this.#addPlain(line, start, end);
      from = at + 1;
    });
    this.#addOthers(waiting.slice(from), next, endsInBlank, areRowsDrawn);
    this.#hasDrawings ||= areRowsDrawn && this.#last !== undefined;
    this.#isAfterBlank = false;
  }

  /** A few wordless rows before a worded move, or between two, are a drawing. One line alone between two is a move. */
  #areRowsDrawn(waiting: readonly Waiting[], next: Line | undefined): boolean {
    const rows = waiting.filter(({ line }) => mayBeDrawn(line));
    if (rows.length === 0 || (this.#last && mayBeDrawn(this.#last))) return false;
    if (this.#hasDrawings || waiting.filter(isCaption).length > 2) return true;
    const isFew = rows.length <= Math.min(this.#source.disks + 2, MAX_DRAWING_ROWS);
    return next !== undefined && isFew && (!this.#last || waiting.length > 1 || rows[0]?.line.stacks.length === 1);
  }

  #addOthers(lines: readonly Waiting[], next: Line | undefined, endsInBlank: boolean, areRowsDrawn: boolean): void {
    const last = this.#last;
    if (next && lines.length > 0) this.#learnNames(next);
    const [firstWords, lastWords] = [lines.findIndex(hasWords), lines.findLastIndex(hasWords)];
    const lastWithMoves = lines.findLastIndex(({ line }) => line.moves.length > 0);
    let isAfterPlain = true;
    let touchesBefore = last !== undefined;
    lines.forEach(({ line, start, end, isAfterBlank }, at) => {
      touchesBefore &&= !isAfterBlank;
      const touchesAfter = next !== undefined && at === lines.length - 1 && !endsInBlank;
      const isNextToAfter = next !== undefined && at >= lastWords;
      const isNextToBefore = last !== undefined && (firstWords < 0 || at <= firstWords);
      const comparison = this.#compare(line, isNextToAfter && !touchesBefore ? next : (last ?? next));
      const { moves } = comparison;
      const place = {
        hasBefore: last !== undefined,
        isNextToBefore,
        isNextToAfter,
        isTouching: touchesBefore || touchesAfter,
      };
      let role: Role | "prose" = roleOf(line, comparison, place);
      if (line.kind === "moves" && !isHeading(line))
        role = !(areRowsDrawn && mayBeDrawn(line)) ? "sentence" : this.#hasDrawings ? "prose" : "mention";
      if (line.kind === "outline" && touchesBefore && isStepAfter(this.#lastMove, line)) role = "garbled";
      const mayEcho = role !== "moves" && role !== "prose" && comparison.kind !== "label";
      const before = isAfterPlain || this.#lastMove?.wording !== moves[0]?.wording ? this.#lastMove : undefined;
      if (mayEcho && (restates(moves, before) || (at >= lastWithMoves && restates(moves, next?.moves[0]))))
        role = "echo";

      if (isAfterBlank) this.#blocks.addProse();
      if (role === "prose") this.#blocks.addProse(line.text);
      else this.#blocks.add(role, "lines", role === "garbled" ? [] : moves, start, end);
      if (role === "mention" || role === "unclear") this.#blocks.addIntro(line.text);
      if (role === "moves" || role === "maybe" || role === "sentence")
        [this.#lastMove, this.#alike, isAfterPlain] = [moves.at(-1), 1, false];
      touchesBefore &&= role !== "prose";
    });
    if (endsInBlank) this.#blocks.addProse();
  }

  #compare(line: Line, beside: Line | undefined): Comparison {
    const { pegs, effort } = this.#source;
    const context: ListContext | undefined = beside?.shape && { shape: beside.shape, names: this.#names, pegs };
    const list = `${context?.shape.wording} ${this.#names.size}`;
    const known = this.#comparisons.get(line);
    if (known?.list === list) return known;
    effort.spend(line.text.length);
    const comparison = { ...compare(line, context), list };
    this.#comparisons.set(line, comparison);
    return comparison;
  }
}
