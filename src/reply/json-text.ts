// Whether a text is JSON, and its parsing within limits.
import { InputError } from "../input/error.ts";
import type { JsonFlaw } from "../input/error-data.ts";
import { afterString, isFields, jsonIn, MAX_DEPTH, measureJson } from "../input/json.ts";
import { plainSigns } from "../input/text.ts";
import { areNamesOfMove, isWholeReply, NAMES_OF_ROWS } from "./move-items.ts";

/** Each value becomes an object or a slot when it is parsed, so this bounds the memory. */
export const MAX_VALUES = 600_000;
/** Only so much of a text is looked at to see how it opens. */
const OPENING_LENGTH = 2000;

/** Python and JavaScript print an object with other quotes around its names, or with none. */
const OPENS_OBJECT = /^[\s[]*\{\s*(?:"|'[^']*'\s*:|[a-z_]\w*\s*:)/i;
const OPENS_EVENTS = /^(?:event: ?[\w.]+\s+)?data: ?\{\s*"/;
const NAME_OF_ROW = new RegExp(`["'{, ](?:${NAMES_OF_ROWS.join("|")})["']?:`);
const LIST_OF_MOVES = /"moves"\s{0,80}:\s{0,80}(?=\[)/;
const NOT_SPACE = /\S/g;

export const flawedJson = (flaw: JsonFlaw): InputError => new InputError({ code: "no-moves", jsonFlaw: flaw });

/** In plain signs, so that JSON whose quotes an editor has curled is refused, and is not read as prose. */
export const openingOf = (text: string): string => plainSigns(text.trimStart().slice(0, OPENING_LENGTH));

export const opensAsObject = (opening: string): boolean => OPENS_OBJECT.test(opening);
export const opensAsEvents = (opening: string): boolean => OPENS_EVENTS.test(opening);

/** The string that a whole text spells as JSON, if it does. `"A" -> "C"` only opens with one. */
export function stringIn(text: string): string | undefined {
  const trimmed = text.trim();
  if (!trimmed.startsWith('"')) return undefined;
  const end = afterString(trimmed, 0);
  const first = jsonIn(trimmed.slice(0, end)) as string | undefined;
  if (end === trimmed.length) return first;
  if (isWholeReply(first) && trimmed.slice(end).trimStart().startsWith('"'))
    throw new InputError({ code: "several-rows" });
  return undefined;
}

/**
 * Whether a text opens with a move or a board, and has none of the names that a row or a message would. Such a text is
 * a list even where it is too long to parse, is cut off, or was printed by Python.
 */
export function isPlainOutput(text: string): boolean {
  const opening = openingOf(text);
  const members = opening.slice(opening.indexOf("{") + 1, Math.max(0, opening.indexOf("}")));
  const names = members.split(",").map((member) => /^\s*["']?(\w+)["']?\s*:/.exec(member)?.[1] ?? "");
  const stacks = members.match(/:\s?\[[\d, ]*\]/g) ?? [];
  const isBoard = stacks.length >= 3 && stacks.length === members.split(":").length - 1;
  return (isBoard || (!members.includes("{") && areNamesOfMove(names))) && !NAME_OF_ROW.test(text);
}

/** The value that a text holds, or the several that stand one after another. Throws if it is not all JSON. */
export function valuesIn(whole: string): unknown[] {
  const text = withLongListAsString(whole);
  const values: unknown[] = [];
  let room = MAX_VALUES;
  for (let start = nextSign(text, 0); start < text.length; ) {
    if (values.length > 0 && text[start] !== openerOf(values[0])) throw flawedJson("text-follows");
    const extent = measureJson(text, start, room);
    room -= extent.values;
    if (room < 0 || extent.depth > MAX_DEPTH) throw new InputError({ code: "too-irregular" });
    values.push(parsedValue(text, start, extent));
    start = nextSign(text, extent.end);
  }
  return values;
}

const openerOf = (value: unknown): string => (Array.isArray(value) ? "[" : "{");

function parsedValue(text: string, start: number, { end, names }: ReturnType<typeof measureJson>): unknown {
  const value = end > 0 ? jsonIn(text.slice(start, end)) : undefined;
  if (value === undefined) throw flawedJson(isPython(text) ? "python" : end > 0 ? "broken" : "cut");
  // Of two members with one name JSON.parse keeps the last, and then their order would matter.
  if (namesIn(value) < names) throw flawedJson("repeated-name");
  return value;
}

function nextSign(text: string, from: number): number {
  NOT_SPACE.lastIndex = from;
  return NOT_SPACE.exec(text)?.index ?? text.length;
}

const isPython = (text: string): boolean => /^[\s[]*\{\s*'/.test(openingOf(text));

function namesIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const members = Object.values(value);
  return members.reduce((sum: number, member) => sum + namesIn(member), isFields(value) ? members.length : 0);
}

/** A member `moves` may have more values than can be parsed. As a string it is one value, and reads the same. */
function withLongListAsString(text: string): string {
  const name = text.length > MAX_VALUES ? LIST_OF_MOVES.exec(text) : null;
  if (!name) return text;
  const start = name.index + name[0].length;
  const { end, values } = measureJson(text, start);
  if (end === 0 || values < MAX_VALUES / 2) return text;
  return text.slice(0, start) + JSON.stringify(text.slice(start, end)) + text.slice(end);
}
