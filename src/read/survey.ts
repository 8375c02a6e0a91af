// One pass over a text, which hands each line to the notation that it belongs to.
import { COST } from "./effort.ts";
import { Findings } from "./findings.ts";
import { ANSWER_MARK, LineReader, PIECE_LENGTH } from "./line-reader.ts";
import { BoardReader, isBoard, type Stack } from "./notations/boards.ts";
import { BracketReader, OPENER } from "./notations/brackets.ts";
import { announces } from "./notations/gap.ts";
import type { Line } from "./notations/line.ts";
import { LineRuns } from "./notations/lines.ts";
import type { Pegs } from "./notations/mentions.ts";
import { TableReader } from "./notations/table.ts";
import { Scanner, startOfReply } from "./scanner.ts";
import { MAX_MOVE_LENGTH, withoutComment } from "./source.ts";

/** Words that mark an answer hold for a list that follows within so many other lines. */
const MARK_REACH = 2;

export function survey(text: string, pegs: Pegs): Findings {
  return new Survey(new Findings(text, pegs)).run();
}

class Survey {
  readonly #findings: Findings;
  readonly #scanner: Scanner;
  readonly #reader: LineReader;
  readonly #lines: LineRuns;
  readonly #brackets: BracketReader;
  #table: TableReader | undefined;
  #boards: BoardReader | undefined;
  #markReach = 0;

  constructor(findings: Findings) {
    this.#findings = findings;
    this.#scanner = new Scanner(findings.text, startOfReply(findings.text));
    this.#reader = new LineReader(findings);
    this.#lines = new LineRuns(findings);
    this.#brackets = new BracketReader(findings);
  }

  run(): Findings {
    const scanner = this.#scanner;
    while (scanner.next()) {
      const { start, end } = scanner;
      if (!scanner.hasOpener || !this.#meetStructure(start, end)) this.#meetLine(start, end);
      if (scanner.tag && /answer|solution/.test(scanner.tag)) this.#meetAnswerTag(!scanner.tag.startsWith("/"), end);
    }
    this.#close();
    return this.#findings;
  }

  /** Ends whatever is open. Says whether the last lines announce what follows. */
  #close(): boolean {
    this.#findings.effort.spend(COST.settling);
    this.#table?.close();
    this.#table = undefined;
    return this.#lines.close();
  }

  #meetAnswerTag(isOpening: boolean, at: number): void {
    const findings = this.#findings;
    this.#close();
    this.#boards = undefined;
    // What was remembered passed over boards, which may now be the answer.
    if (!findings.readsBoards) this.#reader.forget();
    findings.isAnswer = isOpening;
    findings.answer = isOpening ? at + 1 : 0;
  }

  #markAnswer(at: number): void {
    if (!this.#findings.isAnswer) this.#findings.answer = at + 1;
    this.#markReach = MARK_REACH;
  }

  /** Fences and bracketed lists. False if the line has neither. */
  #meetStructure(start: number, end: number): boolean {
    const findings = this.#findings;
    const line = findings.text.slice(start, end);
    const fence = fenceIn(line);
    const code = /^\s*#+ /.test(line) ? line : withoutComment(line);
    for (OPENER.lastIndex = 0; OPENER.test(code); ) {
      const opener = OPENER.lastIndex - 1;
      const kind = this.#brackets.kindAt(start + opener);
      if (!kind) continue;
      const lead = line.slice(0, opener);
      const isAnnounced = this.#close() || announces(lead);
      const isInline = /[a-z]{2}\W+[a-z]{2,}[^:=]*$/i.test(lead.slice(-80));
      if (fence >= 0 && fence < opener) findings.isFenced = !findings.isFenced;
      if (ANSWER_MARK.test(lead)) this.#markAnswer(start);
      this.#scanner.skipTo(this.#brackets.read(start + opener, kind, { isAnnounced, isInline }));
      this.#lines.startAfresh();
      findings.hasMoves ||= kind === "moves";
      return true;
    }
    if (fence < 0) return false;
    // A closing fence may share its line with the block's last move.
    if (findings.isFenced && fence > 0) this.#meetLine(start, start + fence);
    this.#close();
    findings.isFenced = !findings.isFenced;
    return true;
  }

  /** Moves run together on a line too long to read at once are read a piece at a time. */
  #meetLine(start: number, end: number): void {
    let at = start;
    while (end - at > MAX_MOVE_LENGTH) {
      const cut = this.#endOfPiece(at);
      this.#meetPiece(at, cut);
      at = cut;
    }
    this.#meetPiece(at, end);
  }

  /** After the last move but one, since the last may be cut in two. */
  #endOfPiece(start: number): number {
    const piece = this.#findings.text.slice(start, start + PIECE_LENGTH);
    const move = this.#reader.study(start, start + PIECE_LENGTH).moves.at(-2);
    if (move) return start + move.end + (/[\])]/.test(piece.charAt(move.end)) ? 1 : 0);
    return start + (Math.max(...[",", ";", ".", " "].map((mark) => piece.lastIndexOf(mark))) + 1 || PIECE_LENGTH);
  }

  #meetPiece(start: number, end: number): void {
    if (this.#table?.takesRow(start, end)) return;
    const findings = this.#findings;
    const { line: met, header, marksAnswer } = this.#reader.meet(start, end);
    if (marksAnswer && !findings.isEnclosed) {
      this.#close();
      this.#markAnswer(start);
    } else if (findings.answer && met.kind === "prose" && !findings.isEnclosed && --this.#markReach < 0) {
      findings.answer = 0;
    }
    if (header) {
      this.#table = new TableReader(findings, header, start, { isAnnounced: this.#close() });
      return;
    }
    const outcome = this.#table?.meet(met, { start, end });
    if (outcome === "taken") return;
    if (outcome === "ended") this.#close();

    const line = met.kind === "moves" ? met : this.#reader.study(start, end);
    if (line.stacks.length > 0 && !this.#lines.continues(line) && this.#meetBoard(line, start, end)) return;
    findings.hasMoves ||= line.kind === "moves";
    this.#lines.add(line, start, end);
  }

  /** A board on this line, or on this line and the next few. False if there is none, or a move stands beside it. */
  #meetBoard({ stacks: own, moves }: Line, start: number, end: number): boolean {
    const findings = this.#findings;
    if (own.length > 1 && moves.length > 0) return false;
    findings.effort.spend(COST.settling);
    const stacks = own.length > 1 ? own : this.#stacksFrom(own[0] as Stack);
    if (stacks && findings.readsBoards) {
      this.#boards ??= new BoardReader(findings.open("lines", start, { aside: "boards" }));
      this.#boards.add(stacks, { start, end: own.length > 1 ? end : this.#scanner.end });
      findings.effort.spend(end - start);
    }
    return stacks !== null;
  }

  /** If the next lines make a board with this one's stack, moves the scanner past them. */
  #stacksFrom(first: Stack): Stack[] | null {
    const { text, pegs } = this.#findings;
    const stacks = [first];
    const ahead = new Scanner(text, this.#scanner.resume);
    while (stacks.length < pegs.count) {
      const hasLine = ahead.next() && ahead.end - ahead.start < MAX_MOVE_LENGTH;
      const [next, another] = hasLine ? this.#reader.meet(ahead.start, ahead.end).line.stacks : [];
      if (!next || another || !next.label !== !first.label) return null;
      stacks.push(next);
    }
    // Among boards, a spoilt one is still a board.
    const isAmongBoards = this.#boards !== undefined && stacks.some(({ disks }) => disks.length === 0);
    if (!isAmongBoards && !isBoard(stacks)) return null;
    for (let lines = 1; lines < pegs.count; lines++) this.#scanner.next();
    return stacks;
  }
}

/** Where a fence opens or closes on the line, or -1. A line that does both holds inline code. */
function fenceIn(line: string): number {
  const first = line.indexOf("```");
  if (first < 0) return line.trimStart().startsWith("~~~") && !/~{7}|~>/.test(line) ? 0 : -1;
  return /[^`]```/.test(line.slice(first)) ? -1 : first;
}
