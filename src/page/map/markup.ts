import type { Handles } from "../dom.ts";
import { type Edition, writersOf } from "../html.ts";
import { MAP_VIEW } from "./shapes.ts";

const ELEMENTS = {
  section: ["figures"],
  svg: ["map"],
  g: ["mapGround", "mapYou"],
  button: ["mapSwitch", "zoomOut"],
  div: ["counting"],
  p: ["mapLegend", "mapNote", "counter", "counterNote"],
} as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

export const mapSwitch = ({ prose }: Edition): string =>
  h.mapSwitch(prose.map, 'class="plain" aria-controls="figures"');

export function figures({ prose }: Edition): string {
  const keys = Object.entries(prose.legend).map(([key, text]) => {
    const shape =
      key === "way" || key === "trail" ? `path d="M-7 0H6" stroke-width="${key === "way" ? 7 : 3}"` : 'circle r="5"';
    return `<span class="key-${key}"><svg class="map" viewBox="-12 -8 24 16" aria-hidden="true"><${shape} class="map-${key}"/></svg>${text}</span>`;
  });
  const content = `<div>${h.map(h.mapGround("", 'aria-hidden="true"') + h.mapYou(), `class="map" viewBox="${MAP_VIEW}" role="application" tabindex="0"`)}
${h.zoomOut(prose.wholeMap, 'class="plain" hidden')}
${h.mapLegend(keys.join(" "), 'class="note"')}${h.mapNote("", 'class="note"')}</div>
${h.counting(h.counter() + h.counterNote("", 'class="note"'))}`;
  return h.figures(content, `aria-label="${prose.figures}" hidden`);
}
