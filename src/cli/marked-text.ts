// For `check --explain`: a text with its lines numbered, and each list marked with what was made of it.
import type { Markup, Report } from "../grade/report.ts";
import { LINE_END } from "../read/source.ts";
import { printable } from "../write/grade-rows.ts";
import { VERDICT_COLOURS } from "./describe.ts";
import { painted } from "./table.ts";

const USES = {
  answer: "the answer, graded",
  copy: "a copy of the answer",
  draft: "a draft, not graded",
  thought: "a thought, not graded",
  mention: "a mention, not played",
} as const;

export function markedText({ text, lists }: Markup, report: Report): string {
  const lines = text.trimEnd().split(LINE_END);
  const width = String(lines.length).length;
  const bars = lines.map(() => " ");
  const headings = new Map<number, string>();
  for (const list of lists) {
    const { line, endLine, use, verdict } = list;
    const colour = use === "answer" && verdict ? VERDICT_COLOURS[verdict] : "gray";
    headings.set(line, `${headings.get(line) ?? ""}${" ".repeat(width)} ${painted(headingOf(list), colour)}\n`);
    bars.fill(painted(use === "answer" ? "┃" : "│", colour), line - 1, endLine);
  }

  const pointers = pointersByLine(report);
  const shown = lines.map((line, index) => {
    const pointer = pointers.get(index + 1);
    const numbered = `${String(index + 1).padStart(width)} ${bars[index]} ${printable(line)}`.trimEnd();
    return `${headings.get(index + 1) ?? ""}${numbered}${pointer ? painted(`  ← ${pointer}`, "red") : ""}\n`;
  });
  const { template } = report.read;
  return shown.join("") + (template ? `Read by the notation: ${printable(template)}\n` : "");
}

function headingOf({ list, use, movesRead, verdict }: Markup["lists"][number]): string {
  const moves = `${movesRead} ${movesRead === 1 ? "move" : "moves"}${verdict ? `, ${verdict}` : ""}`;
  return `┌ ${list ? `List ${list}: ` : ""}${USES[use]} (${moves})`;
}

/** Where two fall on one line, the graver is set last. */
function pointersByLine({ notes, firstDetour, firstIllegal }: Report): Map<number, string> {
  const pointers = new Map<number, string>();
  for (const note of notes) if ("settle" in note) pointers.set(note.line, "the doubt");
  if (firstDetour) pointers.set(firstDetour.line, `move ${firstDetour.moveNumber} is the first detour`);
  if (firstIllegal) pointers.set(firstIllegal.line, `move ${firstIllegal.moveNumber} is illegal`);
  return pointers;
}
