import { Game, type IllegalMove } from "../../hanoi/game.ts";
import { type Hop, letterOf, type Peg } from "../../hanoi/move.ts";
import type { Position } from "../../hanoi/position.ts";
import { isSame, nearest, type PagePuzzle, trailOf } from "./puzzle.ts";

const HINT = "_";
const RESTART = "-";
const CURSOR = ".";
const JOIN = "*";
const ITEM = /[A-I]{2}|[a-i]{2}|z[1-9]\d{0,5}z/g;
// Bounded: each part opens with a sign of its own, and a count has at most six digits.
const ENTRY = new RegExp(String.raw`_|(?:[1-9]\d{0,5})?(?:-|(?:${ITEM.source})(?:\*(?:${ITEM.source}))*)`, "g");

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
 * `_` is a hint, `-` a fresh start, `AC` a move of the player's, `ac` one of the computer's, and `z3z` a return by three
 * moves. A jump on the map joins several with `*`. A number before an entry counts the hints among the undone entries
 * that it replaced, as a hint cannot be unseen. As text, `.` marks the cursor. Each action gives a new attempt.
 */
export class Attempt {
  readonly text: string;
  readonly cursor: number;
  /** Since the last fresh start, like `help`. */
  readonly moves: readonly Hop[];
  readonly help: Help;
  readonly position: Position;
  readonly #puzzle: PagePuzzle;
  readonly #entries: readonly string[];
  /** The index of the next fresh start. */
  readonly #roundEnd: number;
  /** The moves that were undone or returned from, in letters. */
  readonly #ahead: readonly string[];
  #rest: Rest | null | undefined;

  constructor(puzzle: PagePuzzle, entries: readonly string[] = [], cursor = entries.length) {
    this.#puzzle = puzzle;
    this.#entries = entries;
    this.cursor = cursor;
    this.text = (this.canRedo ? entries.toSpliced(cursor, 0, CURSOR) : entries).join("");
    const start = entries.slice(0, cursor).findLastIndex(isRestart) + 1;
    this.#roundEnd = [...entries, RESTART].findIndex((entry, index) => index >= cursor && isRestart(entry));
    const line: string[] = [];
    let played = 0;
    for (const item of itemsIn(entries.slice(start, cursor).join(" "))) {
      if (!stepsBack(item) && line[played]?.toUpperCase() !== item.toUpperCase()) line.length = played;
      if (stepsBack(item)) played -= stepsBack(item);
      else line[played++] = item;
    }
    const undone = itemsIn(entries.slice(cursor, this.#roundEnd).join(" ").replace(/z.*/, ""));
    this.#ahead = undone.length > 0 ? undone : line.slice(played);
    this.position = puzzle.start.slice();
    this.moves = hopsFrom(this.position, line.slice(0, played));
    this.help = {
      hints: this.#hintsFrom(start),
      computerMoves: line.slice(0, played).filter((item) => item >= "a").length,
    };
  }

  /** Null if the text is not a legal game of this puzzle. */
  static read(puzzle: PagePuzzle, text: string): Attempt | null {
    const isLegal = (round: string): boolean => {
      const trail = [puzzle.start];
      return itemsIn(round).every((item) => {
        if (stepsBack(item)) return stepsBack(item) < trail.length && trail.splice(-stepsBack(item));
        const game = new Game(puzzle.rules, trail.at(-1) as Position);
        return !game.play(pegIn(item, 0), pegIn(item, 1)) && trail.push(game.position);
      });
    };
    const [done = [], undone = []] = text.split(CURSOR).map((part): string[] => part.match(ENTRY) ?? []);
    const attempt = text.split(RESTART).every(isLegal) ? new Attempt(puzzle, [...done, ...undone], done.length) : null;
    return attempt?.text === text ? attempt : null;
  }

  get isSolved(): boolean {
    return this.#puzzle.goals.some((goal) => isSame(goal, this.position));
  }

  /** What undo would take back. A `jump` is the computer's, and a `visit` goes along the player's trail. */
  get lastAction(): "move" | "jump" | "visit" | "hint" | "restart" | null {
    const entry = this.#entries[this.cursor - 1];
    if (entry === undefined || entry === HINT) return entry ? "hint" : null;
    if (isRestart(entry)) return "restart";
    return /z|[A-I]\*|\*[A-I]/.test(entry) ? "visit" : entry.includes(JOIN) ? "jump" : "move";
  }

  get canRedo(): boolean {
    return this.cursor < this.#entries.length;
  }

  /** The start and the position after each move, those ahead included. */
  get trail(): Position[] {
    return trailOf(this.#puzzle.start, [...this.moves, ...hopsFrom(this.position.slice(), this.#ahead)]);
  }

  /** Null where it is beyond the search. */
  get rest(): Rest | null {
    if (this.#rest === undefined) this.#rest = this.#findRest();
    return this.#rest;
  }

  /** Whether this is the same game as the other, played at least as far as its cursor. */
  continues(other: Attempt): boolean {
    return other.#entries.slice(0, other.cursor).every((entry, index) => entry === this.#entries[index]);
  }

  whyIllegal(from: Peg, to: Peg): IllegalMove | null {
    return new Game(this.#puzzle.rules, this.position).play(from, to);
  }

  /** A legal move by the player. If it is their own next undone move, the rest can still be redone. */
  played(move: Pegs): Attempt {
    const isNext = this.#entries[this.cursor]?.replace(/^\d+/, "") === lettersOf(move);
    return isNext ? this.redone() : this.#with(lettersOf(move));
  }

  /** Legal moves by the computer, as one entry. */
  playedFor(moves: readonly Pegs[]): Attempt {
    return this.#with(moves.map(lettersOf).join(JOIN).toLowerCase());
  }

  hinted(): Attempt {
    if (this.lastAction === "hint") return this;
    const isListed = this.#entries[this.cursor] === HINT;
    const entries = isListed ? this.#entries : this.#entries.toSpliced(this.cursor, 0, HINT);
    return new Attempt(this.#puzzle, entries, this.cursor + 1);
  }

  restarted(): Attempt {
    return this.#with(RESTART);
  }

  undone(): Attempt {
    return new Attempt(this.#puzzle, this.#entries, Math.max(this.cursor - 1, 0));
  }

  redone(): Attempt {
    return new Attempt(this.#puzzle, this.#entries, Math.min(this.cursor + 1, this.#entries.length));
  }

  /** Back along the trail, or else forward, to another position. The whole trail stays. Null if it is not on it. */
  revisited(target: Position): Attempt | null {
    const visits = this.trail.flatMap((position, index) => (isSame(position, target) ? index : []));
    const visit = visits.findLast((index) => index < this.moves.length) ?? visits.at(-1);
    if (visit === undefined) return null;
    const forward = visit > this.moves.length || this.canRedo ? this.#ahead : [];
    const back = this.moves.length + forward.length - visit;
    return this.#with([...forward, ...(back > 0 ? [`z${back}z`] : [])].join(JOIN));
  }

  /** In place of what was undone. */
  #with(entry: string): Attempt {
    const hints = this.#hintsFrom(this.cursor) || "";
    return new Attempt(this.#puzzle, [...this.#entries.slice(0, this.cursor), hints + entry]);
  }

  /** Up to the end of the round, where a fresh start may hold a count too. */
  #hintsFrom(index: number): number {
    const entries = this.#entries.slice(index, this.#roundEnd + 1);
    return entries.reduce((sum, entry) => sum + (entry === HINT ? 1 : Number.parseInt(entry, 10) || 0), 0);
  }

  #findRest(): Rest | null {
    const { solution, goals, rules } = this.#puzzle;
    // A player who keeps to the solution needs no search, however large the puzzle.
    const step = BigInt(this.moves.length);
    const { position, next } = solution.momentAfter(step);
    if (step <= solution.length && isSame(position, this.position))
      return { length: solution.length - step, next, proven: solution.proven };
    const onward = nearest({ rules, start: this.position }, goals);
    return onward && { length: onward.length, next: onward.momentAfter(0n).next, proven: onward.proven };
  }
}

const isRestart = (entry: string): boolean => entry.endsWith(RESTART);
const itemsIn = (text: string): string[] => text.match(ITEM) ?? [];
const stepsBack = (item: string): number => Number(item.slice(1, -1));
const lettersOf = ({ from, to }: Pegs): string => letterOf(from) + letterOf(to);
const pegIn = (pair: string, end: number): Peg => pair.toUpperCase().charCodeAt(end) - "A".charCodeAt(0);

/** Plays the moves on `position`. */
function hopsFrom(position: Position, pairs: readonly string[]): Hop[] {
  return pairs.map((pair) => {
    const hop = { disk: position.indexOf(pegIn(pair, 0)), from: pegIn(pair, 0), to: pegIn(pair, 1) };
    position[hop.disk] = hop.to;
    return hop;
  });
}
