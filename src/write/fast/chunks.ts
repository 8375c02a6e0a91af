import type { Leg } from "../../hanoi/leg.ts";
import type { Excerpt } from "../excerpt.ts";
import type { Format } from "../formats.ts";
import { longestLine } from "../length.ts";
import { BLOCK_BYTES, type LegWriterMaker } from "./leg-writer.ts";
import { stepsUntilRollover } from "./steps.ts";
import { bareMovesWriter, numberedWriter } from "./template.ts";
import { traceWriter } from "./trace.ts";

/**
 * The runtime spends about as long on passing a chunk along as on 128 KiB of its bytes, so a download that has long
 * had the isolate to itself sends large chunks. The runtime also holds a copy of each, so many at once send small ones.
 */
const LARGE_CHUNK = 512 * 1024;
const SMALL_CHUNK = 128 * 1024;
const LONG_ALONE = 64;
/** A leg is written whole if it has no more moves than this, and its text fits in a block. */
const BLOCK_MOVES = 4096;

const WRITERS: Readonly<Record<Format["shows"], LegWriterMaker>> = {
  nothing: bareMovesWriter,
  numbers: numberedWriter,
  pegs: traceWriter,
};

/** Counts the chunks of all downloads, so that each can tell whether another came between two of its own. */
let chunksMade = 0;

/** The lines of an excerpt, without its head and tail, written a leg at a time into a buffer that is used again. */
export function* lineChunks(excerpt: Excerpt): Generator<Uint8Array, void> {
  const { format, after, count } = excerpt;
  const lineBytes = longestLine(excerpt);
  const blockMoves = Math.min(BLOCK_MOVES, Math.floor(BLOCK_BYTES / lineBytes));
  const cursor = excerpt.start.clone();
  let chunk = new Uint8Array(Math.min(SMALL_CHUNK, Number(count) * lineBytes));
  let [filled, alone] = [0, 0];

  for (let step = after + 1n; step <= after + count; ) {
    const rest = Number(after + count + 1n - step);
    let left = Math.min(rest, format.shows === "numbers" ? stepsUntilRollover(step) : Number.MAX_SAFE_INTEGER);
    const write = WRITERS[format.shows](excerpt, step);
    step += BigInt(left);
    while (left > 0) {
      const leg = cursor.nextWithin(Math.min(blockMoves, left)) as Leg;
      if (filled + leg.moveCount * lineBytes > chunk.length) {
        const own = ++chunksMade;
        yield chunk.subarray(0, filled);
        filled = 0;
        alone = chunksMade === own ? alone + 1 : 0;
        const size = alone < LONG_ALONE ? SMALL_CHUNK : LARGE_CHUNK;
        if (size !== chunk.length) chunk = new Uint8Array(size);
      }
      filled = write(chunk, filled, leg, cursor.position);
      cursor.pass();
      left -= leg.moveCount;
    }
  }
  yield chunk.subarray(0, filled);
}
