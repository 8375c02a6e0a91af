import type { Handles } from "../dom.ts";
import { type Edition, writersOf } from "../html.ts";

const ELEMENTS = {
  button: ["undo", "redo", "restart", "hint", "finish", "copyMoves", "copyGame"],
  span: ["playScore", "playHelp"],
  p: ["copyStatus"],
  textarea: ["myMoves"],
} as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

export function play({ prose, words }: Edition): string {
  return `<p>${h.playScore("", 'class="score"')} ${h.playHelp("", 'class="note"')}</p>
<div class="row">${h.undo(prose.undo)}${h.redo(prose.redo)}${h.restart(prose.restart)}
${h.hint(prose.hint, 'class="help"')}${h.finish(words.finish, 'class="help"')}
${h.copyMoves(prose.copyMoves)}${h.copyGame(prose.copyGame)}</div>
${h.copyStatus("", 'class="note" role="status"')}
${h.myMoves("", `rows="4" readonly aria-label="${prose.myMoves}" hidden`)}
<p id="play-keys" class="note">${prose.playHelp}</p>`;
}
