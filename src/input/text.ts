const NON_ASCII = /[^\t -~]/;
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Undoes what keyboards and editors do to typed text: full-width forms, odd spaces, dashes and quotes,
 * invisible marks, terminal colours and letter case. Unicode normalisation would do part of this, but not in linear time.
 */
export function fold(text: string): string {
  const plain = NON_ASCII.test(text)
    ? text
        .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
        .replace(/\p{Cf}|\p{Cc}\[[\d;]{0,20}m/giu, "")
        .replace(/\s/g, " ")
        .replace(/[‐-―−]/g, "-")
        .replace(/[‘’“”]/g, '"')
        .replaceAll("、", ",")
        .replaceAll("…", "...")
    : text;
  return plain.trim().toLowerCase();
}

const QUOTE_END = 40;

/** Keeps both ends of a long text: a trace line has its move last. */
export function shorten(text: string): string {
  if (text.length <= 2 * QUOTE_END + 1) return text;
  const head = text.slice(0, QUOTE_END).replace(/\p{Cs}$/u, "");
  const tail = text.slice(-QUOTE_END).replace(/^\p{Cs}/u, "");
  return `${head}…${tail}`;
}
