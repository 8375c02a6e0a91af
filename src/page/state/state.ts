// The one state. All that the page shows is drawn from it, and drawing changes nothing.
import type { Peg } from "../../hanoi/move.ts";
import type { ErrorData } from "../../input/error-data.ts";
import type { Part } from "../download/part.ts";
import { Attempt } from "./attempt.ts";
import { type Form, type PagePuzzle, puzzleOf } from "./puzzle.ts";
import type { Grade, Reading, Submission } from "./submission.ts";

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
  /** The step field's text, and the step to show while that names none. */
  readonly typedStep: { readonly text: string; readonly fallback: bigint } | null;
  readonly copy: { readonly text: string; readonly status: string } | null;
}

/** What belongs to one puzzle. */
interface Progress {
  readonly puzzle: PagePuzzle;
  readonly after: bigint;
  readonly attempt: Attempt;
  readonly downloadsFromStep: boolean;
  /** How far the article's figure has gone down the recursion. */
  readonly levels: number;
}

interface Checking {
  /** The text in the box, unless a row is `opened`. */
  readonly typed: Submission;
  readonly isSubmitted: boolean;
  /** A class's files, and the query of their own puzzle. */
  readonly submissions: readonly Submission[];
  readonly classQuery: string;
  readonly opened: string | null;
  readonly filter: string;
  /** The options for every text: a link's, or a class's. Each text may have its own too. */
  readonly reading: Reading;
  /** For the files that are not UTF-8. */
  readonly encoding: string;
  readonly undoSteps: readonly { readonly label: string; readonly before: Partial<State> }[];
  readonly grades: ReadonlyMap<Submission, Grade>;
  /** The move on the board, and the offset around which the marked text is shown. They hold for one grade only. */
  readonly place: { readonly of: Grade | undefined; readonly move?: number; readonly offset?: number };
}

export interface Saving {
  readonly part: Part;
  /** `busy` is `writing`, after a second file has been asked for. */
  readonly phase: "writing" | "busy" | "written" | "cancelled" | "noRoom" | "noWorker";
  readonly bytes: number;
}

export interface State extends Progress, Transient, Checking {
  readonly form: Form;
  /** What is wrong with the form. While there is an error, `puzzle` is an earlier one and is not shown. */
  readonly error: ErrorData | null;
  readonly tab: Tab;
  readonly hasHelp: boolean;
  readonly showsMap: boolean;
  /** An embed's place among its host's frames. Null for a whole page. */
  readonly embed: number | null;
  /** By their keys in storage: the latest game of each puzzle, and the step at which saved parts have stopped. */
  readonly kept: Readonly<Record<string, string>>;
  /** The step at which each puzzle was left. */
  readonly steps: Readonly<Record<string, bigint>>;
  readonly speed: number;
  /** The map is magnified around `centre`, until the board leaves the position `at`. */
  readonly zoom: { readonly scale: number; readonly centre: readonly [number, number]; readonly at: string } | null;
  readonly saving: Saving | null;
  /** What the browser has failed to provide. */
  readonly lacksTabs: boolean;
  readonly lacksGrader: boolean;
  readonly lacksStorage: boolean;
}

const CLEARED: Transient = { motion: null, lifted: null, notice: null, typingIn: null, typedStep: null, copy: null };

export function unstarted(puzzle: PagePuzzle): Progress {
  return { puzzle, after: 0n, attempt: new Attempt(puzzle), downloadsFromStep: false, levels: 2 };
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
  steps: {},
  speed: 2,
  zoom: null,
  saving: null,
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

/** Each embed has a game of its own. */
export function gameKey({ puzzle, embed, hasHelp }: Pick<State, "puzzle" | "embed" | "hasHelp">): string {
  return embed === null ? `game?${puzzle.query}` : `embed?${puzzle.query}${hasHelp ? "" : "&help=off"}#${embed}`;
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
    const state = { ...this.state, ...CLEARED, ...changes };
    const key = gameKey(state);
    const { text } = state.attempt;
    const kept = state.kept[key] ?? "";
    // A game that fits in its link does not displace one that has no other home.
    const stays = text === kept || state.error || (kept.length > MAX_LINKED_GAME && text.length <= MAX_LINKED_GAME);
    this.receive(stays ? state : { ...state, kept: { ...state.kept, [key]: text } });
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
