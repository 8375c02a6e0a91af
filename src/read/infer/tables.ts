// Tables whose header names a source and a target.
import type { Columns } from "./columns.ts";
import { mostlyRises, NO_COLUMN } from "./grid.ts";
import type { Row } from "./row.ts";
import { isValue, type Token } from "./tokens.ts";
import { roleOf } from "./words.ts";

export interface HeadedTable {
  readonly header: Row;
  /** These count cells. */
  readonly columns: Columns;
  /** Each row, with the value of each of its cells. */
  readonly body: ReadonlyMap<Row, readonly (Token | undefined)[]>;
  readonly isUnchecked: boolean;
}

const DELIMITER = /[|,;\t&]/;
const MAX_HEADER_TOKENS = 30;

/** A table has the rows that follow its header and have as many cells, up to the next header. */
export function tablesIn(rows: readonly Row[]): HeadedTable[] {
  const headers = rows.flatMap((row, index) => {
    const parts = headerParts(row);
    return parts ? { header: row, parts, index } : [];
  });
  return headers.flatMap(({ header, parts, index }, at) => {
    const [from = -1, to = -1, disk = -1] = ["from", "to", "disk"].map((part) => parts.indexOf(part));
    const below = rows.slice(index + 1, headers[at + 1]?.index).filter((row) => row.tokens.length > 0);
    const body = new Map<Row, (Token | undefined)[]>();
    for (const row of below.filter(({ kind }) => kind === "prose")) {
      const cells = cellsOf(row, header).map((cell) => onlyValueIn(cell, row));
      if (cells.length === parts.length && [from, to, disk].every((cell) => cell < 0 || cells[cell]))
        body.set(row, cells);
    }
    const words = (cell: number): string[] => Array.from(body.values(), (cells) => cells[cell]?.word ?? "");
    const numbers = parts.flatMap((part, cell) => (!part && words(cell).every((word) => /^\d/.test(word)) ? cell : []));
    const named = parts.findIndex((part) => part === "step" || part === "verb");
    const step = named >= 0 ? named : (numbers.find((cell) => mostlyRises(words(cell))) ?? -1);
    const isUnchecked = disk < 0 && numbers.some((cell) => cell !== step);
    return body.has(below[0] as Row) ? { header, columns: { from, to, disk, step }, body, isUnchecked } : [];
  });
}

/** For a header that names no source and target, as "Step | Disk | Move" does: the token of a row that is its disk. */
export function diskColumnUnder(header: Row | undefined, row: Row): number {
  if (!header || header.tokens.length > MAX_HEADER_TOKENS || header.tokens.some(({ kind }) => kind === "number"))
    return NO_COLUMN;
  const [names, cells] = [cellsOf(header, header), cellsOf(row, header)];
  const at = names.findIndex(namesDisk);
  const isHeader = DELIMITER.test(header.text)
    ? names.length === cells.length
    : header.tokens.every(({ cue }) => cue && cue !== "filler");
  const value = isHeader && names.length > 1 && at >= 0 ? onlyValueIn(cells[at] ?? [], row) : undefined;
  return value && (value.kind === "number" || value.word.length === 1) ? row.tokens.indexOf(value) : NO_COLUMN;
}

/** "Disk", "Disk no." and "Disk moved" do, and "Disk moves from" does not. */
function namesDisk(cell: readonly Token[]): boolean {
  const words = cell.filter(({ cue }) => cue !== "filler");
  return (
    words.length <= 2 &&
    words.some(({ cue }) => cue === "disk") &&
    words.every(({ cue }) => !cue || cue === "disk" || cue === "verb")
  );
}

/** A remark in brackets may follow it, as in "1 (smallest)". */
function onlyValueIn(cell: readonly Token[], { text }: Row): Token | undefined {
  const [value, ...others] = cell.filter(isValue);
  return others.every(({ start }) => text.slice(value?.end, start).includes("(")) ? value : undefined;
}

/** The tokens of each cell. Under a header with no delimiter, each token is a cell. */
function cellsOf({ text, tokens }: Row, header: Row): Token[][] {
  const delimiter = DELIMITER.exec(header.text)?.[0];
  if (!delimiter) return tokens.map((token) => [token]);
  let end = -1;
  let next = 0;
  const unquoted = text.replace(/"[^"]*"/g, (cell) => cell.replaceAll(delimiter, " "));
  return unquoted.split(delimiter).map((cell) => {
    end += cell.length + 1;
    const first = next;
    while ((tokens[next]?.start ?? end) < end) next++;
    return tokens.slice(first, next);
  });
}

/** What each cell of a header names, or null if the row is none. */
function headerParts(row: Row): (string | undefined)[] | null {
  const { tokens, text } = row;
  const isPlain = DELIMITER.test(text) ? !/^[^|]*[[(]/.test(text) : !tokens.every(isValue) && tokens.length < 6;
  if (!isPlain || tokens.length < 2 || tokens.length > MAX_HEADER_TOKENS) return null;
  const parts = cellsOf(row, row).map((cell) => {
    const [token, more] = cell.filter(({ cue }) => cue !== "peg" && cue !== "filler");
    const part = token?.cue ?? ["from", undefined, "to"][roleOf(token?.word ?? "")];
    if (token && !more && part) return part;
    if (namesDisk(cell)) return "disk";
    return cell[0]?.cue === "peg"
      ? "state"
      : cell.length > 4 || (cell.length === 1 && isValue(token))
        ? "value"
        : undefined;
  });
  const isOnce = (part: string): boolean => parts.filter((each) => each === part).length === 1;
  return isOnce("from") && isOnce("to") && (text.includes("|") || !parts.includes("value")) ? parts : null;
}
