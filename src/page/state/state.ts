import type { Peg } from "../../hanoi/move.ts";
import type { ErrorData } from "../../input/error.ts";
import { InputError } from "../../input/error.ts";
import { atMost, readNumber } from "../../input/number.ts";
import { Attempt } from "./attempt.ts";
import { type Field, type Form, type Posed, pose } from "./puzzle.ts";

export const TABS = ["watch", "play", "check", "download"] as const;
export type Tab = (typeof TABS)[number];

/** Check's options, named as in the API. */
export const READING_FIELDS = ["pegBase", "diskBase", "pegNames", "list"] as const;
export type Reading = Readonly<Partial<Record<(typeof READING_FIELDS)[number], string>>>;

/** A line for the board to show. */
export interface Notice {
  readonly text: string;
  readonly tone?: "warning" | "won";
  /** The disk to blame. */
  readonly disk?: number;
}

/** What lasts only until the next change. So any action stops playback, puts a disk down and clears a message. */
interface Passing {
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
export interface State extends Progress, Passing {
  readonly form: Form;
  /** What is wrong with the form. While there is a fault, `posed` is an earlier puzzle and is not shown. */
  readonly fault: ErrorData | null;
  readonly tab: Tab;
  readonly hasHelp: boolean;
  readonly showsMap: boolean;
  readonly isEmbedded: boolean;
  /** The list in Check, and the file that it came from, until it is edited. */
  readonly text: string;
  readonly file: File | null;
  readonly isSubmitted: boolean;
  readonly reading: Reading;
  /** Whether the board shows the list's first detour, or else its end. */
  readonly showsDetour: boolean;
  /** A class's lists. */
  readonly files: readonly File[];
}

const PASSED: Passing = { motion: null, lifted: null, notice: null, typingIn: null, typedStep: null };

function unstarted(posed: Posed): Progress {
  return { posed, after: 0n, attempt: new Attempt(posed), downloadsFromStep: false, levels: 2 };
}

export const OPENING: State = {
  ...unstarted(pose({})),
  ...PASSED,
  form: {},
  fault: null,
  tab: "watch",
  hasHelp: true,
  showsMap: false,
  isEmbedded: false,
  text: "",
  file: null,
  isSubmitted: false,
  reading: {},
  showsDetour: false,
  files: [],
};

/** The result of `read`, or what is wrong with its input. */
export function faultOr<Result>(
  read: () => Result,
): { value: Result; fault: null } | { value: null; fault: ErrorData } {
  try {
    return { value: read(), fault: null };
  } catch (error) {
    if (error instanceof InputError && !("detail" in error.data)) return { value: null, fault: error.data };
    throw error;
  }
}

export function readStep(text: string, { solution }: Posed): ReturnType<typeof faultOr<bigint>> {
  return faultOr(() => atMost(solution.length, readNumber(text.trim() || "0", "after"), "after"));
}

type Listener = (state: State, before: State) => void;

export class Store {
  state = OPENING;
  readonly #listeners: Listener[] = [];
  /** Where each puzzle was left, so that a slip in the form costs no game. */
  readonly #left = new Map<string, Pick<Progress, "after" | "attempt">>();

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  update(changes: Partial<State>): void {
    const before = this.state;
    this.state = { ...before, ...PASSED, ...changes };
    const { posed, after, attempt } = this.state;
    if (after > 0n || attempt.text) this.#left.set(posed.query, { after, attempt });
    else this.#left.delete(posed.query);
    for (const listener of this.#listeners) listener(this.state, before);
  }

  /** The state as it would be with the form filled in so. */
  withForm(form: Form): State {
    const state = { ...this.state, ...PASSED, form };
    const { value: posed, fault } = faultOr(() => pose(form));
    if (!posed || posed.query === state.posed.query) return { ...state, fault };
    return { ...state, ...unstarted(posed), ...this.#left.get(posed.query), fault };
  }
}
