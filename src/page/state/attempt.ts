import { Game, type IllegalMove } from "../../hanoi/game.ts";
import { type Hop, letterOf, type Peg } from "../../hanoi/move.ts";
import type { Position } from "../../hanoi/position.ts";
import { isSame, nearest, type Posed, trailOf } from "./puzzle.ts";

const HINT = "_";
const RESTART = "-";
const CURSOR = ".";
const JOIN = "*";
const ENTRY = /_|(?:[1-9]\d{0,5})?(?:[A-I]{2}|[a-i]{2}(?:\*[a-i]{2})*|-)/g;

type Pegs = Omit<Hop, "disk">;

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
 * A player's game: a list of entries with a cursor, which is all that undo and redo need. Each action is one entry:
 * `AC` is a move of the player's, `ac` one of the computer's, `ac*ab` a jump on the map, `_` a hint and `-` a fresh
 * start. A number before an entry counts the hints among the undone entries that it replaced, as a hint cannot be
 * unseen. As text, `.` marks the cursor. An attempt never changes: each action gives a new one.
 */
export class Attempt {
  /** Since the last fresh start, like `help`. */
  readonly moves: readonly Hop[];
  readonly help: Help;
  readonly position: Position;
  readonly #posed: Posed;
  readonly #entries: readonly string[];
  readonly #cursor: number;
  /** The entries between the fresh starts on either side of the cursor. */
  readonly #round: readonly [start: number, end: number];
  #rest: Rest | null | undefined;

  constructor(posed: Posed, entries: readonly string[] = [], cursor = entries.length) {
    this.#posed = posed;
    this.#entries = entries;
    this.#cursor = cursor;
    const start = entries.slice(0, cursor).findLastIndex(isRestart) + 1;
    const end = [...entries, RESTART].findIndex((entry, index) => index >= cursor && isRestart(entry));
    this.#round = [start, end];
    const done = entries.slice(start, cursor).join(" ");
    this.position = posed.solution.puzzle.start.slice();
    this.moves = movesIn(done).map(({ from, to }) => {
      const disk = this.position.indexOf(from);
      this.position[disk] = to;
      return { disk, from, to };
    });
    this.help = { hints: this.#hintsFrom(start), computerMoves: done.match(/[a-i]{2}/g)?.length ?? 0 };
  }

  /** Null if the text is not a legal game of this puzzle. */
  static read(posed: Posed, text: string): Attempt | null {
    const [done = [], undone = []] = text.split(CURSOR).map((part): string[] => part.match(ENTRY) ?? []);
    const attempt = new Attempt(posed, [...done, ...undone], done.length);
    const { rules, start } = posed.solution.puzzle;
    const isLegal = (round: string): boolean => {
      const game = new Game(rules, start);
      return movesIn(round).every(({ from, to }) => !game.play(from, to));
    };
    return attempt.text === text && text.split(RESTART).every(isLegal) ? attempt : null;
  }

  get text(): string {
    return (this.canRedo ? this.#entries.toSpliced(this.#cursor, 0, CURSOR) : this.#entries).join("");
  }

  get isSolved(): boolean {
    return this.#posed.goals.some((goal) => isSame(goal, this.position));
  }

  /** What undo would take back. */
  get lastAction(): "move" | "jump" | "hint" | "restart" | null {
    const entry = this.#entries[this.#cursor - 1];
    if (entry === undefined) return null;
    return entry === HINT ? "hint" : isRestart(entry) ? "restart" : entry.includes(JOIN) ? "jump" : "move";
  }

  get canRedo(): boolean {
    return this.#cursor < this.#entries.length;
  }

  /** The start and the position after each move, undone moves included. */
  get trail(): Position[] {
    return trailOf(this.#posed.solution.puzzle.start, this.#at(this.#round[1]).moves);
  }

  /** Null where it is beyond the search. */
  get rest(): Rest | null {
    if (this.#rest === undefined) this.#rest = this.#findRest();
    return this.#rest;
  }

  /** Whether this is the same game as the other, played at least as far as its cursor. */
  continues(other: Attempt): boolean {
    return other.#entries.slice(0, other.#cursor).every((entry, index) => entry === this.#entries[index]);
  }

  whyIllegal(from: Peg, to: Peg): IllegalMove | null {
    return new Game(this.#posed.solution.puzzle.rules, this.position).play(from, to);
  }

  /** A legal move by the player. If it is their own next undone move, the rest can still be redone. */
  played(move: Pegs): Attempt {
    const next = this.#entries.findIndex((entry, index) => index >= this.#cursor && entry !== HINT);
    return this.#entries[next]?.endsWith(lettersOf(move)) ? this.#at(next + 1) : this.#with(lettersOf(move));
  }

  /** Legal moves by the computer, as one entry. */
  playedFor(moves: readonly Pegs[]): Attempt {
    return this.#with(moves.map(lettersOf).join(JOIN).toLowerCase());
  }

  hinted(): Attempt {
    if (this.lastAction === "hint") return this;
    const isListed = this.#entries[this.#cursor] === HINT;
    const entries = isListed ? this.#entries : this.#entries.toSpliced(this.#cursor, 0, HINT);
    return new Attempt(this.#posed, entries, this.#cursor + 1);
  }

  restarted(): Attempt {
    return this.#with(RESTART);
  }

  undone(): Attempt {
    return this.#at(Math.max(this.#cursor - 1, 0));
  }

  redone(): Attempt {
    return this.#at(Math.min(this.#cursor + 1, this.#entries.length));
  }

  /** Undone, or else redone, to where the board stood so. Null if it never did between two actions. */
  revisited(target: Position): Attempt | null {
    const [start, end] = this.#round;
    const { trail } = this;
    const visits: number[] = [];
    for (let cursor = start, moves = 0; cursor <= end; moves += movesIn(this.#entries[cursor++] ?? "").length) {
      if (this.#entries[cursor - 1] !== HINT && isSame(trail[moves] as Position, target)) visits.push(cursor);
    }
    const cursor = visits.findLast((visit) => visit < this.#cursor) ?? visits.at(-1);
    return cursor === undefined ? null : this.#at(cursor);
  }

  #at(cursor: number): Attempt {
    return new Attempt(this.#posed, this.#entries, cursor);
  }

  /** In place of what was undone. */
  #with(entry: string): Attempt {
    const hints = this.#hintsFrom(this.#cursor) || "";
    return new Attempt(this.#posed, [...this.#entries.slice(0, this.#cursor), hints + entry]);
  }

  /** Up to the end of the round, where a fresh start may hold a count too. */
  #hintsFrom(index: number): number {
    const entries = this.#entries.slice(index, this.#round[1] + 1);
    return entries.reduce((sum, entry) => sum + (entry === HINT ? 1 : Number.parseInt(entry, 10) || 0), 0);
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

const isRestart = (entry: string): boolean => entry.endsWith(RESTART);

const lettersOf = ({ from, to }: Pegs): string => letterOf(from) + letterOf(to);

function movesIn(text: string): Pegs[] {
  const peg = (pair: string, end: number): Peg => pair.charCodeAt(end) - "A".charCodeAt(0);
  return (text.toUpperCase().match(/[A-I]{2}/g) ?? []).map((pair) => ({ from: peg(pair, 0), to: peg(pair, 1) }));
}
