// Text is moved eight bytes at a time as doubles: no ASCII word is a NaN, so every bit survives.
import type { Leg } from "../../hanoi/leg.ts";
import { packed } from "../../hanoi/move.ts";
import type { Position } from "../../hanoi/position.ts";
import { MAX_PEGS } from "../../hanoi/rules.ts";
import { encode } from "../body.ts";
import type { Excerpt } from "../excerpt.ts";

export const WORD = 8;
/** The most text of one leg. Beyond the processor's first cache, an unaligned copy runs at a quarter of the speed. */
export const BLOCK_BYTES = 32 * 1024;
/** Whole words are stored, so this many bytes past the last line may be overwritten. */
export const OVERRUN = 8 * WORD;

/** Writes the lines of each leg in turn into a chunk, and returns where they end. `position` is the one before. */
export type LegWriter = (chunk: Uint8Array, at: number, leg: Leg, position: Position) => number;

/** Makes a writer for the moves of an excerpt from a step on. */
export type LegWriterMaker = (excerpt: Excerpt, firstStep: bigint) => LegWriter;

/** Texts side by side, each padded to `width` bytes. */
export function tableOf(texts: readonly string[], width: number): ArrayBuffer {
  return encode(Array.from(texts, (text = "") => text.padEnd(width)).join("")).buffer;
}

/** A text for each packed move. */
export function forEachMove(text: (from: number, to: number) => string): string[] {
  const texts: string[] = [];
  for (let from = 0; from < MAX_PEGS; from++) {
    for (let to = 0; to < MAX_PEGS; to++) texts[packed(from, to)] = text(from, to);
  }
  return texts;
}
