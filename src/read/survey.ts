// One pass over a text, which hands each line to the notation that it belongs to.
import { COST } from "./effort.ts";
import { Findings } from "./findings.ts";
import { Memo, type Reach, reachOf } from "./memo.ts";
import { BoardReader, isBoard, type Stack } from "./notations/boards.ts";
import { BracketReader, OPENER } from "./notations/brackets.ts";
import { announces } from "./notations/gap.ts";
import { learnShapes } from "./notations/learn.ts";
import { isPairOfDigits, type Line, readLine } from "./notations/line.ts";
import { LineRuns } from "./notations/lines.ts";
import type { Pegs } from "./notations/sentence.ts";
import type { Shape } from "./notations/shape.ts";
import { type Header, readHeader, TableReader } from "./notations/table.ts";
import { Scanner, startOfReply } from "./scanner.ts";
import { MAX_MOVE_LENGTH, type Span, withoutComment } from "./source.ts";

/** A line, with what it means for the text's structure. */
interface Met {
  readonly line: Line;
  readonly header: Header | null;
  readonly marksAnswer: boolean;
}

/** A shape is learnt from so many lines ahead, and learning is not tried again within the first half of them. */
const SAMPLE_LINES = 64;
const SAMPLE_LENGTH = 16_384;
const MAX_SAMPLES = 200;
const MAX_SHAPES = 6;
/** "The final answer is 7" marks no list. */
const ANSWER_MARK =
  /final answer(?![^:\n]{0,12}\b\d+\W*(?:moves?\W*)?$)|\\boxed(?!\{\s*\d+\s*\})|最終(?:的な)?(?:解答|回答|答え)/i;
/** A mark holds for a list that follows within so many other lines. */
const MARK_REACH = 2;

export function survey(text: string, pegs: Pegs): Findings {
  return new Survey(new Findings(text, pegs)).run();
}

class Survey {
  readonly #findings: Findings;
  readonly #scanner: Scanner;
  readonly #lines: LineRuns;
  readonly #brackets: BracketReader;
  readonly #memo: Memo<Met>;
  readonly #knowledge: { pegs: Pegs; shapes: Shape[]; hasDigitPairs: boolean };
  #table: TableReader | undefined;
  #boards: BoardReader | undefined;
  #hasMoves = false;
  #sampledTo = 0;
  #samples = 0;
  #markReach = 0;

  constructor(findings: Findings) {
    const { text, effort, pegs } = findings;
    this.#findings = findings;
    this.#scanner = new Scanner(text, startOfReply(text));
    this.#lines = new LineRuns(findings);
    this.#brackets = new BracketReader(findings);
    this.#knowledge = { pegs, shapes: [], hasDigitPairs: false };
    const meet = (piece: string): Met => {
      const line = readLine(piece, this.#knowledge);
      effort.spend(COST.token * line.tokens.length);
      const isPlainMove = line.kind === "moves" && line.moves.every(({ from }) => from.text.length < 3);
      return { line, header: isPlainMove ? null : readHeader(piece), marksAnswer: ANSWER_MARK.test(piece) };
    };
    this.#memo = new Memo(text, effort, meet, ({ line }) => this.#reachOf(line));
  }

  run(): Findings {
    const scanner = this.#scanner;
    while (scanner.next()) {
      const { start, end, tag } = scanner;
      if (!scanner.hasOpener || !this.#meetStructure(start, end)) this.#meetLine(start, end);
      // A list in brackets may have run past the tag.
      if (tag && /answer|solution/.test(tag) && scanner.tag) this.#meetAnswerTag(!tag.startsWith("/"), end);
    }
    this.#close();
    return this.#findings;
  }

  /** A board's numbers matter only until moves are found, since boards then count for nothing. */
  #reachOf({ moves, stacks }: Line): Reach {
    if (moves.some((move) => reachOf(move) === "itself")) return "itself";
    if (stacks.length > 1 && (moves.length > 0 || this.#ignoresBoards())) return "any-board";
    return stacks.some(({ disks }) => disks.some((disk) => disk >= 100)) && moves.length === 0
      ? "itself"
      : "any-numbers";
  }

  #ignoresBoards(): boolean {
    return this.#hasMoves && !this.#findings.isAnswer;
  }

  #close(): boolean {
    this.#findings.effort.spend(COST.settling);
    this.#table?.close();
    this.#table = undefined;
    return this.#lines.close();
  }

  #meetAnswerTag(isOpening: boolean, at: number): void {
    this.#close();
    this.#boards = undefined;
    if (this.#hasMoves) this.#memo.forget();
    this.#findings.isAnswer = isOpening;
    this.#findings.answer = isOpening ? at + 1 : 0;
  }

  /** Fences and bracketed lists. False if the line has neither. */
  #meetStructure(start: number, end: number): boolean {
    const findings = this.#findings;
    const line = findings.text.slice(start, end);
    const fence = fenceIn(line);
    const code = /^\s*#+ /.test(line) ? line : withoutComment(line);
    OPENER.lastIndex = 0;
    while (OPENER.test(code)) {
      const opener = OPENER.lastIndex - 1;
      const kind = this.#brackets.kindAt(start + opener);
      if (!kind) continue;
      const lead = line.slice(0, opener);
      // A tuple that only repeats a sentence's move, or a board beside it, is part of that line.
      if (kind === "boards" && /^[[(]\s*[[(]\s*[\d\])]/.test(line.slice(opener, opener + 20))) continue;
      const isAnnounced = this.#close() || announces(lead);
      if (fence >= 0 && fence < opener) findings.isFenced = !findings.isFenced;
      if (ANSWER_MARK.test(lead)) this.#mark(start);
      const isInline = /[a-z]{2}\W+[a-z]{2,}[^:=]*$/i.test(lead.slice(-80));
      this.#scanner.resume = this.#brackets.read(start + opener, kind, { isAnnounced, isInline });
      this.#scanner.tag = undefined;
      this.#lines.startAfresh();
      this.#hasMoves ||= kind === "moves";
      return true;
    }
    if (fence < 0) return false;
    // A closing fence may share its line with the block's last move.
    if (findings.isFenced && fence > 0) this.#meetLine(start, start + fence);
    this.#close();
    findings.isFenced = !findings.isFenced;
    return true;
  }

  #mark(at: number): void {
    if (!this.#findings.isAnswer) this.#findings.answer = at + 1;
    this.#markReach = MARK_REACH;
  }

  #meetLine(start: number, end: number): void {
    if (end - start > MAX_MOVE_LENGTH) {
      this.#meetLongLine(start, end);
      return;
    }
    if (this.#table?.takesRow(start, end)) return;
    const { line, header, marksAnswer } = this.#memo.readingOf(start, end);
    const findings = this.#findings;
    if (marksAnswer && !findings.isEnclosed) {
      this.#close();
      this.#mark(start);
    } else if (findings.answer && line.kind === "prose" && !findings.isEnclosed && --this.#markReach < 0) {
      findings.answer = 0;
    }
    if (header) {
      this.#table = new TableReader(findings, header, start, { isAnnounced: this.#close() });
      return;
    }
    const outcome = this.#table?.meet(line, { start, end });
    if (outcome === "taken") return;
    if (outcome === "ended") this.#close();
    this.#meetText(line.kind === "moves" ? line : this.#met(start, end).line, start, end);
  }

  #meetText(line: Line, start: number, end: number): void {
    if (line.stacks.length > 0 && !this.#lines.continues(line) && this.#meetBoard(line, start, end)) return;
    this.#hasMoves ||= line.kind === "moves";
    this.#lines.add(line, start, end);
  }

  /** Reads a line, learning from the lines ahead if it is no plain move. */
  #met(start: number, end: number): Met {
    const met = this.#memo.readingOf(start, end);
    const { kind, tokens } = met.line;
    const mayBeMove = (kind === "prose" || kind === "mention") && (tokens.length > 1 || tokens[0]?.raw.length === 2);
    if (!mayBeMove || start < this.#sampledTo || this.#samples === MAX_SAMPLES || !this.#learn(start)) return met;
    this.#memo.forget();
    return this.#memo.readingOf(start, end);
  }

  /** Says whether anything new was learnt. */
  #learn(start: number): boolean {
    const { text, pegs } = this.#findings;
    const knowledge = this.#knowledge;
    const ahead = new Scanner(text, start);
    const sample: (Span & { line: Line })[] = [];
    while (sample.length < SAMPLE_LINES && ahead.resume < start + SAMPLE_LENGTH && ahead.next()) {
      const end = Math.min(ahead.end, ahead.start + MAX_MOVE_LENGTH / 8);
      const { line } = this.#memo.readingOf(ahead.start, end);
      if (line.kind !== "blank") sample.push({ line, start: ahead.start, end });
    }
    const isAtEnd = ahead.resume >= text.length;
    this.#sampledTo = isAtEnd ? text.length : Math.max(start + 1, sample[sample.length >> 1]?.start ?? 0);
    this.#samples++;

    const lines = sample.map(({ line }) => line);
    const hasPlain = this.#hasMoves || lines.some(({ kind }) => kind === "moves");
    const pairs = lines.filter(({ tokens }) => isPairOfDigits(tokens, pegs));
    if (!hasPlain && !knowledge.hasDigitPairs && (pairs.length >= 3 || pairs[0]?.tokens[0]?.raw.startsWith("0"))) {
      knowledge.hasDigitPairs = true;
      return true;
    }
    const rows = lines.filter(
      ({ kind, stacks, isComment }) => (kind === "prose" || kind === "mention") && stacks.length !== 1 && !isComment,
    );
    const isKnown = ({ wording }: Shape): boolean => knowledge.shapes.some((known) => known.wording === wording);
    const fresh = learnShapes(
      rows.map(({ tokens }) => tokens),
      pegs,
      isAtEnd && !hasPlain && rows.every(({ kind }) => kind === "prose"),
    ).filter((learnt) => !isKnown(learnt));
    knowledge.shapes = [...knowledge.shapes, ...fresh].slice(-MAX_SHAPES);
    return fresh.length > 0;
  }

  /** Moves run together on a line too long to read at once are read a piece at a time. */
  #meetLongLine(start: number, end: number): void {
    let at = start;
    while (end - at > MAX_MOVE_LENGTH) {
      // A piece ends after a move, with a whole one still to come.
      const stop = at + MAX_MOVE_LENGTH / 8;
      const cut = this.#cutBefore(at, stop);
      this.#meetLine(at, cut);
      at = cut;
    }
    this.#meetLine(at, end);
  }

  #cutBefore(start: number, stop: number): number {
    const { text } = this.#findings;
    const { moves } = this.#met(start, stop).line;
    const last = moves.at(-2);
    if (last) return start + last.end + (/^[\])]/.test(text.charAt(start + last.end)) ? 1 : 0);
    const gap = Math.max(...[",", ";", ".", " "].map((mark) => text.slice(start, stop).lastIndexOf(mark)));
    return gap > 0 ? start + gap + 1 : stop;
  }

  /** A board on this line, or on this line and the next few. */
  #meetBoard(line: Line, start: number, end: number): boolean {
    const { text, pegs } = this.#findings;
    if (line.stacks.length > 1 && line.moves.length > 0) return false;
    this.#findings.effort.spend(COST.settling);
    const stacks: Stack[] = [...line.stacks];
    const ahead = new Scanner(text, this.#scanner.resume);
    while (
      line.stacks.length === 1 &&
      stacks.length < pegs.count &&
      ahead.next() &&
      ahead.end - ahead.start < MAX_MOVE_LENGTH
    ) {
      const next = this.#memo.readingOf(ahead.start, ahead.end).line.stacks;
      if (next.length !== 1 || !next[0]?.label !== !stacks[0]?.label) break;
      stacks.push(...next);
    }
    if (line.stacks.length === 1) {
      const isSure = stacks.some(({ disks }) => disks.length === 0) && (this.#boards !== undefined || isBoard(stacks));
      if (stacks.length < pegs.count || !(isSure || isBoard(stacks))) return false;
      this.#scanner.resume = ahead.resume;
      this.#scanner.tag = ahead.tag;
    }
    if (this.#ignoresBoards()) return true;
    this.#findings.effort.spend(end - start);
    this.#boards ??= new BoardReader(this.#findings.open("lines", start, { aside: "boards" }));
    this.#boards.add(stacks, { start, end: line.stacks.length === 1 ? ahead.end : end });
    return true;
  }
}

/** Where a fence opens or closes on the line, or -1. A line that does both holds inline code. */
function fenceIn(line: string): number {
  const first = line.indexOf("```");
  if (first < 0) return line.trimStart().startsWith("~~~") && !/~{7}|~>/.test(line) ? 0 : -1;
  return /[^`]```/.test(line.slice(first)) ? -1 : first;
}
