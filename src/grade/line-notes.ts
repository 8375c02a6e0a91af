// The notes that point at a line of the text: doubts, a wrong count, and lines that were taken for prose.
import type { Reading } from "../read/read.ts";
import { linesAt } from "../read/source.ts";
import { doubtsAbout } from "./doubts.ts";
import { extentOf, type Judged } from "./judge.ts";
import type { List } from "./lists.ts";
import type { Doubt, NoteData } from "./report.ts";
import type { Task } from "./task.ts";

const MAX_NOTES = 10;
const COUNT = /^(\s*(?:```\w*\s*)?)(-?\d[\d,]*(?:\.\d+)?(?:e\+?\d+)?)\s*$/i;

/** `lists` are what the parameter `list` counts. */
export function lineNotes(
  reading: Reading,
  judged: Judged,
  list: List,
  lists: readonly unknown[],
  task: Task,
): NoteData[] {
  const lineAt = (offset: number): number => linesAt(reading.text, [offset])[0]?.line ?? 1;
  const doubts: Doubt[] = [];
  for (const { code, block, settle, list: other } of doubtsAbout(judged, list, task)) {
    if (
      doubts.push({ code, line: lineAt(block.start), settle: other ? { list: lists.indexOf(other) + 1 } : settle }) ===
      MAX_NOTES
    )
      break;
  }
  const skipped = extentOf(judged, list)
    .filter(
      (block) =>
        block.role === "unclear" ||
        (judged.aside.has(block) && block.role !== "moves" && !(block.role === "echo" && block.isTouching)),
    )
    .slice(0, MAX_NOTES)
    .map(({ start }) => ({ code: "skipped-line", line: lineAt(start) }) as const)
    .filter(({ line }) => !doubts.some((doubt) => doubt.line === line));
  const count = wrongCountAt(reading, list, task);
  return [
    ...doubts,
    ...(count === undefined ? [] : [{ code: "wrong-count", line: lineAt(count) } as const]),
    ...skipped,
  ];
}

/** Where a number stands alone before the list, as judges ask, that is not the number of moves. */
function wrongCountAt({ text, start }: Reading, { blocks: [head], replay }: List, task: Task): number | undefined {
  const lead = head.start - start < 200 && head.notation === "lines" ? text.slice(start, head.start) : "";
  const [, space = "", count] = COUNT.exec(lead) ?? [];
  if (count === undefined || count === String(replay.count)) return undefined;
  const opening = text.slice(head.start, head.start + 80).trimStart();
  // Before sentences, the number of disks is only the program's input, echoed.
  const isEcho = count === String(task.puzzle.start.length) && /^.{0,40}\p{L}{3}/u.test(opening);
  const isFirstStep = count === "1" && /^.*[\r\n]+2\s*[\r\n]/.test(opening);
  return isEcho || isFirstStep ? undefined : start + space.length;
}
