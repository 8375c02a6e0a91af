// What makes a leg's lines differ in length. Each adds up over the leg's parts, and is remembered by its shape.
import { type Leg, rolesIn } from "../hanoi/leg.ts";
import { type Position, towerOn } from "../hanoi/position.ts";
import type { Rules } from "../hanoi/rules.ts";
import { cached } from "./cache.ts";

/** The digits of the moving disks' labels. */
export function labelDigits(rules: Rules, leg: Leg): number {
  const width = String(leg.disk).length;
  if (width === String(leg.smallest).length) return leg.moveCount * width;
  const sum = (): number => rules.split(leg).reduce((digits, part) => digits + labelDigits(rules, part), 0);
  return cached(`digits ${rules.shapeOf(leg)} ${leg.smallest}`, () => Float64Array.of(sum()))[0] as number;
}

/** For each peg, the lines of a leg on which it is empty. Disks of `position` below `lowest` are left out. */
export function emptyLines(rules: Rules, leg: Leg, position: Position, lowest = 0): number[] {
  const lines = Array.from({ length: rules.pegs }, () => leg.moveCount);
  const own = emptyLinesByRole(rules, leg);
  rolesIn(leg).forEach((peg, role) => {
    lines[peg] = own[role] ?? leg.moveCount;
  });
  const above = position.subarray(lowest, leg.smallest);
  return lines.map((count, peg) => (above.includes(peg) || position.includes(peg, leg.disk + 1) ? 0 : count));
}

const AFTER_ONE_MOVE = Float64Array.of(1, 0);

/** The same as if no other disks existed. */
function emptyLinesByRole(rules: Rules, leg: Leg): Float64Array {
  if (leg.moveCount === 1) return AFTER_ONE_MOVE;
  return cached(`empty ${rules.shapeOf(leg)}`, () => {
    const position = towerOn(leg.from, leg.disk + 1);
    const parts = rules.split(leg).map((part) => {
      position.fill(part.to, part.smallest, part.disk + 1);
      return emptyLines(rules, part, position, leg.smallest);
    });
    return Float64Array.from(rolesIn(leg), (peg) => parts.reduce((sum, lines) => sum + (lines[peg] as number), 0));
  });
}
