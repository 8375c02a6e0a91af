// A trace line is three stacks, each the moving tower's small disks on top of disks that rest all the while.
// Text is moved eight bytes at a time as doubles: no ASCII word is a NaN, so every bit survives.
import { heightOf, type Leg } from "../../hanoi/leg.ts";
import { sparePeg } from "../../hanoi/move.ts";
import { type Position, stacksOf } from "../../hanoi/position.ts";
import { encodeInto } from "../body.ts";

/** Disks 0 to 9 have one-digit labels, so a stack of them, each with a comma, fits in three words. */
export const MAX_SPLICED_HEIGHT = 10;
const STACK_WORDS = 3;
const WORD = 8;
/** Whole words are stored, so this many bytes past the last line may be overwritten. */
export const OVERRUN = STACK_WORDS * WORD;
/** Beyond this many words, one bulk copy beats a loop. */
const BULK_WORDS = 32;
const TWO_BRACKETS = 0x5b5b;
/** A row of the plan: the set of disks on each of three model pegs, and the move as 3 × from + to. */
const ROW = 4;

interface Tables {
  /** The text of every set of small disks, indexed by its bit mask: `0,3,4,`. */
  readonly stacks: Float64Array;
  readonly stackLengths: Uint8Array;
  /** A row for each move of the tallest tower. A lower one takes the first rows and ignores the higher bits. */
  readonly plan: Uint16Array;
}

/** What follows the small disks on one peg: its resting disks, and the punctuation up to the next stack or the move. */
interface Resting {
  readonly words: Float64Array;
  readonly length: number;
  /** 1 when no disk rests here, so that the comma after the small disks must go. */
  readonly isBare: number;
  /** The model peg that stands for this one. */
  readonly column: number;
  copyTo(at: number): void;
}

let tables: Tables | undefined;

/** Writes a tower's lines, given where the larger disks rest. Returns where the lines end. */
export function spliceTower(chunk: DataView, at: number, tower: Leg, position: Position): number {
  tables ??= buildTables();
  const height = heightOf(tower);
  const spare = sparePeg(tower.from, tower.to);
  // The model tower ends on peg 2 when it is odd and on peg 1 when it is even.
  const pegs: number[] = height % 2 === 1 ? [tower.from, spare, tower.to] : [tower.from, tower.to, spare];
  const texts = stacksOf(position, 3, height).map((disks, peg) => disks.join() + (peg < 2 ? "],[" : "]] ("));
  // An ending, such as "0 -> 2)" and its line feed, is exactly one word.
  const endings = pegs.map((from) => pegs.map((to) => `${from} -> ${to})\n`).join("")).join("");

  const all = wordsOf(endings + texts.map((text) => text.padEnd(wordCount(text) * WORD)).join(""));
  const target = new Uint8Array(chunk.buffer);
  let next = wordCount(endings);
  const resting = texts.map((text, peg): Resting => {
    const words = all.subarray(next, next + wordCount(text));
    next += words.length;
    const bytes = new Uint8Array(all.buffer, words.byteOffset, text.length);
    return {
      copyTo: (offset) => target.set(bytes, offset),
      words,
      length: text.length,
      isBare: text.startsWith("]") ? 1 : 0,
      column: pegs.indexOf(peg),
    };
  }) as [Resting, Resting, Resting];
  return spliceLines(chunk, at, (1 << height) - 1, resting, all, tables);
}

/** The hot loop. The three pegs are spelled out, so that the processor predicts each one's branches apart. */
function spliceLines(
  chunk: DataView,
  start: number,
  moves: number,
  [left, middle, right]: readonly [Resting, Resting, Resting],
  endings: Float64Array,
  tables: Tables,
): number {
  const { plan } = tables;
  let at = start;
  for (let row = 0; row < moves * ROW; row += ROW) {
    chunk.setUint16(at, TWO_BRACKETS, true);
    // 2^h - 1 is both the number of moves and the mask of the tower's disks.
    at = spliceStack(chunk, at + 2, (plan[row + left.column] as number) & moves, left, tables);
    at = spliceStack(chunk, at, (plan[row + middle.column] as number) & moves, middle, tables);
    at = spliceStack(chunk, at, (plan[row + right.column] as number) & moves, right, tables);
    chunk.setFloat64(at, endings[plan[row + 3] as number] as number, true);
    at += WORD;
  }
  return at;
}

function spliceStack(chunk: DataView, start: number, mask: number, resting: Resting, tables: Tables): number {
  const { stacks, stackLengths } = tables;
  const { words } = resting;
  chunk.setFloat64(start, stacks[mask * STACK_WORDS] as number, true);
  chunk.setFloat64(start + WORD, stacks[mask * STACK_WORDS + 1] as number, true);
  chunk.setFloat64(start + 2 * WORD, stacks[mask * STACK_WORDS + 2] as number, true);
  // An empty mask has no comma to take back. Arithmetic, because a branch here cannot be predicted.
  const at = start + (stackLengths[mask] as number) - (resting.isBare & (-mask >> 31));
  if (words.length > BULK_WORDS) resting.copyTo(at);
  else for (let word = 0; word < words.length; word++) chunk.setFloat64(at + word * WORD, words[word] as number, true);
  return at + resting.length;
}

function wordCount(text: string): number {
  return Math.ceil(text.length / WORD);
}

function wordsOf(text: string): Float64Array {
  const words = new Float64Array(wordCount(text));
  encodeInto(text, words.buffer, 0);
  return words;
}

function buildTables(): Tables {
  const sets = 1 << MAX_SPLICED_HEIGHT;
  const text = new Uint8Array(sets * STACK_WORDS * WORD);
  const stacks = new Float64Array(text.buffer);
  const stackLengths = new Uint8Array(sets);
  const plan = new Uint16Array(sets * ROW);
  const onPeg = [sets - 1, 0, 0];

  for (let count = 1; count < sets; count++) {
    // As a set, `count` is a smaller set with one larger disk under it.
    const disk = 31 - Math.clz32(count);
    const above = count ^ (1 << disk);
    const length = stackLengths[above] as number;
    for (let word = 0; word < STACK_WORDS; word++) {
      stacks[count * STACK_WORDS + word] = stacks[above * STACK_WORDS + word] as number;
    }
    text[count * STACK_WORDS * WORD + length] = 0x30 + disk;
    text[count * STACK_WORDS * WORD + length + 1] = 0x2c;
    stackLengths[count] = length + 2;

    // As a step, it moves the disk of its lowest set bit, between pegs that have a closed form.
    const from = (count & (count - 1)) % 3;
    const to = ((count | (count - 1)) + 1) % 3;
    onPeg[from] = (onPeg[from] as number) ^ (count & -count);
    onPeg[to] = (onPeg[to] as number) ^ (count & -count);
    for (let peg = 0; peg < 3; peg++) plan[(count - 1) * ROW + peg] = onPeg[peg] as number;
    plan[(count - 1) * ROW + 3] = 3 * from + to;
  }
  return { stacks, stackLengths, plan };
}
