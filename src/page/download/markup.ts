import { FORMAT_NAMES } from "../../write/formats.ts";
import type { Handles } from "../dom.ts";
import { type Edition, field, tickBox, writersOf } from "../html.ts";

const ELEMENTS = {
  p: ["fromHereRow", "downloadWarning", "curlNote", "linkStatus", "saveStatus"],
  input: ["fromHere", "link", "homework", "embed"],
  span: ["fromHereLabel"],
  ul: ["downloads"],
  code: ["command"],
  div: ["curls", "saveBar", "saving", "saved"],
  button: ["savePicture", "saveAnimation", "copyLink", "copyHomework", "copyEmbed", "cancel", "nextPart", "saveAgain"],
  progress: ["saveProgress"],
} as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

export function download({ prose }: Edition): string {
  const formats = FORMAT_NAMES.map(
    (name) => `<li><a id="save-${name}" aria-describedby="size-${name}">${name}</a><span id="size-${name}"></span>
<span class="note">${prose.formats[name]}</span><samp class="note" id="sample-${name}"></samp><button type="button" id="resume-${name}" class="plain" hidden></button></li>`,
  );
  const share = (name: keyof typeof prose.links, button: typeof h.copyLink): string =>
    field(h[name], prose.links[name], "readonly") + button(prose.copy, `aria-describedby="${name}"`);
  return `${h.fromHereRow(tickBox(h.fromHere, h.fromHereLabel()), 'class="tick"')}
${h.downloadWarning("", 'class="remark"')}
${h.downloads(formats.join(""))}
<div class="row">${h.savePicture(prose.savePicture)}${h.saveAnimation()}</div>
<details id="terminal"><summary>${prose.terminal}</summary>
${h.curls(FORMAT_NAMES.map((name) => `<code id="curl-${name}"></code>`).join(""))}
${h.curlNote("", 'class="note"')}<p class="note">${prose.commandHelp}</p>${h.command()}
</details>
<div class="share">${share("link", h.copyLink)}${share("homework", h.copyHomework)}${share("embed", h.copyEmbed)}</div>
${h.linkStatus("", 'class="note" role="status"')}`;
}

/** Outside the stage, so that it shows in any tab, and while the form has an error. */
export function saveBar({ prose }: Edition): string {
  return h.saveBar(`${h.saveStatus("", 'role="status" tabindex="-1"')}
${h.saving(h.saveProgress("", `aria-label="${prose.saving}"`) + h.cancel(prose.cancel), 'class="row" hidden')}
${h.saved(h.nextPart(prose.nextPart, 'class="primary"') + h.saveAgain(prose.saveAgain), 'class="row" hidden')}`);
}
