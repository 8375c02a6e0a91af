import { board } from "../board/markup.ts";
import { check } from "../check/markup.ts";
import type { Handles } from "../dom.ts";
import { download } from "../download/markup.ts";
import { type Edition, writersOf } from "../html.ts";
import { figures, mapSwitch } from "../map/markup.ts";
import { play } from "../play/markup.ts";
import { TABS } from "../state/state.ts";
import { watch } from "../watch/markup.ts";

const ELEMENTS = {
  div: ["stage"],
  p: ["embeddedRules"],
  a: ["toWatch", "toPlay", "toCheck", "toDownload", "fullPage"],
  section: TABS,
} as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

/** The board, the tabs under it, and the map beside it. */
export function stage(edition: Edition): string {
  const { prose } = edition;
  const links = { watch: h.toWatch, play: h.toPlay, check: h.toCheck, download: h.toDownload };
  const contents = { watch, play, check, download };
  const panels = TABS.map((tab) =>
    h[tab](contents[tab](edition), `class="panel" aria-label="${prose.modes[tab]}" hidden`),
  );
  return h.stage(`${h.embeddedRules("", 'class="note"')}
${board(edition)}
<nav class="scripted" aria-label="${prose.tools}">${TABS.map((tab) => links[tab](prose.modes[tab], `href="#${tab}"`)).join("")}<span></span>
${mapSwitch(edition)}${h.fullPage(prose.fullPage, 'href="./" target="_blank"')}</nav>
${figures(edition)}
<div id="tools" class="scripted">${panels.join("\n")}</div>`);
}
