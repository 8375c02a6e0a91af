import { PEGS, type Peg } from "../../hanoi/move.ts";
import { type Position, stacksOf } from "../../hanoi/position.ts";
import { listDisks, type Words } from "../words/words.ts";

export interface Scene {
  readonly position: Position;
  /** The peg whose top disk is in the player's hand. */
  readonly lifted?: Peg | null;
  /** A move to point out, drawn as an outline where the disk would land. */
  readonly ghost?: { readonly disk: number; readonly to: Peg } | null;
}

/** A taller stack shows its top disks, and the rest as a plinth with their count. */
const MAX_ROWS = 13;
const MIN_ROWS = 6;
const PLINTH_ROWS = 3;
const PLINTH_SLICES = 9;
const COLOURS = 6;

const percent = (value: number): string => `${value.toFixed(2)}%`;

/** The inside of the board's SVG. Lengths are percentages, so that labels keep their size on any screen. */
export function boardShapes({ position, lifted, ghost }: Scene): string {
  const disks = position.length;
  const rows = Math.max(MIN_ROWS, Math.min(disks, MAX_ROWS));
  // One row above the pegs holds a lifted disk.
  const rowHeight = 100 / (rows + 1.6);
  const centre = (peg: number): number => (100 * (2 * peg + 1)) / 6;
  const bar = (peg: number, disk: number, row: number, height: number, radius: number): string => {
    const width = widthOf(disk, disks);
    const [x, y] = [centre(peg) - width / 2, 100 - (row + height) * rowHeight];
    return `<rect x="${percent(x)}" y="${percent(y)}" width="${percent(width)}" height="${percent(height * rowHeight)}" rx="${radius}"/>`;
  };
  const label = (peg: number, row: number, text: string): string =>
    `<text x="${percent(centre(peg))}" y="${percent(100 - (row + 0.5) * rowHeight)}">${text}</text>`;

  const poles = PEGS.map((peg) => {
    const x = percent(centre(peg));
    return `<line class="pole" x1="${x}" x2="${x}" y1="${percent(1.3 * rowHeight)}" y2="100%"/>`;
  });
  const stacks = stacksOf(position, 3).flatMap((stack, peg) => {
    const height = Math.min(stack.length, MAX_ROWS);
    const drawn = stack.length > MAX_ROWS ? MAX_ROWS - PLINTH_ROWS : stack.length;
    const shapes = stack.slice(0, drawn).map((disk, depth) => {
      const isLifted = depth === 0 && lifted === peg;
      const row = isLifted ? rows + 0.5 : height - 1 - depth;
      const classes = `disk ${colourClass(disk)}${isLifted ? " lifted" : ""}`;
      return `<g class="${classes}" data-disk="${disk}">${bar(peg, disk, row, 1, 7)}${label(peg, row, String(disk))}</g>`;
    });
    const rest = stack.slice(drawn);
    if (rest.length > 0) {
      const slices = Array.from({ length: PLINTH_SLICES }, (_, slice) => {
        const disk = rest[Math.round((rest.length - 1) * (1 - slice / (PLINTH_SLICES - 1)))] as number;
        return bar(peg, disk, 0, ((slice + 1) * PLINTH_ROWS) / PLINTH_SLICES, 0);
      });
      shapes.unshift(`<g class="plinth">${slices.join("")}${label(peg, 1, `+${rest.length}`)}</g>`);
    }
    if (ghost?.to === peg) {
      shapes.push(
        `<g class="ghost">${bar(peg, ghost.disk, height, 1, 7)}${label(peg, height, String(ghost.disk))}</g>`,
      );
    }
    return shapes;
  });
  // The disk in hand is drawn last, so that it passes in front.
  const inHand = (shape: string): number => Number(shape.includes(" lifted"));
  return [...poles, ...stacks.sort((one, other) => inHand(one) - inHand(other))].join("");
}

/** The smallest disk has a colour of its own. */
export function colourClass(disk: number): string {
  return `colour-${disk === 0 ? "first" : disk % COLOURS}`;
}

/** In a tall tower it is the small disks that move, so a logarithm gives them most of the range. */
function widthOf(disk: number, disks: number): number {
  const scale = disks > MAX_ROWS ? (size: number): number => Math.log1p(size / 5) : (size: number): number => size;
  return 9 + (22 * scale(disk)) / scale(Math.max(disks - 1, 3));
}

/** What a peg must hold in the end. */
export function goalCaption(stack: number[], disks: number, words: Words): string {
  if (stack.length === 0) return "";
  return stack.length === disks ? words.goal : `${words.goal}: ${listDisks(stack, 4)}`;
}
