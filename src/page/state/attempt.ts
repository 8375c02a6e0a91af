import { Game, type IllegalMove } from "../../hanoi/game.ts";
import { type Hop, letterOf, type Peg } from "../../hanoi/move.ts";
import type { Position } from "../../hanoi/position.ts";
import { isSame, nearest, type Posed } from "./puzzle.ts";

const HINT = "_";
const RESTART = "-";
const CURSOR = ".";
const ENTRY = /[A-I]{2}|[a-i]{2}|[_-]/g;

/** How much help a game had. */
export interface Help {
  readonly hints: number;
  readonly computerMoves: number;
}

/** The shortest way known from where the player stands. */
export interface Rest {
  readonly length: bigint;
  readonly next: Hop | null;
  readonly proven: boolean;
}

/**
 * A player's game: a list of entries with a cursor, which is all that undo and redo need. `AC` is a move of the
 * player's, `ac` one of the computer's, `_` a hint and `-` a fresh start. As text, `.` stands before what was undone.
 * An attempt never changes: each action gives a new one.
 */
export class Attempt {
  /** Since the last fresh start, like `help`. */
  readonly moves: readonly Hop[];
  readonly help: Help;
  readonly position: Position;
  readonly #posed: Posed;
  readonly #entries: readonly string[];
  readonly #cursor: number;
  #rest: Rest | null | undefined;

  constructor(posed: Posed, entries: readonly string[] = [], cursor = entries.length) {
    this.#posed = posed;
    this.#entries = entries;
    this.#cursor = cursor;
    const done = entries.slice(0, cursor);
    const round = done.slice(done.lastIndexOf(RESTART) + 1);
    this.position = posed.solution.puzzle.start.slice();
    this.moves = round.filter(isMove).map((entry) => {
      const [from, to] = pegsIn(entry);
      const disk = this.position.indexOf(from);
      this.position[disk] = to;
      return { disk, from, to };
    });
    this.help = { hints: round.length - this.moves.length, computerMoves: round.filter(isComputers).length };
  }

  /** Null if the text is not a legal game of this puzzle. */
  static read(posed: Posed, text: string): Attempt | null {
    const [done = [], undone = []] = text.split(CURSOR).map((part): string[] => part.match(ENTRY) ?? []);
    const attempt = new Attempt(posed, [...done, ...undone], done.length);
    const { rules, start } = posed.solution.puzzle;
    let game = new Game(rules, start);
    for (const entry of attempt.#entries) {
      if (entry === RESTART) game = new Game(rules, start);
      if (isMove(entry) && game.play(...pegsIn(entry))) return null;
    }
    return attempt.text === text ? attempt : null;
  }

  get text(): string {
    return (this.canRedo ? this.#entries.toSpliced(this.#cursor, 0, CURSOR) : this.#entries).join("");
  }

  get isSolved(): boolean {
    return this.#posed.goals.some((goal) => isSame(goal, this.position));
  }

  get isHinted(): boolean {
    return this.#entries[this.#cursor - 1] === HINT;
  }

  get canUndo(): boolean {
    return this.#undoPoints.length > 0;
  }

  get canRedo(): boolean {
    return this.#cursor < this.#entries.length;
  }

  /** Null where it is beyond the search. */
  get rest(): Rest | null {
    if (this.#rest === undefined) this.#rest = this.#findRest();
    return this.#rest;
  }

  foulOf(from: Peg, to: Peg): IllegalMove | null {
    return new Game(this.#posed.solution.puzzle.rules, this.position).play(from, to);
  }

  /** The moves must be legal. */
  played(moves: readonly Omit<Hop, "disk">[], by: "player" | "computer"): Attempt {
    const entries = moves.map(({ from, to }) => letterOf(from) + letterOf(to));
    // Playing the move that redo would play keeps the rest of the list, and any help that went with it.
    const redone = this.redone();
    const listed = this.#entries.slice(this.#cursor, redone.#cursor).at(-1);
    if (by === "player" && entries.join() === listed?.toUpperCase()) return redone;
    return this.#with(by === "player" ? entries : entries.map((entry) => entry.toLowerCase()));
  }

  hinted(): Attempt {
    if (this.isHinted) return this;
    const isListed = this.#entries[this.#cursor] === HINT;
    const entries = isListed ? this.#entries : this.#entries.toSpliced(this.#cursor, 0, HINT);
    return new Attempt(this.#posed, entries, this.#cursor + 1);
  }

  restarted(): Attempt {
    return this.#with([RESTART]);
  }

  undone(count = 1): Attempt {
    return this.#at(this.#undoPoints.at(-count) ?? this.#cursor);
  }

  redone(): Attempt {
    const next = this.#entries.findIndex((entry, index) => index >= this.#cursor && entry !== HINT);
    return this.#at(next < 0 ? this.#entries.length : next + 1);
  }

  /** A hint cannot be unseen, so undo takes back the move or the fresh start before it. */
  get #undoPoints(): number[] {
    return this.#entries.slice(0, this.#cursor).flatMap((entry, index) => (entry === HINT ? [] : index));
  }

  #at(cursor: number): Attempt {
    return new Attempt(this.#posed, this.#entries, cursor);
  }

  /** Drops what was undone, but for a hint that was seen at this very position. */
  #with(entries: readonly string[]): Attempt {
    const kept = this.#cursor + (this.#entries[this.#cursor] === HINT ? 1 : 0);
    return new Attempt(this.#posed, [...this.#entries.slice(0, kept), ...entries]);
  }

  #findRest(): Rest | null {
    const { solution, goals } = this.#posed;
    // A player who keeps to the solution needs no search, however large the puzzle.
    const step = BigInt(this.moves.length);
    const { position, next } = solution.momentAfter(step);
    if (step <= solution.length && isSame(position, this.position)) {
      return { length: solution.length - step, next, proven: solution.proven };
    }
    const onward = nearest({ rules: solution.puzzle.rules, start: this.position }, goals);
    return onward && { length: onward.length, next: onward.momentAfter(0n).next, proven: onward.proven };
  }
}

const isMove = (entry: string): boolean => entry.length === 2;

const isComputers = (entry: string): boolean => entry !== entry.toUpperCase();

function pegsIn(entry: string): [from: Peg, to: Peg] {
  const peg = (end: number): Peg => entry.toUpperCase().charCodeAt(end) - "A".charCodeAt(0);
  return [peg(0), peg(1)];
}
