import type { Peg } from "../../hanoi/move.ts";
import { type ErrorData, InputError } from "../../input/error.ts";
import { atMost, readNumber } from "../../input/number.ts";
import type { Submission } from "../lists/submissions.ts";
import { Attempt } from "./attempt.ts";
import { type Field, type Form, type Posed, pose } from "./puzzle.ts";

export const TABS = ["watch", "play", "check", "download"] as const;
export type Tab = (typeof TABS)[number];

/** Check's options, named as in the API. */
export const READING_FIELDS = ["pegBase", "diskBase", "pegNames", "notation", "answer", "list"] as const;
export type Reading = Readonly<Partial<Record<(typeof READING_FIELDS)[number], string>>>;

/** A line for the board to show. */
export interface Notice {
  readonly text: string;
  readonly tone?: "warning" | "won";
  /** The disk to blame. */
  readonly disk?: number;
}

/** What lasts only until the next change. So any action stops playback, puts a disk down and clears a message. */
interface Transient {
  readonly motion: "running" | "scrubbing" | null;
  readonly lifted: Peg | null;
  readonly notice: Notice | null;
  readonly typingIn: Field | null;
  /** The step field's text, which may name no step. */
  readonly typedStep: string | null;
}

/** What belongs to one puzzle. */
interface Progress {
  readonly posed: Posed;
  readonly after: bigint;
  readonly attempt: Attempt;
  readonly downloadsFromStep: boolean;
  /** How far the article's figure has gone down the recursion. */
  readonly levels: number;
}

/** Everything on the page is drawn from this. */
export interface State extends Progress, Transient {
  readonly form: Form;
  /** What is wrong with the form. While there is an error, `posed` is an earlier puzzle and is not shown. */
  readonly error: ErrorData | null;
  readonly tab: Tab;
  readonly hasHelp: boolean;
  readonly showsMap: boolean;
  readonly isEmbedded: boolean;
  /** The text in Check's box. */
  readonly typed: Submission;
  readonly isSubmitted: boolean;
  readonly reading: Reading;
  /** A class's files, and the name of the one that is shown in place of `typed`. */
  readonly submissions: readonly Submission[];
  readonly opened: string | null;
}

const CLEARED: Transient = { motion: null, lifted: null, notice: null, typingIn: null, typedStep: null };

function unstarted(posed: Posed): Progress {
  return { posed, after: 0n, attempt: new Attempt(posed), downloadsFromStep: false, levels: 2 };
}

export const OPENING: State = {
  ...unstarted(pose({})),
  ...CLEARED,
  form: {},
  error: null,
  tab: "watch",
  hasHelp: true,
  showsMap: false,
  isEmbedded: false,
  typed: { name: "", text: "" },
  isSubmitted: false,
  reading: {},
  submissions: [],
  opened: null,
};

type Tried<Value> = { value: Value; error: null } | { value: null; error: ErrorData };

/** The result of `read`, or what is wrong with its input. */
export function tryReading<Value>(read: () => Value): Tried<Value> {
  try {
    return { value: read(), error: null };
  } catch (error) {
    if (error instanceof InputError && !("detail" in error.data)) return { value: null, error: error.data };
    throw error;
  }
}

/** The field to blame. A search fails for the number of pegs, as three never need one. */
export const fieldOf = (error: ErrorData | null): string | null =>
  error && ("parameter" in error ? error.parameter : "pegs");

export function readStep(text: string, { solution }: Posed): Tried<bigint> {
  return tryReading(() => atMost(solution.length, readNumber(text.trim() || "0", "after"), "after"));
}

type Listener = (state: State, before: State) => void;

export class Store {
  state = OPENING;
  readonly #draws: ((state: State) => void)[] = [];
  readonly #listeners: Listener[] = [];
  /** Where each puzzle was left, so that a slip in the form costs no game. */
  readonly #left = new Map<string, Pick<Progress, "after" | "attempt">>();

  /** Called after each change, and each `redraw`. */
  onDraw(draw: (state: State) => void): void {
    this.#draws.push(draw);
  }

  /** Called after each change, once it is drawn. */
  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** For news that is no part of the state, such as a grade. */
  readonly redraw = (): void => {
    for (const draw of this.#draws) draw(this.state);
  };

  update(changes: Partial<State>): void {
    const before = this.state;
    this.state = { ...before, ...CLEARED, ...changes };
    const { posed, after, attempt } = this.state;
    if (after > 0n || attempt.text) this.#left.set(posed.query, { after, attempt });
    else this.#left.delete(posed.query);
    this.redraw();
    for (const listener of this.#listeners) listener(this.state, before);
  }

  /** The state as it would be with the form filled in so. */
  withForm(form: Form): State {
    const state = { ...this.state, ...CLEARED, form };
    const { value: posed, error } = tryReading(() => pose(form));
    if (!posed || posed.query === state.posed.query) return { ...state, error };
    return { ...state, ...unstarted(posed), ...this.#left.get(posed.query), error };
  }

  /** The same after an edit of one field. A start or a goal that the edit leaves no room for is cleared. */
  withField(field: Field, text: string): State {
    const form = { ...this.state.form, [field]: text };
    // The other rules need three pegs, so the latest choice wins.
    if (field === "pegs" && text !== "3") form.rule = "";
    if (field === "rule" && text !== "classic") form.pegs = "";
    const places = ["from", "to"] as const;
    const mayClear = places.every((place) => place !== field && place !== fieldOf(this.state.error));
    for (const place of mayClear ? places : []) if (fieldOf(this.withForm(form).error) === place) form[place] = "";
    return this.withForm(form);
  }
}
