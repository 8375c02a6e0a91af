// A spreadsheet of replies, which must not be graded as if it were one.

const COLUMN_OF_REPLIES = /(?:response|reply|completion|answer|text)"?$/i;
const SEPARATOR = /[,;\t]/;

/** Whether a text opens with a header that has a column of replies, and then a quoted cell with several moves. */
export function opensAsTableOfReplies(opening: string): boolean {
  const [header = "", row = "", next] = opening.split(/\r?\n/, 3);
  if (!header.split(SEPARATOR).some((name) => !name.includes(" ") && COLUMN_OF_REPLIES.test(name))) return false;
  const pieces = row.split('"');
  return pieces.some((cell, at) => {
    const before = pieces[at - 1];
    const isQuotedCell = before !== undefined && ((at === 1 && before === "") || SEPARATOR.test(before.slice(-1)));
    const spansLines = at === pieces.length - 1 && next !== undefined;
    return (
      isQuotedCell &&
      (spansLines || cell.startsWith("[[") || cell.split(",").filter((item) => item.includes(">")).length > 1)
    );
  });
}
