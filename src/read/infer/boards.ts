// The moves that no template can read: those between boards, and a planner's actions.
import type { Position } from "../../hanoi/position.ts";
import { MISPLACED, NO_PEG } from "../buffer.ts";
import { Unreadable } from "../source.ts";
import type { Row } from "./row.ts";
import { roleOf } from "./words.ts";

/** Pegs and the disk count from 0. */
export interface DerivedMove {
  readonly row: Row;
  readonly from: number;
  readonly to: number;
  readonly disk: number;
}

/** Each board must show every disk once, and be at most one move on from the board before it. */
export function movesBetweenBoards(rows: readonly Row[], start: Position, pegs: number): DerivedMove[] {
  const stacks = rows.flatMap((row) => row.stacks.map((disks) => ({ row, disks })));
  const hasWords = rows.some(({ tokens }) => tokens.some(({ word, cue }) => word.length > 2 && cue !== "peg"));
  const showsGoal = rows.some(
    ({ text, stacks: own }, at) =>
      /\bgoal\b/i.test(text) && (own.length > 1 || (own.length === 0 && rows[at + 1]?.stacks[0])),
  );
  // Two boards among words are a start and a goal, and a goal is not a place that was reached.
  if (showsGoal || stacks.length < (hasWords ? 3 : 2) * pegs) return [];
  const moves: DerivedMove[] = [];
  let position = [...start];
  const order = new StackOrder();
  for (let first = 0; first < stacks.length; first += pegs) {
    const { row } = stacks[first] as (typeof stacks)[number];
    const board = stacks.slice(first, first + pegs).sort((one, other) => roleIn(one.row) - roleIn(other.row));
    // "321" is three disks where there are fewer than ten.
    const piles = board.map(({ disks }) => (start.length < 10 ? [...disks.join("")].map(Number) : disks));
    const base = piles.flat().includes(0) ? 0 : 1;
    const next = position.map((_, disk) => piles.findIndex((pile) => pile.includes(disk + base)));
    const moved = position.flatMap((peg, disk) => (peg === next[disk] ? [] : disk));
    const isWhole = !next.includes(-1) && piles.flat().length === start.length;
    if (!isWhole || moved.length > 1 || order.isBrokenBy(piles, (moved[0] ?? 0) + base))
      throw new Unreadable(row.start);
    for (const disk of moved) moves.push({ row, from: position[disk] as number, to: next[disk] as number, disk });
    position = next;
  }
  return moves;
}

/** Boards list every stack bottom first, or every stack top first. */
class StackOrder {
  #isTopFirst: boolean | undefined;
  #hasIllegalMove = false;

  /** Whether a board shows a larger disk on a smaller one, though no move has put it there. */
  isBrokenBy(piles: readonly (readonly number[])[], moved: number): boolean {
    this.#hasIllegalMove ||= piles.some((pile) => pile.includes(moved) && pile.some((disk) => disk < moved));
    const rises = piles.flatMap((pile) => pile.slice(1).map((disk, at) => disk > (pile[at] as number)));
    this.#isTopFirst ??= rises[0];
    return !this.#hasIllegalMove && rises.includes(!this.#isTopFirst);
  }
}

/** Stacks that are labelled by their roles may stand in any order. */
const roleIn = ({ text }: Row): number => roleOf(/\p{L}{3,}/u.exec(text)?.[0].toLowerCase() ?? "");

const THING = String.raw`[ ,]+(d|peg|rod|pole|tower|p)[a-z]{0,3}[-_]?(\d+|[a-i]\b)`;
const ACTION = new RegExp(String.raw`\bmove[-_a-z]{0,12}[ (]+d[a-z]{0,3}[-_]?(\d+)${THING}${THING}`);

export const isAction = ({ text }: Row): boolean => ACTION.test(text.toLowerCase());

/** `(move d1 d2 peg3)` names the disk, what it lies on, and what it is put on. Those are disks or pegs. */
export function movesOfPlan(rows: readonly Row[], start: Position, pegs: number): DerivedMove[] {
  const position = [...start];
  return rows.flatMap((row) => {
    const [, label, fromKind, fromName, toKind, toName] = ACTION.exec(row.text.toLowerCase()) ?? [];
    if (label === undefined || row.kind === "comment") return [];
    const disk = Number(label) - 1;
    const from = placeInPlan(position, pegs, disk, fromKind, fromName);
    const to = placeInPlan(position, pegs, disk, toKind, toName);
    position[disk] = to.peg;
    return { row, from: from.peg, to: to.peg, disk: from.isOnTop && to.isOnTop ? disk : MISPLACED };
  });
}

/** The peg of a thing that an action names, and whether that thing is on top there once the moving disk is lifted. */
function placeInPlan(
  position: readonly number[],
  pegs: number,
  moving: number,
  kind = "",
  name = "",
): { peg: number; isOnTop: boolean } {
  const isDisk = kind === "d";
  const index = name >= "a" ? name.charCodeAt(0) - 0x61 : Number(name) - 1;
  const peg = (isDisk ? position[index] : index) ?? -1;
  const top = position.findIndex((other, each) => other === peg && each !== moving);
  // A smaller disk on top is the player's to find.
  const isOnTop = top === (isDisk ? index : -1) || (top >= 0 && top < moving);
  return { peg: peg >= 0 && peg < pegs ? peg : NO_PEG, isOnTop };
}
