// Names the slip with which the textbook recursion prints exactly a given wrong list.
import { type Peg, packed, sparePeg } from "../hanoi/move.ts";
import { towerPeg } from "../hanoi/position.ts";
import { CLASSIC } from "../hanoi/variants.ts";
import type { Task } from "./task.ts";

/** A parameter of `hanoi(n, source, target, spare)`. */
export type Role = "source" | "target" | "spare";
/** What a call passes as the source, the target and the spare. */
export type RecursiveCall = readonly [Role, Role, Role];

/** Where a program differs from the textbook's. */
export interface Slip {
  readonly top?: RecursiveCall;
  readonly first?: RecursiveCall;
  readonly second?: RecursiveCall;
  readonly print?: readonly [Role, Role];
  /** A program that stops at one disk has two print statements, and only this one is wrong. */
  readonly onlyIn?: "base-case" | "recursive-case";
  readonly base?: "silent" | "late" | "no-return";
  readonly order?: "before" | "after";
}

export interface LikelyBug {
  readonly code: "likely-bug";
  readonly bug: "top-call" | "first-call" | "second-call" | "both-calls" | "printed-pegs" | "base-case" | "order";
  readonly slip: Slip;
  /** The peg that the outermost call should pass for each parameter. */
  readonly pegs: Readonly<Record<Role, Peg>>;
}

/** All of a list's moves, legal or not. */
export interface WrittenMoves {
  readonly count: number;
  /** A peg is -1 for a name that is no peg. `disk` is the number as written, or null. */
  each(visit: (from: number, to: number, disk: number | null) => void): void;
}

export const TEXTBOOK = {
  top: ["source", "target", "spare"],
  first: ["source", "spare", "target"],
  second: ["spare", "target", "source"],
  print: ["source", "target"],
} as const satisfies Slip;

const ROLES = TEXTBOOK.top;
const NO_DISK = -128;

/**
 * For a list that does not solve its puzzle. Undefined unless one slip, and no other, prints it.
 * Give it the task itself: with `to=any`, where an illegal list stops says little about the goal that was meant.
 */
export function likelyBug(
  { puzzle, goalPegs }: Pick<Task, "puzzle" | "goalPegs">,
  list: WrittenMoves,
): LikelyBug | undefined {
  const n = puzzle.start.length;
  const source = towerPeg(puzzle.start);
  if (puzzle.rules !== CLASSIC || source === undefined || list.count === 0) return undefined;
  const candidates = allSlips().filter(({ slip }) => movesPrinted(slip, n) === list.count);
  if (candidates.length === 0) return undefined;

  const moves = new Uint8Array(list.count);
  const disks = new Int8Array(list.count);
  let index = 0;
  list.each((from, to, disk) => {
    moves[index] = packed(from & 15, to & 15);
    disks[index++] = disk === null ? NO_DISK : Math.max(-2, Math.min(disk, 127));
  });

  for (const target of goalPegs?.toReversed() ?? [towerPeg(puzzle.goal)]) {
    if (target === undefined || target === source) continue;
    const pegs = { source, target, spare: sparePeg(source, target) };
    // With disks from 0, a wrong base case looks like a right list for another size.
    const matches = candidates.filter(({ slip }) =>
      (slip.base ? [1] : [1, 0]).some((diskBase) => prints(slip, n, pegs, moves, disks, diskBase)),
    );
    const [match, other] = matches;
    if (match) return other ? undefined : { code: "likely-bug", ...match, pegs };
  }
  return undefined;
}

function allSlips(): Pick<LikelyBug, "bug" | "slip">[] {
  const pairs = ROLES.flatMap((one) => ROLES.map((other) => [one, other] as const));
  const calls = pairs.flatMap(([one, other]) =>
    one === other
      ? []
      : ROLES.filter((role) => role !== one && role !== other).map((last): RecursiveCall => [one, other, last]),
  );
  const wrong = <Roles extends readonly Role[]>(all: Roles[], right: readonly Role[]): Roles[] =>
    all.filter((roles) => roles.join() !== right.join());
  const named = (bug: LikelyBug["bug"], slips: Slip[]) => slips.map((slip) => ({ bug, slip }));
  const [firsts, seconds] = [wrong(calls, TEXTBOOK.first), wrong(calls, TEXTBOOK.second)];
  const printed = wrong(pairs, TEXTBOOK.print).flatMap((print): Slip[] => [
    { print },
    { print, onlyIn: "base-case" },
    { print, onlyIn: "recursive-case" },
  ]);
  const tops = wrong(calls, TEXTBOOK.top).map((top) => ({ top }));
  const both = firsts.flatMap((first) => seconds.map((second) => ({ first, second })));
  return [
    ...named("top-call", tops),
    ...firsts.flatMap((first) => named("first-call", [{ first }])),
    ...seconds.flatMap((second) => named("second-call", [{ second }])),
    ...named("both-calls", both),
    ...named("printed-pegs", printed),
    ...named("base-case", [{ base: "silent" }, { base: "late" }, { base: "no-return" }]),
    ...named("order", [{ order: "before" }, { order: "after" }]),
  ];
}

function movesPrinted({ base }: Slip, n: number): number {
  return 2 ** n * (base ? { silent: 0.5, late: 2, "no-return": 1.5 }[base] : 1) - 1;
}

/** Runs the program beside a list of its own length, and stops at the first difference. */
function prints(
  slip: Slip,
  n: number,
  pegs: LikelyBug["pegs"],
  moves: Uint8Array,
  disks: Int8Array,
  diskBase: number,
): boolean {
  const { top, first, second, print, onlyIn, base, order } = { ...TEXTBOOK, ...slip };
  const stopsAt = base === "silent" ? 1 : base === "late" ? -1 : 0;
  let index = 0;
  const say = (level: number, at: LikelyBug["pegs"]): boolean => {
    const [from, to] = onlyIn === (level === 1 ? "recursive-case" : "base-case") ? TEXTBOOK.print : print;
    const disk = disks[index];
    return moves[index++] === packed(at[from], at[to]) && (disk === NO_DISK || disk === level - 1 + diskBase);
  };
  const call = (level: number, [source, target, spare]: RecursiveCall, caller: LikelyBug["pegs"]): boolean => {
    if (level === stopsAt) return true;
    const at = { source: caller[source], target: caller[target], spare: caller[spare] };
    if (level === 1 && base === "no-return" && !say(level, at)) return false;
    if (order === "before") return say(level, at) && call(level - 1, first, at) && call(level - 1, second, at);
    if (order === "after") return call(level - 1, first, at) && call(level - 1, second, at) && say(level, at);
    return call(level - 1, first, at) && say(level, at) && call(level - 1, second, at);
  };
  return call(n, top, pegs);
}
