import { letterOf } from "../hanoi/move.ts";
import { type Position, stacksOf } from "../hanoi/position.ts";
import { pegsOf, type Rules } from "../hanoi/rules.ts";
import { boardShapes, COLOURS, type Drawing, type Frame, listDisks, pegTag, rowsFor } from "./board.ts";

/** What a picture calls things. */
export interface PictureLabels {
  /** The number on the smallest disk. */
  readonly diskBase?: number | undefined;
  /** Left to right. */
  readonly pegNames?: readonly string[] | undefined;
}

const ROW = 24;
const MARGIN = 12;
/** The room under the floor, for the pegs' names. */
const FOOT = 36;
const NAME_SIZE = 16;

export function pictureOf(rules: Rules, position: Position, labels: PictureLabels = {}): string {
  return svgOf({ ...labels, rules, position }, frameFor(rules, rowsFor(position.length)));
}

export function frameFor({ pegs }: Rules, rows: number): Frame {
  return { width: (pegs > 4 ? 130 : 190) * pegs, height: Math.round(ROW * rows), unit: "", rows };
}

/** A whole SVG document. It lies on a card of its own, so it reads on any background. */
export function svgOf(
  drawing: Drawing & PictureLabels,
  frame: Frame,
  { name = "hanoi", remark = "", style = "" } = {},
): string {
  const { rules, pegNames } = drawing;
  const { width, height } = frame;
  const column = width / rules.pegs;
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + MARGIN + FOOT];
  const names = pegNames ?? pegsOf(rules).map(pegTag);
  const size = Math.min(NAME_SIZE, ...names.map((each) => Math.floor(column / emsOf(each))));
  const tags = names.map((each, peg) => `<text x="${(peg + 0.5) * column}" y="${height + 25}">${escaped(each)}</text>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" class="${name}" width="${outerWidth}" height="${outerHeight}" viewBox="0 0 ${outerWidth} ${outerHeight}" role="img" font-family="system-ui, sans-serif" font-size="13" font-weight="bold">
<title>${escaped(titleOf(drawing) + remark)}</title>${style}
<rect x=".5" y=".5" width="${outerWidth - 1}" height="${outerHeight - 1}" rx="14" fill="${COLOURS.card}" stroke="${COLOURS.line}"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${boardShapes(drawing, frame)}
<rect y="${height}" width="${width}" height="4" fill="${COLOURS.edge}"/>
<g fill="${COLOURS.ink}" font-size="${size}" text-anchor="middle">${tags.join("")}</g>
</g>
</svg>
`;
}

/** A generous guess at a name's width, with a gap, since the viewer's font is unknown. */
const emsOf = (name: string): number =>
  [...name].reduce((ems, sign) => ems + (/[ -?a-ln-vx-~]/.test(sign) ? 0.7 : 1.1), 1);

const escaped = (text: string): string => text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function titleOf({ rules, position, diskBase = 0, pegNames }: Drawing & PictureLabels): string {
  const names = pegNames ?? pegsOf(rules).map(letterOf);
  const pegs = stacksOf(position, rules.pegs).map(
    (stack, peg) => `Peg ${names[peg]}: ${listDisks(stack.map((disk) => disk + diskBase)) || "empty"}.`,
  );
  const [a, b, c] = names;
  const rule = {
    classic: "",
    adjacent: " A disk may move only to a neighbouring peg.",
    cyclic: ` A disk may move only from ${a} to ${b}, from ${b} to ${c}, or from ${c} to ${a}.`,
  }[rules.name];
  const disks = `${position.length} ${position.length === 1 ? "disk" : "disks"}`;
  return `Tower of Hanoi with ${disks}, listed from the top. ${pegs.join(" ")}${rule}`;
}
