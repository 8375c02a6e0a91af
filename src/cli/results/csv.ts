// The rows of a CSV with a header, as a spreadsheet saves one.
import { parse } from "csv-parse/sync";
import type { InputError } from "../../input/error.ts";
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

export async function* csvRecords(
  texts: AsyncIterable<string>,
  columns: readonly string[],
  file: string,
): AsyncGenerator<FileRecord> {
  let header: string[] | undefined;
  let separator: string | undefined;
  let number = 0;
  for await (const { text, line } of rowsOf(texts)) {
    const record = (value: unknown): FileRecord => ({
      format: "csv",
      number,
      value,
      length: text?.length ?? 0,
      separator,
    });
    number++;
    separator ??= separatorOf(text ?? "", columns);
    if (!separator && number > HEADER_ROWS) break;
    if (!separator) continue;
    const refusal = text === null ? TOO_LONG : refusalOf(text, separator);
    const cells = refusal ? [] : cellsOf(text ?? "", separator, `line ${line} of ${file}`);
    if (refusal) yield record(refusal);
    else if (!header) header = namesOf(cells, columns);
    else if (isTotal(cells, header, columns))
      warn(`Row ${number} of ${file} has no reply and sums up the others, so it is left out.`);
    else if (cells.some(Boolean)) yield record(fieldsOf(header, cells, number));
  }
  if (!header)
    throw wrongCall(`${file} has no header with a column ${columns[0]}. Name the replies' column with --text.`);
}

/** A row goes on over the line ends inside its quotes. Cut apart here, each is bounded and has its own line number. */
async function* rowsOf(texts: AsyncIterable<string>): AsyncGenerator<{ text: string | null; line: number }> {
  let row = new RowText();
  let [line, firstLine] = [1, 1];
  let isInQuotes = false;
  for await (const text of withLineFeeds(texts)) {
    let copied = 0;
    for (const { 0: sign, index } of text.matchAll(/["\n]/g)) {
      if (sign === '"') isInQuotes = !isInQuotes;
      else line++;
      if (sign === '"' || isInQuotes) continue;
      row.add(text.slice(copied, index));
      yield { text: row.take(), line: firstLine };
      [row, firstLine, copied] = [new RowText(), line, index + 1];
    }
    row.add(text.slice(copied));
  }
  yield { text: isInQuotes ? '"' : row.take(), line: firstLine };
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

function refusalOf(row: string, separator: string): InputError | undefined {
  let cells = 1;
  let isInQuotes = false;
  for (let at = 0; row.length >= MAX_COLUMNS && at < row.length; at++) {
    if (row[at] === '"') isInQuotes = !isInQuotes;
    else if (row[at] === separator && !isInQuotes) cells++;
  }
  return cells > MAX_COLUMNS ? invalidRow(`A row may have at most ${MAX_COLUMNS} cells.`) : undefined;
}

/** The first two of the `columns` are where the reply may be. */
function isTotal(cells: readonly string[], header: readonly string[], columns: readonly string[]): boolean {
  const hasReply = columns.slice(0, 2).some((name) => cells[header.indexOf(name)]);
  return !hasReply && TOTAL.test(fold(cells.find(Boolean)?.slice(0, 40) ?? ""));
}

function cellsOf(row: string, delimiter: string, place: string): string[] {
  try {
    // Left to find the line end itself, the parser would try for it at every byte, five times as slowly.
    const [cells = []] = parse(row.trimEnd(), { delimiter, record_delimiter: "\n", ltrim: true });
    return cells.map((cell) => (cell.includes("\n") ? cell : cell.trim()));
  } catch {
    throw wrongCall(
      `The row at ${place} has a stray quote, which could swallow other rows. Put such a cell in quotes, and double the quotes inside it.`,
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
