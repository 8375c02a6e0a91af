// Changes of the puzzle.
import type { ErrorData } from "../../input/error-data.ts";
import type { Words } from "../words/words.ts";
import { type Field, type Form, OPENING_DISKS, puzzleOf, tryReading } from "./puzzle.ts";
import { type State, unstarted } from "./state.ts";

/** The field to blame. A search fails for the number of pegs, as three never need one. */
export const fieldOf = (error: ErrorData | null): string | null =>
  error && ("parameter" in error ? error.parameter : "pegs");

/** A puzzle that is typed again starts at its first step, with a new game. An embed's puzzle is its host's. */
export function withForm(state: State, form: Form): Partial<State> {
  if (state.embed !== null) return {};
  const { value: puzzle, error } = tryReading(() => puzzleOf(form));
  const isUnchanged = puzzle?.query === state.puzzle.query && !state.error;
  return !puzzle || isUnchanged ? { form, error } : { form, error, ...unstarted(puzzle) };
}

export const withField = (state: State, field: Field, text: string): Partial<State> =>
  withForm(state, { ...state.form, [field]: text });

/** What the field Disks shows. Until it is typed in, a position decides it. */
export function disksShown({ form, error, puzzle }: State): string {
  if (form.n !== undefined) return form.n;
  return String(error?.code === "size-mismatch" ? error.otherDisks : error ? OPENING_DISKS : puzzle.start.length);
}

const MAX_UNDO_STEPS = 100;

/** A change of Check or of its class, with what `undo` needs. */
export function undoable(
  state: State,
  label: string,
  changes: Partial<State>,
  typingIn: string | null = null,
): Partial<State> {
  if (typingIn !== null && typingIn === state.typingIn) return { ...changes, typingIn };
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, state[key as keyof State]]));
  return { ...changes, typingIn, undoSteps: [...state.undoSteps.slice(1 - MAX_UNDO_STEPS), { label, before }] };
}

/** A class follows the form only while its table is in view. */
export function withClassFollowing(
  state: State,
  changes: Partial<State>,
  words: Words,
  typingIn: string | null = null,
): Partial<State> {
  const { form, puzzle, error, tab, submissions, classQuery } = { ...state, ...changes };
  if (tab !== "check" || submissions.length === 0) return { ...changes, typingIn };
  const followed = { form, classQuery: error ? classQuery : puzzle.query };
  return { ...changes, ...undoable(state, words.changedPuzzle, followed, typingIn) };
}

export const editField = (state: State, field: Field, text: string, words: Words, isTyped = false): Partial<State> =>
  withClassFollowing(state, withField(state, field, text), words, isTyped ? field : null);
