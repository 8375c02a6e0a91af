// The rows of a CSV with a header, as a spreadsheet saves one.
import { parse } from "csv-parse/sync";
import type { InputError } from "../../input/error.ts";
import { fold, shorten } from "../../input/text.ts";
import { wrongCall } from "../errors.ts";
import { type FileRecord, invalidRow, linesOf, MAX_ROW_LENGTH, TOO_LONG } from "./record.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** A title may stand above the header. */
const HEADER_ROWS = 20;
/** A spreadsheet's own limit. Each cell becomes an object, so this bounds the memory of a row. */
const MAX_COLUMNS = 16_384;

export async function* csvRecords(
  texts: AsyncIterable<string>,
  columns: readonly string[],
  file: string,
): AsyncGenerator<FileRecord> {
  let header: string[] | undefined;
  let separator: string | undefined;
  let number = 0;
  for await (const { text, line } of rowsOf(texts)) {
    const record = (value: unknown): FileRecord => ({ format: "csv", number, value });
    number++;
    separator ??= separatorOf(text, columns);
    if (!separator && number > HEADER_ROWS) break;
    if (!separator) continue;
    const refusal = refusalOf(text, separator);
    const cells = refusal ? [] : cellsOf(text, separator, `line ${line} of ${file}`);
    if (refusal) yield record(refusal);
    else if (!header) header = namesOf(cells, columns);
    else if (cells.some(Boolean)) yield record(fieldsOf(header, cells, number));
  }
  if (!header)
    throw wrongCall(`${file} has no header with a column ${columns[0]}. Name the replies' column with --text.`);
}

/** A row goes on over the line ends inside its quotes. Cut apart here, each is bounded and has its own line number. */
async function* rowsOf(texts: AsyncIterable<string>): AsyncGenerator<{ text: string; line: number }> {
  let row = { text: "", line: 1 };
  let number = 0;
  let isInQuotes = false;
  for await (const line of linesOf(texts, MAX_ROW_LENGTH)) {
    number++;
    if (row.text.length <= MAX_ROW_LENGTH) row.text += isInQuotes ? `\n${line}` : line;
    for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) isInQuotes = !isInQuotes;
    // The end of a line that is too long was not kept, so it is taken to end its row.
    if (isInQuotes && line.length <= MAX_ROW_LENGTH) continue;
    yield row;
    row = { text: "", line: number + 1 };
    isInQuotes = false;
  }
  if (isInQuotes) yield { ...row, text: '"' };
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
  if (row.length > MAX_ROW_LENGTH) return TOO_LONG;
  const isWide =
    row.length > MAX_COLUMNS && row.replace(/"[^"]*"/g, "").split(separator, MAX_COLUMNS + 1).length > MAX_COLUMNS;
  return isWide ? invalidRow(`A row may have at most ${MAX_COLUMNS} cells.`) : undefined;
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
