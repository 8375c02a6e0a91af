// A stretch of text to its move rows: each row that is an item of a list, with the template and the naming that read it.
import type { Position } from "../../hanoi/position.ts";
import type { MoveBuffer } from "../buffer.ts";
import type { Template } from "../notation.ts";
import { after, type Span, Unreadable } from "../source.ts";
import { GAPS, TemplateReader } from "../template.ts";
import { type DerivedMove, movesBetweenBoards, movesOfPlan } from "./boards.ts";
import { type Allowance, rowsOf } from "./cut.ts";
import { type InferredNaming, namingOf, type Setting } from "./names.ts";
import type { Row } from "./row.ts";
import { itemsAmong } from "./select.ts";
import { type Candidate, candidateOf, candidatesIn, type Wording } from "./wordings.ts";

export interface MoveRow extends Candidate {
  readonly template: Template;
  readonly naming: InferredNaming;
  /** For a board or a planner's action, which has no parts for a template to read. */
  readonly derived?: DerivedMove;
}

export interface Inference {
  /** Without those that are silent. */
  readonly rows: readonly Row[];
  readonly moveRows: readonly MoveRow[];
  /** For any row that reads as a move, even one that is not played. */
  moveRowOf(row: Row): MoveRow | undefined;
}

/** So many of a text's last moves may show how its other moves count. */
const WITNESSES = 100;
const SEPARATORS = /[\s,;]*/y;

export function infer(
  text: string,
  spans: readonly Span[],
  start: Position,
  setting: Setting,
  allowance: Allowance,
): Inference {
  const { pegs } = setting.naming;
  const rows = rowsOf(text, spans, setting.naming, allowance);
  const candidates = candidatesIn(rows, setting.naming);
  const { items, silent } = itemsAmong(rows, candidates, pegs);

  const namings = new Map<Wording, InferredNaming>();
  const byWording = new Map<Wording, Candidate[]>();
  for (const move of new Set([...items, ...candidates.values()])) {
    if (!byWording.get(move.wording)?.push(move)) byWording.set(move.wording, [move]);
  }
  const moveRowFor = (item: Candidate): MoveRow => {
    const { wording } = item;
    const naming = namings.get(wording) ?? namingOf(byWording.get(wording) ?? [], items.slice(-WITNESSES), setting);
    namings.set(wording, naming);
    return { ...item, naming, template: templateOf(item) };
  };

  const plan = movesOfPlan(rows, start, pegs);
  const derived = plan.length > 0 || items.length > 0 ? plan : movesBetweenBoards(rows, start, pegs);
  const wording = { rows: derived.map(({ row }) => row), arePegsCued: true, isDiskCued: true, isUnchecked: false };
  const derivedRow = (move: DerivedMove): MoveRow => ({
    ...candidateOf(move.row, wording, [], { from: 0, to: 0, disk: 0, step: 0 }),
    template: { literals: [""], placeholders: [] },
    naming: setting.naming,
    derived: move,
  });
  return {
    rows: rows.filter((row) => !silent.has(row) || derived.length > 0),
    moveRows: derived.length > 0 ? derived.map(derivedRow) : items.map(moveRowFor),
    moveRowOf: (row) => (candidates.has(row) ? moveRowFor(candidates.get(row) as Candidate) : undefined),
  };
}

/** The row's own text, with a placeholder for each value that has a part or that varies in the rows it stands for. */
function templateOf(move: Candidate): Template {
  const { text, blanks } = move.row;
  const parts = (["from", "to", "disk", "step"] as const).flatMap((placeholder) =>
    move[placeholder] ? { start: move[placeholder].start, end: move[placeholder].end, placeholder } : [],
  );
  const others = blanks
    .filter(({ start, end }) => parts.every((part) => part.end <= start || part.start >= end))
    .map((blank) => ({ ...blank, placeholder: "other" as const }));
  const values = [...parts, ...others].sort((one, other) => one.start - other.start);
  const starts = [0, ...values.map(({ end }) => end)];
  return {
    literals: starts.map((start, index) => text.slice(start, values[index]?.start)),
    placeholders: values.map(({ placeholder }) => placeholder),
  };
}

/** Gives the moves of some rows to a buffer, through the same reader as a declared template. */
export function readMoveRows(text: string, moveRows: readonly MoveRow[], buffer: MoveBuffer): void {
  for (const moveRow of moveRows) {
    if (moveRow.derived) addDerived(moveRow.derived, buffer);
    else readByTemplate(text, moveRow, buffer);
  }
}

/** A board's pegs are reported as letters and a planner's as numbers, and the disks of both from 1. */
function addDerived({ row, from, to, disk }: DerivedMove, buffer: MoveBuffer): void {
  buffer.hasDisks = true;
  buffer.firstPeg ??= row.stacks.length > 0 ? "a" : "1";
  buffer.firstDisk ??= "1";
  buffer.add(from, to, disk, row.start, row.end);
}

function readByTemplate(whole: string, { row, template, naming }: MoveRow, buffer: MoveBuffer): void {
  const text = whole.slice(0, row.end);
  const reader = new TemplateReader(template, naming, GAPS.any, buffer);
  // The moves that a row stands for differ from it only in their values, so none is much longer.
  const longestMove = 2 * row.text.length + 40;
  for (let at = row.start; at < row.end; ) {
    const runEnd = reader.readRun(text, at);
    const end = runEnd > at ? runEnd : reader.readMove(text, at, at + longestMove, false);
    if (end === 0) throw new Unreadable(at);
    at = row.count > 1 ? after(SEPARATORS, text, end) : row.end;
  }
}
