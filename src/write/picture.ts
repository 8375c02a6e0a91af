import { type Position, stacksOf } from "../hanoi/position.ts";
import type { Rules } from "../hanoi/rules.ts";

/** A whole SVG document. */
export function pictureOf(rules: Rules, position: Position): string {
  return `<svg xmlns="http://www.w3.org/2000/svg"><title>${JSON.stringify(stacksOf(position, rules.pegs))}</title></svg>\n`;
}
