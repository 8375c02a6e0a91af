import { PEGS, type Peg, sparePeg } from "../../hanoi/move.ts";
import { pegOf } from "../../hanoi/position.ts";
import type { Puzzle } from "../../hanoi/rules.ts";
import { CLASSIC } from "../../hanoi/variants.ts";
import { colourOf } from "../../write/board.ts";
import { isTower } from "../state/puzzle.ts";
import type { Words } from "../words/words.ts";

/** A taller tower shows only its first and last levels. */
export const MAX_LEVELS = 8;

/** A whole tower's journey, under the article's rules. */
export interface Descent {
  readonly disks: number;
  readonly from: Peg;
  readonly to: Peg;
}

export function isClassicTower({ rules, start, goal }: Puzzle): boolean {
  return rules === CLASSIC && isTower(start) && isTower(goal) && start[0] !== goal[0];
}

/** Any other puzzle lends only its number of disks. */
export function descentOf(puzzle: Puzzle): Descent {
  const { start, goal } = puzzle;
  const [from, to] = isClassicTower(puzzle) ? [pegOf(start, 0), pegOf(goal, 0)] : [0, 2];
  return { disks: Math.max(start.length, 1), from, to };
}

/** The tower's height at each level that is shown. */
export function heightsOf({ disks }: Descent): number[] {
  const all = Array.from({ length: disks }, (_, level) => disks - level);
  return disks > MAX_LEVELS ? [...all.slice(0, 3), ...all.slice(-3)] : all;
}

function goalAt({ disks, from, to }: Descent, height: number): Peg {
  return (disks - height) % 2 === 0 ? to : sparePeg(from, to);
}

/** The first `levels` of the recursion, as table rows. */
export function descentRows(descent: Descent, levels: number, words: Words): string {
  const rows = heightsOf(descent).map((height, level, heights) => {
    const cells = PEGS.map((peg) => {
      if (peg === descent.from) return `<td>${miniTower(Math.min(height, MAX_LEVELS))}</td>`;
      return peg === goalAt(descent, height)
        ? `<td><span class="role note goal">${words.goal}</span></td>`
        : `<td><span class="role note">${words.spare}</span></td>`;
    });
    const gap = (heights[level - 1] ?? 0) > height + 1 ? '<tr><td colspan="4">⋮</td></tr>' : "";
    return `${gap}<tr><th scope="row">${words.level(height)}</th>${cells.join("")}</tr>`;
  });
  return rows.slice(0, levels).join("");
}

export function descentCaption(descent: Descent, levels: number, words: Words): string {
  const height = heightsOf(descent)[levels - 1] ?? 1;
  return height > 1 ? words.descentStep(height) : words.descentEnd(descent.disks - 1, goalAt(descent, 1));
}

function miniTower(height: number): string {
  const bars = Array.from({ length: height }, (_, disk) => {
    const y = 20 + (disk - height / 2) * 5;
    return `<rect fill="${colourOf(disk)}" x="${28 - 4 * disk}" y="${y}" width="${8 + 8 * disk}" height="4.4" rx="2"/>`;
  });
  return `<svg class="mini" viewBox="0 0 64 40" aria-hidden="true">${bars.join("")}</svg>`;
}
