// Boards: the disks on each peg. Among moves they are passed over. On their own, each difference is a move.
//
//   [3, 2] [] [1]        [[3,2],[],[1]]        A: [3, 2]  B: []  C: [1]        Peg 1: 3 2
//                                                                               Peg 2:
//                                                                               Peg 3: 1
import type { BlockBuilder } from "../blocks.ts";
import { type Name, NO_COLUMNS, type Notation } from "../moves.ts";
import { type Token, token } from "../tokens.ts";
import { isKnownName } from "../vocabulary.ts";

export interface Stack {
  readonly label: Name | undefined;
  readonly disks: readonly number[];
  /** Indexes of its first and last tokens. */
  readonly first: number;
  readonly last: number;
}

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };

/** The stack that opens at a token: numbers in brackets, or after a label and a colon. */
function stackAt(tokens: readonly Token[], first: number): Stack | undefined {
  let at = tokens[first]?.cue === "peg" ? first + 1 : first;
  const isLabelled = /^(?:word|number)$/.test(tokens[at]?.kind ?? "") && /^[:=]$/.test(tokens[at + 1]?.text ?? "");
  const isLettered = tokens[at]?.kind === "word" && tokens[at]?.text.length === 1 && tokens[at + 1]?.text === "[";
  const label = isLabelled || isLettered ? tokens[at] : undefined;
  if (label ? label.cue === "disk" || label.cue === "step" : at > first) return undefined;
  if (label) at += isLabelled ? 2 : 1;
  const closer = CLOSERS[tokens[at]?.text ?? ""];
  if (!closer && !label) return undefined;
  const disks: number[] = [];
  for (at += closer ? 1 : 0; ; at++) {
    const next = tokens[at];
    if (next?.kind === "number" && (closer || !/^[:=]$/.test(tokens[at + 1]?.text ?? "")))
      disks.push(Number(next.text));
    else if (!next || !/^(?:[,-]|empty)$/.test(next.text)) break;
  }
  if (closer && tokens[at]?.text !== closer) return undefined;
  // "Summary:" is a heading, not an empty peg.
  if (!closer && disks.length === 0 && label && label.text.length > 1 && !isKnownName(label.text)) return undefined;
  // Arrays of a fixed size fill their free places with 0.
  const held = disks.filter((disk) => disk === 0).length > 1 ? disks.filter((disk) => disk !== 0) : disks;
  return { label, disks: held, first, last: closer ? at : at - 1 };
}

/** The first row of at least three stacks that is a board, or else the stack that is the whole line. */
export function stacksIn(tokens: readonly Token[]): Stack[] {
  for (let first = 0; first < tokens.length; first++) {
    const stacks: Stack[] = [];
    for (let stack = stackAt(tokens, first); stack; ) {
      stacks.push(stack);
      stack = stackAt(tokens, stack.last + (/^[,;|]$/.test(tokens[stack.last + 1]?.text ?? "") ? 2 : 1));
    }
    // "State:" labels the whole board, not its first stack.
    const [head, second] = stacks;
    if (head && second && !head.label !== !second.label) continue;
    if (stacks.length >= 3 && (isBoard(stacks) || stacks.some(({ disks }) => disks.length === 0))) return stacks;
    const isMarkOnly = (part: readonly Token[]): boolean => part.every(({ kind }) => kind === "mark");
    if (
      head &&
      !second &&
      first < 4 &&
      isMarkOnly(tokens.slice(0, first)) &&
      (isMarkOnly(tokens.slice(head.last + 1)) || (head.label && tokens[head.last + 1]?.text === "("))
    ) {
      return stacks;
    }
    first = stacks.at(-1)?.last ?? first;
  }
  return [];
}

/** Every disk once, counting from 0 or 1. */
export function isBoard(stacks: readonly Stack[]): boolean {
  const all = stacks.flatMap(({ disks }) => disks);
  const disks = new Set(all);
  const base = disks.has(0) ? 0 : 1;
  return disks.size > 0 && disks.size === all.length && all.every((disk) => disk >= 0 && disk < base + all.length);
}

/** Turns boards into moves. */
export class BoardReader {
  readonly #blocks: BlockBuilder;
  readonly #start: Uint8Array;
  #last: ReadonlyMap<number, Name> | undefined;

  /** `start` is the puzzle's, as a peg for each disk. */
  constructor(blocks: BlockBuilder, start: Uint8Array) {
    this.#blocks = blocks;
    this.#start = start;
  }

  get hasBegun(): boolean {
    return this.#last !== undefined;
  }

  add(stacks: readonly Stack[], start: number, end: number, notation: Notation): void {
    const isNamed = stacks.every(
      ({ label }) => label && (/^\d$/.test(label.text) || isSureName(label.text, stacks.length)),
    );
    const names = stacks.map(
      ({ label }, peg) => (isNamed && label) || token("word", "abcdefghi".charAt(peg), "ABCDEFGHI".charAt(peg), 0),
    );
    const pegOf = new Map(stacks.flatMap(({ disks }, peg) => disks.map((disk) => [disk, names[peg] as Name])));
    const before = this.#last ?? this.#startLike(pegOf, names);
    this.#last = pegOf;

    const [disk, another] = [...pegOf.keys()].filter((each) => before.get(each)?.text !== pegOf.get(each)?.text);
    if (!isBoard(stacks) || before.size !== pegOf.size || another !== undefined || isSlidUnder(stacks, disk)) {
      this.#blocks.add("garbled", notation, [], start, end);
    } else if (disk !== undefined) {
      const [from, to] = [before.get(disk) as Name, pegOf.get(disk) as Name];
      const move = { from, to, disk, columns: NO_COLUMNS, wording: "board", start: 0, end: end - start };
      this.#blocks.add("moves", notation, [move], start, end);
    }
  }

  /** Many programs draw a board only after each move, so the first board is compared with the start. */
  #startLike(board: ReadonlyMap<number, Name>, names: readonly Name[]): ReadonlyMap<number, Name> {
    const start = this.#start;
    const base = board.has(0) ? 0 : 1;
    if (board.size !== start.length) return board;
    const tower =
      start.length > 1 && start.every((peg) => peg === start[0]) ? board.get(start.length - 1 + base) : undefined;
    return new Map(Array.from(start, (peg, disk) => [disk + base, (tower ?? names[peg]) as Name]));
  }
}

/** Other labels stand in the order in which they are printed. */
function isSureName(text: string, pegs: number): boolean {
  return text.length > 1 ? isKnownName(text) : "abcdefghi".slice(0, pegs).includes(text);
}

/** A disk cannot arrive between two others. */
function isSlidUnder(stacks: readonly Stack[], disk: number | undefined): boolean {
  return stacks.some(({ disks }) => disks.slice(1, -1).some((other) => other === disk));
}
