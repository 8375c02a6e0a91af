import type { Leg } from "../../hanoi/leg.ts";
import type { Excerpt } from "../excerpt.ts";
import type { Format } from "../formats.ts";
import { longestLine } from "../length.ts";
import { BLOCK_BYTES, type PenMaker } from "./pen.ts";
import { stepsUntilRollover } from "./steps.ts";
import { bareMovesPen, numberedPen } from "./template.ts";
import { tracePen } from "./trace.ts";

/** The runtime spends about as long on passing a chunk along as on 64 KiB of its bytes, so chunks are large. */
const CHUNK_BYTES = 512 * 1024;
/** A leg is written whole if it has no more moves than this, and its text fits in a block. */
const BLOCK_MOVES = 4096;

const PENS: Readonly<Record<Format["shows"], PenMaker>> = {
  nothing: bareMovesPen,
  numbers: numberedPen,
  pegs: tracePen,
};

/** The lines of an excerpt, without its head and tail, written a leg at a time into one buffer. */
export function* lineChunks(excerpt: Excerpt): Generator<Uint8Array, void> {
  const { format, after, count } = excerpt;
  const lineBytes = longestLine(excerpt);
  const blockMoves = Math.min(BLOCK_MOVES, Math.floor(BLOCK_BYTES / lineBytes));
  const chunk = new Uint8Array(Math.min(CHUNK_BYTES, Number(count) * lineBytes));
  const cursor = excerpt.start.clone();

  let filled = 0;
  for (let step = after + 1n; step <= after + count; ) {
    const rest = Number(after + count + 1n - step);
    let left = Math.min(rest, format.shows === "numbers" ? stepsUntilRollover(step) : Number.MAX_SAFE_INTEGER);
    const write = PENS[format.shows](excerpt, chunk, step);
    step += BigInt(left);
    while (left > 0) {
      const leg = cursor.nextWithin(Math.min(blockMoves, left)) as Leg;
      if (filled + leg.moves * lineBytes > chunk.length) {
        yield chunk.subarray(0, filled);
        filled = 0;
      }
      filled = write(filled, leg, cursor.position);
      cursor.pass();
      left -= leg.moves;
    }
  }
  yield chunk.subarray(0, filled);
}
