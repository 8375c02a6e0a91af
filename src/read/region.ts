// One pass over a part of a text, which hands each line to the notation that it belongs to.
import { type Block, BlockBuilder } from "./blocks.ts";
import { LineReader, PIECE_LENGTH } from "./line-reader.ts";
import { LineGrouper } from "./lines.ts";
import type { Source } from "./memo.ts";
import { MoveLog, type Written } from "./moves.ts";
import { BoardReader, isBoard, type Stack } from "./notations/boards.ts";
import { BracketReader, OPENER } from "./notations/brackets.ts";
import type { Line } from "./notations/line.ts";
import { TableReader } from "./notations/table.ts";
import { Scanner } from "./scanner.ts";
import { MAX_MOVE_LENGTH, type Span, withoutComment } from "./source.ts";

/** What a part of a text holds. */
export interface Region {
  readonly log: MoveLog;
  readonly blocks: readonly Block[];
}

/** The notations that are not read line by line. */
export class ListReaders {
  readonly log = new MoveLog();
  readonly blocks = new BlockBuilder(this.log);
  readonly #boardBlocks = new BlockBuilder(this.log);
  readonly boards: BoardReader;
  readonly brackets: BracketReader;

  constructor(source: Source, start: Uint8Array) {
    this.boards = new BoardReader(this.#boardBlocks, start);
    this.brackets = new BracketReader(source, this.blocks, this.boards);
  }

  /** Beside moves, boards only illustrate them. */
  region(): Region {
    const { log, blocks } = this;
    const told = blocks.blocks.reduce(
      (sum, { role, count }) => sum + (role === "moves" ? 2 : role === "mention" ? 0 : 1) * count,
      0,
    );
    const drawn = this.#boardBlocks.blocks;
    return { log, blocks: told < 2 && drawn.length > 0 ? drawn : blocks.blocks };
  }
}

const BOARD_COST = 6;
const ONLY_END = /\s*(?:$|```|<\/)/y;

/** `start` is the puzzle's, which a first board is compared with. */
export function readRegion(source: Source, spans: readonly Span[], start: Uint8Array): Region {
  // No list runs on into the next region.
  const reader = new RegionReader({ ...source, text: source.text.slice(0, spans.at(-1)?.end) }, start);
  for (const span of spans) reader.read(span);
  return reader.close();
}

class RegionReader {
  readonly #source: Source;
  readonly #lists: ListReaders;
  readonly #reader: LineReader;
  readonly #lines: LineGrouper;
  #scanner: Scanner;
  #table: TableReader | undefined;

  constructor(source: Source, start: Uint8Array) {
    this.#source = source;
    this.#lists = new ListReaders(source, start);
    this.#reader = new LineReader(source);
    this.#lines = new LineGrouper(source, this.#lists.blocks);
    this.#scanner = new Scanner(source.text, { start: 0, end: 0 });
  }

  read({ start, end }: Span): void {
    // A list in brackets may have gone on past a thought.
    const scanner = new Scanner(this.#source.text, { start: Math.max(start, this.#scanner.resume), end });
    this.#scanner = scanner;
    while (scanner.next()) {
      if (!scanner.hasOpener || !this.#readBrackets(scanner.start, scanner.end))
        this.#readLine(scanner.start, scanner.end);
      if (!scanner.hasOpener && !this.#table && this.#source.text.charCodeAt(scanner.resume - 1) === 0x0a)
        this.#readRepeats(scanner);
    }
  }

  close(): Region {
    this.#lines.close();
    return this.#lists.region();
  }

  /**
   * The hot path: known lines that are worded like the one before need only be logged. They cannot hold any other end
   * of a line, so the search for a line feed is enough. The last of them is left to the usual path, to take note of.
   */
  #readRepeats(scanner: Scanner): void {
    const reader = this.#reader;
    const run = this.#lines.isRunning ? reader.recall(scanner.start, scanner.end)?.run : 0;
    if (!run) return;
    const { text } = this.#source;
    const { log, blocks } = this.#lists;
    let held: Written | undefined;
    let heldAt = scanner.resume;
    for (let at = heldAt; ; ) {
      const feed = text.indexOf("\n", at);
      if (feed < 0 || feed > scanner.stop || feed > at + PIECE_LENGTH) break;
      const line = reader.recall(at, text.charCodeAt(feed - 1) === 0x0d ? feed - 1 : feed);
      if (line?.run !== run) break;
      if (held) log.add(held, heldAt, "lines");
      held = line.moves[0];
      heldAt = at;
      at = feed + 1;
    }
    blocks.extend(heldAt);
    scanner.resume = heldAt;
  }

  /** False if no list opens on the line. */
  #readBrackets(start: number, end: number): boolean {
    const { brackets, blocks } = this.#lists;
    const line = this.#source.text.slice(start, end);
    const code = /^\s*#+ /.test(line) ? line : withoutComment(line);
    for (OPENER.lastIndex = 0; OPENER.test(code); ) {
      const opener = OPENER.lastIndex - 1;
      const kind = brackets.kindAt(start + opener);
      if (!kind) continue;
      const lead = line.slice(Math.max(0, opener - 200), opener);
      this.#lines.close();
      this.#table = undefined;
      if (kind === "moves") this.#reader.noteMoves();
      blocks.addProse(lead, /[a-z]{2}\W+[a-z]{2,}[^:=]*$/i.test(lead.slice(-80)));
      this.#scanner.resume = brackets.read(start + opener, kind);
      return true;
    }
    return false;
  }

  /** Moves run together on a line too long to read at once are read a piece at a time. */
  #readLine(start: number, end: number): void {
    let at = start;
    while (end - at > MAX_MOVE_LENGTH) {
      const cut = this.#endOfPiece(at);
      this.#readPiece(at, cut);
      at = cut;
    }
    this.#readPiece(at, end);
  }

  /** After the last move but one, since the last may be cut in two. */
  #endOfPiece(start: number): number {
    const piece = this.#source.text.slice(start, start + PIECE_LENGTH);
    const move = this.#reader.read(start, start + PIECE_LENGTH, this.#scanner).moves.at(-2);
    if (move) return start + move.end + (/[\])]/.test(piece.charAt(move.end)) ? 1 : 0);
    return start + (Math.max(...[",", ";", ".", " "].map((mark) => piece.lastIndexOf(mark))) + 1 || PIECE_LENGTH);
  }

  #readPiece(start: number, end: number): void {
    const table = this.#table;
    if (table && (table.takesRow(start, end) || table.takesOther(this.#reader.peek(start, end), start, end))) return;
    const line = this.#reader.read(start, end, this.#scanner);
    if (line.header) {
      this.#lines.close();
      this.#reader.noteMoves();
      this.#lists.blocks.addProse();
      this.#lists.blocks.openAt(start);
      this.#table = new TableReader(this.#source, line.header, this.#lists.blocks, () => this.#lines.close());
    } else if (this.#lines.continues(line)) {
      this.#lines.add(line, start, end, false);
    } else if (line.stacks.length === 0 || !this.#readBoard(line, start, end)) {
      this.#lines.add(line, start, end, this.#isAtEnd(line, end));
    }
  }

  #isAtEnd({ kind }: Line, end: number): boolean {
    ONLY_END.lastIndex = end;
    return kind !== "blank" && ONLY_END.test(this.#source.text);
  }

  /** A board on this line, or on this line and the next few. False if there is none, or a move stands beside it. */
  #readBoard({ stacks: own, moves }: Line, start: number, end: number): boolean {
    if (own.length > 1 && moves.length > 0) return false;
    this.#source.effort.spend(BOARD_COST);
    const stacks = own.length > 1 ? own : this.#stacksFrom(own[0] as Stack);
    if (stacks && !this.#reader.hasMoves) {
      this.#lists.boards.add(stacks, start, Math.max(end, this.#scanner.end), "lines");
      this.#source.effort.spend(end - start);
    }
    return stacks !== null;
  }

  /** If the next lines make a board with this one's stack, moves the scanner past them. */
  #stacksFrom(first: Stack): Stack[] | null {
    const { count } = this.#source.pegs;
    const stacks = [first];
    const ahead = this.#scanner.ahead();
    while (stacks.length < count) {
      const hasLine = ahead.next() && ahead.end - ahead.start < MAX_MOVE_LENGTH;
      const [next, another] = hasLine ? this.#reader.peek(ahead.start, ahead.end).stacks : [];
      if (!next || another || !next.label !== !first.label) return null;
      stacks.push(next);
    }
    // Among boards, a spoilt one is still a board.
    const isAmongBoards = this.#lists.boards.hasBegun && stacks.some(({ disks }) => disks.length === 0);
    if (!isAmongBoards && !isBoard(stacks)) return null;
    for (let lines = 1; lines < count; lines++) this.#scanner.next();
    return stacks;
  }
}
