// The board as SVG shapes, for the page and for pictures. Colours are attributes, so that a picture needs no style
// sheet and the page's own can override them.
import { letterOf, type Peg } from "../hanoi/move.ts";
import { type Position, stacksOf } from "../hanoi/position.ts";
import { pegsOf, type Rules } from "../hanoi/rules.ts";

/** An outline where a disk would land. */
export interface Ghost {
  readonly disk: number;
  readonly to: Peg;
  readonly isWrong?: boolean;
}

export interface Drawing {
  readonly rules: Rules;
  readonly position: Position;
  /** The peg whose top disk is in the player's hand. */
  readonly lifted?: Peg | null | undefined;
  readonly ghosts?: readonly Ghost[] | undefined;
  /** The label of the smallest disk. */
  readonly diskBase?: number | undefined;
  /** For each peg, how many disks its plinth stands for. By default, those that would not fit in `MAX_ROWS`. */
  readonly inPlinth?: readonly number[] | undefined;
}

/** The area to fill, and how many disks high it is. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly unit: "%" | "";
  readonly rows: number;
}

export const COLOURS = { card: "#fffefb", ink: "#1c2026", line: "#ddd8cc", edge: "#87837a", plinth: "#b7bcc4" };
const SMALLEST_COLOUR = "#f0915f";
const DISK_COLOURS = ["#d3a4c6", "#e9c879", "#a9c98f", "#7fc2b4", "#84b4d8", "#a9a8de"];

/** A taller stack shows its top disks, and the rest as a plinth with their count. */
export const MAX_ROWS = 13;
const MIN_ROWS = 6;
/** Room above the pegs for a lifted disk and the rule's arrows. */
const HEADROOM_ROWS = 1.6;
export const PLINTH_ROWS = 3;
const PLINTH_SLICES = 9;

export const pegTag = (peg: Peg): string => `${peg} · ${letterOf(peg)}`;

export const rowsFor = (disks: number): number => Math.max(MIN_ROWS, Math.min(disks, MAX_ROWS)) + HEADROOM_ROWS;

export const liftedRow = ({ rows }: Frame): number => rows - 1.1;

export function colourOf(disk: number): string {
  return disk === 0 ? SMALLEST_COLOUR : (DISK_COLOURS[disk % DISK_COLOURS.length] as string);
}

/** At most `most` labels, the last of them the bottom disk's. */
export function listDisks(stack: readonly number[], most = MAX_ROWS): string {
  return stack.length <= most ? stack.join(", ") : `${stack.slice(0, most - 2).join(", ")} … ${stack.at(-1)}`;
}

export function boardShapes(drawing: Drawing, frame: Frame): string {
  const { rules } = drawing;
  const grid = new Grid(rules.pegs, frame);
  const top = frame.rows - HEADROOM_ROWS + 0.3;
  const poles = pegsOf(rules)
    .map((peg) => grid.line([peg, 0], [peg, top]))
    .join("");
  const arrows = rules.name === "classic" ? "" : arrowShapes(rules, grid, top);
  return `<g class="poles" stroke="${COLOURS.line}" stroke-width="7">${poles}</g>${arrows}${diskShapes(drawing, frame)}`;
}

export function diskShapes(
  { rules, position, lifted, ghosts = [], diskBase = 0, inPlinth }: Drawing,
  frame: Frame,
): string {
  const grid = new Grid(rules.pegs, frame);
  const width = (disk: number): number => widthOf(disk, position.length, rules.pegs);
  const shape = (peg: Peg, row: number, disk: number, paint: string): string =>
    grid.bar(peg, row, width(disk), 1, `rx="7" ${paint} stroke-width="1.5"`) +
    grid.label(peg, row, String(disk + diskBase));

  let resting = "";
  let inHand = "";
  stacksOf(position, rules.pegs).forEach((stack, peg) => {
    const hidden = inPlinth?.[peg] ?? (stack.length > MAX_ROWS ? stack.length - MAX_ROWS + PLINTH_ROWS : 0);
    const drawn = stack.length - hidden;
    const height = drawn + (hidden > 0 ? PLINTH_ROWS : 0);
    if (hidden > 0) resting += plinth(grid, peg, stack.slice(drawn).map(width));
    stack.slice(0, drawn).forEach((disk, depth) => {
      const paint = `fill="${colourOf(disk)}" stroke="${COLOURS.card}"`;
      const at = (row: number, classes: string): string =>
        `<g class="${classes}" data-disk="${disk}">${shape(peg, row, disk, paint)}</g>`;
      if (depth === 0 && lifted === peg) inHand = at(liftedRow(frame), "disk lifted");
      else resting += at(height - 1 - depth, "disk");
    });
    for (const { disk, isWrong } of ghosts.filter(({ to }) => to === peg).slice(0, 1)) {
      resting += `<g class="ghost${isWrong ? " wrong" : ""}">${shape(peg, height, disk, 'stroke-dasharray="5 4"')}</g>`;
    }
  });
  // The disk in hand is drawn last, so that it passes in front.
  return `<g class="stacks" fill="${COLOURS.ink}" text-anchor="middle">${resting}${inHand}</g>`;
}

/** `widths` are those of the disks that it stands for, from the top. */
function plinth(grid: Grid, peg: Peg, widths: readonly number[]): string {
  const slices = Array.from({ length: PLINTH_SLICES }, (_, slice) => {
    const width = widths[Math.round((widths.length - 1) * (1 - slice / (PLINTH_SLICES - 1)))] as number;
    return grid.bar(peg, 0, width, ((slice + 1) * PLINTH_ROWS) / PLINTH_SLICES, `fill="${COLOURS.plinth}"`);
  });
  return `<g class="plinth">${slices.join("")}${grid.label(peg, 1, `+${widths.length}`)}</g>`;
}

/** An arrow for each move that the rule allows: straight to a neighbour, and over the top to any other peg. */
function arrowShapes({ pegs, allows }: Rules, grid: Grid, top: number): string {
  const head = 'marker-end="url(#arrowhead)"';
  let lines = "";
  for (let from = 0; from < pegs; from++) {
    for (let to = 0; to < pegs; to++) {
      if (from === to || !allows(from, to)) continue;
      const gap = 0.3 * (to - from);
      const arch = top + 1.1;
      const shapes =
        Math.abs(to - from) === 1
          ? grid.line([from + gap, top], [to - gap, top], head)
          : grid.line([from, top + 0.3], [from, arch]) +
            grid.line([from, arch], [to, arch]) +
            grid.line([to, arch], [to, top + 0.3], head);
      lines += `<g data-move="${letterOf(from)}${letterOf(to)}">${shapes}</g>`;
    }
  }
  return (
    '<marker id="arrowhead" markerWidth="5" markerHeight="5" refX="3.5" refY="2.5" orient="auto">' +
    `<path d="M0 0L5 2.5L0 5z" fill="${COLOURS.edge}"/></marker>` +
    `<g stroke="${COLOURS.edge}" stroke-width="2" stroke-linecap="round">${lines}</g>`
  );
}

/** As a share of a peg's column. In a tall tower it is the small disks that move, so they get most of the range. */
function widthOf(disk: number, disks: number, pegs: number): number {
  const scale = disks > MAX_ROWS ? (size: number): number => Math.log1p(size / 5) : (size: number): number => size;
  // Narrow columns must still leave room for a label.
  const least = 0.18 + 0.03 * pegs;
  return least + ((0.93 - least) * scale(disk)) / scale(Math.max(disks - 1, 3));
}

type Point = readonly [peg: number, row: number];

/** Places shapes by peg, and by row from the floor. */
class Grid {
  readonly #frame: Frame;
  readonly #column: number;
  readonly #row: number;

  constructor(pegs: number, frame: Frame) {
    this.#frame = frame;
    this.#column = frame.width / pegs;
    this.#row = frame.height / frame.rows;
  }

  bar(peg: Peg, row: number, width: number, height: number, attributes: string): string {
    const size = `width="${this.#length(width * this.#column)}" height="${this.#length(height * this.#row)}"`;
    return `<rect ${this.#at([peg - width / 2, row + height])} ${size} ${attributes}/>`;
  }

  label(peg: Peg, row: number, text: string): string {
    return `<text ${this.#at([peg, row + 0.5])} dy=".35em">${text}</text>`;
  }

  line(from: Point, to: Point, attributes = ""): string {
    return `<line ${this.#at(from, "1")} ${this.#at(to, "2")} ${attributes}/>`;
  }

  #at([peg, row]: Point, end = ""): string {
    const [x, y] = [(peg + 0.5) * this.#column, this.#frame.height - row * this.#row];
    return `x${end}="${this.#length(x)}" y${end}="${this.#length(y)}"`;
  }

  #length(value: number): string {
    return `${Number(value.toFixed(2))}${this.#frame.unit}`;
  }
}
