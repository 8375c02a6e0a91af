// Boards: the disks on each peg. Among moves they are passed over. On their own, each difference is a move.
//
//   [3, 2] [] [1]        [[3,2],[],[1]]        A: [3, 2]  B: []  C: [1]        Peg 1: 3 2
//                                                                               Peg 2:
//                                                                               Peg 3: 1
import type { Name, Run } from "../run.ts";
import type { Span } from "../source.ts";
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
  if (!label && at > first) return undefined;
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

/** Turns boards into a run of moves. */
export class BoardReader {
  readonly run: Run;
  #last: ReadonlyMap<number, Name> | undefined;

  constructor(run: Run) {
    this.run = run;
  }

  add(stacks: readonly Stack[], span: Span): void {
    const { run } = this;
    const isNamed = stacks.every(
      ({ label }) => label && (/^\d$/.test(label.text) || isSureName(label.text, stacks.length)),
    );
    const pegOf = new Map<number, Name>();
    stacks.forEach(({ label, disks }, peg) => {
      const name = isNamed && label ? label : token("word", "abcdefghi".charAt(peg), "ABCDEFGHI".charAt(peg), 0);
      for (const disk of disks) pegOf.set(disk, name);
    });
    const before = this.#last ?? pegOf;
    this.#last = pegOf;
    run.firstBoard ??= { start: span.start, end: span.end, pegOf };

    const [disk, another] = [...pegOf.keys()].filter((each) => before.get(each)?.text !== pegOf.get(each)?.text);
    if (!isBoard(stacks) || before.size !== pegOf.size || another !== undefined || isSlidUnder(stacks, disk)) {
      run.fault ??= { start: span.start, end: span.end };
    } else if (disk !== undefined && !run.fault) {
      const [from, to] = [before.get(disk) as Name, pegOf.get(disk) as Name];
      run.add({ from, to, disk, isBare: false, diskAt: null, start: 0, end: span.end - span.start }, span.start, disk);
    }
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
