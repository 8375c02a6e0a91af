// A shape is what the lines of a list have in common: one print statement, with slots.
//
//   Bewege Scheibe # von @ nach @        # . @ -> @        move ( # , @ , @ , # )
import type { Token } from "../tokens.ts";
import { isKnownName } from "../vocabulary.ts";
import type { Line } from "./line.ts";
import { isNumber } from "./mentions.ts";
import type { Clause } from "./sentence.ts";

export const PEG = "@@";
export const NUMBER = "##";
export const ANY = "**";

export interface Shape {
  /** A token's text, or one of the three slots. */
  readonly parts: readonly string[];
  /** Indexes into `parts`. `disk` is -1 if there is none. */
  readonly from: number;
  readonly to: number;
  readonly disk: number;
  /** Whether pegs are numbers. */
  readonly isNumeric: boolean;
  /** The names that it was learnt with. */
  readonly names?: ReadonlySet<string>;
  /** Equal for equal shapes. */
  readonly wording: string;
  /** Its fixed words and arrows. A shape without any is only two values side by side. */
  readonly words: readonly string[];
}

export const partOf = (token: Token): string => (isNumber(token) || token.kind === "figure" ? NUMBER : token.text);

export function shapeWith(parts: string[], slots: Pick<Shape, "from" | "to" | "disk" | "isNumeric">): Shape {
  // "ooooo" draws a disk.
  const words = parts
    .filter((part) => !/^(.)\1\1/.test(part))
    .filter((part) => part === "->" || part === "<-" || part.toUpperCase() !== part || part >= "\u3040");
  return { ...slots, parts, words, wording: parts.join(" ") + slots.isNumeric };
}

/** The shape of a move that the vocabulary could read. */
export function shapeOf(tokens: readonly Token[], { first: lead, last, from, to, disk }: Clause): Shape {
  let first = lead;
  while (tokens[first]?.kind === "mark" && !/^[[(]$/.test(tokens[first]?.text ?? "")) first++;
  const end = last + (/^[\])]$/.test(tokens[last + 1]?.text ?? "") ? 2 : 1);
  const parts = tokens.slice(first, end).map(partOf);
  parts[from - first] = parts[to - first] = PEG;
  if (disk >= 0 && !isNumber(tokens[disk])) parts[disk - first] = ANY;
  const slots = { from: from - first, to: to - first, disk: disk < 0 ? -1 : disk - first };
  return shapeWith(parts, { ...slots, isNumeric: isNumber(tokens[from]) });
}

/** Every place where the tokens hold the whole shape. */
export function clausesLike(shape: Shape, tokens: readonly Token[], isName: (token: Token) => boolean): Clause[] {
  const { parts } = shape;
  const clauses: Clause[] = [];
  for (let first = 0; first + parts.length <= tokens.length; first++) {
    let length = 0;
    while (length < parts.length && fits(parts[length] as string, tokens[first + length] as Token, shape)) length++;
    if (length < parts.length) continue;
    const [from, to, last] = [first + shape.from, first + shape.to, first + length - 1];
    // One name may be a stray, where the words leave no doubt that this is a move.
    const known = Number(isName(tokens[from] as Token)) + Number(isName(tokens[to] as Token));
    const isAlone = first === 0 && length === tokens.length;
    const mayStray = shape.words.length > (isAlone ? 0 : 1);
    if (known < (isAlone && shape.words.length > 2 ? 0 : mayStray ? 1 : 2)) continue;
    clauses.push({ first, last, from, to, disk: shape.disk < 0 ? -1 : first + shape.disk });
    first = last;
  }
  return clauses;
}

function fits(part: string, token: Token | undefined, { isNumeric }: Shape): boolean {
  if (!token) return false;
  if (part === PEG) return isNumeric ? isNumber(token) : token.kind === "word";
  return part === ANY || part === partOf(token);
}

/** Whether a short line would hold the shape if it had one part more. */
export function lacksOnePart(shape: Shape, tokens: readonly Token[], isName: (token: Token) => boolean): boolean {
  const { parts, words } = shape;
  const holds = (wanted: readonly string[]): boolean => {
    let at = 0;
    for (const token of tokens) if (wanted[at] === PEG ? isName(token) : fits(wanted[at] ?? "", token, shape)) at++;
    return at >= wanted.length;
  };
  const isShort = tokens.filter(({ kind }) => kind !== "mark").length <= parts.length + 1;
  return words.length > 0 && parts.length > 3 && isShort && parts.some((_, lost) => holds(parts.toSpliced(lost, 1)));
}

/** Whether a line stops part of the way through the wording of another, perhaps inside a word. */
export function isStartOf(whole: Line, { tokens }: Line): boolean {
  const { shape } = whole;
  const first = whole.tokens.findIndex((_, at) =>
    shape?.parts.every((part, index) => fits(part, whole.tokens[at + index], shape)),
  );
  if (!shape || first < 0 || tokens.length > first + shape.parts.length) return false;
  const isBegun = (part: string, { kind, text }: Token): boolean => kind !== "number" && part.startsWith(text);
  const isWhole = (token: Token, at: number): boolean =>
    at < first || fits(shape.parts[at - first] as string, token, shape);
  const last = tokens.length - 1;
  const isShort = tokens.length < first + Math.max(shape.from, shape.to) + 1;
  // A number alone, after bare numbers, is as likely their count.
  if (last <= first && tokens[last]?.kind !== "word" && shape.parts[1] !== ".") return false;
  // "Done" would fit the place of a peg.
  const isOther = ({ text }: Token): boolean => text.length > 1 && !isKnownName(text) && !shape.names?.has(text);
  if (last === first && shape.parts[0] === PEG && isOther(tokens[last] as Token)) return false;
  return (
    tokens.slice(0, last).every(isWhole) &&
    ((isShort && isWhole(tokens[last] as Token, last)) ||
      isBegun(shape.parts[last - first] ?? "", tokens[last] as Token))
  );
}

/** "1 3" and "[2, 1]", which may also be a stack. */
export const isOnlyNumbers = ({ isNumeric, words }: Shape): boolean => isNumeric && words.length === 0;
