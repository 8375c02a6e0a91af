import { MAX_DISKS } from "../../hanoi/position.ts";
import { MAX_PEGS, MIN_PEGS } from "../../hanoi/rules.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { FORMATS } from "../../write/formats.ts";
import { limitWithin } from "../../write/length.ts";
import { button, choice, type Edition, errorLine, field } from "../html.ts";
import { FIELDS, OPENING_DISKS, puzzleOf } from "../state/puzzle.ts";
import { answerMarkup } from "./answer.ts";

/** A browser shows a stream as one text, and grows slow beyond about this size. */
const MAX_TAB_BYTES = 1_000_000;

/** Without a script the form cannot fit its limit to the puzzle, so the limit fits the longest lines. */
const FORM_LIMIT = limitWithin(
  excerptOf(puzzleOf({ n: String(MAX_DISKS), pegs: String(MAX_PEGS) }).solution, FORMATS.trace, 0n),
  MAX_TAB_BYTES,
);

// Without a script, these are all that stands between a slip and the API's answer in JSON.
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
${choice("pegs", prose.pegs, pegCounts, named("pegs"))}
${choice("rule", prose.rule, Object.entries(words.ruleNames), named("rule"))}
${place("from", "A")}${place("to", "C")}
</div>
<p id="places-help" class="note">${prose.placesHelp}</p>
</details></div>
<input type="hidden" name="limit" value="${FORM_LIMIT}">
<noscript><p class="note">${prose.noScript(FORM_LIMIT)}</p></noscript>
</form>
<div class="answer">
<div id="answer" class="spoiler" aria-live="polite">${answerMarkup(puzzleOf({}), words)}</div>
<div class="challenge"><p class="headline">${prose.challenge}</p><p id="rules"></p></div>
<div class="errors">${FIELDS.map(errorLine).join("")}</div>
</div>
</div>`;
}
