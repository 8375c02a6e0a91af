const NON_ASCII = /[^\t-\r -~]/;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Format characters, such as a zero-width space, or a terminal's colour code. `grep` ends each of its codes with a K. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code opens with an escape
const INVISIBLE = /\p{Cf}{1,100}|\x1b\[[\d;]{0,40}[mMK]/gu;
/** The stretches between marks are joined so many at a time, since millions of them would fill the memory. */
const STRETCHES_PER_PAGE = 100_000;

/** For most texts this is answered without a pattern's pass over them. */
const mayHaveInvisible = (text: string): boolean =>
  text.includes("\x1b") || text.includes("\xad") || /[\u0100-\uffff]/.test(text);

/** What can be seen of a text. It keeps its lines. */
export function withoutInvisible(text: string): string {
  if (!mayHaveInvisible(text)) return text;
  const pages: string[] = [];
  const stretches: string[] = [];
  let copied = 0;
  for (let found = INVISIBLE.exec(text); found; found = INVISIBLE.exec(text)) {
    stretches.push(text.slice(copied, found.index));
    copied = INVISIBLE.lastIndex;
    if (stretches.length === STRETCHES_PER_PAGE) pages.push(stretches.splice(0).join(""));
  }
  return pages.concat(stretches, text.slice(copied)).join("");
}

const PLAIN_FORMS: Readonly<Record<string, string>> = { "‘": "'", "’": "'", "“": '"', "”": '"', "、": ",", İ: "I" };
const ODD_SIGN = /([！-～])|([‐-―−])|[^\S\r\n ]|[‘’“”、İ]/g;

/**
 * Undoes what keyboards and editors do to typed text: full-width forms, and odd spaces, dashes and quotes. Every offset
 * stays as it is, also in the result's lower case.
 */
export function plainSigns(text: string): string {
  if (!NON_ASCII.test(text)) return text;
  let plain = "";
  let copied = 0;
  for (let found = ODD_SIGN.exec(text); found; found = ODD_SIGN.exec(text)) {
    plain += text.slice(copied, found.index) + plainFormOf(found);
    copied = ODD_SIGN.lastIndex;
  }
  return plain + text.slice(copied);
}

function plainFormOf({ 0: sign, 1: fullWidth, 2: dash }: RegExpExecArray): string {
  if (fullWidth) return String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return dash ? "-" : (PLAIN_FORMS[sign] ?? " ");
}

/** A typed text in the one form in which it is compared. */
export function fold(text: string): string {
  return plainSigns(withoutInvisible(text))
    .trim()
    .toLowerCase()
    .replace(/[\r\n]/g, " ");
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
