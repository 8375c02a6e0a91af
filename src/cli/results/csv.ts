// The rows of a CSV with a header, as a spreadsheet saves one.
import { parse } from "csv-parse/sync";
import { InputError } from "../../input/error.ts";
import { fold, shorten } from "../../input/text.ts";
import { wrongCall } from "../errors.ts";
import { warn } from "../output.ts";
import { type FileRecord, invalidRow, TOO_LONG } from "./record.ts";
import { RowText, withLineFeeds } from "./row-text.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** A title may stand above the header. */
const HEADER_ROWS = 20;
/** A spreadsheet's own limit. Each cell becomes an object, so this bounds the memory of a row. */
const MAX_COLUMNS = 16_384;
/** What spreadsheets call a row that sums up those above it. */
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|average|mean|summe|gesamt|合計|総計|平均|合计|总计):?$/;

interface Row {
  /** Null if it is too long. */
  readonly text: string | null;
  readonly line: number;
  /** As a spreadsheet counts, in which a cell may have several lines. */
  readonly number: number;
}

export async function* csvRecords(
  texts: AsyncIterable<string>,
  columns: readonly string[],
  file: string,
): AsyncGenerator<FileRecord> {
  const rows = rowsOf(texts);
  const { header, separator } = await readHeader(rows, columns, file);
  for await (const row of rows) {
    const { text, number } = row;
    const record = { format: "csv", number, length: text?.length ?? 0, separator } as const;
    const cells = cellsOf(row, separator, file);
    if (cells instanceof InputError) yield { ...record, value: cells };
    else if (isTotal(cells, header, columns))
      warn(`Row ${number} of ${file} has no reply and sums up the others, so it is left out.`);
    else if (cells.some(Boolean)) yield { ...record, value: fieldsOf(header, cells, number) };
  }
}

/** Takes the rows up to the header. */
async function readHeader(
  rows: AsyncGenerator<Row>,
  columns: readonly string[],
  file: string,
): Promise<{ header: string[]; separator: string }> {
  for (let next = await rows.next(); !next.done && next.value.number <= HEADER_ROWS + 1; next = await rows.next()) {
    const separator = separatorOf(next.value.text ?? "", columns);
    if (!separator) continue;
    const cells = cellsOf(next.value, separator, file);
    if (cells instanceof InputError) throw wrongCall(`In the header of ${file}: ${cells.message}`);
    return { header: namesOf(cells, columns), separator };
  }
  await rows.return(undefined);
  throw wrongCall(`${file} has no header with a column ${columns[0]}. Name the replies' column with --text.`);
}

/** A row goes on over the line ends inside its quotes. Cut apart here, each is bounded and has its own line number. */
async function* rowsOf(texts: AsyncIterable<string>): AsyncGenerator<Row> {
  let row = new RowText();
  let [line, firstLine, number] = [1, 1, 1];
  let isInQuotes = false;
  for await (const text of withLineFeeds(texts)) {
    let copied = 0;
    for (const { 0: sign, index } of text.matchAll(/["\n]/g)) {
      if (sign === '"') isInQuotes = !isInQuotes;
      else line++;
      if (sign === '"' || isInQuotes) continue;
      row.add(text.slice(copied, index));
      yield { text: row.take(), line: firstLine, number: number++ };
      [row, firstLine, copied] = [new RowText(), line, index + 1];
    }
    row.add(text.slice(copied));
  }
  yield { text: isInQuotes ? '"' : row.take(), line: firstLine, number };
}

/** The header is the first row with an expected name, and its separator is what sets the most of them apart. */
function separatorOf(row: string, columns: readonly string[]): string | undefined {
  const expected = new Set(columns.map(fold).filter(Boolean));
  const known = SEPARATORS.map(
    (separator) =>
      row.split(separator, MAX_COLUMNS).filter((name) => expected.has(fold(name.replaceAll('"', "")))).length,
  );
  return Math.max(...known) > 0 ? SEPARATORS[known.indexOf(Math.max(...known))] : undefined;
}

function hasTooManyCells(row: string, separator: string): boolean {
  let cells = 1;
  let isInQuotes = false;
  for (let at = 0; row.length >= MAX_COLUMNS && at < row.length; at++) {
    if (row[at] === '"') isInQuotes = !isInQuotes;
    else if (row[at] === separator && !isInQuotes) cells++;
  }
  return cells > MAX_COLUMNS;
}

/** The first two of the `columns` are where the reply may be. */
function isTotal(cells: readonly string[], header: readonly string[], columns: readonly string[]): boolean {
  const hasReply = columns.slice(0, 2).some((name) => cells[header.indexOf(name)]);
  return !hasReply && TOTAL.test(fold(cells.find(Boolean)?.slice(0, 40) ?? ""));
}

/** An InputError for a row past a limit. */
function cellsOf({ text, line }: Row, delimiter: string, file: string): string[] | InputError {
  if (text === null) return TOO_LONG;
  if (hasTooManyCells(text, delimiter)) return invalidRow(`A row may have at most ${MAX_COLUMNS} cells.`);
  try {
    // Left to find the line end itself, the parser would try for it at every byte, five times as slowly.
    const [cells = []] = parse(text.trimEnd(), { delimiter, record_delimiter: "\n", ltrim: true });
    return cells.map((cell) => (cell.includes("\n") ? cell : cell.trim()));
  } catch {
    throw wrongCall(
      `The row at line ${line} of ${file} has a stray quote, which could swallow other rows. Put such a cell in quotes, and double the quotes inside it.`,
    );
  }
}

/** A column headed `From` must not be passed over, so an expected name is matched in any letter case. */
function namesOf(cells: readonly string[], columns: readonly string[]): string[] {
  const others = columns.filter((column) => !cells.includes(column));
  const names = cells.map((cell) => others.find((column) => fold(column) === fold(cell)) ?? cell);
  const doubled = names.find((name, index) => name && columns.includes(name) && names.indexOf(name) < index);
  if (doubled) throw wrongCall(`The header has two columns named "${shorten(doubled)}".`);
  return names;
}

function fieldsOf(header: readonly string[], cells: readonly string[], number: number): unknown {
  if (cells.slice(header.length).some(Boolean))
    return invalidRow(`Row ${number} has more cells than the header's ${header.length}.`);
  return Object.fromEntries(header.flatMap((name, index) => (name ? [[name, cells[index] || null]] : [])));
}
