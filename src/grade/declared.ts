// The lists of a text under a declared notation. Nothing is guessed, so nothing is doubted: a text is read or refused.
import type { MoveBuffer } from "../read/buffer.ts";
import { type BracketList, ListReader } from "../read/list.ts";
import type { Notation } from "../read/notation.ts";
import { pieceReaderFor } from "../read/piece-reader.ts";
import { type Scope, within } from "../read/scope.ts";
import { type Span, Unreadable } from "../read/source.ts";
import { refuseDoubtsAfter } from "./after-declared.ts";
import type { FoundLists, List } from "./list.ts";
import type { Task } from "./task.ts";

export function declaredLists(text: string, scope: Scope, task: Task, notation: Notation): FoundLists {
  const lists =
    notation.form === "list" ? bracketLists(text, scope, task, notation) : lines(text, scope.spans, task, notation);
  return { lists, answer: lists.at(-1), others: () => [] };
}

export const templateOf = ({ form, text }: Notation): string => (form === "judge" ? "judge" : text);

/** The whole scope is one list. */
function lines(text: string, spans: readonly Span[], task: Task, notation: Notation): List[] {
  const filled = spans.filter(({ start, end }) => /\S/.test(text.slice(start, end)));
  const [first] = filled;
  if (!first) return [];
  const read = (buffer: MoveBuffer): void => {
    const reader = pieceReaderFor(notation, task.naming, buffer);
    for (const { start, end } of filled) reader.read(text.slice(0, end), start, true);
    reader.finish();
  };
  return [
    {
      ...first,
      notation: "lines",
      template: templateOf(notation),
      naming: task.naming,
      isCut: false,
      read,
      review: () => [],
    },
  ];
}

function bracketLists(text: string, { spans, mark }: Scope, task: Task, notation: Notation): List[] {
  const reader = new ListReader(notation.move, task.naming);
  const found = reader.find(text, spans);

  /** One item alone may be a peg's stack after a longer list, or the last of several that have no list around them. */
  function mayBeNoList(list: BracketList): boolean {
    const earlier = found[found.indexOf(list) - 1];
    const mayBeStack = !task.isTurn && found.some(({ count }) => count > 1);
    const isInRow = earlier?.state === "alone" && !/\p{L}/u.test(text.slice(earlier.end, list.start));
    return list.state === "alone" && (mayBeStack || isInRow);
  }

  function refuseSurroundings(list: BracketList): void {
    const sides = [
      { start: 0, end: mark ? list.start : 0 },
      { start: list.end, end: text.length },
    ];
    for (const span of sides.flatMap((side) => within(spans, side))) reader.refuseStrays(text, span);
    refuseDoubtsAfter(text, list, spans, task);
  }

  function review(list: BracketList, passes: boolean): [] {
    const isChosen = task.list !== undefined;
    if (list.state === "flawed") throw new Unreadable(list.end);
    if (!isChosen && mayBeNoList(list)) throw new Unreadable(list.start);
    // A list that never closes is not in the notation, so it may fail but not pass.
    if (passes && list.state === "open" && !task.isTurn) throw new Unreadable(list.start);
    if (passes && !isChosen) refuseSurroundings(list);
    return [];
  }

  return found.map((list) => ({
    ...list,
    notation: "brackets",
    template: notation.text,
    naming: task.naming,
    isCut: list.state === "open",
    read: (buffer) => reader.read(text, list, buffer),
    review: ({ reachesGoal }) => review(list, reachesGoal || task.isTurn),
  }));
}
