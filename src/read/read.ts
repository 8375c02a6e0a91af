// A text to blocks of written moves: unwrap it, find its scope, and read each region.
import { InputError } from "../input/error.ts";
import { outOfForm } from "../input/form.ts";
import { Effort, type Pegs, type Source } from "./memo.ts";
import { readJson } from "./notations/json.ts";
import { readHeader } from "./notations/table.ts";
import { type Region, readRegion } from "./region.ts";
import { scopeOf, within } from "./scope.ts";
import { isBinary, isOneLine, type Span, unreadable, withoutComment } from "./source.ts";

export interface Reading {
  /** Out of any form or JSON. All offsets count in this. */
  readonly text: string;
  /** The marked answer, or else everything, and where it starts. */
  readonly scope: Region;
  readonly start: number;
  readonly mark: "tags" | "words" | null;
  /** What stands around a marked answer. */
  readonly before: Region | null;
  readonly after: Region | null;
  /** Read only when asked for, since they are never graded. */
  thoughts(): Region | null;
}

/** A reply may be JSON in a string in JSON, as the arguments of a tool call are. */
const MAX_WRAPPINGS = 3;
/** "Final answer: 7 moves, as listed above" is no answer of its own. */
const REFERS_BACK = /\d|\b(?:above|these|listed|shown|sequence|steps|seven|fifteen|solved|done|all)\b|上記|以上/i;
const GIVES_UP = /\b(?:no (?:valid|solution|such|way|answer)|none|cannot|can.t|unable|impossible|give up|sorry)\b/i;

/** `start` is the puzzle's, as a peg for each disk. */
export function readText(wrapped: string, pegs: Pegs, start: Uint8Array): Reading {
  if (isBinary(wrapped)) throw new InputError({ code: "not-text" });
  if (isCsvOfReplies(wrapped)) throw new InputError({ code: "several-rows" });
  const reading = readUnwrapped(wrapped, pegs, start);
  if (pegs.given.length === 0 && isSpoilt(reading))
    throw unreadable(reading.text, { start: 0, end: reading.text.length });
  return reading;
}

function readUnwrapped(wrapped: string, pegs: Pegs, start: Uint8Array): Reading {
  const sourceOf = (text: string): Source => ({ text, pegs, disks: start.length, effort: new Effort() });
  let text = outOfForm(wrapped);
  for (let wrappings = 0; wrappings < MAX_WRAPPINGS; wrappings++) {
    const inner = readJson(sourceOf(text), start);
    if (inner === null) break;
    if (typeof inner !== "string") return { ...inner, text, start: 0, thoughts: () => null };
    text = inner;
  }

  const source = sourceOf(text);
  const { spans, isMarked, isInformal, reply, thoughts } = scopeOf(text);
  /** No draft or thought keeps the answer from being graded. */
  const optional = (part: readonly Span[]): Region | null => {
    try {
      return part.some((span) => span.start < span.end) ? readRegion(source, part, start) : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  };
  const scope = readRegion(source, spans, start);
  const [first = 0, last = 0] = [spans[0]?.start, spans.at(-1)?.end];
  const unmarked = { text, start: 0, mark: null, before: null, after: null, thoughts: () => optional(thoughts) };
  if (!isMarked) return { ...unmarked, scope };
  const hasMoves = scope.blocks.some(({ role, count }) => role === "moves" || role === "unclear" || count > 1);
  const words = text.slice(first, Math.min(last, first + 400));
  if (isInformal && !hasMoves && REFERS_BACK.test(words) && !GIVES_UP.test(words.trim().split("\n")[0] ?? ""))
    return { ...unmarked, scope: readRegion(source, reply, start) };
  const [before, after] = [
    { start: 0, end: first },
    { start: last, end: text.length },
  ].map((side) => optional(within(reply, side)));
  return {
    ...unmarked,
    scope,
    start: first,
    mark: isInformal ? "words" : "tags",
    before: before ?? null,
    after: after ?? null,
  };
}

const REPLY_HEADER =
  /^(?=.*[,;\t])(?:[^\r\n]{0,400}[,;\t_])?"?(?:text|answer|reply|response|completion|output)"?(?:[,;\t].*)?\r?\n/i;

/** A header with a column of replies, and two cells that each hold a list. */
function isCsvOfReplies(text: string): boolean {
  const [header] = REPLY_HEADER.exec(text.slice(0, 1000)) ?? [];
  if (!header) return false;
  // In a table of moves, a cell of several lines may be a drawing.
  const mayDraw = /\bfrom\b/i.test(header) && !/\bn\b/i.test(header);
  const isList = (cell: string): boolean => /\n|\],\s*\[/.test(cell) && (!mayDraw || MOVE_IN_COMMENT.test(cell));
  const cells = text
    .slice(0, 2 ** 20)
    .replaceAll('""', "")
    .split('"');
  return cells.filter((cell, index) => index % 2 === 1 && isList(cell)).length > 1;
}

const MOVE_IN_COMMENT = /[ABCabc\d](?: ?(?:->|→) ?|[ ,]| to )[ABC\d]|[ABC]{2}|[Mm]ove dis[ck]|から/;

/**
 * Whether a text was spoilt on its way, so that whatever is read from it is wrong. UTF-16 without its mark has a NUL
 * beside every letter. Without their line ends, "1 3" and "1 2" read as one move from peg 31, "A to C" and "A to B"
 * as one from peg CA, a header runs into its rows, and a comment swallows what follows.
 */
function isSpoilt({ text, scope: { log, blocks } }: Reading): boolean {
  if (/\0.\0/s.test(text.slice(0, 8))) return true;
  if (log.count === 0 || !isOneLine(text)) return false;
  const comment = text.startsWith("#") ? "" : text.slice(withoutComment(text).length);
  if (blocks[0]?.notation !== "lines")
    return comment !== "" && blocks.some(({ role }) => role === "cut" || role === "ellipsis");
  const opening = text.slice(0, 500);
  return (
    log.distinct.some(({ from, to }) => Number(from?.text) > 9 || Number(to.text) > 9) ||
    / to [ABC]{2} to |\b[ABC](?:move|disk|step) /i.test(opening) ||
    readHeader(/^\D*/.exec(opening)?.[0] ?? "") !== null ||
    MOVE_IN_COMMENT.test(comment)
  );
}
