// What a list calls its pegs and disks.
import { letterOf } from "../hanoi/move.ts";
import type { Puzzle } from "../hanoi/rules.ts";
import { InputError } from "../input/error.ts";
import { readPegNames } from "../input/peg-names.ts";
import { fold } from "../input/text.ts";
import { NO_PEG } from "./buffer.ts";
import { isPegAt, type Notation, type Template } from "./notation.ts";

export type Base = 0 | 1;

export interface Naming {
  readonly pegs: number;
  readonly disks: number;
  /** The numbers of the first peg and of the smallest disk. */
  readonly pegBase: Base;
  readonly diskBase: Base;
  /** Left to right. Null where pegs are letters or numbers. */
  readonly pegNames: readonly string[] | null;
  /** Every word that stands in a peg's place, folded, with its peg or `NO_PEG`. */
  readonly pegWords: ReadonlyMap<string, number>;
}

/** What a list calls things, for messages and boards. */
export interface Labels {
  /** Left to right. */
  readonly pegs: readonly string[];
  /** The number of the smallest disk, or null if the list names no disks. */
  readonly diskBase: Base | null;
  /** For disks that are not numbered: their names, smallest first. */
  readonly disks?: readonly string[];
}

export const SIZE_WORD = /small(?:est)?|medium|middle|large(?:st)?|big(?:gest)?/;

export const isNumber = (word: string): boolean => /^-?\d/.test(word);

/** The parameters that say how a list names things. */
export interface NamingParameters {
  readonly pegBase?: Base | undefined;
  readonly diskBase?: Base | undefined;
  /** As typed: `oak,ash,elm`. */
  readonly pegNames?: string | undefined;
}

export function namingFor({ rules, start }: Puzzle, notation: Notation | null, given: NamingParameters): Naming {
  const pegNames = given.pegNames?.trim() ? readPegNames(given.pegNames, rules.pegs) : null;
  if (pegNames && notation?.pegBase !== undefined)
    throw new InputError({ code: "names-need-template", parameter: "pegNames", notation: notation.name });
  if (pegNames && notation && runTogether(pegNames.map(fold), notation.move))
    throw new InputError({
      code: "invalid-notation",
      parameter: "notation",
      text: notation.text,
      flaw: "names-run-together",
      placeholder: "",
    });
  return {
    pegs: rules.pegs,
    disks: start.length,
    pegBase: given.pegBase ?? notation?.pegBase ?? 1,
    diskBase: given.diskBase ?? 1,
    pegNames,
    pegWords: new Map(pegNames?.map((name, peg) => [fold(name), peg])),
  };
}

/** Whether a template hides where a name ends or starts, as `{to}{disk}` does with the names `p` and `p5`. */
function runTogether(names: readonly string[], template: Template): boolean {
  const { literals, placeholders } = template;
  const tight = (text = ""): string => fold(text).replace(/\s/g, "");
  const isPeg = (at: number): boolean => isPegAt(template, at);
  const mayFollow = (sign: string, at: number): boolean => {
    const literal = tight(literals[at + 1]);
    if (literal !== "" || at === placeholders.length - 1) return literal.startsWith(sign);
    return isPeg(at + 1) ? names.some((name) => name.startsWith(sign)) : /\d/.test(sign);
  };
  /** White space parts two words or two numbers, so it shows where `p` ends though there is a `pq`. */
  const isParted = (name: string, rest: string, at: number): boolean =>
    /^\s/.test(literals[at + 1] ?? "") && /^(?:[a-z]{2}|\d{2})/.test(name.slice(-1) + rest);
  const hidesEnd = (name: string, longer: string, at: number): boolean => {
    const [start, whole] = [tight(name), tight(longer)];
    if (longer === name || !whole.startsWith(start)) return false;
    return mayFollow(whole.charAt(start.length), at) && !isParted(name, longer.slice(name.length), at);
  };
  const hidesStart = (name: string, at: number): boolean =>
    at > 0 && !isPeg(at - 1) && literals[at] === "" && /^\d./.test(name);
  return placeholders.some(
    (_, at) =>
      isPeg(at) && names.some((name) => hidesStart(name, at) || names.some((longer) => hidesEnd(name, longer, at))),
  );
}

export function pegOfWord(word: string, { pegs, pegBase, pegNames, pegWords }: Naming): number {
  const peg = pegWords.get(word) ?? (pegNames ? -1 : isNumber(word) ? Number(word) - pegBase : placeInAlphabet(word));
  return peg >= 0 && peg < pegs ? peg : NO_PEG;
}

/** Counted from 0. The result may be a disk that does not exist. */
export function diskNamed(word: string, { disks, diskBase }: Naming): number {
  if (isNumber(word)) return Number(word) - diskBase;
  if (word.length === 1) return placeInAlphabet(word);
  return word.startsWith("s") ? 0 : word.startsWith("m") ? 1 : disks - 1;
}

const placeInAlphabet = (letter: string): number => (letter.length === 1 ? letter.charCodeAt(0) - 0x61 : -1);

export function pegLabelsOf({ pegs, pegBase, pegNames }: Naming, areNumbers: boolean): readonly string[] {
  return pegNames ?? Array.from({ length: pegs }, (_, peg) => (areNumbers ? String(peg + pegBase) : letterOf(peg)));
}

/** `peg` and `disk` are words of the list's first move. */
export function labelsOf(naming: Naming, peg = "", disk?: string): Labels {
  const pegs = pegLabelsOf(naming, isNumber(peg));
  if (disk === undefined || isNumber(disk)) return { pegs, diskBase: disk ? naming.diskBase : null };
  const sizes = naming.disks < 3 ? ["small", "large"] : naming.disks === 3 ? ["small", "medium", "large"] : [];
  return { pegs, diskBase: null, disks: disk.length === 1 ? [..."abcdefghijklmnopqrstuvwxyz"] : sizes };
}
