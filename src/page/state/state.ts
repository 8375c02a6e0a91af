// The one state. All that the page shows is drawn from it, and drawing changes nothing.
import type { Peg } from "../../hanoi/move.ts";
import type { ErrorData } from "../../input/error-data.ts";
import type { Part } from "../download/part.ts";
import { Attempt } from "./attempt.ts";
import { type Form, type PagePuzzle, puzzleOf } from "./puzzle.ts";
import type { ReadOptions, ShownGrade, Submission } from "./submission.ts";

export const TABS = ["watch", "play", "check", "download"] as const;
export type Tab = (typeof TABS)[number];

/** A line for the board to show. */
export interface Notice {
  readonly text: string;
  readonly tone?: "warning" | "won";
  /** The disk to blame. */
  readonly disk?: number;
}

/** What lasts only until the next action. So any action stops playback, puts a disk down and clears a message. */
interface Transient {
  readonly motion: "running" | "scrubbing" | null;
  readonly lifted: Peg | null;
  readonly notice: Notice | null;
  /** The field that is being typed in. More typing there belongs to the same action. */
  readonly typingIn: string | null;
  /** The computer has begun to solve, and its next move belongs to the same action. */
  readonly isSolving: boolean;
  /** The step field's text, and the step to show while that names none. */
  readonly typedStep: { readonly text: string; readonly fallback: bigint } | null;
  readonly copy: { readonly text: string; readonly status: string } | null;
}

/** What belongs to one puzzle. */
interface Progress {
  readonly puzzle: PagePuzzle;
  readonly after: bigint;
  readonly attempt: Attempt;
  /** The history entries that show this game share it, and storage keeps the game under it. */
  readonly gameId: string;
  readonly downloadsFromStep: boolean;
  /** How far the article's figure has gone down the recursion. */
  readonly levels: number;
}

interface Checking {
  /** As `gameId`, for the text and the class. A link that is opened afresh gets a new one. */
  readonly workId: string;
  /** The text in the box, unless a row is `opened`. */
  readonly typed: Submission;
  readonly isSubmitted: boolean;
  /** A class's files, and the query of their own puzzle. */
  readonly submissions: readonly Submission[];
  readonly classQuery: string;
  readonly opened: string | null;
  readonly filter: string;
  /** The options for every text: a link's, or a class's. Each text may have its own too. */
  readonly reading: ReadOptions;
  /** The last choice for files that are not UTF-8. */
  readonly encoding: string;
  readonly undoSteps: readonly { readonly label: string; readonly before: Partial<State> }[];
  readonly grades: ReadonlyMap<Submission, ShownGrade>;
  /** The move on the board, and the offset around which the marked text is shown. They hold for one grade only. */
  readonly place: { readonly of: ShownGrade | undefined; readonly move?: number; readonly offset?: number };
}

export interface Saving {
  readonly part: Part;
  /** `busy` is `writing`, after a second file has been asked for. */
  readonly phase: "writing" | "busy" | "written" | "cancelled" | "noRoom" | "noWorker";
  readonly bytes: number;
}

export const isWriting = (saving: Saving | null): boolean => saving?.phase === "writing" || saving?.phase === "busy";

export interface State extends Progress, Transient, Checking {
  readonly form: Form;
  /** What is wrong with the form. While there is an error, `puzzle` is an earlier one and is not shown. */
  readonly error: ErrorData | null;
  readonly tab: Tab;
  readonly hasHelp: boolean;
  readonly showsMap: boolean;
  /** An embed's place among its host's frames, such as `0`, or `1.0` inside a wrapper. Null for a whole page. */
  readonly embed: string | null;
  /** What storage holds, by its keys there: games, earlier work, and the step at which saved parts have stopped. */
  readonly kept: Readonly<Record<string, string>>;
  readonly speed: number;
  /** The map is magnified around `centre`, until the board leaves the position `at`. */
  readonly zoom: { readonly scale: number; readonly centre: readonly [number, number]; readonly at: string } | null;
  readonly saving: Saving | null;
  /** What the browser has failed to provide. */
  readonly lacksTabs: boolean;
  readonly lacksGrader: boolean;
  readonly lacksStorage: boolean;
}

const CLEARED: Transient = {
  motion: null,
  lifted: null,
  notice: null,
  typingIn: null,
  isSolving: false,
  typedStep: null,
  copy: null,
};

let lastId = 0;

/** Later ids sort after earlier ones, also across loads of the page. */
export function newId(): string {
  lastId = Math.max(lastId + 1, Date.now() * 100);
  return lastId.toString(36);
}

export function unstarted(puzzle: PagePuzzle): Progress {
  return { puzzle, after: 0n, attempt: new Attempt(puzzle), gameId: newId(), downloadsFromStep: false, levels: 2 };
}

export const OPENING: State = {
  ...unstarted(puzzleOf({})),
  ...CLEARED,
  form: {},
  error: null,
  tab: "watch",
  hasHelp: true,
  showsMap: false,
  embed: null,
  kept: {},
  speed: 2,
  zoom: null,
  saving: null,
  workId: "",
  typed: { name: "", text: "" },
  isSubmitted: false,
  submissions: [],
  classQuery: "",
  opened: null,
  filter: "all",
  reading: {},
  encoding: "",
  undoSteps: [],
  grades: new Map(),
  place: { of: undefined },
  lacksTabs: false,
  lacksGrader: false,
  lacksStorage: false,
};

/** In characters. With the longest puzzle and step, a link stays under the 16 KB that Workers allow. */
export const MAX_LINKED_GAME = 8000;

/** Work with no id is what storage holds under the plain key. */
export const keyWithId = (key: string, id: string): string => (id ? `${key}@${id}` : key);

/** For the game that an address alone can name, by `game=kept`. */
export function latestGameKey({ puzzle, embed, hasHelp }: State): string {
  return embed === null ? `game?${puzzle.query}` : `embed?${puzzle.query}${hasHelp ? "" : "&help=off"}#${embed}`;
}

export const gameKey = (state: State): string => keyWithId(latestGameKey(state), state.gameId);

function withGameKept(state: State): State {
  const { text } = state.attempt;
  if (state.error || text === (state.kept[gameKey(state)] ?? "")) return state;
  const isLatest = state.embed !== null || text.length > MAX_LINKED_GAME;
  const keys = isLatest ? [gameKey(state), latestGameKey(state)] : [gameKey(state)];
  return { ...state, kept: { ...state.kept, ...Object.fromEntries(keys.map((key) => [key, text])) } };
}

type Listener = (state: State, before: State) => void;

export class Store {
  state = OPENING;
  readonly #draws: ((state: State) => void)[] = [];
  readonly #listeners: Listener[] = [];

  onDraw(draw: (state: State) => void): void {
    this.#draws.push(draw);
  }

  /** For effects, such as storing, grading and scrolling. They come after each change has been drawn. */
  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** For a person's action. */
  update(changes: Partial<State>): void {
    this.receive(withGameKept({ ...this.state, ...CLEARED, ...changes }));
  }

  /** For what arrives by itself, such as a grade, and so interrupts nothing. */
  receive(changes: Partial<State>): void {
    const before = this.state;
    const state = { ...before, ...changes };
    this.state = state;
    for (const draw of this.#draws) draw(state);
    for (const listener of this.#listeners) listener(state, before);
  }
}
