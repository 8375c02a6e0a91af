import { letterOf } from "../../hanoi/move.ts";
import { MAX_PEGS } from "../../hanoi/rules.ts";
import { boardShapes, rowsFor } from "../../write/board.ts";
import { frameOf } from "../board.ts";
import { MAP_VIEW } from "../figures/map.ts";
import { OPENING, TABS } from "../state/state.ts";
import { classTable, PANELS, saveBar } from "./panels.ts";
import { button, type Edition } from "./parts.ts";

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
</div>
${classTable(edition)}
${saveBar(edition)}`;
}

/** It shows the opening puzzle until the script draws it. */
function board({ prose, words }: Edition): string {
  const { rules, start } = OPENING.posed.solution.puzzle;
  const pegs = Array.from({ length: MAX_PEGS }, (_, peg) =>
    button(
      `peg-${peg}`,
      `<b><span id="peg-${peg}-number">${peg} · </span><span id="peg-${peg}-name">${letterOf(peg)}</span></b> ` +
        `<small id="peg-${peg}-goal">${peg === rules.pegs - 1 ? words.goal : ""}</small>`,
      peg < rules.pegs ? "" : "hidden",
    ),
  );
  return `<div id="board" class="board" role="group" aria-label="${prose.board}">
<p id="play-status" role="status"></p>
<div class="pegs">${pegs.join("")}
<svg id="disks" aria-hidden="true">${boardShapes({ rules, position: start }, frameOf(rowsFor(start.length)))}</svg></div>
<div id="goal" aria-hidden="true" hidden><small>${words.goal}</small><svg id="goal-disks"></svg></div>
</div>`;
}

function figures({ prose }: Edition): string {
  const keys = Object.entries(prose.legend).map(([key, text]) => {
    const [line, ring] = [`path d="M-7 0H6" stroke-width="${key === "way" ? 7 : 3}"`, 'circle r="5"'];
    const shape = `<${key === "way" || key === "trail" ? line : ring} class="map-${key}"/>`;
    return `<span class="key-${key}"><svg class="map" viewBox="-12 -8 24 16" aria-hidden="true">${shape}</svg>${text}</span>`;
  });
  return `<section id="figures" aria-label="${prose.figures}" hidden>
<div><svg id="map" class="map" viewBox="${MAP_VIEW}" role="application" tabindex="0"><g id="map-ground" aria-hidden="true"></g><g id="map-you"></g></svg>
${button("zoom-out", prose.wholeMap, 'class="plain" hidden')}
<p id="map-legend" class="note">${keys.join(" ")}</p><p id="map-note" class="note"></p></div>
<div id="counting"><p id="counter"></p><p id="counter-note" class="note"></p></div>
</section>`;
}
