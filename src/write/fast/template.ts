// A leg's text comes again whenever the same disks go between the same pegs. So it is kept, with blanks for the
// steps, and copied.
import type { Leg } from "../../hanoi/leg.ts";
import { packed } from "../../hanoi/move.ts";
import { MAX_DISKS } from "../../hanoi/position.ts";
import type { Rules } from "../../hanoi/rules.ts";
import { encode } from "../body.ts";
import { cached } from "../cache.ts";
import type { Excerpt } from "../excerpt.ts";
import type { Format } from "../formats.ts";
import { BLOCK_BYTES, forEachMove, type LegWriter, OVERRUN, tableOf, WORD } from "./leg-writer.ts";
import { assignRoles, DISK_SHIFT, moveByRoles, planOf, ROLE_BITS } from "./plan.ts";
import { BLANK_DIGITS, stampSteps } from "./steps.ts";

/** The room in a table for the end of a line, from its disk on. Each is two parts: the disk's and the pegs'. */
const DISK_WORDS = 2;
const PEGS_WORDS = 3;

/** A writer has a few legs in turn. It remembers so many itself, since the cache's own keys take long to make. */
const MAX_REMEMBERED = 24;

const keyOf = (format: Format, rules: Rules, leg: Leg): string =>
  `${format.name} ${rules.shapeOf(leg)} ${leg.from}${leg.to}${leg.spares.join("")}`;

function rememberedByLeg<Found>(find: (leg: Leg) => Found): (leg: Leg) => Found {
  const kept = new Map<number, { readonly spares: Leg["spares"]; readonly found: Found }>();
  return (leg) => {
    const key = ((leg.smallest * MAX_DISKS + leg.disk) << 8) | packed(leg.from, leg.to);
    const known = kept.get(key);
    if (known?.spares.length === leg.spares.length && known.spares.every((peg, at) => peg === leg.spares[at])) {
      return known.found;
    }
    if (kept.size === MAX_REMEMBERED) kept.clear();
    const found = find(leg);
    kept.set(key, { spares: leg.spares, found });
    return found;
  };
}

/** For lines of four bytes that show only the pegs. */
export function bareMovesWriter({ format, start: { rules } }: Excerpt): LegWriter {
  const lines = cached(`${format.name} lines`, () => {
    const texts = forEachMove((from, to) => format.line("", { disk: 0, from, to }, new Uint8Array(), 0));
    return new Int32Array(tableOf(texts, Int32Array.BYTES_PER_ELEMENT));
  });
  const textOf = rememberedByLeg((leg) => cached(keyOf(format, rules, leg), () => bareTextOf(rules, leg, lines)));
  return (chunk, at, leg) => {
    const text = textOf(leg);
    chunk.set(text, at);
    return at + text.length;
  };
}

function bareTextOf(rules: Rules, leg: Leg, lines: Int32Array): Uint8Array {
  const text = planOf(rules, leg).slice();
  assignRoles(leg);
  for (let line = 0; line < text.length; line++) {
    text[line] = lines[moveByRoles[(text[line] as number) & ROLE_BITS] as number] as number;
  }
  return new Uint8Array(text.buffer);
}

/** For lines that show the step, the disk and the pegs. The steps may differ only in their blank digits. */
export function numberedWriter({ format, start: { rules } }: Excerpt, firstStep: bigint): LegWriter {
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
  const head = opening + String(firstStep).slice(0, -BLANK_DIGITS);
  const blank = String(firstStep).slice(-BLANK_DIGITS);
  const templateFor = rememberedByLeg((leg) => {
    const key = `${keyOf(format, rules, leg)} ${leg.smallest} ${blank.length} ${head}`;
    const template = cached(key, () => templateOf(rules, leg, encode(head), blank.length, pieces));
    const blanks = new Int32Array(template.buffer, 0, leg.moveCount);
    return { blanks, text: template.subarray(blanks.byteLength) };
  });
  let step = Number(blank);
  let target: { readonly chunk: Uint8Array; readonly view: DataView } | undefined;
  return (chunk, at, leg) => {
    const { blanks, text } = templateFor(leg);
    chunk.set(text, at);
    if (target?.chunk !== chunk) target = { chunk, view: new DataView(chunk.buffer) };
    stampSteps(target.view, at, blanks, step, blank.length);
    step += leg.moveCount;
    return at + text.length;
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

/**
 * Where every template is built. All downloads share it, which is safe because `templateOf` copies its result out before
 * it returns. A line is longer than the offset of its blank, so this has room for both.
 */
const draft = new Uint8Array(2 * BLOCK_BYTES + OVERRUN);

/** The offset of each line's blank in the text, as 32-bit numbers, and then the text. */
function templateOf(rules: Rules, leg: Leg, head: Uint8Array, blank: number, pieces: Pieces): Uint8Array {
  const { disks, beforeDisk, pegs, ending } = pieces;
  const plan = planOf(rules, leg);
  const view = new DataView(draft.buffer);
  assignRoles(leg);
  let at = plan.byteLength;
  for (let line = 0; line < plan.length; line++) {
    const code = plan[line] as number;
    const disk = leg.smallest + (code >> DISK_SHIFT);
    const move = moveByRoles[code & ROLE_BITS] as number;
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
