import { packed } from "../hanoi/move.ts";
import { checkText as checkList } from "../read/check.ts";
import { pegName } from "../read/explain-foul.ts";
import { pegAt } from "../read/numbering.ts";
import type { Checked } from "./report.ts";
import type { Task } from "./task.ts";

/** Reads a list of moves and grades it. */
export function checkText(text: string, task: Task): Checked {
  const { report, reading, list } = checkList(text, task.puzzle, task);
  const { pegBase, diskBase } = report.read;
  const moves = new Uint8Array(report.legalMoves);
  let count = 0;
  list?.read(({ spelling }) => {
    moves[count++] = packed(pegAt(spelling.from, reading.pegBase), pegAt(spelling.to, reading.pegBase));
  });
  const { illegal } = reading.grader;
  const { disk = null, from = "", to = "" } = illegal?.source.spelling ?? {};
  return {
    report: { ...report, read: { ...report.read, pegNames: null }, proven: true, notes: [] },
    puzzle: task.puzzle,
    moves,
    labels: { pegs: pegBase === null ? [..."ABC"] : [0, 1, 2].map((peg) => String(peg + pegBase)), diskBase },
    offence: illegal && {
      foul: illegal.foul,
      from: pegAt(from, reading.pegBase),
      to: pegAt(to, reading.pegBase),
      written: { disk, from: pegName(from), to: pegName(to) },
    },
    listLines: [report.read.line],
    list: 1,
  };
}
