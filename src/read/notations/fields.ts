// Moves whose parts are set apart as fields: the cells of a row, the members of a tuple or an object.
//
//   [1, 0, 2]        ('A', 'C')        {"disk": 1, "from_peg": "A", "to_peg": "C"}

import { fold } from "../../input/text.ts";
import type { Pegs } from "../memo.ts";
import { type Name, NO_COLUMNS, OUR_WORDING, TUPLE, type Written } from "../moves.ts";
import { type Token, tokensOf, withNames } from "../tokens.ts";
import { CUES, GOAL_WORDS, SOURCE_WORDS } from "../vocabulary.ts";
import { isNameLike, isNumber } from "./mentions.ts";

type Field = "disk" | "from" | "to";

const wordsFor = (cue: string): string[] => [...CUES].filter(([, its]) => its === cue).map(([word]) => word);
const either = (...words: string[]): string => `(?:${words.join("|")})`;
const PEG_WORD = either(...wordsFor("peg"));
const pegColumn = (...words: string[]): RegExp =>
  new RegExp(`^(?:${PEG_WORD}|move)?${either(...words)}${PEG_WORD}?(?:id|index)?$`);

const FIELD_NAMES: readonly (readonly [Field, RegExp])[] = [
  [
    "from",
    pegColumn(...wordsFor("from"), ...SOURCE_WORDS.filter((word) => !word.startsWith("ini")), "frm", "移動元", "元"),
  ],
  ["to", pegColumn(...wordsFor("to"), ...GOAL_WORDS.filter((word) => !word.startsWith("fin")), "移動先", "先")],
  ["disk", new RegExp(`^(?:moved)?${either(...wordsFor("disk"), "size", "d")}(?:id|no|num|number|size|moved|番号)?$`)],
];

/** What a column or a key holds: `from_peg` is a source, and `move_id` is nothing. */
export function fieldNamed(name: string): Field | undefined {
  const letters = fold(name).replace(/\([^()]*\)|\\[a-z]+|[\0-`{-\x7f]/g, "");
  return letters.length > 24 ? undefined : FIELD_NAMES.find(([, pattern]) => pattern.test(letters))?.[0];
}

/** A field without its asides and marks. Spreadsheets and data frames write 1 as 1.0, 1,0 or 1.00E+00. */
function valueIn(field: string, pegs: Pegs): Token[] {
  const tokens = withNames(
    tokensOf(field.replace(/(?<=\S ?)\([^()]*\)|(?<=\d)(?:[.,]0+(?:e\+0+)?|e\+0+)(?!\d)/gi, "")),
    pegs.given,
  );
  const value = tokens.filter(({ text, cue }) => cue !== "peg" && cue !== "disk" && !/^[#:{}]$/.test(text));
  const [minus, number] = value;
  return minus?.text === "-" && number && isNumber(number)
    ? [{ ...number, text: `-${number.text}`, raw: `-${number.raw}` }]
    : value;
}

/** With `isAnyName`, a few unknown words will do. */
export function pegIn(field: string, pegs: Pegs, isAnyName = false): Name | undefined {
  const value = valueIn(field, pegs);
  if (value.length === 1 && isNameLike(value[0], pegs)) return value[0];
  const isName =
    value.length > 0 &&
    value.length <= 3 &&
    value[0]?.kind === "word" &&
    value.every(({ kind }) => kind === "word" || kind === "number");
  const text = value.map((token) => token.text).join("");
  return isAnyName && isName && !NOT_A_VALUE.test(text)
    ? { text, raw: field.replace(/["'*`]/g, "").trim() }
    : undefined;
}

const NOT_A_VALUE = /^(?:null|none|nil|nan|na|undefined)$/;

/** Null for a field that is empty or says too little, and undefined for one that cannot be read. */
function diskIn(field: string, pegs: Pegs): Written["disk"] | undefined {
  const value = valueIn(field, pegs);
  const [first, second] = value;
  if (isNumber(first) && !second) return Number(first?.text);
  if (first && !second && (first.cue === "size" || /^(?:[a-z]|middle)$/.test(first.text))) return first.raw;
  return value.every(({ kind, text }) => kind === "word" && !NOT_A_VALUE.test(text)) ? null : undefined;
}

export interface Fields extends Partial<Record<Field, string>> {
  /** The length of the row or item. */
  readonly end: number;
}

/** Null when a field is not what it should be. */
export function readFields(fields: Fields, pegs: Pegs, isAnyName = false): Written | null {
  const from = pegIn(fields.from ?? "", pegs, isAnyName);
  const to = pegIn(fields.to ?? "", pegs, isAnyName);
  const disk = diskIn(fields.disk ?? "", pegs);
  return from && to && disk !== undefined
    ? { from, to, disk, columns: NO_COLUMNS, wording: "fields", start: 0, end: fields.end }
    : null;
}

/** The disk comes first, unless it is the only number. It may be a word such as "small". */
export function readTuple(item: string, pegs: Pegs): Written | null {
  const fields = withoutCommentsInside(item.slice(1, -1)).split(/[,，、]/);
  if (fields.at(-1)?.trim() === "") fields.pop();
  if (fields.length < 2 || fields.length > 3) return null;
  const numbers = fields.filter((field) => /\d/.test(field));
  const [disk = ""] =
    fields.length === 3
      ? fields.splice(numbers.length === 1 ? fields.findIndex((field) => /\d/.test(field)) : 0, 1)
      : [];
  const move = readFields({ disk, from: fields[0] ?? "", to: fields[1] ?? "", end: item.length }, pegs);
  if (!move || (disk !== "" && move.disk === null)) return null;
  return typeof move.disk === "number"
    ? { ...move, disk: null, columns: [null, move.disk, null], wording: TUPLE }
    : move;
}

const STRING = String.raw`"(?:[^"\\]|\\.)*"|'[^'\n]*'`;
/** A key with a plain value, or else a string, so that nothing inside one is taken for a member. */
const MEMBER = new RegExp(
  String.raw`(${STRING}|\b\w{1,30})\s*(?:=>|[:=：])\s*(${STRING}|[^\s,，{}[\]()]+)?|${STRING}`,
  "g",
);

/** Any keys that a table's header could have, in any order and at any depth. Undefined if it has none of them. */
export function readObject(item: string, pegs: Pegs): Written | null | undefined {
  const fields: Partial<Record<Field, string>> = {};
  for (const [, key, value] of withoutCommentsInside(item).matchAll(MEMBER)) {
    const role = key && value ? fieldNamed(key) : undefined;
    if (role && role in fields) return null;
    if (role) fields[role] = value as string;
  }
  const move = fields.from || fields.to ? readFields({ ...fields, end: item.length }, pegs, true) : undefined;
  // A step in a string marks this service's own JSON, however it has been laid out since.
  return move && /"step"\s*:\s*"/.test(item) ? { ...move, wording: OUR_WORDING } : move;
}

function withoutCommentsInside(text: string): string {
  return text.includes("\n") ? text.replace(/(?<=^[^"\n]{0,200})(?:#(?!\d)|\/\/).*/gm, "") : text;
}
