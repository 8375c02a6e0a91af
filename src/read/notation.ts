// The notations in which moves are read and written.
import { InputError } from "../input/error.ts";
import { fold } from "../input/text.ts";
import { LINE_END } from "./source.ts";

const MAX_TEMPLATE_LENGTH = 200;
const DECLARABLE = ["from", "to", "disk", "step"] as const;

/** `other` is a board, or a word that has no part in the move. Only an inferred template has it. */
export type Placeholder = (typeof DECLARABLE)[number] | "other";

/** The wording of one move. */
export interface Template {
  /** The text before each placeholder, and after the last. */
  readonly literals: readonly string[];
  readonly placeholders: readonly Placeholder[];
}

export interface Notation {
  /** One move on each line, a list of them in brackets, or an online judge's count and pairs. */
  readonly form: "lines" | "list" | "judge";
  /** `judge`, `triples`, or the template as it was declared. */
  readonly name: string;
  /** The whole template, also for a notation that has a name. */
  readonly text: string;
  readonly move: Template;
  /** Set where pegs are always numbers. */
  readonly pegBase?: 0 | 1;
}

const PLACEHOLDER = /[{｛]\s*(\p{L}[\p{L}\d_]*)\s*[}｝]/u;
/** `{from: {from}}` is no slip, but an object. */
const UNCLOSED = /\{(from|to|disk|step)\b(?! *[:=])/;
const LIST_END = /[,，]\s*(?:\.\.\.|…)\s*[\]］]$/;

/** Null for `auto`. */
export function readNotation(declared: string): Notation | null {
  const name = fold(declared);
  if (name === "auto") return null;
  if (name === "judge") return { ...templateNotation("{from} {to}"), form: "judge", name, pegBase: 1 };
  if (name === "triples") return { ...templateNotation("[[{disk}, {from}, {to}], ...]"), name, pegBase: 0 };
  return templateNotation(declared.trim());
}

function templateNotation(text: string): Notation {
  if (text.length > MAX_TEMPLATE_LENGTH)
    throw new InputError({ code: "too-long", parameter: "notation", max: MAX_TEMPLATE_LENGTH });
  const listEnd = /^[[［]/.test(text) ? text.search(LIST_END) : -1;
  const item = listEnd < 0 ? undefined : text.slice(1, listEnd).trim();
  const parts = (item ?? text).split(PLACEHOLDER);
  const literals = parts.filter((_, index) => index % 2 === 0);
  const placeholders = parts.filter((_, index) => index % 2 === 1).map(fold) as Placeholder[];
  const isNumber = (index: number): boolean => placeholders[index] === "disk" || placeholders[index] === "step";
  const needed: Placeholder[] = placeholders.includes("disk") ? ["to"] : ["from", "to"];
  const flaws = {
    "no-placeholders": placeholders.length === 0 ? "" : undefined,
    "several-lines": LINE_END.test(text) ? "" : undefined,
    unknown: placeholders.find((each) => !DECLARABLE.some((known) => known === each)),
    unclosed: UNCLOSED.exec(literals.map(fold).join("}"))?.[1],
    repeated: placeholders.find((each, index) => placeholders.indexOf(each) < index),
    missing: needed.find((each) => !placeholders.includes(each)),
    joined: placeholders.find((_, at) => literals[at] === "" && isNumber(at - 1) && isNumber(at)),
  };
  for (const [flaw, placeholder] of Object.entries(flaws) as [keyof typeof flaws, string | undefined][]) {
    if (placeholder !== undefined)
      throw new InputError({ code: "invalid-notation", parameter: "notation", text, flaw, placeholder });
  }
  return { form: item === undefined ? "lines" : "list", name: text, text, move: { literals, placeholders } };
}

export const isPegAt = ({ placeholders }: Template, index: number): boolean =>
  placeholders[index] === "from" || placeholders[index] === "to";

/** A template's text with a value for each placeholder. */
export function filledIn({ literals, placeholders }: Template, valueFor: (placeholder: Placeholder) => string): string {
  return placeholders.reduce((text, each, index) => text + valueFor(each) + literals[index + 1], literals[0] ?? "");
}

/** A template as it would be declared, or null if it cannot be. */
export function declarationOf(move: Template, form: Notation["form"]): string | null {
  const item = filledIn(move, (placeholder) => `{${placeholder}}`);
  try {
    const notation = templateNotation(form === "list" ? `[${item}, ...]` : item);
    return notation.form === form ? notation.text : null;
  } catch {
    return null;
  }
}
