// A table, whose columns are found by their header. Other columns are ignored.
//
//   disk_id,from_peg,to_peg        | Step | Disk | From | To |        Source⇥Target
//   1,0,2                          | 1    | 1    | A    | C  |        A⇥C

import { fold } from "../../input/text.ts";
import { COST } from "../effort.ts";
import type { Findings } from "../findings.ts";
import { Memo, reachOf } from "../memo.ts";
import type { Run, Setting, Written } from "../run.ts";
import { MAX_MOVE_LENGTH, type Span, withoutComment } from "../source.ts";
import { pegIn, readFields, roleOf } from "./fields.ts";
import type { Line } from "./line.ts";
import type { Pegs } from "./mentions.ts";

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
const HINT = /from|frm|source|src|start|orig|von|de\b|元|[ｆＦ]/i;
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
    const roles = cells.length > 1 && cells.length < 40 ? cells.map(roleOf) : [];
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

/** The lines under one header. Prose among and after the rows is passed over. */
export class TableReader {
  readonly #findings: Findings;
  readonly #header: Header;
  readonly #start: number;
  readonly #setting: Partial<Setting>;
  readonly #memo: Memo<Written | null>;
  #run: Run | undefined;
  /** Whether pegs have unknown names, and disks numbers, as the first row shows. */
  #isAnyName = true;
  #namesDisks = false;
  /** A doubtful line is a fault if rows follow it. At the end it may be a short row, or not the table's at all. */
  #doubt: (Span & { readonly isAdjacent: boolean; readonly isCount: boolean }) | undefined;
  #isAdjacent = true;

  constructor(findings: Findings, header: Header, start: number, setting: Partial<Setting>) {
    const { text, effort, pegs } = findings;
    this.#findings = findings;
    this.#header = header;
    this.#start = start;
    this.#setting = { ...setting, answer: findings.answer };
    const read = (line: string): Written | null => readRow(line, header, pegs, this.#isAnyName);
    this.#memo = new Memo(text, effort, read, reachOf);
  }

  /** Takes the line if it is a sound row. */
  takesRow(start: number, end: number): boolean {
    const move = end - start > MAX_MOVE_LENGTH || end === start ? null : this.#memo.readingOf(start, end);
    if (!move) return false;
    if (!this.#run?.count) {
      const { pegs } = this.#findings;
      this.#isAnyName = !pegIn(move.from.raw, pegs) || !pegIn(move.to.raw, pegs);
      if (this.#isAnyName && (!this.#isAdjacent || /[()[\]]/.test(move.from.raw + move.to.raw))) return false;
      this.#namesDisks = move.disk !== null;
    }
    const run = this.#opened();
    if (this.#namesDisks && move.disk === null) run.fault ??= { start, end };
    if (!this.#doubt?.isCount) run.fault ??= this.#doubt;
    if (!run.isCut && !run.fault) run.add(move, start, move.disk);
    this.#doubt = undefined;
    this.#isAdjacent = true;
    return true;
  }

  /** Any other line. Says whether it is the table's, has nothing to do with it, or ends it. */
  meet(line: Line, span: Span): "taken" | "passed" | "ended" {
    const hasRows = Boolean(this.#run?.count);
    if (line.kind === "blank" || line.tokens.every(({ text }) => /^[,;|]$/.test(text))) return "taken";
    if (RULE.test(line.text))
      return hasRows && line.text.includes("|") && !line.text.includes("+") && !this.#isAdjacent ? "ended" : "taken";
    if (line.kind === "ellipsis" && hasRows && !this.#doubt) {
      this.#opened().isCut = true;
      return "taken";
    }
    this.#findings.effort.spend(line.text.length + COST.row);
    const isRow = looksLikeRow(line.text, this.#header, this.#findings.pegs);
    if (!this.#run && !isRow) {
      this.#isAdjacent &&= line.tokens.every(({ kind }) => kind !== "word");
      return line.kind === "moves" ? "ended" : "passed";
    }
    if (this.#doubt?.isAdjacent && !this.#doubt.isCount && isRow) this.#opened().fault ??= this.#doubt;
    // A sentence with an arrow may follow a table, so only a row or a plain move is held to be part of it.
    this.#isAdjacent &&= isRow || line.kind === "moves" || line.isComment;
    const isDoubtful = isRow || (line.moves.length > 0 && !line.isComment);
    if (isDoubtful)
      this.#doubt ??= {
        start: span.start,
        end: span.end,
        isAdjacent: this.#isAdjacent,
        isCount: /^\s*\d+\s*$/.test(line.text),
      };
    if (isRow) this.#opened();
    return isRow || this.#isAdjacent ? "taken" : "passed";
  }

  close(): void {
    const [run, doubt] = [this.#run, this.#doubt];
    if (!run || !doubt?.isAdjacent || run.isCut) return;
    if (run.count > 0 && isShort(this.#findings.text.slice(doubt.start, doubt.end), this.#header)) run.isCut = true;
    else run.fault ??= doubt;
  }

  #opened(): Run {
    this.#run ??= this.#findings.open("table", this.#start, this.#setting);
    return this.#run;
  }
}
