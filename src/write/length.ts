import type { Cursor } from "../hanoi/cursor.ts";
import { type Leg, moveLeg } from "../hanoi/leg.ts";
import type { Position } from "../hanoi/position.ts";
import type { Excerpt } from "./excerpt.ts";
import { emptyLines, labelDigits } from "./leg-counts.ts";

// Lengths matter only below 2^53 bytes, where doubles are exact, so nothing here needs a bigint per leg.
const MAX_LENGTH = Number.MAX_SAFE_INTEGER;

/** The first lines of an excerpt. */
export interface Lines {
  readonly moveCount: number;
  readonly bytes: number;
  /** Stands after them. */
  readonly cursor: Cursor;
}

/** The bytes of the whole document, or null when they are 2^53 or more. */
export function lengthOf(excerpt: Excerpt): number | null {
  if (excerpt.count > MAX_LENGTH) return null;
  const { moveCount, bytes } = linesWithin(excerpt, MAX_LENGTH - frameBytes(excerpt));
  return moveCount === Number(excerpt.count) ? bytes + frameBytes(excerpt) : null;
}

/** A number of moves, at or near the most, whose document fits in `maxBytes`. */
export function limitWithin(excerpt: Excerpt, maxBytes: number): number {
  // A count in the head has no more digits than `maxBytes` has.
  const count = excerpt.count < maxBytes ? excerpt.count : BigInt(maxBytes);
  return linesWithin(excerpt, maxBytes - frameBytes({ ...excerpt, count })).moveCount;
}

/** As many whole lines as fit in `maxBytes`: the descent of a seek, weighted by bytes. */
export function linesWithin(excerpt: Excerpt, maxBytes: number): Lines {
  const bytesOf = legBytesFor(excerpt);
  const count = Math.min(Number(excerpt.count), MAX_LENGTH);
  const cursor = excerpt.start.clone();
  let moveCount = 0;
  let bytes = 0;
  for (let leg = cursor.nextLeg(); leg && moveCount < count; leg = cursor.nextLeg()) {
    const legBytes =
      leg.moveCount <= count - moveCount ? bytesOf(leg, moveCount, cursor.position) : Number.POSITIVE_INFINITY;
    if (legBytes <= maxBytes - bytes) {
      moveCount += leg.moveCount;
      bytes += legBytes;
      cursor.pass();
    } else if (leg.moveCount > 1) {
      cursor.split();
    } else {
      break;
    }
  }
  return { moveCount, bytes, cursor };
}

/** No line of the excerpt is longer. */
export function longestLine({ format, start, after, count }: Excerpt): number {
  const disks = start.position.length;
  return format.line(String(after + count), moveLeg(disks, 0, 1), new Uint8Array(disks), start.rules.pegs).length;
}

function frameBytes({ format, count }: Excerpt): number {
  return format.head(count).length + format.tail(count).length - (count > 0n ? format.separatorLength : 0);
}

/** The bytes of a leg that starts `offset` moves into the excerpt, from `position`. */
type LegBytes = (leg: Leg, offset: number, position: Position) => number;

function legBytesFor(excerpt: Excerpt): LegBytes {
  const { format, start, after } = excerpt;
  const { rules } = start;
  if (format.shows === "numbers") {
    const stepDigits = stepDigitsFrom(after + 1n);
    const punctuation = format.line("", moveLeg(0, 0, 1), start.position, rules.pegs).length - 1;
    return (leg, offset) => leg.moveCount * punctuation + stepDigits(offset, leg.moveCount) + labelDigits(rules, leg);
  }
  const longest = longestLine(excerpt);
  if (format.shows === "nothing") return (leg) => leg.moveCount * longest;
  // In the longest line all pegs but one are empty. Each peg that holds disks saves a comma.
  return (leg, _offset, position) =>
    emptyLines(rules, leg, position).reduce((sum, lines) => sum + lines, leg.moveCount * (longest - rules.pegs + 1));
}

/** Counts the digits in a run of steps, given by its offset from `first`. */
function stepDigitsFrom(first: bigint): (offset: number, moves: number) => number {
  const width = String(first).length;
  const widenings: number[] = [];
  for (let power = 10n ** BigInt(width); power - first <= MAX_LENGTH; power *= 10n) {
    widenings.push(Number(power - first));
  }
  return (offset, moves) =>
    widenings.reduce((sum, at) => sum + Math.max(0, offset + moves - Math.max(at, offset)), moves * width);
}
