import { packed } from "../hanoi/move.ts";
import { largestMisplaced, type Position, towerPeg } from "../hanoi/position.ts";
import type { Run, Setting } from "../read/run.ts";
import type { Span } from "../read/source.ts";
import { type Key, replay } from "./replay.ts";
import type { Task } from "./task.ts";

/** Quotations are sought in so many of a list's moves. */
const MAX_SPELLING = 20_000;

/** Runs that carry on from one another, played on trial so that lists can be told apart. */
export class List {
  readonly runs: Run[] = [];
  count = 0;
  /** How many of its first run's moves are legal. */
  readonly legal: number;
  /** Where its moves end, or null after an illegal one. */
  end: Position | null;
  /** A line between its runs that names two pegs, and was neither read nor only an echo. */
  doubt: Span | undefined;
  /** Its first moves, a character each, whether legal or not. */
  spelling = "";
  /** The same with their disks, if it names them. */
  #withDisks: string | null = "";
  readonly #key: Key;
  readonly #task: Task;

  constructor(run: Run, key: Key, task: Task) {
    const { moves, end, stop } = replay([run], key, task.puzzle.rules, task.puzzle.start);
    this.legal = moves.length;
    this.end = stop ? null : end;
    this.#key = key;
    this.#task = task;
    this.#record(run);
  }

  get first(): Run {
    return this.runs[0] as Run;
  }

  get last(): Run {
    return this.runs.at(-1) as Run;
  }

  /** What kind of lesser list it is, if all its runs are. */
  get aside(): Setting["aside"] {
    return this.runs.every(({ setting }) => setting.aside) ? this.first.setting.aside : null;
  }

  get isLoose(): boolean {
    return !this.first.setting.isBlock;
  }

  /** The number of the mark that makes it an answer, or 0. */
  get mark(): number {
    return this.runs.find(({ setting }) => setting.answer > 0)?.setting.answer ?? 0;
  }

  get solves(): boolean {
    const { puzzle, goalPegs } = this.#task;
    if (!this.end || this.count === 0) return false;
    return largestMisplaced(this.end, puzzle.goal) < 0 || (goalPegs ?? []).includes(towerPeg(this.end) ?? -1);
  }

  /** How many of a run's moves would be legal after this list's. */
  legalOnward(run: Run): number {
    return this.end ? replay([run], this.#key, this.#task.puzzle.rules, this.end).moves.length : 0;
  }

  append(run: Run): void {
    const played = this.end && replay([run], this.#key, this.#task.puzzle.rules, this.end);
    this.end = played && !played.stop ? played.end : null;
    this.#record(run);
  }

  /** Whether all its moves stand in a row in another list. */
  quotes(other: List): boolean {
    if (this.count > other.count || this.first.fault) return false;
    if (this.#withDisks && other.#withDisks) return other.#withDisks.includes(this.#withDisks);
    return other.spelling.includes(this.spelling);
  }

  #record(run: Run): void {
    const { pegs, diskBase } = this.#key;
    this.runs.push(run);
    this.count += run.count;
    run.each((from, to, disk) => {
      if (this.spelling.length >= MAX_SPELLING) return false;
      const move = packed(pegs[from] as number, pegs[to] as number) & 255;
      this.spelling += String.fromCharCode(move);
      const isNamed = this.#withDisks !== null && disk !== null && diskBase !== null;
      this.#withDisks = isNamed ? this.#withDisks + String.fromCharCode(((disk - diskBase) << 8) | move) : null;
      return true;
    });
  }
}
