// Text as people type and save it, brought to the signs that the readers know.

/** Format characters, such as a zero-width space, or a terminal's colour code. `grep` ends each of its codes with a K. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code opens with an escape
const INVISIBLE = /\p{Cf}{1,100}|\x1b\[[\d;]{0,40}[mMK]/gu;
const ODD_SIGN = /[！-～‐-―−‘’“”、İ\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
const PLAIN_FORMS: Readonly<Record<string, string>> = { "‘": "'", "’": "'", "“": '"', "”": '"', "、": ",", İ: "I" };
const FULL_WIDTH_OFFSET = 0xfee0;
const PARTS_PER_PAGE = 100_000;

/** Whether a text has one of some signs, or any past Latin-1. For most texts this is far quicker than a pattern's pass. */
const mayHave = (text: string, ...signs: string[]): boolean =>
  signs.some((sign) => text.includes(sign)) || /[\u0100-\uffff]/.test(text);

/** What can be seen of a text. It keeps its lines. */
export const withoutInvisible = (text: string): string =>
  mayHave(text, "\x1b", "\xad") ? replaced(text, INVISIBLE, () => "") : text;

/**
 * Undoes what keyboards and editors do to typed text: full-width forms, and odd spaces, dashes and quotes. Every offset
 * stays as it is, also in the result's lower case.
 */
export const plainSigns = (text: string): string =>
  mayHave(text, "\xa0") ? replaced(text, ODD_SIGN, plainFormOf) : text;

function plainFormOf(sign: string): string {
  if (sign >= "！") return String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return PLAIN_FORMS[sign] ?? (sign.trim() === "" ? " " : "-");
}

/** As `replace`, which would hold all of millions of matches at once. This joins its parts a page at a time. */
function replaced(text: string, pattern: RegExp, replacementOf: (match: string) => string): string {
  const pages: string[] = [];
  const parts: string[] = [];
  let copied = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    parts.push(text.slice(copied, found.index), replacementOf(found[0]));
    copied = pattern.lastIndex;
    if (parts.length >= PARTS_PER_PAGE) pages.push(parts.splice(0).join(""));
  }
  return copied === 0 ? text : pages.concat(parts, text.slice(copied)).join("");
}

/** What can be seen of a text, in plain signs. It is for a text that is never quoted, since offsets change. */
export const visibleSigns = (text: string): string => plainSigns(withoutInvisible(text));

/** A typed text in the one form in which it is compared. */
export function fold(text: string): string {
  return visibleSigns(text)
    .trim()
    .toLowerCase()
    .replace(/[\r\n\u2028\u2029]/g, " ");
}

/** A text as a pattern that matches only itself. */
export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Keeps both ends of a long text: a trace line has its move last. */
export function shorten(text: string, end = 40): string {
  if (text.length <= 2 * end + 1) return text;
  const head = text.slice(0, end).replace(/\p{Cs}$/u, "");
  const tail = text.slice(-end).replace(/^\p{Cs}/u, "");
  return `${head}…${tail}`;
}
