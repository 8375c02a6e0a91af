import { openingPeg } from "../../hanoi/first-move.ts";
import { PEGS } from "../../hanoi/move.ts";
import { pegTag } from "../../write/board.ts";
import { button, type Edition, heads, selectField } from "../html.ts";
import { MAP_VIEW, mapShapes, ringShapes } from "../map/shapes.ts";
import { OPENING_DISKS, puzzleOf, trailOf } from "../state/puzzle.ts";
import { descentCaption, descentOf, descentRows } from "./descent.ts";

const TABLE_DISKS = [1, 2, 3, 4, 5, 6, 7];

const { solution, goals } = puzzleOf({});

function table(names: readonly string[], rows: readonly (readonly unknown[])[]): string {
  const lines = rows.map(
    ([head, ...cells]) => `<tr><th scope="row">${head}</th><td>${cells.join("</td><td>")}</td></tr>`,
  );
  return `<table>${heads(names)}<tbody>${lines.join("")}</tbody></table>`;
}

export function article(edition: Edition): string {
  const { prose } = edition;
  const openings = TABLE_DISKS.map((disks) => {
    const to = openingPeg(disks);
    return [disks, puzzleOf({ n: String(disks) }).solution.length, `0 → ${to}`, prose.sides[to]];
  });
  const steps = [...solution.moves()].map(({ step, disk }) => {
    const digits = step.toString(2).padStart(OPENING_DISKS, "0");
    return [step, `<span class="digits">${digits.replace(/1(?=0*$)/, "<mark>1</mark>")}</span>`, disk];
  });
  const { rules, start } = solution.puzzle;
  return `<article id="why" class="spoiler">
${prose.counting}
${prose.pattern}
${table(prose.tableHeads, openings)}
<div id="proof" tabindex="-1">${prose.swapping}</div>
${descentFigure(edition)}
${prose.proof}
${prose.mapping}
<figure><svg class="map" viewBox="${MAP_VIEW}" aria-hidden="true">${mapShapes(rules, start.length, trailOf(start, solution.moves()))}${ringShapes(goals, null)}</svg>
<figcaption>${prose.mapCaption}</figcaption></figure>
${prose.mapped}
${button("see-map", prose.seeMap, 'class="scripted"')}
${prose.binary}
${table(prose.counterHeads, steps)}
${prose.counted}
${button("see-counter", prose.seeCounter, 'class="scripted"')}
</article>`;
}

function descentFigure({ prose, words }: Edition): string {
  const descent = descentOf(solution.puzzle);
  return `<figure>
<div id="descent-controls" class="row scripted"><div>${selectField("descent-disks", prose.disks, [])}</div>${button("descend", words.descend)}</div>
<p id="descent-note" class="remark" hidden>${prose.classicOnly}</p>
<table class="descent">${heads([prose.task, ...PEGS.map(pegTag)])}<tbody id="descent">${descentRows(descent, descent.disks, words)}</tbody></table>
<figcaption id="descent-caption" aria-live="polite">${descentCaption(descent, descent.disks, words)}</figcaption>
</figure>`;
}
