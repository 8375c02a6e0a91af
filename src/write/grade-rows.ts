// Grades as CSV, for the command and the page. Each has columns of its own before and after the shared ones.

export type CsvValue = string | number | bigint | boolean | null | undefined;

/** The part of a report that a spreadsheet shows. */
interface Figures {
  readonly verdict: string;
  readonly solved: boolean;
  readonly movesRead?: number;
  readonly legalMoves?: number;
  readonly shortest?: bigint;
  readonly remaining?: bigint | null;
  readonly firstDetour?: { readonly moveNumber: number } | null;
  readonly firstIllegal?: { readonly moveNumber: number; readonly reason: string } | null;
  readonly certain?: boolean;
  readonly score: number;
}

/** Without it at the start of a file, Excel misreads any name that is not ASCII. */
export const BYTE_ORDER_MARK = "\ufeff";

const FIRST = ["verdict", "solved", "movesRead", "legalMoves", "shortest", "remaining"] as const;
/** These come after an edge's own columns, because scripts count columns from the left. */
const LAST = ["certain", "score"] as const;

export function gradeHeader(before: readonly string[], after: readonly string[], last: readonly string[] = []): string {
  return csvLine([...before, ...FIRST, "firstDetour", "firstIllegal", "reason", ...after, ...LAST, ...last]);
}

/** `grade` is a report, or the code of the error that prevented one. */
export function gradeLine(
  before: readonly CsvValue[],
  grade: Figures | string,
  after: readonly CsvValue[],
  last: readonly CsvValue[] = [],
): string {
  const figures: Figures = typeof grade === "string" ? { verdict: "unreadable", solved: false, score: 0 } : grade;
  return csvLine([
    ...before,
    ...FIRST.map((name) => figures[name]),
    figures.firstDetour?.moveNumber,
    figures.firstIllegal?.moveNumber,
    typeof grade === "string" ? grade : grade.firstIllegal?.reason,
    ...after,
    ...LAST.map((name) => figures[name]),
    ...last,
  ]);
}

/**
 * One line of CSV for a spreadsheet. A text that would run as a formula gets an apostrophe in front, and control
 * characters, which could drive a terminal, are replaced.
 */
export function csvLine(cells: readonly CsvValue[]): string {
  const written = cells.map((cell) => {
    if (typeof cell !== "string") return String(cell ?? "");
    const plain = printable(cell);
    const inert = /^\s*[=+\-@＝＋－＠]/.test(plain) ? `'${plain}` : plain;
    return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  });
  return `${written.join(",")}\n`;
}

/** Without line ends, escapes, or marks that turn the direction of text. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, " ").replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}
