import { FORMAT_NAMES } from "../../write/formats.ts";
import { button, type Edition, field, tickBox } from "../html.ts";

export function download({ prose }: Edition): string {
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

/** Outside the stage, so that a file can be cancelled from any tab, and while the form has an error. */
export function saveBar({ prose }: Edition): string {
  return `<div id="save-bar"><p id="save-status" role="status" tabindex="-1"></p>
<div id="saving" class="row" hidden><progress id="save-progress" aria-label="${prose.saving}"></progress>${button("cancel", prose.cancel)}</div>
<div id="saved" class="row" hidden>${button("next-part", prose.nextPart, 'class="primary"')}${button("save-again", prose.saveAgain)}</div></div>`;
}
