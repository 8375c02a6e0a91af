import { MAX_DISKS } from "../../hanoi/position.ts";
import { MAX_PEGS, MIN_PEGS } from "../../hanoi/rules.ts";
import { button, type Edition, errorLine, field, selectField } from "../html.ts";
import { FIELDS, OPENING_DISKS, puzzleOf } from "../state/puzzle.ts";
import { answerMarkup } from "./answer.ts";
import { movesForTab } from "./stream.ts";

/** Without a script the form cannot fit its limit to the puzzle, so the limit fits the longest lines. */
const FORM_LIMIT = movesForTab(MAX_DISKS, MAX_PEGS);

// Without a script, these catch a slip before the form is sent.
const COUNT_PATTERN = String.raw`\s*([0-9０-９]{1,3}|[1１],?[0０]{3})\s*`;
const PLACE_PATTERN = String.raw`\s*([0-8０-８]+|[a-iA-I]+|left|middle|right|\[[\[\]\d,\s]*\])\s*`;

/** The form, and the answer beside it. */
export function ask({ prose, words, root }: Edition): string {
  const named = (id: string): string => `name="${id}" aria-describedby="${id}-error"`;
  const place = (id: "from" | "to", example: string): string =>
    field(
      id,
      prose[id],
      `${named(id)} placeholder="${example}" pattern="${PLACE_PATTERN}" title="${prose.placesHelp}"`,
    );
  const pegCounts = Array.from({ length: MAX_PEGS - MIN_PEGS + 1 }, (_, index) => [MIN_PEGS + index, MIN_PEGS + index]);
  return `<div class="ask">
<form id="puzzle" action="${root}api/moves">
<div class="count">${field("n", prose.disks, `${named("n")} value="${OPENING_DISKS}" inputmode="numeric" required pattern="${COUNT_PATTERN}" title="${prose.diskRange}"`)}<button class="primary help">${prose.solve}</button></div>
<div class="more">${button("surprise", prose.surprise, 'class="plain scripted"')}
<details id="places"><summary>${prose.places} <b id="places-set"></b></summary>
<div class="fields">
${selectField("pegs", prose.pegs, pegCounts, named("pegs"))}
${selectField("rule", prose.rule, Object.entries(words.ruleNames), named("rule"))}
${place("from", "A")}${place("to", "C")}
</div>
<p id="places-help" class="note">${prose.placesHelp}</p>
</details>
${button("plain-tower", prose.plainTower, 'class="plain" hidden')}</div>
<input type="hidden" name="limit" value="${FORM_LIMIT}">
<noscript><p class="note">${prose.noScript(FORM_LIMIT)}</p></noscript>
</form>
<div class="answer">
<div id="solution" class="spoiler"><div id="answer" aria-live="polite">${answerMarkup(puzzleOf({}), words)}</div>
<p id="endpoint"><a id="stream" href="${root}api/moves?n=${OPENING_DISKS}">${words.stream(null)}</a> <code id="stream-curl" class="scripted"></code></p></div>
<div class="challenge"><p class="headline">${prose.challenge}</p><p id="rules"></p></div>
<div class="errors">${FIELDS.map(errorLine).join("")}</div>
</div>
</div>`;
}
