import { button, type Edition } from "../html.ts";

export function play({ prose, words }: Edition): string {
  return `<p><span id="play-score" class="score"></span> <span id="play-help" class="note"></span></p>
<div class="row">${button("undo", prose.undo)}${button("redo", prose.redo)}${button("restart", prose.restart)}
${button("hint", prose.hint, 'class="help"')}${button("finish", words.finish, 'class="help"')}
${button("copy-moves", prose.copyMoves)}${button("copy-game", prose.copyGame)}</div>
<p id="copy-status" class="note" role="status"></p>
<textarea id="my-moves" rows="4" readonly aria-label="${prose.myMoves}" hidden></textarea>
<p id="play-keys" class="note">${prose.playHelp}</p>`;
}
