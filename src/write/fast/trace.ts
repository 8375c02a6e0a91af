// A trace line is the text of each peg's stack. Those texts are kept between lines, each growing towards the start
// of its own area, so that a move only takes a label off the front of one and puts it on another.
import { MAX_DISKS, pegOf } from "../../hanoi/position.ts";
import { MAX_PEGS } from "../../hanoi/rules.ts";
import type { Excerpt } from "../excerpt.ts";
import { BLOCK_BYTES, forEachMove, type LegWriter, OVERRUN, tableOf, WORD } from "./leg-writer.ts";
import { assignRoles, DISK_SHIFT, moveByRoles, type Plan, planOf, ROLE_BITS } from "./plan.ts";

/** "[[", "],[" and "]] (" as little-endian numbers. */
const OPENING = 0x5b5b;
const BETWEEN = 0x5b2c5d;
const CLOSING = 0x28205d5d;
/** A label of up to three digits, and its comma. */
const LABEL_BYTES = 4;
const STACK_BYTES = MAX_DISKS * LABEL_BYTES;
const FIRST_STACK_END = BLOCK_BYTES + OVERRUN + STACK_BYTES;
/** Beyond this many bytes, one bulk copy beats a loop. */
const BULK_BYTES = 192;

/** A leg's lines are written here, and the stacks' areas lie after them. */
const scratch = new Uint8Array(FIRST_STACK_END + MAX_PEGS * STACK_BYTES);
const scratchView = new DataView(scratch.buffer);
/** Where each stack's text starts. Every label in it has a comma after it. */
const stackStarts = new Int32Array(MAX_PEGS);
/** Labels stand at the right of their four bytes, so that storing one spills only onto unused bytes. */
const labelWords = new Int32Array(
  tableOf(
    Array.from({ length: MAX_DISKS }, (_, disk) => `${disk},`.padStart(LABEL_BYTES)),
    LABEL_BYTES,
  ),
);
const endingWords = new Float64Array(
  tableOf(
    forEachMove((from, to) => `${from} -> ${to})\n`),
    WORD,
  ),
);
/**
 * All downloads in an isolate share `scratch` and `stackStarts`. That is safe because a leg is written and copied out in
 * one synchronous call, and a writer that finds that another has run since its own last call first rebuilds the stacks.
 */
let lastWriter: LegWriter | undefined;

export function traceWriter({ start: { rules } }: Excerpt): LegWriter {
  const writer: LegWriter = (chunk, at, leg, position) => {
    if (lastWriter !== writer) {
      for (let peg = 0; peg < MAX_PEGS; peg++) stackStarts[peg] = FIRST_STACK_END + peg * STACK_BYTES;
      for (let disk = position.length - 1; disk >= 0; disk--) pushLabel(disk, pegOf(position, disk));
      lastWriter = writer;
    }
    const plan = planOf(rules, leg);
    assignRoles(leg);
    const length = writeLines(plan, leg.smallest, rules.pegs);
    chunk.set(scratch.subarray(0, length), at);
    return at + length;
  };
  return writer;
}

// V8 makes a loop much faster when it knows its arrays to be constants. A bundler turns a module's constants into
// variables, so they are passed to closures that are made only once.
const { pushLabel, writeLines } = ((bytes, view, starts, labels, endings, moves) => {
  const labelLength = (disk: number): number => (disk < 10 ? 2 : disk < 100 ? 3 : 4);

  const pushLabel = (disk: number, peg: number): void => {
    const start = starts[peg] as number;
    view.setInt32((start - LABEL_BYTES) | 0, labels[disk] as number, true);
    starts[peg] = start - labelLength(disk);
  };

  /** Four words at a time, so that the branches mostly go the same way. */
  const copyStack = (at: number, from: number, length: number): void => {
    if (length > BULK_BYTES) {
      bytes.copyWithin(at, from, from + length);
      return;
    }
    let done = 0;
    do {
      const source = (from + done) | 0;
      const target = (at + done) | 0;
      view.setFloat64(target, view.getFloat64(source, true), true);
      view.setFloat64((target + 8) | 0, view.getFloat64((source + 8) | 0, true), true);
      view.setFloat64((target + 16) | 0, view.getFloat64((source + 16) | 0, true), true);
      view.setFloat64((target + 24) | 0, view.getFloat64((source + 24) | 0, true), true);
      done = (done + 32) | 0;
    } while (done < length);
  };

  const writeLines = (plan: Plan, smallest: number, pegs: number): number => {
    let at = 0;
    for (let line = 0; line < plan.length; line++) {
      const code = plan[line] as number;
      const disk = (smallest + (code >> DISK_SHIFT)) | 0;
      const move = moves[code & ROLE_BITS] as number;
      starts[move >> 4] = (starts[move >> 4] as number) + labelLength(disk);
      pushLabel(disk, move & 15);

      view.setInt16(at, OPENING, true);
      at = (at + 2) | 0;
      for (let peg = 0, end = FIRST_STACK_END; peg < pegs; peg++, end = (end + STACK_BYTES) | 0) {
        const from = starts[peg] as number;
        const length = (end - from) | 0;
        copyStack(at, from, length);
        // The last comma is taken back, if there is one. Arithmetic, because a branch here cannot be predicted.
        at = (at + length + ((from - end) >> 31)) | 0;
        view.setInt32(at, BETWEEN, true);
        at = (at + 3) | 0;
      }
      view.setInt32((at - 3) | 0, CLOSING, true);
      view.setFloat64((at + 1) | 0, endings[move] as number, true);
      at = (at + 1 + WORD) | 0;
    }
    return at;
  };
  return { pushLabel, writeLines };
})(scratch, scratchView, stackStarts, labelWords, endingWords, moveByRoles);
