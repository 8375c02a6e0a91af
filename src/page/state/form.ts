// Changes of the puzzle.
import type { ErrorData } from "../../input/error-data.ts";
import type { Words } from "../words/words.ts";
import { Attempt } from "./attempt.ts";
import { type Field, type Form, puzzleOf, tryReading } from "./puzzle.ts";
import { gameKey, type State, unstarted } from "./state.ts";

/** The field to blame. A search fails for the number of pegs, as three never need one. */
export const fieldOf = (error: ErrorData | null): string | null =>
  error && ("parameter" in error ? error.parameter : "pegs");

/** Each puzzle comes back with its game and its step, so that a slip in the form costs none. An embed's puzzle is its host's. */
export function withForm(state: State, form: Form): Partial<State> {
  if (state.embed !== null) return {};
  const { value: puzzle, error } = tryReading(() => puzzleOf(form));
  if (!puzzle || puzzle.query === state.puzzle.query) return { form, error };
  const attempt = Attempt.read(puzzle, state.kept[gameKey({ ...state, puzzle })] ?? "");
  const steps = { ...state.steps, [state.puzzle.query]: state.after };
  return { form, error, ...unstarted(puzzle), steps, after: steps[puzzle.query] ?? 0n, ...(attempt && { attempt }) };
}

/** A start and a goal were set together, so where an edit leaves no room for one, both are cleared. */
export function withField(state: State, field: Field, text: string, words: Words): Partial<State> {
  const form = { ...state.form, [field]: text };
  // The other rules need three pegs, so the latest choice wins.
  if (field === "pegs" && text !== "3") form.rule = "";
  if (field === "rule" && text !== "classic") form.pegs = "";
  const changes = withForm(state, form);
  const isPlace = (name: string | null): boolean => name === "from" || name === "to";
  if (isPlace(field) || isPlace(fieldOf(state.error)) || !isPlace(fieldOf(changes.error ?? null))) return changes;
  return { ...withForm(state, { ...form, from: "", to: "" }), notice: { text: words.placesCleared, tone: "warning" } };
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
  return { ...changes, ...undoable(state, words.changed.puzzle, followed, typingIn) };
}

export const editField = (state: State, field: Field, text: string, words: Words, isTyped = false): Partial<State> =>
  withClassFollowing(state, withField(state, field, text, words), words, isTyped ? field : null);
