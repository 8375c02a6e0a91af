import { button, type Edition, heads, selectField } from "../html.ts";

const ENCODINGS = "Shift_JIS EUC-JP windows-1252 windows-1250 windows-1251 GBK Big5 EUC-KR UTF-16LE".split(" ");

/** Outside the stage, so that the board, which stays in view in Check, does not cover it. */
export function classSection({ prose }: Edition): string {
  const encodings = [["", "…"], ...ENCODINGS.map((name) => [name, name])];
  return `<section id="class">
<div id="last-change" class="row note" hidden><span id="last-change-text" role="status"></span>${button("class-undo", prose.undo, 'class="plain"')}</div>
<div id="encodings" class="row doubt" hidden>${selectField("encoding", prose.encoding, encodings)}</div>
<div id="class-table" hidden><p id="class-summary" class="score" role="status"></p>
<p><span id="class-puzzle"></span> ${button("class-follow", prose.followForm, 'class="plain"')}</p>
<div class="row"><div>${selectField("class-filter", prose.show, Object.entries(prose.filters))}</div>
${button("class-retry", prose.retry, 'class="primary"')}${button("class-save", prose.saveCsv)}${button("class-close", prose.closeClass)}</div>
<p id="class-not-stored" class="remark">${prose.classNotStored}</p>
<progress id="class-progress" aria-label="${prose.checking}"></progress>
<table>${heads(prose.classHeads)}<tbody id="class-rows"></tbody></table>
<p id="class-empty" class="note">${prose.noMatches}</p></div>
</section>`;
}
