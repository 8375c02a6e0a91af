// A trace line is the text of each peg's stack. Those texts are kept between lines, each growing towards the start
// of its own shelf, so that a move only takes a label off the front of one and puts it on another.
import { MAX_DISKS, pegOf } from "../../hanoi/position.ts";
import { MAX_PEGS } from "../../hanoi/rules.ts";
import type { Excerpt } from "../excerpt.ts";
import { BLOCK_BYTES, forEachMove, OVERRUN, type Pen, tableOf, WORD } from "./pen.ts";
import { cast, castRoles, DISK_SHIFT, type Plan, planOf, ROLES } from "./plan.ts";

/** "[[", "],[" and "]] (" as little-endian numbers. */
const OPENING = 0x5b5b;
const BETWEEN = 0x5b2c5d;
const CLOSING = 0x28205d5d;
/** A label of up to three digits, and its comma. */
const LABEL_BYTES = 4;
const SHELF_BYTES = MAX_DISKS * LABEL_BYTES;
const FIRST_SHELF_END = BLOCK_BYTES + OVERRUN + SHELF_BYTES;
/** Beyond this many bytes, one bulk copy beats a loop. */
const BULK_BYTES = 192;

/** A leg's lines are written here, and the shelves lie after them. */
const sheet = new Uint8Array(FIRST_SHELF_END + MAX_PEGS * SHELF_BYTES);
const sheetView = new DataView(sheet.buffer);
/** Where each stack's text starts. Every label in it has a comma after it. */
const stackStarts = new Int32Array(MAX_PEGS);
/** Labels stand at the right of their four bytes, so that storing one spills only onto free shelf. */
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
/** Whose stacks are on the shelves. Downloads take turns. */
let shelved: Pen | undefined;

export function tracePen({ start: { rules } }: Excerpt): Pen {
  const pen: Pen = (chunk, at, leg, position) => {
    if (shelved !== pen) {
      for (let peg = 0; peg < MAX_PEGS; peg++) stackStarts[peg] = FIRST_SHELF_END + peg * SHELF_BYTES;
      for (let disk = position.length - 1; disk >= 0; disk--) shelve(disk, pegOf(position, disk));
      shelved = pen;
    }
    const plan = planOf(rules, leg);
    castRoles(leg);
    const length = writeLines(plan, leg.smallest, rules.pegs);
    chunk.set(sheet.subarray(0, length), at);
    return at + length;
  };
  return pen;
}

// V8 makes a loop much faster when it knows its arrays to be constants. A bundler turns a module's constants into
// variables, so they are passed to closures that are made only once.
const { shelve, writeLines } = ((bytes, view, starts, labels, endings, moves) => {
  const labelLength = (disk: number): number => (disk < 10 ? 2 : disk < 100 ? 3 : 4);

  const shelve = (disk: number, peg: number): void => {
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
      const move = moves[code & ROLES] as number;
      starts[move >> 4] = (starts[move >> 4] as number) + labelLength(disk);
      shelve(disk, move & 15);

      view.setInt16(at, OPENING, true);
      at = (at + 2) | 0;
      for (let peg = 0, end = FIRST_SHELF_END; peg < pegs; peg++, end = (end + SHELF_BYTES) | 0) {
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
  return { shelve, writeLines };
})(sheet, sheetView, stackStarts, labelWords, endingWords, cast);
