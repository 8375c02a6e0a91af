// Grading under a declared notation. Nothing is guessed, so a list can be judged while it is read.
import { sourceOf, targetOf } from "../hanoi/move.ts";
import { textsOf } from "../input/decode-stream.ts";
import { InputError } from "../input/error.ts";
import { type Dialect, QUERY_DIALECT } from "../input/explain.ts";
import { outOfForm } from "../input/form.ts";
import { JudgeReader } from "../read/declared/judge.ts";
import { isLineEnd, type Notation, type PieceReader } from "../read/declared/notation.ts";
import { TemplateReader } from "../read/declared/template.ts";
import { findTripleLists, readTriples, withPlainSigns } from "../read/declared/triples.ts";
import { scopeOf } from "../read/scope.ts";
import { isBinary, linesAt, type Span } from "../read/source.ts";
import type { WrittenMoves } from "./likely-bug.ts";
import { diagnose } from "./notes.ts";
import { Judge, reportOf, solutionsOf, verdictOf } from "./outcome.ts";
import { type PlayedBatch, Player, pegBaseOf, pegIn } from "./player.ts";
import type { Checked, Markup, Report } from "./report.ts";
import type { Task } from "./task.ts";

/** A longer list gets no notes, which need its moves, so a stream keeps no more than these. */
const MAX_DIAGNOSED = 2 ** 20;
/** A stream is read in pieces of at least so many characters. No line or move of it may be longer. */
const PIECE_LENGTH = 60_000;

type Entry = Markup["lists"][number];

/** One list, from its first move to its report. */
class Grading {
  readonly player: Player;
  readonly moves: Uint8Array[] = [];
  readonly spans: Uint32Array[] = [];
  readonly #disks: Int32Array[] = [];
  readonly #task: Task;
  readonly #judge: Judge;
  readonly #isStream: boolean;

  /** A stream has no text at the start. */
  constructor(task: Task, text: string | null) {
    this.#task = task;
    this.#judge = new Judge(task);
    this.#isStream = text === null;
    this.player = new Player(task, text ?? "", text?.length ?? Number.POSITIVE_INFINITY, (batch) => {
      this.#judge.add(batch);
      this.#keep(batch);
    });
  }

  finish({ count, cut }: Lists, dialect: Dialect): Omit<Checked, "moves" | "markup"> {
    const played = this.player.play();
    const [task, { line = 1, isNumbered }] = [this.#task, this.player];
    const outcome = this.#judge.outcome(played);
    // A list that never closes is not in the notation, so it may fail but not pass.
    if (cut && outcome.solved) throw this.player.unreadable(cut);
    const { labels, illegal, movesRead } = played;
    this.#keep(played);
    const read: Report["read"] = {
      notation: task.notation?.kind === "triples" ? "brackets" : "lines",
      line,
      lists: count,
      pegBase: isNumbered ? pegBaseOf(task) : null,
      diskBase: labels.diskBase,
      cut: cut !== undefined,
      pegNames: task.pegNames ? labels.pegs : null,
    };
    const each: WrittenMoves["each"] = (visit) => this.#each(labels.diskBase, visit);
    const notes = cut || movesRead > MAX_DIAGNOSED ? [] : diagnose(task, outcome, { count: movesRead, each });
    return { report: reportOf(outcome, read, notes, dialect), puzzle: outcome.solution.puzzle, labels, illegal };
  }

  #keep({ written, disks, spans, movesRead }: PlayedBatch): void {
    if (movesRead <= MAX_DIAGNOSED && disks) this.#disks.push(disks.slice());
    if (movesRead <= MAX_DIAGNOSED || !this.#isStream) this.moves.push(written.slice());
    if (this.#task.explain) this.spans.push(spans.slice());
  }

  #each(diskBase: number | null, visit: Parameters<WrittenMoves["each"]>[0]): void {
    const disks = joined(this.#disks, Int32Array);
    joined(this.moves, Uint8Array).forEach((move, index) => {
      const disk = diskBase === null ? null : (disks[index] as number) + diskBase;
      visit(pegIn(sourceOf(move)), pegIn(targetOf(move)), disk);
    });
  }
}

function joined<Whole extends Uint8Array | Int32Array | Uint32Array>(
  parts: Whole[],
  Type: new (length: number) => Whole,
): Whole {
  const whole = new Type(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** What `checkText` does when the task has a notation. */
export function checkDeclared(wrapped: string, task: Task, notation: Notation, dialect: Dialect): Checked {
  const text = outOfForm(wrapped);
  if (isBinary(text)) throw new InputError({ code: "not-text" });
  const scope = notation.kind === "triples" || task.needsMark ? scopeOf(text) : null;
  if (task.needsMark && !scope?.isMarked)
    throw new InputError({ code: "no-moves", likelyCause: null, lacksMark: true });
  const spans = scope?.spans ?? [{ start: 0, end: text.length }];
  const grading = new Grading(task, text);

  const lists = notation.kind === "triples" ? playTriples(grading, task, spans) : playLines(grading, task, spans);
  const { chosen, count } = lists;
  const { report, ...rest } = grading.finish(lists, dialect);
  const checked = { ...rest, moves: joined(grading.moves, Uint8Array).subarray(0, report.legalMoves) };
  if (!task.explain) return { ...checked, report, markup: null };

  const moveSpans = joined(grading.spans, Uint32Array);
  const [{ line: endLine = 1 } = {}] = linesAt(text, [moveSpans.at(-2) ?? 0]);
  const { movesRead, verdict } = report;
  const own: Entry = { line: report.read.line, endLine, movesRead, use: "answer", verdict, list: chosen };
  const entries = count === 0 ? [] : (lists.drafts?.() ?? []).toSpliced(chosen - 1, 0, own);
  return {
    ...checked,
    report: { ...report, lists: entries.map(({ list: _, ...entry }) => entry) },
    markup: { text, lists: entries, moveSpans },
  };
}

/** The lists of a text, of which the `chosen` one, counted from 1, has been played. */
interface Lists {
  readonly count: number;
  readonly chosen: number;
  /** Where the text ends inside the chosen list. */
  readonly cut?: Span;
  readonly drafts?: () => Entry[];
}

function choose(count: number, { list, solution, notation }: Task): Lists {
  if (count === 0 && solution.length > 0n)
    throw new InputError({ code: "no-moves", likelyCause: null, notation: notation?.text ?? "" });
  if (list !== undefined && count > 0 && list > count)
    throw new InputError({ code: "out-of-range", parameter: "list", min: 1, max: BigInt(count) });
  return { count, chosen: list ?? count };
}

function readerFor({ notation, pegNames = [] }: Task, player: Player): PieceReader {
  const names = pegNames.map(({ raw }) => raw);
  return notation?.kind === "template" ? new TemplateReader(player, notation, names) : new JudgeReader(player);
}

function playLines({ player }: Grading, task: Task, spans: readonly Span[]): Lists {
  const reader = readerFor(task, player);
  for (const { start, end } of spans) reader.read(player.piece.text, start, end, true);
  return choose(reader.finish() ? 1 : 0, task);
}

function playTriples({ player }: Grading, task: Task, spans: readonly Span[]): Lists {
  const text = withPlainSigns(player.piece.text);
  const all = findTripleLists(text, spans);
  const { count, chosen } = choose(all.length, task);
  const answer = all[chosen - 1];
  if (answer?.flaw) throw player.unreadable(answer.flaw);
  if (answer) readTriples(text, answer, player);

  const drafts = (): Entry[] => {
    const solutions = solutionsOf(task);
    let [counted, lines] = [0, 1];
    const lineAt = (offset: number): number => {
      lines += (linesAt(text.slice(counted, offset), [offset - counted])[0]?.line ?? 1) - 1;
      counted = offset;
      return lines;
    };
    return all.flatMap((list, index) => {
      if (list === answer) return [];
      const draft = new Player(task, "", list.end - list.start, () => {});
      readTriples(text, list, draft);
      const { end, movesRead, illegal } = draft.play();
      const [line, endLine] = [lineAt(list.start), lineAt(list.end - 1)];
      const verdict = verdictOf(solutions, end, movesRead, illegal !== null);
      return { line, endLine, movesRead, use: "draft", verdict, list: index + 1 };
    });
  };
  return { count, chosen, drafts, ...(answer?.isCut && { cut: answer }) };
}

/** Whether `checkStream` will do: the notation is `judge` or a template, and nothing needs the whole text at once. */
export function canStream({ notation, needsMark, explain }: Task): boolean {
  return notation !== null && notation.kind !== "triples" && !needsMark && !explain;
}

/**
 * Grades a text of any size in flat memory, for a task that `canStream`. The chunks may be cut anywhere, and none is
 * kept. Throws an `InputError` as `checkText` would, at once for an unreadable line, which also ends the iteration.
 */
export async function checkStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  task: Task,
  dialect = QUERY_DIALECT,
): Promise<Report> {
  const grading = new Grading(task, null);
  const { player } = grading;
  const reader = readerFor(task, player);
  let [pending, column] = ["", 1];
  for await (const decoded of textsOf(chunks)) {
    pending += decoded;
    if (pending.length < PIECE_LENGTH) continue;
    const text = pending;
    player.piece = { text, line: reader.lineEnds + 1, column };
    // A last CR waits to see whether an LF follows it.
    const end = reader.read(text, 0, text.length - (text.endsWith("\r") ? 1 : 0), false);
    if (text.length - end >= PIECE_LENGTH) throw player.unreadable({ start: end, end: text.length });
    player.flush();
    let lineStart = end;
    while (lineStart > 0 && !isLineEnd(text.charCodeAt(lineStart - 1))) lineStart--;
    [pending, column] = [text.slice(end), (lineStart > 0 ? 1 : column) + end - lineStart];
  }
  player.piece = { text: pending, line: reader.lineEnds + 1, column };
  reader.read(pending, 0, pending.length, true);
  return grading.finish(choose(reader.finish() ? 1 : 0, task), dialect).report;
}
