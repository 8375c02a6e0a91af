import type { Handles } from "../dom.ts";
import { choice, type Edition, heads, writersOf } from "../html.ts";

const ELEMENTS = {
  section: ["class"],
  div: ["lastChange", "encodings", "classTable"],
  p: ["classSummary", "classNotStored", "classEmpty"],
  span: ["lastChangeText", "classPuzzle"],
  select: ["encoding", "classFilter"],
  button: ["classUndo", "classFollow", "classRetry", "classSave", "classClose"],
  progress: ["classProgress"],
  tbody: ["classRows"],
} as const;
export type Ui = Handles<typeof ELEMENTS>;
const h = writersOf(ELEMENTS);

const ENCODINGS = [
  "Shift_JIS",
  "EUC-JP",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "GBK",
  "Big5",
  "EUC-KR",
  "UTF-16LE",
];

/** Outside the stage, so that the board, which stays in view in Check, does not cover it. */
export function classSection({ prose }: Edition): string {
  const table = `${h.classSummary("", 'class="score" role="status"')}
<p>${h.classPuzzle()} ${h.classFollow(prose.followForm, 'class="plain"')}</p>
<div class="row"><div>${choice(h.classFilter, prose.show, Object.entries(prose.filters))}</div>
${h.classRetry(prose.retry, 'class="primary"')}${h.classSave(prose.saveCsv)}${h.classClose(prose.closeClass)}</div>
${h.classNotStored(prose.classNotStored, 'class="remark"')}
${h.classProgress("", `aria-label="${prose.checking}"`)}
<table>${heads(prose.classHeads)}${h.classRows()}</table>
${h.classEmpty(prose.noMatches, 'class="note"')}`;
  const encodings = [["", "UTF-8"], ...ENCODINGS.map((name) => [name, name])];
  const content = `${h.lastChange(h.lastChangeText("", 'role="status"') + h.classUndo(prose.undo, 'class="plain"'), 'class="row note" hidden')}
${h.encodings(choice(h.encoding, prose.encoding, encodings), 'class="row doubt" hidden')}
${h.classTable(table, "hidden")}`;
  return h.class(content);
}
