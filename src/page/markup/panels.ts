import { FORMAT_NAMES } from "../../write/formats.ts";
import type { Tab } from "../state/state.ts";
import { button, choice, type Edition, error, field, heads, tickBox } from "./parts.ts";

const SPEEDS = [1, 2, 4, 16, 64, 1024];
const ICONS = {
  start: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  forward: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  end: "M17 5h2v14h-2zM5 5v14l11-7z",
};

export const PANELS: Readonly<Record<Tab, (edition: Edition) => string>> = { watch, play, check, download };

function watch({ prose, words }: Edition): string {
  const icon = (name: keyof typeof ICONS): string =>
    button(
      name,
      `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`,
      `aria-label="${prose[name]}" title="${prose[name]}"`,
    );
  const speeds = SPEEDS.map((speed) => [speed, prose.perSecond(speed)]);
  return `<div>
<div class="row"><div class="transport">${icon("start")}${icon("back")}${button("run", words.run, 'class="primary"')}${icon("forward")}${icon("end")}</div>
<div>${choice("speed", prose.speed, speeds).replace('value="2"', "$& selected")}</div></div>
<input id="scrub" type="range" min="0" value="0" aria-label="${prose.scrub}">
<div class="step">${field("after", prose.step, 'inputmode="numeric" aria-describedby="total after-error"')}<span id="total"></span></div>
${error("after")}
<p id="watch-status" class="unseen" role="status"></p>
</div>
<ol id="moves" aria-label="${prose.moveList}"></ol>`;
}

function play({ prose, words }: Edition): string {
  return `<p><span id="play-score" class="score"></span> <span id="play-help" class="note"></span></p>
<div class="row">${button("undo", prose.undo)}${button("redo", prose.redo)}${button("restart", prose.restart)}
${button("hint", prose.hint, 'class="help"')}${button("finish", words.finish, 'class="help"')}
${button("copy-moves", prose.copyMoves)}${button("copy-game", prose.copyGame)}</div>
<p id="copy-status" class="note" role="status"></p>
<textarea id="my-moves" rows="4" readonly aria-label="${prose.myMoves}" hidden></textarea>
<p id="play-keys" class="note">${prose.playHelp}</p>`;
}

function check({ prose, words }: Edition): string {
  const bases = [["", prose.automatic], ...[0, 1].map((base) => [base, prose.countFrom(base)])];
  return `<form id="check-form">
<label for="list">${prose.list}</label>
<textarea id="list" rows="5" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder="A -> C&#10;A -> B&#10;C -> B" aria-describedby="list-error list-help"></textarea>
<div class="row"><button class="primary">${prose.grade}</button>
<input id="file" class="unseen" type="file" multiple><label for="file" class="button">${prose.openFile}</label></div>
<details id="reading"><summary>${prose.reading}</summary>
<div class="fields">${choice("peg-base", prose.pegBase, bases)}${choice("disk-base", prose.diskBase, bases)}
${field("peg-names", prose.pegNames, `placeholder="${prose.pegNamesExample}"`)}
${field("notation", prose.notation, 'placeholder="judge, triples, {from} -> {to}"')}
${choice("which-answer", prose.whichAnswer, Object.entries(prose.answers))}</div>
<p class="tick">${tickBox("any-goal", prose.anyGoal)}</p>
</details>
</form>
<div id="result">
<p id="file-name" class="note" tabindex="-1"></p>
<div id="file-actions" class="row note" hidden>${button("to-row", prose.toRow, 'class="plain"')}${button("remove-row", prose.removeRow, 'class="plain"')}</div>
${error("list")}
<div id="other-puzzle" class="remark" hidden><p>${words.pageErrors["other-puzzle"]} <code id="other-puzzle-name"></code></p>
<div class="row">${button("use-puzzle", prose.usePuzzle, 'class="primary"')}${button("keep-puzzle", prose.keepPuzzle)}</div></div>
<progress id="check-progress" aria-label="${prose.checking}" hidden></progress>
<div id="verdict" role="status" tabindex="-1"></div>
<div id="list-help" class="note"><p>${prose.listHelp}</p><p>${prose.classHelp}</p></div>
</div>
<div id="as-read">
<div id="lists" class="row" hidden>${choice("which-list", prose.whichList, [])}</div>
<div id="marked" hidden>
<div class="row note"><label for="move">${prose.moveOnBoard}</label><input id="move" type="range" min="1"></div>
<div id="marked-text" role="group" aria-label="${prose.markedText}" tabindex="0"></div>
</div>
</div>`;
}

/** Outside the stage, so that the board, which stays in view in Check, does not cover it. */
export function classTable({ prose }: Edition): string {
  return `<section id="class" aria-labelledby="class-summary" hidden>
<p id="class-summary" class="score" role="status"></p>
<div class="row"><div>${choice("class-filter", prose.show, Object.entries(prose.filters))}</div>
${button("class-retry", prose.retry, 'class="primary"')}${button("class-save", prose.saveCsv)}${button("class-close", prose.closeClass)}</div>
<p id="class-not-stored" class="remark">${prose.classNotStored}</p>
<progress id="class-progress" aria-label="${prose.checking}"></progress>
<table>${heads(prose.classHeads)}<tbody id="class-rows"></tbody></table>
</section>`;
}

/** Outside the stage, so that a file can be cancelled from any tab, and while the form has an error. */
export function saveBar({ prose }: Edition): string {
  return `<div id="save-bar"><p id="save-status" role="status" tabindex="-1"></p>
<div id="saving" class="row" hidden><progress id="save-progress" aria-label="${prose.saving}"></progress>${button("cancel", prose.cancel)}</div>
<div id="saved" class="row" hidden>${button("next-part", prose.nextPart, 'class="primary"')}${button("save-again", prose.saveAgain)}</div></div>`;
}

function download({ prose }: Edition): string {
  const formats = FORMAT_NAMES.map(
    (name) => `<li><a id="save-${name}" aria-describedby="size-${name}">${name}</a><span id="size-${name}"></span>
<span class="note">${prose.formats[name]}</span><samp class="note" id="sample-${name}"></samp>${button(`resume-${name}`, "", 'class="plain" hidden')}</li>`,
  );
  const links = Object.entries(prose.links).map(
    ([id, label]) => field(id, label, "readonly") + button(`copy-${id}`, prose.copy, `aria-describedby="${id}"`),
  );
  return `<p id="from-here-row" class="tick">${tickBox("from-here", "")}</p>
<p id="download-warning" class="remark"></p>
<ul id="downloads">${formats.join("")}</ul>
<div class="row">${button("save-picture", prose.savePicture)}${button("save-animation", "")}</div>
<details id="terminal"><summary>${prose.terminal}</summary>
${FORMAT_NAMES.map((name) => `<code id="curl-${name}"></code>`).join("")}
<p id="curl-note" class="note"></p><p class="note">${prose.commandHelp}</p><code id="command"></code>
</details>
<div class="share">${links.join("")}</div>
<p id="link-status" class="note" role="status"></p>`;
}
