// The lists of a text whose notation is inferred.
import { towerPeg } from "../hanoi/position.ts";
import { InputError } from "../input/error.ts";
import { NO_PEG } from "../read/buffer.ts";
import type { Allowance } from "../read/infer/cut.ts";
import { type Inference, infer, type MoveRow, readMoveRows } from "../read/infer/infer.ts";
import type { Row } from "../read/infer/row.ts";
import { isValue } from "../read/infer/tokens.ts";
import { declarationOf, filledIn } from "../read/notation.ts";
import { type Scope, within } from "../read/scope.ts";
import { type Span, Unreadable, unlessRefused } from "../read/source.ts";
import { type Block, endsInEllipsis, headOf, openerOf, tailOf } from "./blocks.ts";
import { divide, playRows } from "./divide.ts";
import { notesOn } from "./doubts/notes.ts";
import type { FoundLists, List } from "./list.ts";
import type { Task } from "./task.ts";

export function inferredLists(text: string, scope: Scope, task: Task, allowance: Allowance): FoundLists {
  const own = listsInSpans(text, scope.spans, task, allowance);
  // What stands outside the answer is read only to be counted and shown, so it cannot spoil the answer.
  const listsAside = (spans: readonly Span[]): readonly List[] =>
    unlessRefused(() => listsInSpans(text, spans, task, allowance).lists) ?? [];
  const { start = 0, end = text.length } = scope.mark ?? {};
  const before = listsAside(within(scope.reply, { start: 0, end: start }));
  const after = listsAside(within(scope.reply, { start: end, end: text.length }));
  return {
    ...own,
    lists: [...before, ...own.lists, ...after],
    others: () => [...own.others(), ...listsAside(scope.thoughts).map((list) => ({ list, use: "thought" as const }))],
  };
}

function listsInSpans(text: string, spans: readonly Span[], task: Task, allowance: Allowance): FoundLists {
  const { puzzle, naming, pegBase, diskBase } = task;
  const [from, to] = [towerPeg(puzzle.start), towerPeg(puzzle.goal)];
  const ends = from === undefined || to === undefined ? null : ([from, to] as const);
  const inference = numbered(
    text,
    infer(text, spans, puzzle.start, { naming, pegBase, diskBase, ends }, allowance),
    task,
  );
  const division = divide(text, inference, task);
  const listOf = (list: Block): List => {
    const { moveRows } = list;
    const [head, tail] = [headOf(list), tailOf(list)];
    const { opener, bracket, isOpen } = bracketOf(list);
    const endsInPartOfMove = list.following === inference.rows.at(-1) && beginsLike(list.following, tail.row);
    const isCut = isOpen || endsInEllipsis(list) || endsInPartOfMove;
    const mayHaveTemplate = !bracket || (bracket === "[" && list.joined.length === 0);
    return {
      start: (head.wording.header ?? opener ?? head.row).start,
      end: tail.row.end,
      notation: head.wording.header ? "table" : bracket ? "brackets" : "lines",
      template: mayHaveTemplate ? sharedTemplate(text, moveRows, bracket !== undefined) : null,
      naming: head.naming,
      isCut,
      read: (buffer) => readMoveRows(text, moveRows, buffer),
      review(played, all) {
        refuseUnclear(text, moveRows, task);
        const earlierLists = all.findIndex(({ start }) => start === lists[0]?.start);
        return notesOn({ text, task, inference, division, list, played, isCut, earlierLists, allLists: all.length });
      },
    };
  };
  const lists = division.lists.map(listOf);
  const sendsSomething = ({ tokens }: Row): boolean =>
    tokens.some(({ cue }, at) => cue === "to" && isValue(tokens[at + 1]));
  return {
    lists,
    answer: lists.at(-1),
    others: () => division.mentions.map((block) => ({ list: listOf(block), use: "mention" })),
    likeliest: lists.length > 0 ? undefined : inference.rows.find(sendsSomething),
  };
}

/** The bracket that opens a list, if one does, with its row, and whether nothing closes it. */
function bracketOf(list: Block): { opener?: Row; bracket?: string; isOpen: boolean } {
  const { following, joined } = list;
  const opener = openerOf(list);
  const bracket = /[[({]$/.exec(opener?.text ?? "")?.[0];
  if (!bracket) return { isOpen: false };
  const isClosed = /^[\])}]|^\\right/.test(following?.text ?? "");
  return { opener, bracket, isOpen: !isClosed && joined.length === 0 };
}

const fromZero = (moveRows: readonly MoveRow[]): MoveRow[] =>
  moveRows.map((each) =>
    each.naming.guess === "numbering" ? { ...each, naming: { ...each.naming, pegBase: 0 } } : each,
  );

/** Where pegs may count from 0 or from 1, the reading that stays legal longer is taken. */
function numbered(text: string, inference: Inference, task: Task): Inference {
  const { moveRows } = inference;
  if (moveRows.every(({ naming }) => naming.guess !== "numbering")) return inference;
  const legalIn = (some: readonly MoveRow[]): number => playRows(text, some, task).player.legalMoves;
  return legalIn(fromZero(moveRows)) > legalIn(moveRows) ? { ...inference, moveRows: fromZero(moveRows) } : inference;
}

function refuseUnclear(text: string, moveRows: readonly MoveRow[], task: Task): void {
  // A list that has lost its line ends is one row of many moves.
  const crowded = moveRows.find(
    ({ row, from }) => from && row.tokens.filter(({ cue }) => /^to/.test(cue ?? "")).length > 4,
  );
  if (crowded && moveRows.length === 1) throw new Unreadable(crowded.row.start);
  const unplaced = moveRows.find(({ naming }) => naming.guess === "unplaced")?.naming.pegWords;
  if (unplaced)
    throw new InputError({ code: "ambiguous-names", names: [...unplaced.keys()].slice(0, task.naming.pegs) });
  if (!moveRows.some(({ naming }) => naming.guess === "numbering" && naming.pegBase === 1)) return;
  const [one, other] = [moveRows, fromZero(moveRows)].map((some) => playRows(text, some, task).player);
  if (one?.legalMoves === other?.legalMoves && one?.position.join() !== other?.position.join())
    throw new InputError({ code: "ambiguous-numbering" });
}

/** Whether a row is the beginning of one more move. A number alone is likelier a count. */
function beginsLike(row: Row | undefined, model: Row): boolean {
  const outline = ({ text }: Row): string => text.toLowerCase().replace(/\d+|\b[a-i]\b/g, "#");
  return row !== undefined && row.lineEnds < 2 && !/^\d+$/.test(row.text) && outline(model).startsWith(outline(row));
}

/** The one template that reads all of a list's own lines, with the report's bases and names, if there is one. */
function sharedTemplate(text: string, moveRows: readonly MoveRow[], isList: boolean): string | null {
  const { template, naming } = moveRows[0] as MoveRow;
  const wordingOf = (each: MoveRow): string =>
    `${each.naming.pegBase} ${filledIn(each.template, (placeholder) => `{${placeholder}}`)
      .replace(/\s+/g, "")
      .toLowerCase()}`;
  const fillsLine = ({ row }: MoveRow, index: number): boolean =>
    (row.lineEnds > 0 || index === 0) && /^[^\S\r\n]*(?:[\r\n]|<\/a|$)/.test(text.slice(row.end, row.end + 80));
  const pegs = [...naming.pegWords.values()];
  const hasOwnNames = !pegs.includes(NO_PEG) && new Set(pegs).size === pegs.length;
  const wording = wordingOf(moveRows[0] as MoveRow);
  const isShared = moveRows.every((each, index) => wordingOf(each) === wording && (isList || fillsLine(each, index)));
  const literals = template.literals.map((literal) => literal.replace(/\s+/g, " "));
  return isShared && (hasOwnNames || !naming.pegNames)
    ? declarationOf({ ...template, literals }, isList ? "list" : "lines")
    : null;
}
