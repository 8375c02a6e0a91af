// Code that works on a bracketed list, so that its moves are not the ones that are written.
import { after, type Span } from "./source.ts";

/** `* 2`, `[::-1]`, `[0]`, `+ more` or `.reverse()`, straight after the closing bracket. */
const SUFFIX = / {0,9}(?:\* ?\(?-?\d|\[ ?-?\d{0,9} ?:|\+ ?[\w[(])|\[-?\d{1,9}\]|\.\w{1,20}\(/y;
/** `reversed(`, `2 *` or `first +`, straight before the opening one. */
const PREFIX = /(?:\b(?:reversed|sorted|set)\(|\d ?\* ?|[\w\])] ?\+ ?)$/;
const ASSIGNMENT = /\b(\w{1,30}) ?= ?$/;
/** What a later statement may do to the list's name. To append is how the program that made a list fills it. */
const CHANGE_OF_NAME =
  /\b(\w{1,30})(?:\.(?:pop|reverse|remove|clear|sort|insert)\(|\[-?\d{0,9}:| ?\*=? ?\d)|\b(?:del |reversed\()(\w{1,30})/g;
const LOOKBEHIND = 40;
/** A statement that changes the list stands near it. */
const LOOKAHEAD = 2000;

/** Where such code stands, if there is any. The span runs from bracket to bracket. */
export function codeOnList(text: string, { start, end }: Span): number | undefined {
  const before = text.slice(Math.max(0, start - LOOKBEHIND), start);
  if (PREFIX.test(before)) return start;
  if (after(SUFFIX, text, end) > 0) return end;
  const name = ASSIGNMENT.exec(before)?.[1];
  const changes = name ? [...text.slice(end, end + LOOKAHEAD).matchAll(CHANGE_OF_NAME)] : [];
  const change = changes.find(([, changed, argument]) => (changed ?? argument) === name);
  return change && end + change.index;
}
