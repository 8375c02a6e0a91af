import { MAX_DISKS } from "../../hanoi/position.ts";
import { MAX_PEGS, MIN_PEGS } from "../../hanoi/rules.ts";
import { FREE_PLAN_BYTES } from "../../write/budget.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { FORMATS } from "../../write/formats.ts";
import { limitWithin } from "../../write/length.ts";
import type { Handles } from "../dom.ts";
import { choice, type Edition, errorLine, field, writersOf } from "../html.ts";
import { FIELDS, OPENING_DISKS, puzzleOf } from "../state/puzzle.ts";
import { answerMarkup } from "./answer.ts";

const ELEMENTS = {
  form: ["puzzle"],
  input: ["n", "from", "to"],
  select: ["pegs", "rule"],
  button: ["surprise"],
  details: ["places"],
  b: ["placesSet"],
  div: ["answer"],
  p: ["rules", "nError", "pegsError", "ruleError", "fromError", "toError"],
} as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

/** Without a script the form cannot fit its limit to the puzzle, so the limit fits the longest lines. */
const FORM_LIMIT = limitWithin(
  excerptOf(puzzleOf({ n: String(MAX_DISKS), pegs: String(MAX_PEGS) }).solution, FORMATS.trace, 0n),
  FREE_PLAN_BYTES,
);

// Without a script, these are all that stands between a slip and the API's answer in JSON.
const COUNT_PATTERN = String.raw`\s*([0-9０-９]{1,3}|[1１],?[0０]{3})\s*`;
const PLACE_PATTERN = String.raw`\s*([0-8０-８]+|[a-iA-I]+|left|middle|right|\[[\[\]\d,\s]*\])\s*`;

/** The form, and the answer beside it. */
export function ask({ prose, words, root }: Edition): string {
  const named = (id: string): string => `name="${id}" aria-describedby="${id}-error"`;
  const place = (id: "from" | "to", example: string): string =>
    field(
      h[id],
      prose[id],
      `${named(id)} placeholder="${example}" pattern="${PLACE_PATTERN}" title="${prose.placesHelp}"`,
    );
  const pegCounts = Array.from({ length: MAX_PEGS - MIN_PEGS + 1 }, (_, index) => [MIN_PEGS + index, MIN_PEGS + index]);
  const places = `<summary>${prose.places} ${h.placesSet()}</summary>
<div class="fields">
${choice(h.pegs, prose.pegs, pegCounts, named("pegs"))}
${choice(h.rule, prose.rule, Object.entries(words.ruleNames), named("rule"))}
${place("from", "A")}${place("to", "C")}
</div>
<p id="places-help" class="note">${prose.placesHelp}</p>`;
  const form = `<div class="count">${field(h.n, prose.disks, `${named("n")} value="${OPENING_DISKS}" inputmode="numeric" required pattern="${COUNT_PATTERN}" title="${prose.diskRange}"`)}<button class="primary help">${prose.solve}</button></div>
<div class="more">${h.surprise(prose.surprise, 'class="plain scripted"')}${h.places(places)}</div>
<input type="hidden" name="limit" value="${FORM_LIMIT}">
<noscript><p class="note">${prose.noScript(FORM_LIMIT)}</p></noscript>`;
  return `<div class="ask">
${h.puzzle(form, `action="${root}api/moves"`)}
<div class="answer">
${h.answer(answerMarkup(puzzleOf({}), words), 'class="spoiler" aria-live="polite"')}
<div class="challenge"><p class="headline">${prose.challenge}</p>${h.rules()}</div>
<div class="errors">${FIELDS.map((name) => errorLine(h[`${name}Error`])).join("")}</div>
</div>
</div>`;
}
