import { type Leg, rolesIn } from "../../hanoi/leg.ts";
import { packed, sourceOf, targetOf } from "../../hanoi/move.ts";
import type { Rules } from "../../hanoi/rules.ts";
import { cached } from "../cache.ts";

/**
 * The moves of every leg of one shape, a number each. The low byte is a packed move between roles, and the rest is
 * the disk, counted from the leg's smallest.
 */
export type Plan = Int32Array;

export const ROLE_BITS = 255;
export const DISK_SHIFT = 8;

const ONE_MOVE = Int32Array.of(packed(0, 1));

export function planOf(rules: Rules, leg: Leg): Plan {
  if (leg.moveCount === 1) return ONE_MOVE;
  return cached(`plan ${rules.shapeOf(leg)}`, () => {
    const plan = new Int32Array(leg.moveCount);
    const roles = rolesIn(leg);
    let line = 0;
    for (const part of rules.split(leg)) {
      const outerRoles = rolesIn(part).map((peg) => roles.indexOf(peg));
      const raised = (part.smallest - leg.smallest) << DISK_SHIFT;
      line = append(plan, line, planOf(rules, part), outerRoles, raised);
    }
    return plan;
  });
}

function append(plan: Plan, start: number, part: Plan, outerRoles: number[], raised: number): number {
  for (let line = 0; line < part.length; line++) {
    const code = part[line] as number;
    const move = packed(outerRoles[sourceOf(code & ROLE_BITS)] as number, outerRoles[targetOf(code)] as number);
    plan[start + line] = (code & ~ROLE_BITS) + raised + move;
  }
  return start + part.length;
}

/**
 * For each packed move between roles, the packed move between the pegs of one leg. All downloads share it, which is safe
 * because each calls `assignRoles` and then reads it without yielding in between.
 */
export const moveByRoles = new Uint8Array(ROLE_BITS + 1);

export function assignRoles(leg: Leg): void {
  const pegs = leg.moveCount === 1 ? [leg.from, leg.to] : rolesIn(leg);
  for (let from = 0; from < pegs.length; from++) {
    for (let to = 0; to < pegs.length; to++)
      moveByRoles[packed(from, to)] = packed(pegs[from] as number, pegs[to] as number);
  }
}
