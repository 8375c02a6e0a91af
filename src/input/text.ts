const NON_ASCII = /[^\t-\r -~]/;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Stands for an invisible mark or a terminal's colour code in `plainSigns`. */
export const INVISIBLE = "\u007f";

const PLAIN_FORMS: Readonly<Record<string, string>> = { "‘": "'", "’": "'", "“": '"', "”": '"', "、": ",", İ: "I" };
/** A terminal's colour code, as the source of a pattern. */
export const COLOUR_CODE = String.raw`\x1b\[[\d;]{0,20}[mM]`;
const ODD_SIGN = new RegExp(String.raw`(\p{Cf}|${COLOUR_CODE})|([！-～])|([‐-―−])|[^\S\r\n ]|[‘’“”、İ]`, "gu");

/**
 * Undoes what keyboards and editors do to typed text: full-width forms, odd spaces, dashes and quotes, invisible marks
 * and terminal colours. Every offset stays as it is, also in the result's lower case.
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

function plainFormOf({ 0: sign, 1: invisible, 2: fullWidth, 3: dash }: RegExpExecArray): string {
  if (invisible) return INVISIBLE.repeat(sign.length);
  if (fullWidth) return String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return dash ? "-" : (PLAIN_FORMS[sign] ?? " ");
}

/** With plain signs, and without what cannot be seen. Offsets may change. */
export const visibleSigns = (text: string): string =>
  NON_ASCII.test(text) ? plainSigns(text).replaceAll(INVISIBLE, "") : text;

/** A typed text in the one form in which it is compared. */
export function fold(text: string): string {
  return visibleSigns(text)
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
