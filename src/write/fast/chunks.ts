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

/** For one download: gives the size of each next chunk. */
function chunkSizes(): () => number {
  let ownLast = -1;
  let inARow = 0;
  return () => {
    inARow = chunksMade === ownLast ? inARow + 1 : 0;
    ownLast = ++chunksMade;
    return inARow < LONG_ALONE ? SMALL_CHUNK : LARGE_CHUNK;
  };
}

/** A writer of numbered lines has the high digits of its steps in its templates, and lasts only until they change. */
function mostMovesOfWriter({ shows }: Format, firstStep: bigint): number {
  return shows === "numbers" ? stepsUntilRollover(firstStep) : Number.MAX_SAFE_INTEGER;
}

/** The lines of an excerpt, without its head and tail, written a leg at a time into a buffer that is used again. */
export function* lineChunks(excerpt: Excerpt): Generator<Uint8Array, void> {
  const { format, after, count } = excerpt;
  const lineBytes = longestLine(excerpt);
  const blockMoves = Math.min(BLOCK_MOVES, Math.floor(BLOCK_BYTES / lineBytes));
  const cursor = excerpt.start.clone();
  let chunk = new Uint8Array(Math.min(SMALL_CHUNK, Number(count) * lineBytes));
  let filled = 0;
  const nextChunkSize = chunkSizes();

  for (let step = after + 1n; step <= after + count; ) {
    let left = Math.min(Number(after + count + 1n - step), mostMovesOfWriter(format, step));
    const write = WRITERS[format.shows](excerpt, step);
    step += BigInt(left);
    while (left > 0) {
      const leg = cursor.nextWithin(Math.min(blockMoves, left)) as Leg;
      if (filled + leg.moveCount * lineBytes > chunk.length) {
        yield chunk.subarray(0, filled);
        filled = 0;
        const size = nextChunkSize();
        if (size !== chunk.length) chunk = new Uint8Array(size);
      }
      filled = write(chunk, filled, leg, cursor.position);
      cursor.pass();
      left -= leg.moveCount;
    }
  }
  yield chunk.subarray(0, filled);
}
