// One list, from its first move to its report.
import { ANY_DISK } from "../hanoi/game.ts";
import { sourceOf, targetOf } from "../hanoi/move.ts";
import type { Dialect } from "../input/explain.ts";
import { isNumber, type Labels, labelsOf, type Naming } from "../read/naming.ts";
import { type Location, locate, type Span } from "../read/source.ts";
import { diagnose } from "./diagnose.ts";
import type { WrittenMoves } from "./likely-bug.ts";
import { Assessor, type Batch, reportOf } from "./outcome.ts";
import { type Fault, type PlayedBatch, Player, pegIn } from "./player.ts";
import type { NoteData, Outcome, Report, WrittenIllegalMove } from "./report.ts";
import { diskLabel } from "./sentences.ts";
import type { Task } from "./task.ts";

/** A longer list gets no notes, which need its moves, so a stream keeps no more than these. */
const MAX_DIAGNOSED = 2 ** 20;

/** A piece of a text, and the line and column at which it starts. */
export interface Piece {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export function locateIn(piece: Piece, span: Span): Location {
  const { line, column, text } = locate(piece.text, span);
  return { line: piece.line + line - 1, column: line === 1 ? piece.column + column - 1 : column, text };
}

export class Grading {
  readonly player: Player;
  /** The text that is being read. A stream flushes the player before it moves on to the next piece. */
  piece: Piece;
  readonly #task: Task;
  readonly #naming: Naming;
  readonly #assessor: Assessor;
  readonly #isStream: boolean;
  readonly #moves: Uint8Array[] = [];
  readonly #disks: Int32Array[] = [];
  readonly #spans: Uint32Array[] = [];
  #firstLine: number | undefined;
  #faultLocation: Location | undefined;

  /** A stream has no text at the start. */
  constructor(task: Task, naming: Naming, text: string | null) {
    const { rules, start } = task.puzzle;
    this.piece = { text: text ?? "", line: 1, column: 1 };
    this.#task = task;
    this.#naming = naming;
    this.#assessor = new Assessor(task);
    this.#isStream = text === null;
    const length = text?.length ?? Number.POSITIVE_INFINITY;
    this.player = new Player(rules, start, length, (batch) => this.#assessor.add(this.#take(batch)));
  }

  /** The legal moves, packed. */
  get moves(): Uint8Array {
    return joined(this.#moves, Uint8Array).subarray(0, this.player.legalMoves);
  }

  /** With `explain`: the start and the end of each move, in turn. */
  get spans(): Uint32Array {
    return joined(this.#spans, Uint32Array);
  }

  /** After the last move. */
  outcome(): Outcome {
    const { player } = this;
    const batch = this.#take(player.play());
    const labels = labelsOf(this.#naming, player.firstPeg, player.firstDisk);
    const illegal = player.fault && { move: this.#written(player.fault, labels), ...(this.#faultLocation as Location) };
    return this.#assessor.outcome(batch, player.movesRead, labels, illegal);
  }

  report(
    outcome: Outcome,
    list: Pick<Report["read"], "notation" | "lists" | "cut" | "template"> & { readonly line?: number },
    notes: readonly NoteData[],
    dialect: Dialect,
  ): Report {
    const { pegBase, pegNames } = this.#naming;
    const { labels, movesRead } = outcome;
    const read = {
      notation: list.notation,
      line: list.line ?? this.#firstLine ?? 1,
      lists: list.lists,
      pegBase: !pegNames && isNumber(this.player.firstPeg ?? "") ? pegBase : null,
      diskBase: labels.diskBase,
      cut: list.cut,
      pegNames,
      template: list.template,
    };
    const each: WrittenMoves["each"] = (visit) => this.#each(labels, visit);
    const causes =
      list.cut || movesRead > MAX_DIAGNOSED ? [] : diagnose(this.#task, outcome, { count: movesRead, each });
    return reportOf(outcome, read, [...notes, ...causes], dialect);
  }

  /** Keeps what the report needs of a batch, and returns its legal moves. */
  #take({ written, disks, spans, legal }: PlayedBatch): Batch {
    const { fault, movesRead, position } = this.player;
    const locateAt = (index: number): Location =>
      locateIn(this.piece, { start: spans[2 * index] as number, end: spans[2 * index + 1] as number });
    if (written.length > 0) this.#firstLine ??= locateAt(0).line;
    if (fault) this.#faultLocation ??= locateIn(this.piece, fault.span);
    if (movesRead <= MAX_DIAGNOSED) this.#disks.push(disks?.slice() ?? new Int32Array(written.length).fill(ANY_DISK));
    if (movesRead <= MAX_DIAGNOSED || !this.#isStream) this.#moves.push(written.slice());
    if (this.#task.explain) this.#spans.push(spans.slice());
    const earlier = movesRead - written.length;
    return {
      moves: written.subarray(0, legal),
      end: position.slice(),
      locate: (number) => locateAt(number - earlier - 1),
    };
  }

  #written(fault: Fault, labels: Labels): WrittenIllegalMove {
    const { disk } = fault;
    const pegLabel = (peg: number): string => labels.pegs[peg] ?? this.player.unknownPeg ?? "?";
    const written = {
      disk: disk === null ? null : diskLabel(disk, labels),
      from: pegLabel(fault.from),
      to: pegLabel(fault.to),
    };
    return { ...fault, written };
  }

  #each({ diskBase }: Labels, visit: Parameters<WrittenMoves["each"]>[0]): void {
    const disks = joined(this.#disks, Int32Array);
    joined(this.#moves, Uint8Array).forEach((move, index) => {
      const disk = disks[index] as number;
      visit(
        pegIn(sourceOf(move)),
        pegIn(targetOf(move)),
        diskBase === null || disk === ANY_DISK ? null : disk + diskBase,
      );
    });
  }
}

function joined<Whole extends Uint8Array | Int32Array | Uint32Array>(
  parts: readonly Whole[],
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
