import { Game, type IllegalMove } from "../../hanoi/game.ts";
import type { Hop, Peg } from "../../hanoi/move.ts";
import type { Position } from "../../hanoi/position.ts";
import { type GameEntry, type GameRecord, type GameStep, gameFromText, gameText, type PlayedMove } from "./entries.ts";
import { isSame, nearest, type PagePuzzle, trailOf } from "./puzzle.ts";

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
 * A player's game: a list of entries with a cursor, which is all that undo and redo need. Each action gives a new
 * attempt. A round is the entries between two fresh starts.
 */
export class Attempt implements GameRecord {
  readonly entries: readonly GameEntry[];
  readonly cursor: number;
  /** As a link spells it. */
  readonly text: string;
  /** In this round, like `help`. */
  readonly moves: readonly Hop[];
  readonly help: Help;
  readonly position: Position;
  readonly #puzzle: PagePuzzle;
  /** This round's undone entries, and the fresh start that ends them, if there is one. */
  readonly #undone: readonly GameEntry[];
  /** The moves that were undone or returned from. */
  readonly #ahead: readonly PlayedMove[];
  #rest: Rest | null | undefined;

  constructor(puzzle: PagePuzzle, entries: readonly GameEntry[] = [], cursor = entries.length) {
    this.#puzzle = puzzle;
    this.entries = entries;
    this.cursor = cursor;
    this.text = gameText(this);
    const done = entries.slice(entries.slice(0, cursor).findLastIndex(isRestart) + 1, cursor);
    const nextRestart = entries.findIndex((entry, index) => index >= cursor && isRestart(entry));
    this.#undone = entries.slice(cursor, nextRestart < 0 ? undefined : nextRestart + 1);

    const { played, returnedFrom, abandonedHelp } = lineOf(done.flatMap(stepsOf));
    const undoneMoves = movesBeforeReturn(this.#undone.flatMap(stepsOf));
    this.#ahead = undoneMoves.length > 0 ? undoneMoves : returnedFrom;
    this.position = puzzle.start.slice();
    this.moves = hopsFrom(this.position, played);
    const seenMoves = abandonedHelp + computerMovesIn(returnedFrom);
    this.help = { hints: hintsIn(done) + this.#undoneHelp + seenMoves, computerMoves: computerMovesIn(played) };
  }

  /** Null if the text is not a legal game of this puzzle. */
  static read(puzzle: PagePuzzle, text: string): Attempt | null {
    const game = gameFromText(text);
    return game && isLegal(puzzle, game.entries) ? new Attempt(puzzle, game.entries, game.cursor) : null;
  }

  get isSolved(): boolean {
    return this.#puzzle.goals.some((goal) => isSame(goal, this.position));
  }

  /** What undo would take back. A `jump` is the computer's, and a `visit` goes along the player's trail. */
  get lastAction(): "move" | "jump" | "visit" | "hint" | "restart" | null {
    const entry = this.entries[this.cursor - 1];
    if (entry?.kind !== "steps") return entry?.kind ?? null;
    if (entry.steps.length === 1 && entry.steps[0]?.kind === "move") return "move";
    return isByComputer(entry) ? "jump" : "visit";
  }

  get canRedo(): boolean {
    return this.cursor < this.entries.length;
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

  whyIllegal(from: Peg, to: Peg): IllegalMove | null {
    return new Game(this.#puzzle.rules, this.position).play(from, to);
  }

  /** A legal move by the player. If it is their own next undone move, the rest can still be redone. */
  played({ from, to }: Pegs): Attempt {
    const move = { kind: "move", from, to, byComputer: false } as const;
    const next = this.entries.findIndex((entry, index) => index >= this.cursor && entry.kind !== "hint");
    const [step, more] = stepsOf(this.entries[next]);
    const isRedo = step?.kind === "move" && !more && !step.byComputer && isSameMove(step, move);
    return isRedo ? new Attempt(this.#puzzle, this.entries, next + 1) : this.#withSteps([move]);
  }

  /** Legal moves by the computer, as one entry. */
  playedFor(moves: readonly Pegs[]): Attempt {
    return this.#withSteps(moves.map(computerMove));
  }

  /** One more legal move in the computer's last entry, so that one Undo takes back a whole run. */
  playedOnFor(move: Pegs): Attempt {
    const last = this.entries.at(-1) as GameEntry & { kind: "steps" };
    return new Attempt(this.#puzzle, this.entries.with(-1, { ...last, steps: [...last.steps, computerMove(move)] }));
  }

  hinted(): Attempt {
    if (this.lastAction === "hint") return this;
    const isListed = this.entries[this.cursor]?.kind === "hint";
    const entries = isListed ? this.entries : this.entries.toSpliced(this.cursor, 0, { kind: "hint" });
    return new Attempt(this.#puzzle, entries, this.cursor + 1);
  }

  restarted(): Attempt {
    return this.#with({ kind: "restart", replacedHints: this.#undoneHelp });
  }

  undone(): Attempt {
    return new Attempt(this.#puzzle, this.entries, Math.max(this.cursor - 1, 0));
  }

  redone(): Attempt {
    return new Attempt(this.#puzzle, this.entries, Math.min(this.cursor + 1, this.entries.length));
  }

  /** Back along the trail, or else forward, to another position. The whole trail stays. Null if it is not on it. */
  revisited(target: Position): Attempt | null {
    const visits = this.trail.flatMap((position, index) => (isSame(position, target) ? index : []));
    const visit = visits.findLast((index) => index < this.moves.length) ?? visits.at(-1);
    if (visit === undefined) return null;
    const forward = visit > this.moves.length || this.canRedo ? this.#ahead : [];
    const back = this.moves.length + forward.length - visit;
    const steps: GameStep[] = back > 0 ? [...forward, { kind: "return", moves: back }] : [...forward];
    // The computer's undone moves stay on the trail, and are counted there.
    return this.#with({ kind: "steps", steps, replacedHints: hintsIn(this.#undone) });
  }

  /** A move of the computer's that was undone has been seen, and so counts as a hint. */
  get #undoneHelp(): number {
    return hintsIn(this.#undone) + this.#undone.filter(isByComputer).flatMap(stepsOf).length;
  }

  #withSteps(steps: readonly GameStep[]): Attempt {
    return this.#with({ kind: "steps", steps, replacedHints: this.#undoneHelp });
  }

  /** In place of what was undone. */
  #with(entry: GameEntry): Attempt {
    return new Attempt(this.#puzzle, [...this.entries.slice(0, this.cursor), entry]);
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

const isRestart = ({ kind }: GameEntry): boolean => kind === "restart";
const stepsOf = (entry: GameEntry | undefined): readonly GameStep[] => (entry?.kind === "steps" ? entry.steps : []);
const isByComputer = (entry: GameEntry): boolean =>
  stepsOf(entry).every((step) => step.kind === "move" && step.byComputer);
const isSameMove = (one: Pegs | undefined, other: Pegs): boolean => one?.from === other.from && one.to === other.to;
const computerMove = ({ from, to }: Pegs): PlayedMove => ({ kind: "move", from, to, byComputer: true });
const computerMovesIn = (moves: readonly PlayedMove[]): number => moves.filter(({ byComputer }) => byComputer).length;
const hintsIn = (entries: readonly GameEntry[]): number =>
  entries.reduce((sum, entry) => sum + (entry.kind === "hint" ? 1 : entry.replacedHints), 0);

function movesBeforeReturn(steps: readonly GameStep[]): PlayedMove[] {
  const firstReturn = steps.findIndex(({ kind }) => kind === "return");
  return steps.slice(0, firstReturn < 0 ? undefined : firstReturn) as PlayedMove[];
}

/** Where some steps lead. `abandonedHelp` counts the computer's moves that were returned from and then played over. */
function lineOf(steps: readonly GameStep[]): {
  played: PlayedMove[];
  returnedFrom: PlayedMove[];
  abandonedHelp: number;
} {
  const line: PlayedMove[] = [];
  let played = 0;
  let abandonedHelp = 0;
  for (const step of steps) {
    if (step.kind === "return") {
      played -= step.moves;
      continue;
    }
    // A move that is on the trail already keeps the trail beyond it.
    const known = line[played];
    if (!isSameMove(known, step)) abandonedHelp += computerMovesIn(line.splice(played));
    else if (known?.byComputer && !step.byComputer) abandonedHelp++;
    line[played++] = step;
  }
  return { played: line.slice(0, played), returnedFrom: line.slice(played), abandonedHelp };
}

function isLegal({ rules, start }: PagePuzzle, entries: readonly GameEntry[]): boolean {
  const trail = [start];
  const takes = (step: GameStep): boolean => {
    if (step.kind === "return") return step.moves < trail.length && trail.splice(-step.moves).length > 0;
    const game = new Game(rules, trail.at(-1) as Position);
    trail.push(game.position);
    return !game.play(step.from, step.to);
  };
  return entries.every((entry) => {
    if (isRestart(entry)) trail.length = 1;
    return stepsOf(entry).every(takes);
  });
}

/** Plays the moves on `position`. */
function hopsFrom(position: Position, moves: readonly Pegs[]): Hop[] {
  return moves.map(({ from, to }) => {
    const hop = { disk: position.indexOf(from), from, to };
    position[hop.disk] = to;
    return hop;
  });
}
