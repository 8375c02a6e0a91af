// A stretch of text to its passages: each row that is an item of a list, with the template and the naming that read it.
import type { Position } from "../../hanoi/position.ts";
import { INVISIBLE } from "../../input/text.ts";
import type { MoveBuffer } from "../buffer.ts";
import type { Template } from "../notation.ts";
import { after, type Span, Unreadable } from "../source.ts";
import { GAPS, TemplateReader } from "../template.ts";
import { type DerivedMove, movesBetweenBoards, movesOfPlan } from "./boards.ts";
import { type Allowance, rowsOf } from "./cut.ts";
import { type InferredNaming, namingOf, type Setting } from "./names.ts";
import type { Row } from "./row.ts";
import { type Item, itemsAmong } from "./select.ts";
import { type Shape, type Written, writtenIn, writtenOf } from "./shapes.ts";

export interface Passage extends Item {
  readonly template: Template;
  readonly naming: InferredNaming;
  /** For a board or a planner's action, which has no parts for a template to read. */
  readonly derived?: DerivedMove;
}

export interface Inference {
  /** Without those that are silent. */
  readonly rows: readonly Row[];
  readonly passages: readonly Passage[];
  /** A passage for any row that reads as a move, even one that is left over. */
  passageOf(row: Row): Passage | undefined;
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
  const written = writtenIn(rows, setting.naming);
  const { items, silent } = itemsAmong(rows, written, pegs);

  const namings = new Map<Shape, InferredNaming>();
  const byShape = new Map<Shape, Written[]>();
  for (const move of new Set([...items, ...written.values()])) {
    if (!byShape.get(move.shape)?.push(move)) byShape.set(move.shape, [move]);
  }
  const passageFor = (item: Item): Passage => {
    const { shape } = item;
    const naming = namings.get(shape) ?? namingOf(byShape.get(shape) ?? [], items.slice(-WITNESSES), setting);
    namings.set(shape, naming);
    return { ...item, naming, template: templateOf(item) };
  };

  const plan = movesOfPlan(rows, start, pegs);
  const derived = plan.length > 0 || items.length > 0 ? plan : movesBetweenBoards(rows, start, pegs);
  const shape = { rows: derived.map(({ row }) => row), arePegsCued: true, isDiskCued: true, isUnchecked: false };
  const derivedPassage = (move: DerivedMove): Passage => ({
    ...writtenOf(move.row, shape, [], { from: 0, to: 0, disk: 0, step: 0 }),
    template: { literals: [""], placeholders: [] },
    naming: setting.naming,
    derived: move,
  });
  return {
    rows: rows.filter((row) => !silent.has(row) || derived.length > 0),
    passages: derived.length > 0 ? derived.map(derivedPassage) : items.map(passageFor),
    passageOf: (row) => (written.has(row) ? passageFor(written.get(row) as Written) : undefined),
  };
}

/** The row's own text, with a placeholder for each value that has a part or that varies in the rows it stands for. */
function templateOf(move: Written): Template {
  const { text, blanks } = move.row;
  const parts = (["from", "to", "disk", "step"] as const).flatMap((placeholder) =>
    move[placeholder] ? { start: move[placeholder].start, end: move[placeholder].end, placeholder } : [],
  );
  const others = blanks
    .filter(
      ({ start, end }) => text[start] !== INVISIBLE && parts.every((part) => part.end <= start || part.start >= end),
    )
    .map((blank) => ({ ...blank, placeholder: "other" as const }));
  const values = [...parts, ...others].sort((one, other) => one.start - other.start);
  const starts = [0, ...values.map(({ end }) => end)];
  return {
    literals: starts.map((start, index) => text.slice(start, values[index]?.start).replaceAll(INVISIBLE, "")),
    placeholders: values.map(({ placeholder }) => placeholder),
  };
}

/** Gives the moves of some passages to a buffer, through the same reader as a declared template. */
export function readPassages(whole: string, passages: readonly Passage[], buffer: MoveBuffer): void {
  for (const { row, template, naming, derived } of passages) {
    if (derived) {
      buffer.hasDisks = true;
      buffer.firstPeg ??= row.stacks.length > 0 ? "a" : "1";
      buffer.firstDisk ??= "1";
      buffer.add(derived.from, derived.to, derived.disk, row.start, row.end);
      continue;
    }
    const text = whole.slice(0, row.end);
    const reader = new TemplateReader(template, naming, GAPS.any, buffer);
    for (let at = row.start; at < row.end; ) {
      const runEnd = reader.readRun(text, at);
      const end = runEnd > at ? runEnd : reader.readMove(text, at, at + 2 * row.text.length + 40, false);
      if (end === 0) throw new Unreadable(at);
      at = row.count > 1 ? after(SEPARATORS, text, end) : row.end;
    }
  }
}
