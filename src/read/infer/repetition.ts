// Passes over the many rows of a long list that are written just like the ones before them, but for their values.
import { escaped } from "../../input/text.ts";
import { anyOf, BOARD, MAX_STEP_DIGITS } from "../match.ts";
import { after, LINE_END, type Span } from "../source.ts";
import type { Row } from "./row.ts";

/** So many rows show what varies, and a repetition goes on by as many at a time. */
export const SAMPLE_ROWS = 16;

const MAX_PARTS = 100;
/** A word that is new in nearly every row of the sample will not repeat, so no pattern is compiled for it. */
const MAX_WORDS = 12;
// Bounded: it meets one row, and is `BOARD` or a run of one kind of sign.
const PART = new RegExp(String.raw`(${BOARD.source}|\d+|[a-zA-Z]+|[^\0-~]+| +)`);
const PIECE_GAP = /^[ \t\r\n,;]+$/;

export interface Repetition {
  /** Lets a row stand for those that follow it, and says whether there were any. The list's last row is never one. */
  extend(text: string, row: Row): boolean;
}

export function repetitionOf(text: string, sample: readonly Row[]): Repetition | null {
  const gaps = sample.slice(1).map(({ start }, index) => text.slice(sample[index]?.end, start));
  const gap = gapPattern(gaps, sample[0]?.kind === "piece");
  const parts = gap ? sample.map((row) => text.slice(row.start, row.start + row.text.length).split(PART)) : [];
  const [first] = parts;
  if (!first || first.length > MAX_PARTS || parts.some(({ length }) => length !== first.length)) return null;
  const patterns = first.map((_, index) => partPattern(new Set(parts.map((each) => each[index] as string))));
  if (patterns.includes(null)) return null;

  const item = patterns.join("");
  const whole = new RegExp(`^${patterns.map((pattern) => `(${pattern})`).join("")}$`);
  const stretch = new RegExp(`(?:${gap}${item}){${SAMPLE_ROWS}}(?=${gap}${item})`, "y");
  return {
    extend(source, row) {
      const values = whole.exec(source.slice(row.start, row.end))?.slice(1);
      if (!values) return false;
      for (let end = after(stretch, source, row.end); end > 0; end = after(stretch, source, end)) {
        row.end = end;
        row.count += SAMPLE_ROWS;
      }
      if (row.count > 1) row.blanks = blanksIn(values, patterns);
      return row.count > 1;
    },
  };
}

/** Lines must keep their distance, since a blank line may end a list. */
function gapPattern(gaps: readonly string[], arePieces: boolean): string | null {
  if (!gaps.every((gap) => PIECE_GAP.test(gap))) return null;
  const lineEnds = new Set(gaps.map((gap) => gap.split(LINE_END).length - 1));
  if (arePieces && gaps.every((gap) => /[,;]|^ +$/.test(gap))) return String.raw`(?:[,;][ \t\r\n]{0,40}| )`;
  return lineEnds.size === 1 ? String.raw`[ ,]*(?:(?:\r\n?|\n)[ \t]*){${[...lineEnds][0]}}` : null;
}

function partPattern(spellings: ReadonlySet<string>): string | null {
  const all = (pattern: RegExp): boolean => [...spellings].every((spelling) => pattern.test(spelling));
  if (all(/^\d{1,9}$/)) return String.raw`\d{1,9}`;
  // Only a step is so long.
  if (all(/^\d+$/)) return String.raw`\d{1,${MAX_STEP_DIGITS}}`;
  if (spellings.size === 1) return escaped([...spellings].join());
  if (all(/^ +$/)) return " +";
  if (all(/^[A-I]$/)) return "[A-I]";
  if (all(/^\[/)) return `(?:${BOARD.source})`;
  return spellings.size <= MAX_WORDS && all(/^\p{L}/u) ? anyOf(spellings) : null;
}

function blanksIn(values: readonly string[], patterns: readonly (string | null)[]): Span[] {
  let end = 0;
  return values.flatMap((value, index) => {
    end += value.length;
    return patterns[index] === escaped(value) || value.trim() === "" ? [] : { start: end - value.length, end };
  });
}
