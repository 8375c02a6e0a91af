// The rows of a CSV with a header, as a spreadsheet saves one.
import { pipeline } from "node:stream";
import { Parser } from "csv-parse";
import { fold, shorten } from "../../input/text.ts";
import { type Chunks, type FileRecord, invalidRow, MAX_ROW_LENGTH } from "./records.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** A title may stand above the header. */
const HEADER_LINES = 20;

/** The first line with the expected columns is the header, and the separator is what sets them apart. */
function findHeader(opening: string, columns: readonly string[]): { separator: string; skipped: number } {
  const expected = new Set(columns.map(fold).filter(Boolean));
  const lines = opening.split(/\r\n?|\n/, HEADER_LINES);
  // Beyond an open quote are the lines of a reply, which may have a header of its own.
  const last = lines.findIndex((line) => line.split('"').length % 2 === 0);
  const candidates = lines.slice(0, last < 0 ? undefined : last + 1).flatMap((line, skipped) =>
    SEPARATORS.map((separator) => {
      const names = line.split(separator).map((name) => fold(name.replaceAll('"', "")));
      const known = new Set(names.filter((name) => expected.has(name))).size;
      return { separator, skipped, known, isSplit: names.filter(Boolean).length > 1 };
    }),
  );
  const most = Math.max(...candidates.map(({ known }) => known));
  const best = candidates.filter(({ known }) => known === most);
  return best.find(({ isSplit }) => isSplit) ?? best[0] ?? { separator: ",", skipped: 0 };
}

export async function* csvRecords(chunks: Chunks, columns: readonly string[]): AsyncGenerator<FileRecord> {
  const { value: opening = "" } = await chunks.next();
  const { separator, skipped } = findHeader(opening, columns);
  const parser: Parser = new Parser({
    delimiter: separator,
    record_delimiter: ["\r\n", "\n", "\r"],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: MAX_ROW_LENGTH,
    // An error takes its place among the rows. Thrown, it would lose those that are still queued.
    skip_records_with_error: true,
    on_skip: (error) => void parser.push(error),
  });
  parser.write(opening);

  let header: string[] | undefined;
  let number = 0;
  for await (const row of pipeline(chunks, parser, () => {}) as AsyncIterable<string[] | Error>) {
    number++;
    if (row instanceof Error)
      return yield { number, value: invalidRow(`From row ${number} on, the file is not CSV. ${row.message}`) };
    const cells = row.map((cell) => (cell.includes("\n") ? cell : cell.trim()));
    if (number <= skipped || !cells.some(Boolean)) continue;
    if (header) yield { number, value: fieldsOf(header, cells, number) };
    else header = namesOf(cells, columns);
  }
}

/** A column headed `From` must not be passed over, so an expected name is matched in any letter case. */
function namesOf(cells: readonly string[], columns: readonly string[]): string[] {
  const others = columns.filter((column) => !cells.includes(column));
  const names = cells.map((cell) => others.find((column) => fold(column) === fold(cell)) ?? cell);
  const doubled = names.find((name, index) => name && columns.includes(name) && names.indexOf(name) < index);
  if (doubled) throw invalidRow(`The header has two columns named "${shorten(doubled)}".`);
  return names;
}

function fieldsOf(header: readonly string[], cells: readonly string[], number: number): unknown {
  if (cells.slice(header.length).some(Boolean)) {
    return invalidRow(`Row ${number} has ${cells.length} cells, but the header has ${header.length}.`);
  }
  return Object.fromEntries(header.flatMap((name, index) => (name ? [[name, cells[index] || null]] : [])));
}
