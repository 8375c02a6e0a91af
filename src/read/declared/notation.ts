// The notations that a caller can declare, and what their readers have in common.
import { InputError } from "../../input/error.ts";
import { fold } from "../../input/text.ts";
import { LINE_END } from "../source.ts";

const MAX_TEMPLATE_LENGTH = 200;

const PLACEHOLDERS = ["from", "to", "disk", "step"] as const;
type Placeholder = (typeof PLACEHOLDERS)[number];

export interface Template {
  readonly kind: "template";
  /** As it was declared. */
  readonly text: string;
  /** The text before each placeholder, and after the last. */
  readonly literals: readonly string[];
  readonly placeholders: readonly Placeholder[];
}

export type Notation = Template | { readonly kind: "judge" | "triples"; readonly text: string };

/** Reads a text in pieces, and keeps none of it. */
export interface PieceReader {
  /** How many line ends it has left behind. */
  readonly lineEnds: number;
  /** Returns how far it came. Unless the piece `isWhole`, the rest must come again with what follows it. */
  read(text: string, start: number, end: number, isWhole: boolean): number;
  /** After the last piece. Returns whether there was a list. */
  finish(): boolean;
}

const PLACEHOLDER = /[{｛]\s*(\p{L}[\p{L}\d_]*)\s*[}｝]/u;
/** `{from: {from}}` is no slip, but an object. */
const UNCLOSED = /\{(from|to|disk|step)\b(?! *[:=])/;

/** Null for `auto`. */
export function readNotation(declared: string): Notation | null {
  const text = declared.trim();
  const name = fold(text);
  if (name === "auto") return null;
  if (name === "judge" || name === "triples") return { kind: name, text: name };
  if (text.length > MAX_TEMPLATE_LENGTH)
    throw new InputError({ code: "too-long", parameter: "notation", max: MAX_TEMPLATE_LENGTH });

  const parts = text.split(PLACEHOLDER);
  const literals = parts.filter((_, index) => index % 2 === 0);
  const placeholders = parts.filter((_, index) => index % 2 === 1).map(fold) as Placeholder[];
  const isNumber = (index: number): boolean => placeholders[index] === "disk" || placeholders[index] === "step";
  const flaws = {
    "no-placeholders": placeholders.length === 0 ? "" : undefined,
    "several-lines": LINE_END.test(text) ? "" : undefined,
    unknown: placeholders.find((each) => !PLACEHOLDERS.includes(each)),
    unclosed: UNCLOSED.exec(literals.map(fold).join("}"))?.[1],
    repeated: placeholders.find((each, index) => placeholders.indexOf(each) < index),
    missing: PLACEHOLDERS.slice(0, 2).find((each) => !placeholders.includes(each)),
    joined: placeholders.find((_, at) => literals[at] === "" && isNumber(at - 1) && isNumber(at)),
  };
  for (const [flaw, placeholder] of Object.entries(flaws) as [keyof typeof flaws, string | undefined][]) {
    if (placeholder !== undefined)
      throw new InputError({ code: "invalid-notation", parameter: "notation", text, flaw, placeholder });
  }
  return { kind: "template", text, literals, placeholders };
}

/** As `LINE_END`, for a character's code. */
export const isLineEnd = (code: number): boolean =>
  code === 0x0a || code === 0x0d || code === 0x85 || code === 0x2028 || code === 0x2029;
