import type { Handles } from "../dom.ts";
import { choice, type Edition, errorLine, field, tickBox, writersOf } from "../html.ts";

const ELEMENTS = {
  form: ["checkForm"],
  textarea: ["list"],
  input: ["file", "pegNames", "notation", "anyGoal", "move"],
  select: ["pegBase", "diskBase", "whichAnswer", "whichList"],
  button: ["toRow", "removeRow", "usePuzzle", "keepPuzzle"],
  details: ["reading"],
  summary: ["readingSummary"],
  p: ["fileName", "listError"],
  div: ["fileActions", "otherPuzzle", "verdict", "lists", "marked", "markedText"],
  b: ["otherPuzzleName"],
  progress: ["checkProgress"],
} as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

export function check({ prose, words }: Edition): string {
  const bases = [["", prose.automatic], ...[0, 1].map((base) => [base, prose.countFrom(base)])];
  const options = `${h.readingSummary()}
<div class="fields">${choice(h.pegBase, prose.pegBase, bases)}${choice(h.diskBase, prose.diskBase, bases)}
${field(h.pegNames, prose.pegNames, `placeholder="${prose.pegNamesExample}"`)}
${field(h.notation, prose.notation, 'placeholder="judge, triples, {from} -> {to}"')}
${choice(h.whichAnswer, prose.whichAnswer, Object.entries(prose.answers))}</div>
<p class="tick">${tickBox(h.anyGoal, prose.anyGoal)}</p>`;
  const form = `<label for="list">${prose.list}</label>
${h.list("", 'rows="5" spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="list-error list-help"')}
<div class="row"><button class="primary">${prose.grade}</button>
${h.file("", 'class="unseen" type="file" multiple')}<label for="file" class="button">${prose.openFile}</label></div>
${h.reading(options)}`;
  const otherPuzzle = `<p>${words.pageErrors["other-puzzle"]} ${h.otherPuzzleName()}</p>
<div class="row">${h.usePuzzle(prose.usePuzzle, 'class="primary"')}${h.keepPuzzle(prose.keepPuzzle)}</div>`;
  const marked = `<div class="row note"><label for="move">${prose.moveOnBoard}</label>${h.move("", 'type="range" min="1"')}</div>
${h.markedText("", `role="group" aria-label="${prose.markedText}" tabindex="0"`)}`;
  return `${h.checkForm(form)}
<div id="result">
${h.fileName("", 'class="note" tabindex="-1"')}
${h.fileActions(h.toRow(prose.toRow, 'class="plain"') + h.removeRow(prose.removeRow, 'class="plain"'), 'class="row note" hidden')}
${errorLine(h.listError)}
${h.otherPuzzle(otherPuzzle, 'class="remark" hidden')}
${h.checkProgress("", `aria-label="${prose.checking}" hidden`)}
${h.verdict("", 'role="status" tabindex="-1"')}
<div id="list-help" class="note"><p>${prose.listHelp}</p><p>${prose.classHelp}</p></div>
</div>
<div id="as-read">${h.lists(choice(h.whichList, prose.whichList, []), 'class="row" hidden')}${h.marked(marked, "hidden")}</div>`;
}
