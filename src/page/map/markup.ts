import { button, type Edition } from "../html.ts";
import { MAP_VIEW } from "./shapes.ts";

export function figures({ prose }: Edition): string {
  const keys = Object.entries(prose.legend).map(([key, text]) => {
    const [line, ring] = [`path d="M-7 0H6" stroke-width="${key === "way" ? 7 : 3}"`, 'circle r="5"'];
    const shape = `<${key === "way" || key === "trail" ? line : ring} class="map-${key}"/>`;
    return `<span class="key-${key}"><svg class="map" viewBox="-12 -8 24 16" aria-hidden="true">${shape}</svg>${text}</span>`;
  });
  return `<section id="figures" aria-label="${prose.figures}" hidden>
<div><svg id="map" class="map" viewBox="${MAP_VIEW}" role="application" tabindex="0"><g id="map-ground" aria-hidden="true"></g><g id="map-you"></g></svg>
${button("zoom-out", prose.wholeMap, 'class="plain" hidden')}
<p id="map-note" class="note" role="status"></p><p id="map-legend" class="note">${keys.join(" ")}</p></div>
<div id="counting"><p id="counter"></p><p id="counter-note" class="note"></p></div>
</section>`;
}
