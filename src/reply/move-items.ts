// Moves that are JSON values: objects, tuples or short strings.
import { type Fields, isFields } from "../input/json.ts";
import { REPLY_NAMES } from "./names.ts";

/** The parts of a move by their names, in the order in which they are written out. */
const PARTS = {
  step: /^(?:step|turn)(?![a-z])/,
  disk: /^(?:[Dd]is[ck]|ring|plate|piece|block)(?![a-z])/,
  from: /^(?:[Ff]rom|[Ss]ource|src|start|origin)(?![a-z])/,
  to: /^(?:[Tt]o|[Tt]arget|[Dd]est|[Dd]estination|dst|end)(?![a-z])/,
  move: /^move$/,
};
const PART_PATTERNS = Object.values(PARTS);

/** A puzzle or a row has `from` and `to` as well, but with one of these. */
export const NAMES_OF_ROWS = [...REPLY_NAMES, "role", "messages", "choices", "candidates", "prompt"];
const NAMES_OF_NO_MOVE = new Set([...NAMES_OF_ROWS, "n", "disks", "num_disks"]);
const WORD = /^[\p{L}\d_-]{0,40}$/u;

export function areNamesOfMove(names: readonly string[]): boolean {
  const has = (part: keyof typeof PARTS): boolean => names.some((name) => PARTS[part].test(name));
  const hasParts = has("move") || (has("to") && (has("from") || has("disk")));
  return hasParts && !names.some((name) => NAMES_OF_NO_MOVE.has(name));
}

export const isMoveObject = (value: unknown): value is Fields => isFields(value) && areNamesOfMove(Object.keys(value));

const isScalar = (value: unknown): boolean => typeof value !== "object" || value === null;
const isWordOrNumber = (value: unknown): boolean => (typeof value === "string" ? WORD.test(value) : isScalar(value));

/** More than a move: one of several samples for a prompt, of which the last must not pass for all. */
export const isWholeReply = (value: unknown): boolean =>
  typeof value === "string" && (value.length > 200 || value.trim().includes("\n") || /\], ?\[/.test(value));

export const isTuple = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 1 && value.every((part) => isScalar(part) && !isWholeReply(part));

/** An item such as `{"total": 7}` beside the moves is left to the reader, which can doubt it. */
export const isFooter = (value: unknown): boolean =>
  isFields(value) &&
  Object.entries(value).every(([name, member]) => isWordOrNumber(member) && !NAMES_OF_ROWS.includes(name));

/**
 * A move's parts in one order, without the prose and the lists beside them. A word or a number under another name is
 * kept, since it may be the disk.
 */
function bareMove(item: unknown): unknown {
  if (!isFields(item)) return item;
  const rankOf = (name: string): number => PART_PATTERNS.findIndex((pattern) => pattern.test(name));
  const members = Object.entries(item)
    .map(([name, value]) => ({ name, value: name === "move" ? bareMove(value) : value, rank: rankOf(name) }))
    .filter(({ name, value, rank }) => name === "move" || isWordOrNumber(value) || (rank >= 0 && isName(value)))
    .sort((one, other) => one.rank - other.rank || (one.name < other.name ? -1 : 1));
  return Object.fromEntries(members.map(({ name, value }) => [name, value]));
}

/** As "Peg A" is, and a `start_state` is not. */
const isName = (value: unknown): boolean => typeof value === "string" && value.length <= 40 && !/[[(,]/.test(value);

/** Whether a list's own text shows the reader just what `textOfMoves` would, so that it can keep its lines. */
export function isPlainAsWritten(items: readonly unknown[]): boolean {
  const namesOf = (item: unknown): string => Object.keys(item ?? {}).join();
  const firstNames = namesOf(items[0]);
  const isPlain = (item: Fields): boolean => namesOf(item) === firstNames && Object.values(item).every(isWordOrNumber);
  return items.every((item) => (isMoveObject(item) ? isPlain(item) : isFooter(item)));
}

/** One move on each line. */
export function textOfMoves(moves: readonly unknown[]): string {
  if (moves.every((move) => typeof move === "string")) return moves.join("\n");
  return `[${moves.map((move) => JSON.stringify(bareMove(move))).join(",\n")}]`;
}
