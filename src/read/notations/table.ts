// A table, whose columns are found by their header. Other columns are ignored.
//
//   disk_id,from_peg,to_peg        | Step | Disk | From | To |        Source⇥Target
//   1,0,2                          | 1    | 1    | A    | C  |        A⇥C

import { fold } from "../../input/text.ts";
import type { BlockBuilder } from "../blocks.ts";
import { Memo, type Pegs, type Source } from "../memo.ts";
import type { Written } from "../moves.ts";
import { MAX_MOVE_LENGTH, withoutComment } from "../source.ts";
import { fieldNamed, pegIn, readFields } from "./fields.ts";
import type { Line } from "./line.ts";

export interface Header {
  readonly delimiter: string | RegExp;
  readonly width: number;
  /** Column indexes. `disk` is -1 when there is none. */
  readonly disk: number;
  readonly from: number;
  readonly to: number;
}

const DELIMITERS = ["\t", "|", ";", ",", "&", /[，、｜│]/, / +/];
/** Every header has one of these, so most lines need no closer look. */
const HINT = /from|frm|off|source|src|start|orig|von|de\b|元|[ｆＦ]/i;
const MAX_HEADER_LENGTH = 500;
const ROW_START = /^[\s|,;"]*(?:\d+|[abc])"?\s*(?:[,;|\t]|$)/;
const FOOTER = /^\W*(?:total|sum|合計)/i;
/** The rule under a Markdown header. */
const RULE = /^[\s|:+├┼┤]*[-─=]{2}[\s|:+─=├┼┤-]*$/;

export function readHeader(line: string): Header | null {
  if (line.length > MAX_HEADER_LENGTH || !HINT.test(line)) return null;
  // Calls and assignments in a program name a source and a target too.
  if (/[()=[\]{}]|^\s*print/.test(line.replace(/\([^(),]*\)|\\[a-z]+\{[^{}]*\}/g, ""))) return null;
  for (const delimiter of DELIMITERS) {
    const cells = cellsOf(line, delimiter);
    const roles = cells.length > 1 && cells.length < 40 ? cells.map(fieldNamed) : [];
    const [disk, from, to] = [roles.indexOf("disk"), roles.indexOf("from"), roles.indexOf("to")];
    if (from < 0 || to < 0 || /\d/.test(`${cells[from]}${cells[to]}`.replace(/\([^()]*\)/g, ""))) continue;
    // Any sentence splits at spaces, so there every word must be a column's name.
    const isSentence = cells.some((cell, index) => !roles[index] && !/^(?:step|no\.?|#|move_id)$/i.test(cell));
    if (delimiter === DELIMITERS.at(-1) && isSentence) return null;
    return { delimiter, width: cells.length, disk, from, to };
  }
  return null;
}

function cellsOf(line: string, delimiter: string | RegExp): string[] {
  if (typeof delimiter !== "string") return line.trim().split(delimiter);
  // A delimiter between quotes belongs to its cell.
  const guarded = line.includes('"') ? line.replace(/"[^"]*"/g, (cell) => cell.replaceAll(delimiter, ".")) : line;
  // Markdown lets a row leave out its outer bars.
  return (delimiter === "|" ? guarded.replace(/^\s*\|/, "") : guarded).split(delimiter);
}

function readRow(line: string, header: Header, pegs: Pegs, isAnyName: boolean): Written | null {
  const cells = cellsOf(withoutRemark(line, header), header.delimiter);
  if (cells.slice(header.width).some((cell) => cell.trim())) return null;
  const [disk, from = "", to = ""] = [header.disk < 0 ? "" : cells[header.disk], cells[header.from], cells[header.to]];
  return disk === undefined ? null : readFields({ disk, from, to, end: line.length }, pegs, isAnyName);
}

/** A # that opens a later cell is that cell's text, not a comment. */
function withoutRemark(line: string, { delimiter }: Header): string {
  const code = withoutComment(line);
  const opensCell = code !== line && typeof delimiter === "string" && code.replace(/[ "]$/, "").endsWith(delimiter);
  return opensCell ? line : code;
}

/** Whether a line is meant as a row: it has a peg in a peg's column, or starts like a row. */
function looksLikeRow(line: string, header: Header, pegs: Pegs): boolean {
  const code = withoutComment(line);
  const cells = cellsOf(code, header.delimiter);
  const pegCells = [cells[header.from] ?? "", cells[header.to] ?? ""];
  // A first row of dashes shows the start, and moves nothing.
  if (FOOTER.test(code) || pegCells.every((cell) => /^\s*[-–—]\s*$/.test(cell))) return false;
  const hasPeg =
    pegCells.some((cell) => pegIn(cell, pegs)) && cells.length >= header.width && pegCells[1]?.trim() !== "";
  return hasPeg || ROW_START.test(fold(code.slice(0, 80)));
}

/** Whether the row stops before its last needed cell. */
function isShort(line: string, { delimiter, disk, from, to }: Header): boolean {
  const missing = cellsOf(line, delimiter).slice(Math.max(disk, from, to));
  return !/[>→]| to /.test(line) && missing.every((cell) => cell.trim() === "");
}

const ROW_COST = 12;

/** The lines under one header. Prose among and after the rows is left to the reader of lines. */
export class TableReader {
  readonly #source: Source;
  readonly #header: Header;
  readonly #blocks: BlockBuilder;
  readonly #closeLines: () => void;
  readonly #memo: Memo<{ readonly moves: readonly Written[] }>;
  /** The first row shows whether pegs have unknown names, and whether disks are named. */
  #first: Written | undefined;
  #isAnyName = true;
  /** No words have stood since the header or the latest row. */
  #isAdjacent = true;
  #hasEnded = false;

  /** `closeLines` is called before a row, so that the lines above it are dealt with first. */
  constructor(source: Source, header: Header, blocks: BlockBuilder, closeLines: () => void) {
    this.#source = source;
    this.#header = header;
    this.#blocks = blocks;
    this.#closeLines = closeLines;
    this.#memo = new Memo(source, (line) => ({
      moves: [readRow(line, header, source.pegs, this.#isAnyName) ?? []].flat(),
    }));
  }

  /** Takes the line if it is a sound row. */
  takesRow(start: number, end: number): boolean {
    if (this.#hasEnded || end - start > MAX_MOVE_LENGTH || end === start) return false;
    const { moves } = this.#memo.readingOf(start, end);
    const move = moves[0];
    if (!move?.from) return false;
    if (!this.#first) {
      const { pegs } = this.#source;
      this.#isAnyName = !pegIn(move.from.raw, pegs) || !pegIn(move.to.raw, pegs);
      if (this.#isAnyName && (!this.#isAdjacent || /[()[\]]/.test(move.from.raw + move.to.raw))) return false;
      this.#first = move;
    }
    const lacksDisk = move.disk === null && typeof this.#first.disk === "number";
    this.#closeLines();
    this.#blocks.add(lacksDisk ? "garbled" : "moves", "table", lacksDisk ? [] : moves, start, end);
    this.#isAdjacent = true;
    return true;
  }

  /** Takes the line if it is a rule, an ellipsis or a row that cannot be read. */
  takesOther(line: Line, start: number, end: number): boolean {
    const { text, pegs, effort } = this.#source;
    if (this.#hasEnded || line.kind === "blank" || line.header) return false;
    if (line.tokens.every((token) => /^[,;|]$/.test(token.text))) return true;
    if (RULE.test(line.text)) {
      // A rule under other words opens a table of something else.
      this.#hasEnded = !this.#isAdjacent && line.text.includes("|") && !line.text.includes("+");
      return true;
    }
    effort.spend(line.text.length + ROW_COST);
    const isElided = line.kind === "ellipsis" && this.#first !== undefined;
    if (!isElided && !looksLikeRow(line.text, this.#header, pegs)) {
      this.#isAdjacent &&= line.isComment || line.tokens.every(({ kind }) => kind !== "word");
      return false;
    }
    const isLast = !ROW_START.test(
      text
        .slice(end, end + 80)
        .trimStart()
        .split(/[\r\n]/)[0] ?? "",
    );
    if (!isLast && /^\s*\d+\s*$/.test(line.text)) return true;
    if (!this.#isAdjacent && line.kind === "moves") return false;
    const isCut = isLast && this.#first !== undefined && isShort(line.text, this.#header);
    this.#closeLines();
    this.#blocks.add(
      isElided ? "ellipsis" : !this.#isAdjacent ? "unclear" : isCut ? "cut" : "garbled",
      "table",
      [],
      start,
      end,
    );
    return true;
  }
}
