// All that can be done in Check, as changes of the state. Each action but typing in one's own text is a step to undo.
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import type { Words } from "../words/words.ts";
import { undoable, withForm } from "./form.ts";
import { OPENING, type State } from "./state.ts";
import { inEncoding, type Reading, type Submission } from "./submission.ts";

type Changes = Partial<State>;

const byName = new Intl.Collator("en", { numeric: true });

export const shownIn = ({ submissions, opened, typed }: State): Submission =>
  submissions.find(({ name }) => name === opened) ?? typed;

/** What an option that is set now belongs to. */
export const scopeIn = (state: State): "row" | "class" | "text" =>
  shownIn(state) !== state.typed ? "row" : state.submissions.length > 0 ? "class" : "text";

export function undo(state: State): Changes {
  const { before = {} } = state.undoSteps.at(-1) ?? {};
  return { ...(before.form && withForm(state, before.form)), ...before, undoSteps: state.undoSteps.slice(0, -1) };
}

function withShown(state: State, changes: Partial<Submission>): Changes {
  const shown = shownIn(state);
  const changed = { ...shown, ...changes };
  if (shown === state.typed) return { typed: changed };
  return { submissions: state.submissions.map((each) => (each === shown ? changed : each)) };
}

/** For the text that is shown, and no other. */
export function settle(state: State, choices: Reading, words: Words, typingIn: string | null = null): Changes {
  const reading = { ...shownIn(state).reading, ...choices };
  return undoable(state, words.changed.reading, withShown(state, { reading }), typingIn);
}

export const choosePuzzle = (state: State, puzzle: "own" | "form", words: Words): Changes =>
  undoable(state, words.changed.puzzle, withShown(state, { puzzle }));

export function setOption(state: State, name: keyof Reading, value: string, words: Words, isTyped = false): Changes {
  const typingIn = isTyped ? name : null;
  if (scopeIn(state) !== "class") return settle(state, { [name]: value }, words, typingIn);
  const { [name]: _, ...own } = state.typed.reading ?? {};
  const changes = { reading: { ...state.reading, [name]: value }, typed: { ...state.typed, reading: own } };
  return undoable(state, words.changed.reading, changes, typingIn);
}

/** An edit keeps a text's options and its row. A text that has little in common with the last is a new one. */
export function typeText(state: State, text: string, words: Words): Changes {
  const shown = shownIn(state);
  const content = { text, bytes: undefined, error: text.length > MAX_LIST_BYTES ? ("too-large" as const) : undefined };
  const isEdit = isEditOf(shown.text.replace(/\r\n?/g, "\n"), text);
  if (isEdit && shown !== state.typed)
    return undoable(state, words.changed.edited(shown.name), withShown(state, { ...content, isEdited: true }), "list");
  const isSame = shown === state.typed && (isEdit || (shown.text === "" && !shown.name));
  // Undoing an older step must not take back what has been typed since.
  const undoSteps = state.undoSteps.flatMap(({ label, before: { typed: _, isSubmitted: _was, ...before } }) =>
    Object.keys(before).length > 0 ? { label, before } : [],
  );
  return { typed: { ...(isSame && shown), ...content, name: "" }, opened: null, isSubmitted: false, undoSteps };
}

function isEditOf(old: string, text: string): boolean {
  const most = Math.min(old.length, text.length);
  let head = 0;
  let tail = 0;
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return most > 0 && 2 * (head + tail) >= most && 4 * (head + tail) >= old.length;
}

/** One file goes into the box. More make or join a class, as does a file that is in the box. */
export function addFiles(state: State, given: readonly Submission[], words: Words): Changes {
  const { typed, submissions } = state;
  const files = given.map((file) => inEncoding(file, state.encoding));
  const isBoxedFile = typed.name !== "";
  const { rows, replaced } = merged(isBoxedFile ? merged(submissions, [typed]).rows : submissions, files);
  const label = words.changed.added(files.length, replaced);
  const [first] = rows;
  if (first && rows.length === 1 && submissions.length === 0) {
    // Options that were set over an empty box are for the first text that comes.
    const boxed = typed.text === "" && !isBoxedFile ? { ...typed, ...first } : first;
    return undoable(state, label, { typed: boxed, isSubmitted: true });
  }
  const isNew = submissions.length === 0;
  const { list: _, ...waiting } = (isNew && !isBoxedFile && typed.text === "" && typed.reading) || {};
  const late = files.length === 1 && replaced.length === 0 ? rows.find(({ name }) => name === files[0]?.name) : null;
  return undoable(state, label, {
    submissions: rows,
    opened: late?.name ?? null,
    ...(isNew && { classQuery: state.puzzle.query, reading: { ...state.reading, ...waiting } }),
    ...((isBoxedFile || typed.text === "") && { typed: OPENING.typed, isSubmitted: false }),
  });
}

/** A file takes the row of its path. It also takes one that differs by a folder, if it is the same text or no other fits. */
function merged(
  before: readonly Submission[],
  files: readonly Submission[],
): { rows: Submission[]; replaced: string[] } {
  const rows = new Map(before.map((row) => [row.name, row]));
  const fits = ({ name: one }: Submission, { name: other }: Submission): boolean =>
    one.endsWith(`/${other}`) || other.endsWith(`/${one}`);
  const taken = new Set<string>();
  const replaced: string[] = [];
  for (const file of files) {
    const [near, other] = before.filter((row) => fits(row, file) && rows.has(row.name) && !taken.has(row.name));
    const isClear = near && !other && (near.text === file.text || files.filter((each) => fits(near, each)).length < 2);
    const old = taken.has(file.name) ? null : (rows.get(file.name) ?? (isClear ? near : null));
    const path = old && old.name.length > file.name.length ? old.name : file.name;
    let name = path;
    // Files that come together never replace each other.
    for (let copy = 2; taken.has(name) || (!old && rows.has(name)); copy++) name = `${path} (${copy})`;
    const isSame = old?.text === file.text && old.error === file.error;
    if (old) rows.delete(old.name);
    if (old && !isSame) replaced.push(old.name);
    taken.add(name);
    rows.set(name, { ...(isSame ? old : file), name });
  }
  return { rows: [...rows.values()].sort((one, other) => byName.compare(one.name, other.name)), replaced };
}

export function chooseEncoding(state: State, encoding: string, words: Words): Changes {
  const submissions = state.submissions.map((each) => inEncoding(each, encoding));
  return undoable(state, words.changed.reading, { encoding, submissions, typed: inEncoding(state.typed, encoding) });
}

/** With the last row goes all that was set for the class. */
export function removeRows(state: State, isRemoved: (row: Submission) => boolean, words: Words): Changes {
  const submissions = state.submissions.filter((row) => !isRemoved(row));
  const { reading, encoding, filter } = submissions.length > 0 ? state : OPENING;
  const label = words.changed.removed(state.submissions.length - submissions.length);
  return undoable(state, label, { submissions, opened: null, reading, encoding, filter });
}
