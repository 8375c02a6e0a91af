import { button, type Edition, errorLine, field, selectField } from "../html.ts";

const SPEEDS = [1, 2, 4, 16, 64, 1024];
const ICONS = {
  start: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  forward: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  end: "M17 5h2v14h-2zM5 5v14l11-7z",
};

export function watch({ prose, words }: Edition): string {
  const icon = (name: keyof typeof ICONS): string =>
    button(
      name,
      `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`,
      `aria-label="${prose[name]}" title="${prose[name]}"`,
    );
  const speeds = SPEEDS.map((speed) => [speed, prose.perSecond(speed)]);
  return `<div>
<div class="row"><div class="transport">${icon("start")}${icon("back")}${button("run", words.run, 'class="primary"')}${icon("forward")}${icon("end")}</div>
<div>${selectField("speed", prose.speed, speeds)}</div></div>
<input id="scrub" type="range" min="0" value="0" aria-label="${prose.scrub}">
<div class="step">${field("after", prose.step, 'inputmode="numeric" aria-describedby="total after-error"')}<span id="total"></span></div>
${errorLine("after")}
<p id="watch-status" class="unseen" role="status"></p>
</div>
<ol id="moves" aria-label="${prose.moveList}"></ol>`;
}
