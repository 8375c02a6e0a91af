import { board } from "../board/markup.ts";
import { check } from "../check/markup.ts";
import { download } from "../download/markup.ts";
import { button, type Edition } from "../html.ts";
import { figures } from "../map/markup.ts";
import { play } from "../play/markup.ts";
import { TABS } from "../state/state.ts";
import { watch } from "../watch/markup.ts";

const PANELS = { watch, play, check, download };

/** The board, the tabs under it, and the map beside it. */
export function stage(edition: Edition): string {
  const { prose } = edition;
  const links = TABS.map((tab) => `<a id="to-${tab}" href="#${tab}">${prose.modes[tab]}</a>`);
  const panels = TABS.map(
    (tab) =>
      `<section id="${tab}" class="panel" aria-label="${prose.modes[tab]}" hidden>${PANELS[tab](edition)}</section>`,
  );
  return `<div id="stage">
<p id="embedded-rules" class="note"></p>
${board(edition)}
<nav class="scripted" aria-label="${prose.tools}">${links.join("")}<span></span>
${button("map-switch", prose.map, 'class="plain" aria-controls="figures"')}
<a id="full-page" href="./" target="_blank">${prose.fullPage}</a></nav>
${figures(edition)}
<div id="tools" class="scripted">${panels.join("\n")}</div>
</div>`;
}
