// What a call of a tool does to the puzzle.
import { isFields, jsonIn, MAX_DEPTH, measureJson } from "../input/json.ts";
import { MAX_VALUES } from "./json-text.ts";
import type { ToolCall } from "./messages.ts";
import { isMoveObject } from "./move-items.ts";
import { ANSWER_NAMES, onlyNameIn } from "./names.ts";

export interface Action {
  readonly call: ToolCall;
  /**
   * It makes one `move`, gives a `list` of them, only takes a `look`, or is the `end` of the game. An `unclear` call may
   * have done anything.
   */
  readonly kind: "move" | "list" | "look" | "end" | "unclear";
  /** The move, or the list. */
  readonly content?: unknown;
}

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(" "));

const LOOKING = wordSet(
  "get show view print display read look observe peek describe render state status check validate verify is legal",
);
const THINKING = wordSet("think thought scratchpad");
const ENDING = wordSet("submit finish done answer final");
/** These name what is looked at or submitted. Any other word, such as the `reset` of `reset_state`, may change it. */
const NEUTRAL = wordSet(
  "current board game puzzle hanoi tower towers peg pegs rules goal solved complete valid move moves list solution task",
);
const UNDOING = wordSet("undo redo revert unmove cancel simulate preview");
const MAX_NAME_LENGTH = 200;

/** `mcp__hanoi__getState` has the words "get" and "state". */
function wordsOf({ name }: ToolCall): string[] {
  const own =
    name
      .slice(-MAX_NAME_LENGTH)
      .split(/__|[./]/)
      .at(-1) ?? "";
  return Array.from(own.match(/[A-Z]?[a-z]+|[A-Z]+/g) ?? [], (word) => word.toLowerCase());
}

/** Whether a tool's name has one of some words, and no word that is unknown. */
function isNamed(call: ToolCall, wanted: ReadonlySet<string>): boolean {
  const words = wordsOf(call);
  const isKnown = (word: string): boolean => [LOOKING, THINKING, ENDING, NEUTRAL].some((known) => known.has(word));
  return words.some((word) => wanted.has(word)) && words.every(isKnown);
}

export const isSubmission = (call: ToolCall): boolean => isNamed(call, ENDING);
export const leavesBoardAlone = (call: ToolCall): boolean => isNamed(call, LOOKING) || isSubmission(call);

export function actionOf(call: ToolCall): Action {
  const input = typeof call.input === "string" ? argumentsIn(call.input) : (call.input ?? {});
  if (isNamed(call, THINKING)) return { call, kind: "look" };
  if (!isFields(input)) return { call, kind: "unclear" };
  if (isMoveObject(input)) {
    // `is_legal` and `undo_move` take a move too, and `check_move` may or may not make it.
    const mayNotMove = wordsOf(call).some((word) => LOOKING.has(word) || UNDOING.has(word));
    return mayNotMove ? { call, kind: "unclear" } : { call, kind: "move", content: input.move ?? input };
  }
  const name = onlyNameIn(input, ANSWER_NAMES);
  if (name) return { call, kind: "list", content: input[name] };
  if (isSubmission(call)) return { call, kind: Object.keys(input).length > 0 ? "end" : "look" };
  return { call, kind: isNamed(call, LOOKING) ? "look" : "unclear" };
}

/** Undefined if they are malformed. Some vendors send an empty string for no arguments. */
function argumentsIn(text: string): unknown {
  if (text.trim() === "") return {};
  const { end, depth } = measureJson(text, 0, MAX_VALUES);
  return end > 0 && depth <= MAX_DEPTH ? jsonIn(text) : undefined;
}
