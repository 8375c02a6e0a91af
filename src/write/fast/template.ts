// A leg's text comes again whenever the same disks go between the same pegs. So it is kept, with blanks for the
// steps, and copied.
import type { Leg } from "../../hanoi/leg.ts";
import { MAX_DISKS } from "../../hanoi/position.ts";
import type { Rules } from "../../hanoi/rules.ts";
import { encode } from "../body.ts";
import { cached } from "../cache.ts";
import type { Excerpt } from "../excerpt.ts";
import type { Format } from "../formats.ts";
import { BLOCK_BYTES, forEachMove, OVERRUN, type Pen, tableOf, WORD } from "./pen.ts";
import { cast, castRoles, DISK_SHIFT, planOf, ROLES } from "./plan.ts";
import { BLANK_DIGITS, stampSteps } from "./steps.ts";

/** The room in a table for the end of a line, from its disk on. Each is two parts: the disk's and the pegs'. */
const DISK_WORDS = 2;
const PEGS_WORDS = 3;

const keyOf = (format: Format, rules: Rules, leg: Leg): string =>
  `${format.name} ${rules.shapeOf(leg)} ${leg.from}${leg.to}${leg.moves > 1 ? leg.spares.join("") : ""}`;

/** For lines of four bytes that show only the pegs. */
export function bareMovesPen({ format, start: { rules } }: Excerpt): Pen {
  const lines = cached(`${format.name} lines`, () => {
    const texts = forEachMove((from, to) => format.line("", { disk: 0, from, to }, new Uint8Array(), 0));
    return new Int32Array(tableOf(texts, Int32Array.BYTES_PER_ELEMENT));
  });
  return (chunk, at, leg) => {
    const text = cached(keyOf(format, rules, leg), () => spell(rules, leg, lines));
    chunk.set(text, at);
    return at + text.length;
  };
}

function spell(rules: Rules, leg: Leg, lines: Int32Array): Uint8Array {
  const text = planOf(rules, leg).slice();
  castRoles(leg);
  for (let line = 0; line < text.length; line++) {
    text[line] = lines[cast[(text[line] as number) & ROLES] as number] as number;
  }
  return new Uint8Array(text.buffer);
}

/** For lines that show the step, the disk and the pegs. A leg's steps may differ only in their blank digits. */
export function numberedPen({ format, start: { rules } }: Excerpt): Pen {
  const [opening = "", beforeDisk = "", ending = ""] = piecesOf(format, 0, 0);
  const pieces: Pieces = {
    disks: cached(`${format.name} disks`, () => {
      const texts = Array.from({ length: MAX_DISKS }, (_, disk) => beforeDisk + disk);
      return new Float64Array(tableOf(texts, DISK_WORDS * WORD));
    }),
    pegs: cached(`${format.name} pegs`, () => {
      const texts = forEachMove((from, to) => piecesOf(format, from, to)[2] as string);
      return new Float64Array(tableOf(texts, PEGS_WORDS * WORD));
    }),
    beforeDisk: beforeDisk.length,
    ending: ending.length,
  };
  return (chunk, at, leg, firstStep) => {
    const step = String(firstStep);
    const head = opening + step.slice(0, -BLANK_DIGITS);
    const blank = step.slice(-BLANK_DIGITS);
    const key = `${keyOf(format, rules, leg)} ${leg.smallest} ${blank.length} ${head}`;
    const template = cached(key, () => templateOf(rules, leg, encode(head), blank.length, pieces));
    const blanks = new Int32Array(template.buffer, 0, leg.moves);
    chunk.set(template.subarray(blanks.byteLength), at);
    stampSteps(new DataView(chunk.buffer), at, blanks, blank);
    return at + template.length - blanks.byteLength;
  };
}

interface Pieces {
  /** By disk: its label, with what stands between the step and it. */
  readonly disks: Float64Array;
  readonly beforeDisk: number;
  /** By packed move: all that follows the disk. */
  readonly pegs: Float64Array;
  readonly ending: number;
}

/** The format's own line, cut at a step and a disk that nothing else in it resembles. */
function piecesOf(format: Format, from: number, to: number): string[] {
  return format.line("@", { disk: -1, from, to }, new Uint8Array(), 0).split(/@|-1/);
}

/** A line is longer than the offset of its blank, so this has room for both. */
const draft = new Uint8Array(2 * BLOCK_BYTES + OVERRUN);

/** The offset of each line's blank in the text, as 32-bit numbers, and then the text. */
function templateOf(rules: Rules, leg: Leg, head: Uint8Array, blank: number, pieces: Pieces): Uint8Array {
  const { disks, beforeDisk, pegs, ending } = pieces;
  const plan = planOf(rules, leg);
  const view = new DataView(draft.buffer);
  castRoles(leg);
  let at = plan.byteLength;
  for (let line = 0; line < plan.length; line++) {
    const code = plan[line] as number;
    const disk = leg.smallest + (code >> DISK_SHIFT);
    const move = cast[code & ROLES] as number;
    if (head.length > 0) draft.set(head, at);
    view.setInt32(4 * line, at + head.length - plan.byteLength, true);
    at += head.length + blank;
    view.setFloat64(at, disks[disk * DISK_WORDS] as number, true);
    view.setFloat64(at + WORD, disks[disk * DISK_WORDS + 1] as number, true);
    at += beforeDisk + (disk < 10 ? 1 : disk < 100 ? 2 : 3);
    view.setFloat64(at, pegs[move * PEGS_WORDS] as number, true);
    view.setFloat64(at + WORD, pegs[move * PEGS_WORDS + 1] as number, true);
    view.setFloat64(at + 2 * WORD, pegs[move * PEGS_WORDS + 2] as number, true);
    at += ending;
  }
  return draft.slice(0, at);
}
