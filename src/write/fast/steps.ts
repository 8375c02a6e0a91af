// A step is written in three parts. Its last four digits come from a table, the four before them stay the same
// for 10,000 lines, and the rest, which lasts for 10^8 lines, is part of the template.
import { encode } from "../body.ts";

const DIGITS = 4;
const LOW_STEPS = 10 ** DIGITS;

/** The digits at the end of a step that a template leaves blank. */
export const BLANK_DIGITS = 2 * DIGITS;

/** How many steps, from `first` on, have its width and differ from it only in their blank digits. */
export function stepsUntilRollover(first: bigint): number {
  const blank = String(first).slice(-BLANK_DIGITS);
  return 10 ** blank.length - Number(blank);
}

/** "0000" to "9999" as little-endian numbers. */
let lowDigits: Int32Array | undefined;

/** Counts up from `first` at `at` plus each of `blanks`. The count must keep its `width`, at most eight. */
export function stampSteps(chunk: DataView, at: number, blanks: Int32Array, first: number, width: number): void {
  if (width < DIGITS) {
    stampShortSteps(chunk, at, blanks, first, width);
    return;
  }
  lowDigits ??= buildLowDigits();
  for (let line = 0; line < blanks.length; ) {
    const low = (first + line) % LOW_STEPS;
    const end = Math.min(blanks.length, line + LOW_STEPS - low);
    // Under eight digits the high ones reach into the low ones, which are written after them.
    const high = lowDigits[Math.floor((first + line) / 10 ** (width - DIGITS))] as number;
    stampRun(chunk, at, blanks, line, end, high, width - DIGITS, lowDigits, low - line);
    line = end;
  }
}

/** The hot loop. It is a tenth faster with both loads before the stores. */
function stampRun(
  chunk: DataView,
  at: number,
  blanks: Int32Array,
  start: number,
  end: number,
  high: number,
  lowAt: number,
  lows: Int32Array,
  lowOfLine: number,
): void {
  for (let line = start; line < end; line++) {
    const blank = (at + (blanks[line] as number)) | 0;
    const low = lows[(line + lowOfLine) | 0] as number;
    chunk.setInt32(blank, high, true);
    chunk.setInt32((blank + lowAt) | 0, low, true);
  }
}

/** Steps 1 to 999 are narrower than the table's. */
function stampShortSteps(chunk: DataView, at: number, blanks: Int32Array, first: number, width: number): void {
  for (let line = 0; line < blanks.length; line++) {
    for (let digit = width - 1, rest = first + line; digit >= 0; digit--, rest = Math.floor(rest / 10)) {
      chunk.setUint8(at + (blanks[line] as number) + digit, 0x30 + (rest % 10));
    }
  }
}

function buildLowDigits(): Int32Array {
  const pairs = Array.from({ length: 100 }, (_, pair) => String(pair).padStart(2, "0"));
  return new Int32Array(encode(pairs.map((high) => high + pairs.join(high)).join("")).buffer);
}
