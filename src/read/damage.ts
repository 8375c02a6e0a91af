// Texts that were spoilt on their way, so that whatever is read from them is wrong.
import { readHeader } from "./notations/table.ts";
import type { Run } from "./run.ts";
import { isOneLine, withoutComment } from "./source.ts";

const MOVE_IN_COMMENT = /[ABCabc\d](?: ?(?:->|→) ?|[ ,]| to )[ABC\d]|[ABC]{2}|[Mm]ove dis[ck]|から/;

export function isDamaged(text: string, runs: readonly Run[]): boolean {
  // UTF-16 without its mark has a NUL beside every letter.
  return /\0.\0/s.test(text.slice(0, 8)) || (runs[0] !== undefined && isOneLine(text) && isFlattened(text, runs[0]));
}

/**
 * Without their line ends, "1 3" and "1 2" read as one move from peg 31, "A to C" and "A to B" as one from peg CA,
 * a header runs into its rows, and a comment swallows what follows.
 */
function isFlattened(text: string, { notation, names, isCut }: Run): boolean {
  const comment = text.startsWith("#") ? "" : text.slice(withoutComment(text).length);
  if (notation !== "lines") return isCut && comment !== "";
  const opening = text.slice(0, 500);
  return (
    names.all.some((name) => Number(name.text) > 9) ||
    / to [ABC]{2} to /i.test(opening) ||
    readHeader(/^\D*/.exec(opening)?.[0] ?? "") !== null ||
    MOVE_IN_COMMENT.test(comment)
  );
}
