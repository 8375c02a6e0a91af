// Rows to candidates: the rows that can be read as a move. Rows that are alike, or stand under one header, share a wording.
import { type Columns, type Parts, partsOf } from "./columns.ts";
import { Grid, type Size } from "./grid.ts";
import { isBare, type Row } from "./row.ts";
import { diskColumnUnder, tablesIn } from "./tables.ts";
import { isValue, type Token } from "./tokens.ts";

export interface Wording extends Omit<Parts, keyof Columns> {
  readonly rows: readonly Row[];
  /** The row that heads it, if it is a table. */
  readonly header?: Row;
}

/** A row that reads as a move, and its token for each part. */
export interface Candidate extends Readonly<Record<keyof Columns, Token | undefined>> {
  readonly row: Row;
  readonly wording: Wording;
  /** It was found at the end of another row, such as an unknown prompt. */
  readonly isAfterPrompt?: boolean;
}

/** A row with unknown names is compared with only so many wordings of its length, which keeps the work linear. */
const MAX_COMPARED = 8;
const SUM = /[=^+]|\.\.\./;

export const isRepeated = ({ wording }: Candidate): boolean => wording.rows.length > 1 || wording.header !== undefined;

export function candidateOf(
  row: Row,
  wording: Wording,
  tokens: readonly (Token | undefined)[],
  columns: Columns,
): Candidate {
  const { from, to, disk, step } = columns;
  return { row, wording, from: tokens[from], to: tokens[to], disk: tokens[disk], step: tokens[step] };
}

export function candidatesIn(rows: readonly Row[], size: Size): Map<Row, Candidate> {
  const candidates = new Map<Row, Candidate>();
  const headers = new Set<Row>();
  for (const { header, columns, body, isUnchecked } of tablesIn(rows)) {
    const wording = { arePegsCued: true, isDiskCued: true, isUnchecked, header, rows: [...body.keys()] };
    for (const [row, cells] of body) candidates.set(row, candidateOf(row, wording, cells, columns));
    headers.add(header);
  }
  const worded = rows.filter(({ tokens }) => tokens.length > 0);
  const above = new Map(worded.map((row, index) => [row, worded[index - 1]]));
  // Values with no word among them are no move if they are a sum, or the labels of a board.
  const mayBeMove = (row: Row): boolean =>
    row.tokens.length > 1 && !(isBare(row) && (SUM.test(row.text) || row.stacks.length > 0));
  for (const group of alikeAmong(rows.filter((row) => mayBeMove(row) && !candidates.has(row) && !headers.has(row)))) {
    const parts = partsOf(new Grid(group, size, diskColumnUnder(above.get(group[0] as Row), group[0] as Row)));
    const wording = parts && { ...parts, rows: group };
    if (wording) for (const row of group) candidates.set(row, candidateOf(row, wording, row.tokens, parts));
  }
  return candidates;
}

function alikeAmong(rows: readonly Row[]): Row[][] {
  const byOutline = new Map<string, Row[]>();
  const byLength = new Map<number, Row[][]>();
  for (const row of rows) {
    const { tokens } = row;
    // A count such as 31 must not join the pairs that follow it.
    const length = row.text.length === 2 ? 0 : tokens.length;
    const outline = `${length} ${tokens.map(({ kind, word }) => (kind === "word" ? word : kind)).join(" ")}`;
    const similar = byLength.get(length) ?? [];
    let group = byOutline.get(outline) ?? similar.findLast(([first]) => areAlike(tokens, (first as Row).tokens, 2));
    if (!group) {
      group = [];
      byLength.set(length, [...similar.slice(1 - MAX_COMPARED), group]);
    }
    byOutline.set(outline, group);
    group.push(row);
  }
  return [...new Set(byOutline.values())];
}

/** Numbers and known words must agree. So many `unknownNames` may differ, since any word may be the name of a peg. */
export function areAlike(one: readonly Token[], other: readonly Token[], unknownNames: number): boolean {
  let same = 0;
  let different = 0;
  for (const [index, token] of one.entries()) {
    const twin = other[index];
    if (!twin || (token.kind === "number") !== (twin.kind === "number") || token.cue !== twin.cue) return false;
    if (isValue(token) && isValue(twin)) continue;
    if (token.word === twin.word) same++;
    else different++;
  }
  return different === 0 || (different <= unknownNames && (same > 0 || ![...one, ...other].some(isValue)));
}
