import { letterOf } from "../hanoi/move.ts";
import { type Position, stacksOf } from "../hanoi/position.ts";
import { pegsOf, type RuleName, type Rules } from "../hanoi/rules.ts";
import { boardShapes, COLOURS, listDisks, pegTag, rowsFor } from "./board.ts";

const ROW = 24;
const MARGIN = 12;
/** The room under the floor, for the pegs' names. */
const FOOT = 36;

const RULE_SENTENCES: Readonly<Record<RuleName, string>> = {
  classic: "",
  adjacent: " A disk may move only to a neighbouring peg.",
  cyclic: " A disk may move only from A to B, from B to C, or from C to A.",
};

/** A whole SVG document. It lies on a card of its own, so it reads on any background. */
export function pictureOf(rules: Rules, position: Position): string {
  const column = rules.pegs > 4 ? 130 : 190;
  const rows = rowsFor(position.length);
  const [width, height] = [column * rules.pegs, Math.round(ROW * rows)];
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + MARGIN + FOOT];
  const names = pegsOf(rules).map(
    (peg) => `<text x="${(peg + 0.5) * column}" y="${height + 25}">${pegTag(peg)}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" viewBox="0 0 ${outerWidth} ${outerHeight}" role="img" font-family="system-ui, sans-serif" font-size="13" font-weight="bold">
<title>${titleOf(rules, position)}</title>
<rect x=".5" y=".5" width="${outerWidth - 1}" height="${outerHeight - 1}" rx="14" fill="${COLOURS.card}" stroke="${COLOURS.line}"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${boardShapes({ rules, position }, { width, height, unit: "", rows })}
<rect y="${height}" width="${width}" height="4" fill="${COLOURS.edge}"/>
<g fill="${COLOURS.ink}" font-size="16" text-anchor="middle">${names.join("")}</g>
</g>
</svg>
`;
}

function titleOf(rules: Rules, position: Position): string {
  const pegs = stacksOf(position, rules.pegs).map(
    (stack, peg) => `Peg ${letterOf(peg)}: ${listDisks(stack) || "empty"}.`,
  );
  const disks = `${position.length} ${position.length === 1 ? "disk" : "disks"}`;
  return `Tower of Hanoi with ${disks}, listed from the top. ${pegs.join(" ")}${RULE_SENTENCES[rules.name]}`;
}
