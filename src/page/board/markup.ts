import { letterOf } from "../../hanoi/move.ts";
import { MAX_PEGS } from "../../hanoi/rules.ts";
import { boardShapes, rowsFor } from "../../write/board.ts";
import { button, type Edition } from "../html.ts";
import { OPENING } from "../state/state.ts";
import { frameOf } from "./panel.ts";

/** It shows the opening puzzle until the script draws it. */
export function board({ prose, words }: Edition): string {
  const { rules, start } = OPENING.puzzle;
  const pegs = Array.from({ length: MAX_PEGS }, (_, peg) => {
    const label = `<b><span>${peg} · </span><span>${letterOf(peg)}</span></b> <small>${peg === 2 ? words.goal : ""}</small>`;
    return button(`peg-${peg}`, label, peg < rules.pegs ? "" : "hidden");
  });
  return `<div id="board" class="board" role="group" aria-label="${prose.board}">
<p id="play-status" role="status"></p>
<div class="pegs">${pegs.join("")}
<svg id="disks" aria-hidden="true">${boardShapes({ rules, position: start }, frameOf(rowsFor(start.length)))}</svg></div>
<div id="goal" aria-hidden="true" hidden><small>${words.goal}</small><svg id="goal-disks"></svg></div>
</div>`;
}
