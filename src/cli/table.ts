// Columns of text for a terminal.
import { styleText } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../write/grade-rows.ts";

export type Colour = Parameters<typeof styleText>[0];

export interface Cell {
  readonly text: string;
  readonly colour?: Colour | undefined;
  readonly isRight?: boolean;
}

/** One long value would otherwise widen every line without limit. */
const MAX_CELL_LENGTH = 200;

export const left = (text: string, colour?: Colour): Cell => ({
  text: printable(text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH)}…` : text),
  colour,
});
export const right = (text: string, colour?: Colour): Cell => ({ ...left(text, colour), isRight: true });
/** The last cell of a line, which is never padded and so may be long. */
export const remark = (text: string): Cell => ({ text: printable(text) });

export function painted(text: string, colour: Colour | undefined): string {
  return colour && process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;
}

/** A Japanese character takes two columns, and a combining accent none. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const shown = text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "");
  return [...shown].reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

export function widthsOf(rows: readonly (readonly Cell[])[], least: readonly number[] = []): number[] {
  const widths = [...least];
  for (const row of rows)
    for (const [at, { text }] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(text));
  return widths;
}

export function lineOf(cells: readonly Cell[], widths: readonly number[]): string {
  const padded = cells.map(({ text, colour, isRight }, at) => {
    const gap = " ".repeat(Math.max(0, (widths[at] ?? 0) - widthOf(text)));
    return isRight ? gap + painted(text, colour) : painted(text, colour) + gap;
  });
  return `${padded.join("  ").trimEnd()}\n`;
}
