import { letterOf } from "../../hanoi/move.ts";
import { MAX_PEGS } from "../../hanoi/rules.ts";
import { boardShapes, rowsFor } from "../../write/board.ts";
import type { Handles } from "../dom.ts";
import { type Edition, writersOf } from "../html.ts";
import { OPENING } from "../state/state.ts";
import { frameOf } from "./panel.ts";

const ELEMENTS = { div: ["board", "goal"], p: ["playStatus"], svg: ["disks", "goalDisks"] } as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

/** It shows the opening puzzle until the script draws it. */
export function board({ prose, words }: Edition): string {
  const { rules, start } = OPENING.puzzle;
  const pegs = Array.from(
    { length: MAX_PEGS },
    (_, peg) =>
      `<button type="button" id="peg-${peg}"${peg < rules.pegs ? "" : " hidden"}><b><span>${peg} · </span><span>${letterOf(peg)}</span></b> <small>${peg === rules.pegs - 1 ? words.goal : ""}</small></button>`,
  );
  const content = `${h.playStatus("", 'role="status"')}
<div class="pegs">${pegs.join("")}
${h.disks(boardShapes({ rules, position: start }, frameOf(rowsFor(start.length))), 'aria-hidden="true"')}</div>
${h.goal(`<small>${words.goal}</small>${h.goalDisks()}`, 'aria-hidden="true" hidden')}`;
  return h.board(content, `class="board" role="group" aria-label="${prose.board}"`);
}
