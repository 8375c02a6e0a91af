// Grading under a declared notation. Nothing is guessed, so a list can be judged while it is read.
import { decoderFor } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { type Dialect, QUERY_DIALECT } from "../input/explain.ts";
import { fieldOf, isForm } from "../input/form.ts";
import { JudgeReader } from "../read/declared/judge.ts";
import { isLineEnd, type Notation, type PieceReader } from "../read/declared/notation.ts";
import { TemplateReader } from "../read/declared/template.ts";
import { findTripleLists, readTriples, withPlainSigns } from "../read/declared/triples.ts";
import { scopeOf } from "../read/scope.ts";
import { linesAt, type Span } from "../read/source.ts";
import { Judge, reportOf, solutionsOf, verdictOf } from "./outcome.ts";
import { type PlayedBatch, Player, pegBaseOf } from "./player.ts";
import type { Checked, Markup, Report } from "./report.ts";
import type { Task } from "./task.ts";

/** More moves than 16 MiB can hold. A longer stream is judged all the same, but gets no notes. */
const MAX_KEPT_MOVES = 6_000_000;
/** A stream is read in pieces of at least so many characters. No line or move of it may be longer. */
const PIECE_LENGTH = 60_000;

type Entry = Markup["lists"][number];

/** One list, from its first move to its report. */
class Grading {
  readonly player: Player;
  readonly #task: Task;
  readonly #judge: Judge;
  readonly #moves: Uint8Array[] = [];
  readonly #spans: Uint32Array[] = [];

  constructor(task: Task, text: string, length: number) {
    this.#task = task;
    this.#judge = new Judge(task);
    this.player = new Player(task, text, length, (batch) => {
      this.#judge.add(batch);
      this.#keep(batch);
    });
  }

  finish(read: Pick<Report["read"], "notation" | "lists" | "cut">, dialect: Dialect): Checked & { spans: Uint32Array } {
    const played = this.player.play();
    const [task, { line = 1, isNumbered }] = [this.#task, this.player];
    const outcome = this.#judge.outcome(played);
    const { labels, illegal } = played;
    this.#keep(played);
    const written = joined(this.#moves, Uint8Array);
    const { notation, lists, cut } = read;
    const pegBase = isNumbered ? pegBaseOf(task) : null;
    const pegNames = task.pegNames ? labels.pegs : null;
    const how = { notation, line, lists, pegBase, diskBase: labels.diskBase, cut, pegNames };
    return {
      report: reportOf(outcome, how, [], dialect),
      puzzle: outcome.solution.puzzle,
      moves: written.subarray(0, outcome.legalMoves),
      labels,
      illegal,
      markup: null,
      spans: joined(this.#spans, Uint32Array),
    };
  }

  #keep({ written, spans, movesRead }: PlayedBatch): void {
    if (movesRead > MAX_KEPT_MOVES) this.#moves.length = 0;
    else this.#moves.push(written.slice());
    if (this.#task.explain) this.#spans.push(spans.slice());
  }
}

function joined<Whole extends Uint8Array | Uint32Array>(parts: Whole[], Type: new (length: number) => Whole): Whole {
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
  const text = isForm(wrapped) ? (fieldOf(wrapped, "moves") ?? "") : wrapped;
  if (text.includes("\0") && text.includes("\ufffd")) throw new InputError({ code: "not-text" });
  const scope = notation.kind === "triples" || task.needsMark ? scopeOf(text) : null;
  if (task.needsMark && !scope?.isMarked)
    throw new InputError({ code: "no-moves", likelyCause: null, lacksMark: true });
  const spans = scope?.spans ?? [{ start: 0, end: text.length }];
  const grading = new Grading(task, text, text.length);

  const lists = notation.kind === "triples" ? playTriples(grading, task, spans) : playLines(grading, task, spans);
  const { chosen, count, cut = null } = lists;
  const read = {
    notation: notation.kind === "triples" ? "brackets" : "lines",
    lists: count,
    cut: cut !== null,
  } as const;
  const { spans: moveSpans, ...checked } = grading.finish(read, dialect);
  const { report } = checked;
  // A list that never closes is not in the notation, so it may fail but not pass.
  if (cut && report.solved) throw grading.player.unreadable(cut);
  if (!task.explain) return checked;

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
  readonly cut?: Span | null;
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
  return { count, chosen, drafts, cut: answer?.isCut ? { start: answer.start, end: answer.end } : null };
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
  const grading = new Grading(task, "", Number.POSITIVE_INFINITY);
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
  const { count } = choose(reader.finish() ? 1 : 0, task);
  return grading.finish({ notation: "lines", lists: count, cut: false }, dialect).report;
}

async function* textsOf(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string, void> {
  const opening: number[] = [];
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    // A byte-order mark has up to three bytes.
    if (!decoder && opening.length + chunk.length < 3) {
      opening.push(...chunk);
      continue;
    }
    decoder ??= decoderFor(Uint8Array.of(...opening, ...chunk.subarray(0, 3)));
    if (opening.length > 0) yield decoder.decode(Uint8Array.from(opening.splice(0)), { stream: true });
    yield decoder.decode(chunk, { stream: true });
  }
  const rest = Uint8Array.from(opening);
  yield (decoder ?? decoderFor(rest)).decode(rest);
}
