import { button, type Edition, errorLine, field, selectField, tickBox } from "../html.ts";

export function check({ prose, words }: Edition): string {
  const bases = [["", prose.automatic], ...[0, 1].map((base) => [base, prose.countFrom(base)])];
  return `<form id="check-form">
<label for="list">${prose.list}</label>
<textarea id="list" rows="5" spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="list-error list-help"></textarea>
<div class="row"><button class="primary">${prose.grade}</button>
<input id="file" class="unseen" type="file" multiple><label for="file" class="button">${prose.openFile}</label></div>
<details id="reading"><summary id="reading-summary"></summary>
<div class="fields">${selectField("peg-base", prose.pegBase, bases)}${selectField("disk-base", prose.diskBase, bases)}
${field("peg-names", prose.pegNames, `placeholder="${prose.pegNamesExample}"`)}
${field("notation", prose.notation, 'placeholder="judge, triples, {from} -> {to}"')}
${selectField("which-answer", prose.whichAnswer, Object.entries(prose.answers))}</div>
<p class="tick">${tickBox("any-goal", prose.anyGoal)}</p>
</details>
</form>
<div id="result">
<p id="file-name" class="note" tabindex="-1"></p>
<div id="file-actions" class="row note" hidden>${button("to-row", prose.toRow, 'class="plain"')}${button("remove-row", prose.removeRow, 'class="plain"')}</div>
${errorLine("list")}
<div id="other-puzzle" class="remark" hidden><p>${words.pageErrors["other-puzzle"]} <b id="other-puzzle-name"></b></p>
<div class="row">${button("use-puzzle", prose.usePuzzle, 'class="primary"')}${button("keep-puzzle", prose.keepPuzzle)}</div></div>
<progress id="check-progress" aria-label="${prose.checking}" hidden></progress>
<p id="options-used" class="remark"></p>
<div id="verdict" role="status" tabindex="-1"></div>
<div id="list-help" class="note"><p>${prose.listHelp}</p><p>${prose.classHelp}</p></div>
</div>
<div id="as-read">
<div id="lists" class="row" hidden>${selectField("which-list", prose.whichList, [])}</div>
<div id="marked" hidden>
<div class="row note"><label for="move">${prose.moveOnBoard}</label><input id="move" type="range" min="1"></div>
<div id="marked-text" role="group" aria-label="${prose.markedText}" tabindex="0"></div>
</div>
</div>`;
}
