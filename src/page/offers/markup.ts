import { button, type Edition } from "../html.ts";

/** Outside the stage, so that earlier work can be brought back while the form has an error. */
export function offers({ prose }: Edition): string {
  return `<section id="offers" class="note" aria-label="${prose.earlierWork}" hidden><div id="latest-offers"></div>
<details id="more-offers"><summary>${prose.earlierWork}</summary><div id="older-offers"></div>
${button("forget", prose.forget, 'class="plain"')}</details></section>`;
}
