import { Game, type IllegalMove } from "../hanoi/game.ts";
import { packed } from "../hanoi/move.ts";
import type { Position } from "../hanoi/position.ts";
import type { Rules } from "../hanoi/rules.ts";
import type { Run, Visit } from "../read/run.ts";
import type { Base } from "./report.ts";

export const NO_PEG = -1;

/** How a list's names and numbers become pegs and disks. */
export interface Key {
  /** For each of the text's names, a peg or `NO_PEG`. */
  readonly pegs: readonly number[];
  /** For each name, the number of the disk that it calls, as a planner's names may. Null if no name does. */
  readonly disks: readonly (number | undefined)[] | null;
  /** Null to pass over the list's disk numbers. */
  readonly diskBase: Base | null;
  /** Numbers with no word beside them are steps. */
  readonly hasSteps: boolean;
}

/** The move at which a replay stopped. */
export interface Stop {
  readonly foul: IllegalMove;
  readonly from: number;
  readonly to: number;
  /** For a planner's move: the end at which the disk does not lie on what the move says. */
  readonly misplaced: "from" | "to" | null;
}

export interface Replay {
  /** The legal moves, packed. */
  readonly moves: Uint8Array;
  readonly end: Position;
  readonly stop: Stop | null;
}

export function eachMove(runs: readonly Run[], visit: Visit): void {
  runs.every((run) => run.each(visit));
}

export const countOf = (runs: readonly Run[]): number => runs.reduce((sum, { count }) => sum + count, 0);

/** Plays a list up to its first illegal move. */
export function replay(runs: readonly Run[], key: Key, rules: Rules, start: Position): Replay {
  const { pegs, disks, diskBase, hasSteps } = key;
  const game = new Game(rules, start);
  const moves = new Uint8Array(countOf(runs));
  let played = 0;
  let stop: Stop | null = null;
  const diskCalled = (name: number): number | null =>
    disks?.[name] === undefined ? null : disks[name] - (diskBase ?? 1);
  const pegOf = (name: number): number => game.position[diskCalled(name) ?? -1] ?? (pegs[name] as number);

  eachMove(runs, (fromName, toName, number, isBare) => {
    const from = disks ? pegOf(fromName) : (pegs[fromName] as number);
    const to = disks ? pegOf(toName) : (pegs[toName] as number);
    const disk = number === null || diskBase === null || (isBare && hasSteps) ? null : number - diskBase;
    const top = disks ? game.topOf(from) : null;
    const liesOn = top !== null && game.diskUnder(top) !== diskCalled(fromName) ? "from" : null;
    const misplaced = liesOn ?? (top !== null && game.topOf(to) !== diskCalled(toName) ? "to" : null);
    const foul = misplaced ? new Game(rules, game.position).play(from, to, disk) : game.play(from, to, disk);
    if (foul) stop = { foul, from, to, misplaced: null };
    else if (misplaced) stop = { foul: { reason: "wrong-disk", top: top as number }, from, to, misplaced };
    else moves[played++] = packed(from, to);
    return stop === null;
  });
  return { moves: moves.subarray(0, played), end: game.position, stop };
}
