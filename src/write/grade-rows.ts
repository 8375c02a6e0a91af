/**
 * One line of CSV for a spreadsheet. A text that would run as a formula gets an apostrophe in front, and control
 * characters, which could drive a terminal, are replaced.
 */
export function csvLine(cells: readonly (string | number | bigint | boolean | null | undefined)[]): string {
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
