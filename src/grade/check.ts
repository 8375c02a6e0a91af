// A text to its report: read, judge, and report.
import { InputError } from "../input/error.ts";
import { QUERY_DIALECT } from "../input/explain.ts";
import type { Block } from "../read/blocks.ts";
import type { Name } from "../read/moves.ts";
import { isSpoilt, type Reading, readText } from "../read/read.ts";
import type { Region } from "../read/region.ts";
import { damageOf, linesAt, locate, type Span, unreadable } from "../read/source.ts";
import { checkDeclared } from "./declared.ts";
import { type Entry, entriesOf, markupOf } from "./entries.ts";
import { concernsAbout, extentOf, type Judged, judge } from "./judge.ts";
import type { Key, Meant, Naming } from "./keys.ts";
import type { WrittenMoves } from "./likely-bug.ts";
import { blockAt, type List } from "./lists.ts";
import { diagnose } from "./notes.ts";
import { outcomeOf, type Played, reportOf } from "./outcome.ts";
import { Replay } from "./replay.ts";
import type { Checked, NoteData, WrittenIllegalMove } from "./report.ts";
import type { Task } from "./task.ts";

const MAX_LINE_NOTES = 10;

/** Reads a list of moves and grades it. */
export function checkText(wrapped: string, task: Task, dialect = QUERY_DIALECT): Checked {
  if (task.notation) return checkDeclared(wrapped, task, task.notation, dialect);
  const { rules, start } = task.puzzle;
  const reading = readText(wrapped, { count: rules.pegs, given: task.pegNames?.map(({ text }) => text) ?? [] }, start);
  const { text } = reading;
  if (task.needsMark && !reading.mark) throw new InputError({ code: "no-moves", likelyCause: null, lacksMark: true });
  if (!task.pegNames && isSpoilt(reading)) throw unreadable(text, { start: 0, end: text.length });

  const scope = judge(reading.scope, task, reading.mark);
  const entriesIn = (region: Region | null): Entry[] => (region ? entriesOf(judge(region, task, null), task) : []);
  const entries = [...entriesIn(reading.before), ...entriesOf(scope, task), ...entriesIn(reading.after)];
  const lists = entries.filter(({ list }) => list);
  const entry = chosenFrom(lists, scope, task);
  if (!entry) refuseEmpty(reading, task);
  const judged = entry?.judged ?? scope;
  const list = entry?.list ?? { blocks: [], replay: new Replay(judged.key, task), isFresh: true };
  const [head] = list.blocks;
  const naming = namingOf(judged, list, task);
  if (head) refuseUnclear(text, judged, list, naming);

  const played = play(text, judged.key, list, naming, task);
  const outcome = outcomeOf(task, played);
  const lineOf = ({ start }: Span): number => linesAt(text, [start])[0]?.line ?? 1;
  const numberOf = (other: List): number => lists.findIndex((each) => each.list === other) + 1;
  const doubts = (head ? concernsAbout(judged, list, task, task.list !== undefined) : [])
    .slice(0, MAX_LINE_NOTES)
    .map(({ code, block, settle, list: other }) => ({
      code,
      line: lineOf(block),
      settle: other ? { list: numberOf(other) } : settle,
    }));
  const remarks: NoteData[] = [
    ...(list.cut ? [] : diagnose(task, outcome, writtenMoves(judged.key, list))),
    ...(head
      ? wrongCount(reading, head, list, task).map((span) => ({ code: "wrong-count", line: lineOf(span) }) as const)
      : []),
    ...(naming.guesses.some(({ code }) => code === "guessed-names") && !outcome.solved
      ? [{ code: "guessed-names" } as const]
      : []),
    ...(head ? skippedBeside(judged, list) : []).map(
      (block) => ({ code: "skipped-line", line: lineOf(block) }) as const,
    ),
  ];
  const notes = [
    ...doubts,
    ...remarks.filter((note) => !doubts.some(({ line }) => note.code === "skipped-line" && note.line === line)),
  ];

  const { labels, pegBase, pegNames } = naming;
  const [notation, line, cut] = [head?.notation ?? "lines", head ? lineOf(head) : 1, list.cut !== undefined];
  const read = { notation, line, lists: lists.length, pegBase, diskBase: labels.diskBase, cut, pegNames };
  const report = reportOf(outcome, read, notes, dialect);
  const markup = task.explain ? markupOf(text, entries, entriesIn(reading.thoughts()), entry, task) : null;
  return {
    report: markup ? { ...report, lists: markup.lists.map(({ list: _, ...rest }) => rest) } : report,
    puzzle: outcome.solution.puzzle,
    moves: played.moves,
    labels,
    illegal: played.illegal,
    markup,
  };
}

function chosenFrom(lists: readonly Entry[], { answer }: Judged, { list }: Task): Entry | undefined {
  if (list === undefined || lists.length === 0) return answer && lists.find((entry) => entry.list === answer);
  if (list > lists.length)
    throw new InputError({ code: "out-of-range", parameter: "list", min: 1, max: BigInt(lists.length) });
  return lists[list - 1];
}

/** An empty list will do for a puzzle that needs no moves. */
function refuseEmpty({ text, start, scope: { blocks } }: Reading, task: Task): void {
  const likeliest = blocks.find(({ role }) => role !== "ellipsis");
  // A text that opens with a spoilt move was meant as a list, so that line is the better thing to report.
  const isOpening = likeliest?.count === 0 && !/[\p{L}\d]/u.test(text.slice(start, likeliest.start).slice(0, 200));
  if (likeliest && (isOpening || likeliest.role === "garbled")) throw unreadable(text, likeliest);
  if (task.solution.length === 0n) return;
  const { line, text: quoted } = likeliest ? locate(text, likeliest) : { line: undefined, text: undefined };
  throw new InputError({ code: "no-moves", likelyCause: damageOf(text), ...(line && { line, text: quoted }) });
}

/** That of the block in which the list ends or fails. */
function namingOf({ key }: Judged, { blocks, replay }: List, task: Task): Naming {
  const block = blockAt(blocks, Math.min(replay.legal, replay.count - 1))?.block;
  const letters = Array.from({ length: task.puzzle.rules.pegs }, (_, peg) => "ABCDEFGHI".charAt(peg));
  const plain = {
    labels: { pegs: letters, diskBase: null },
    pegBase: null,
    pegNames: null,
    guesses: [],
    unplaced: null,
  };
  return (block && key.namings.get(block.notation)) ?? plain;
}

/** A garbled line matters only until the first illegal move. */
function refuseUnclear(text: string, judged: Judged, list: List, { unplaced, pegBase }: Naming): void {
  if (unplaced) throw new InputError({ code: "ambiguous-names", names: unplaced });
  const { legal, illegal, position } = list.replay;
  const { first, last } = extentOf(judged, list);
  const failing = illegal ? blockAt(list.blocks, legal)?.block : list.cut;
  const garbled = judged.blocks.slice(first, last + 1).find(({ role }) => role === "garbled");
  if (garbled && garbled.start < (failing?.start ?? text.length)) throw unreadable(text, garbled);
  const isTied = judged.rivals.some(({ key, answer }) => {
    const other = key.namings.get((list.blocks[0] as Block).notation)?.pegBase;
    return other !== pegBase && answer?.replay.legal === legal && answer.replay.position.join() !== position.join();
  });
  if (isTied && list === judged.answer) throw new InputError({ code: "ambiguous-numbering" });
}

function play(text: string, key: Key, { blocks, replay: { legal } }: List, { labels }: Naming, task: Task): Played {
  const moves = new Uint8Array(legal);
  const { position: end, illegal, count } = new Replay(key, task, task.puzzle.start, moves).play(...blocks);
  const indexOf = (moveNumber: number): number => blockAt(blocks, moveNumber - 1)?.index ?? 0;
  const written = (): WrittenIllegalMove["written"] => {
    const { from, to } = key.log.moveAt(indexOf(legal + 1));
    const meant = key.moves[key.log.idAt(indexOf(legal + 1))] as Meant;
    // A planner names what a disk lies on, where most illegal moves are about the peg.
    const shown = (name: Name | null, peg = -1): string =>
      ((!name || (meant.supports && !illegal?.misplaced)) && labels.pegs[peg]) || spelling(name);
    return { disk: meant.written, from: shown(from, illegal?.from), to: shown(to, illegal?.to) };
  };
  return {
    moves,
    end,
    illegal: illegal && { ...illegal, written: written() },
    movesRead: count,
    labels,
    locate: (moveNumber) => locate(text, key.log.spans(indexOf(moveNumber), 1).next().value as Span),
  };
}

const spelling = (name: Name | null): string =>
  !name ? "" : name.text.length === 1 ? name.text.toUpperCase() : /^-?\d/.test(name.text) ? name.text : name.raw;

function writtenMoves({ log, moves }: Key, { blocks, replay }: List): WrittenMoves {
  const each: WrittenMoves["each"] = (visit) => {
    for (const { first, count } of blocks) {
      for (let index = first; index < first + count; index++) {
        const { from, to, written } = moves[log.idAt(index)] as Meant;
        visit(from ?? -1, to, typeof written === "number" ? written : null);
      }
    }
  };
  return { count: replay.count, each };
}

/** A number that stands alone before the list, as judges ask, if it is not the number of moves. */
function wrongCount({ text, start }: Reading, head: Block, { replay }: List, task: Task): Span[] {
  const lead = head.start - start < 200 && head.notation === "lines" ? text.slice(start, head.start) : "";
  const [, space = "", count] = /^(\s*(?:```\w*\s*)?)(-?\d[\d,]*(?:\.\d+)?(?:e\+?\d+)?)\s*$/i.exec(lead) ?? [];
  const opening = text.slice(head.start, head.start + 80).trimStart();
  // Before sentences, the number of disks is only the program's input, echoed.
  const isEcho = count === String(task.puzzle.start.length) && /^.{0,40}\p{L}{3}/u.test(opening);
  const isFirstStep = count === "1" && /^.*[\r\n]+2\s*[\r\n]/.test(opening);
  const at = start + space.length;
  return count === undefined || count === String(replay.count) || isEcho || isFirstStep ? [] : [{ start: at, end: at }];
}

/** Lines by the list that name two pegs, but were taken for prose. */
function skippedBeside(judged: Judged, list: List): Block[] {
  const { first, last } = extentOf(judged, list);
  const isSkipped = (block: Block): boolean =>
    block.role === "unclear" ||
    (judged.aside.has(block) && block.role !== "moves" && !(block.role === "echo" && block.isTouching));
  return judged.blocks
    .slice(first, last + 1)
    .filter(isSkipped)
    .slice(0, MAX_LINE_NOTES);
}
