// Two things that a run can only be read rightly with once all of it, or the puzzle, is known.
import { letterOf } from "../hanoi/move.ts";
import { type Name, Run } from "../read/run.ts";
import { numberingOf } from "./numbering.ts";
import type { Task } from "./task.ts";

const MIN_MOVES = 5;
const SAMPLE = 256;

const nameOf = (raw: string): Name => ({ text: raw.toLowerCase(), raw });

function emptyLike(run: Run): Run {
  const { isCut, fault, heading, skipped } = run;
  return Object.assign(new Run(run.notation, run.names, run.start, run.setting), { isCut, fault, heading, skipped });
}

/**
 * Three bare numbers are a disk and two pegs, in that order. But where the last two are plainly no pegs, and
 * another two share a few values and differ in nearly every row, those are.
 */
export function withPegColumns(run: Run, pegs: number): Run {
  const rows: number[][] = [];
  const cellsOf = (from: number, to: number, disk: number | null): number[] => [
    disk ?? Number.NaN,
    Number(run.names.all[from]?.text),
    Number(run.names.all[to]?.text),
  ];
  const isBare =
    run.each((from, to, disk, bare) => bare && rows.push(cellsOf(from, to, disk)) < SAMPLE) || rows.length === SAMPLE;
  if (!isBare || rows.length < MIN_MOVES || rows.flat().some(Number.isNaN)) return run;

  const faultsIn = (left: number, right: number): number =>
    rows.filter((row) => row[left] === row[right] || Math.max(row[left] as number, row[right] as number) > pegs).length;
  const isSound = (right: number): boolean =>
    faultsIn(0, right) <= 1 && new Set(rows.flatMap((row) => [row[0], row[right]])).size <= pegs;
  const target = faultsIn(1, 2) >= 2 ? [1, 2].find(isSound) : undefined;
  if (target === undefined) return run;

  const mended = emptyLike(run);
  run.each((first, second, third, isBare, start, end) => {
    const cells = cellsOf(first, second, third);
    const [from, to] = [nameOf(String(cells[0])), nameOf(String(cells[target]))];
    mended.add({ from, to, disk: null, isBare, diskAt: null, start, end }, 0, cells[3 - target] as number);
    return true;
  });
  return mended;
}

/** Many programs draw a board only after each move. Then the first move is the difference from the start. */
export function withOpeningMove(run: Run, task: Task): Run[] {
  const { firstBoard } = run;
  if (!firstBoard) return [run];
  const { start } = task.puzzle;
  const ids = new Map([...firstBoard.pegOf].map(([disk, name]) => [disk, run.names.idOf(name)]));
  const { key, labels } = numberingOf([run], run.names.all, task);
  const base = ids.has(0) ? 0 : 1;
  const moved = [...ids].filter(([disk, id]) => disk - base < start.length && key.pegs[id] !== start[disk - base]);
  const [[disk, id] = [], another] = moved;
  if (disk === undefined || id === undefined || ids.size !== start.length) return [run];

  const opening = emptyLike(run);
  const peg = start[disk - base] as number;
  const from = nameOf(labels.pegs[peg] ?? letterOf(peg));
  const to = run.names.all[id] as Name;
  opening.add({ ...firstBoard, from, to, disk, isBare: false, diskAt: null }, 0, disk);
  if (another) opening.fault = firstBoard;
  return [opening, run];
}
