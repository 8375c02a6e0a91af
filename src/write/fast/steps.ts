// A step is written in three parts. Its last four digits come from a table, the four before them stay the same
// for 10,000 lines, and the rest, which lasts for 10^8 lines, is part of the template.
const WORD = 4;
const LOW_STEPS = 10 ** WORD;

/** The digits at the end of a step that a template leaves blank. */
export const BLANK_DIGITS = 2 * WORD;

/** How many steps, from `first` on, have its width and differ from it only in their blank digits. */
export function stepsUntilRollover(first: bigint): number {
  const blank = String(first).slice(-BLANK_DIGITS);
  return 10 ** blank.length - Number(blank);
}

/** "0000" to "9999" as little-endian words. */
let lowWords: Int32Array | undefined;

/** Counts up from `first` at `at` plus each of `blanks`. The count must keep the width of `first`, at most eight. */
export function stampSteps(chunk: DataView, at: number, blanks: Int32Array, first: string): void {
  const width = first.length;
  if (width < WORD) {
    stampShortSteps(chunk, at, blanks, Number(first), width);
    return;
  }
  lowWords ??= buildLowWords();
  for (let line = 0; line < blanks.length; ) {
    const step = Number(first) + line;
    const low = step % LOW_STEPS;
    const run = blanks.subarray(line, line + LOW_STEPS - low);
    // Under eight digits this word reaches into the low one, which is written after it.
    const highWord = lowWords[Math.floor(step / 10 ** (width - WORD))] as number;
    stampRun(chunk, at, run, highWord, width - WORD, lowWords.subarray(low));
    line += run.length;
  }
}

function stampRun(
  chunk: DataView,
  at: number,
  blanks: Int32Array,
  high: number,
  lowAt: number,
  lows: Int32Array,
): void {
  for (let line = 0; line < blanks.length; line++) {
    const blank = at + (blanks[line] as number);
    chunk.setInt32(blank, high, true);
    chunk.setInt32(blank + lowAt, lows[line] as number, true);
  }
}

/** Steps 1 to 999 are narrower than a word. */
function stampShortSteps(chunk: DataView, at: number, blanks: Int32Array, first: number, width: number): void {
  for (let line = 0; line < blanks.length; line++) {
    for (let digit = width - 1, rest = first + line; digit >= 0; digit--, rest = Math.floor(rest / 10)) {
      chunk.setUint8(at + (blanks[line] as number) + digit, 0x30 + (rest % 10));
    }
  }
}

function buildLowWords(): Int32Array {
  const pairs = Array.from({ length: 100 }, (_, pair) => 0x3030 + Math.floor(pair / 10) + ((pair % 10) << 8));
  const words = new Int32Array(LOW_STEPS);
  for (let low = 0; low < LOW_STEPS; low++) {
    words[low] = (pairs[Math.floor(low / 100)] as number) | ((pairs[low % 100] as number) << 16);
  }
  return words;
}
