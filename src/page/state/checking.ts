// All that can be done in Check, as changes of the state. Each action but typing in one's own text is a step to undo.
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import type { CheckWords } from "../words/words.ts";
import { undoable, withForm } from "./form.ts";
import { OPENING, type State } from "./state.ts";
import { inEncoding, type ReadOptions, type Submission } from "./submission.ts";

type Changes = Partial<State>;

const byName = new Intl.Collator("en", { numeric: true });

export const shownIn = ({ submissions, opened, typed }: State): Submission =>
  submissions.find(({ name }) => name === opened) ?? typed;

/** What an option that is set now belongs to: the text in the box, and only over an empty box the class. */
export function optionScopeOf(state: State): "row" | "class" | "text" {
  if (shownIn(state) !== state.typed) return "row";
  return state.submissions.length > 0 && state.typed.text === "" ? "class" : "text";
}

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

/** For the text that is shown, until it changes. */
export function settle(state: State, choices: ReadOptions, words: CheckWords): Changes {
  const settled = { ...shownIn(state).settled, ...choices };
  return undoable(state, words.changed.reading, withShown(state, { settled }));
}

export const choosePuzzle = (state: State, puzzle: "own" | "form", words: CheckWords): Changes =>
  undoable(state, words.changedPuzzle, withShown(state, { puzzle }));

const without = (reading: ReadOptions | undefined, name: keyof ReadOptions): ReadOptions =>
  Object.fromEntries(Object.entries(reading ?? {}).filter(([other]) => other !== name));

export function setOption(
  state: State,
  name: keyof ReadOptions,
  value: string,
  words: CheckWords,
  isTyped = false,
): Changes {
  const { reading, settled } = shownIn(state);
  const changes =
    optionScopeOf(state) === "class"
      ? { reading: { ...state.reading, [name]: value }, typed: { ...state.typed, reading: without(reading, name) } }
      : withShown(state, { reading: { ...reading, [name]: value }, settled: without(settled, name) });
  return undoable(state, words.changed.reading, changes, isTyped ? name : null);
}

/** An open row is edited until it is closed. Options that were typed stay, and what a button has settled goes. */
export function typeText(state: State, text: string, words: CheckWords): Changes {
  const shown = shownIn(state);
  const error = text.length > MAX_LIST_BYTES ? ("too-large" as const) : undefined;
  if (shown !== state.typed) {
    const edited = { text, error, bytes: undefined, settled: undefined, puzzle: undefined, isEdited: true };
    return undoable(state, words.changed.edited(shown.name), withShown(state, edited), "list");
  }
  // Undoing an older step must not take back what has been typed since.
  const undoSteps = state.undoSteps.flatMap(({ label, before: { typed: _, isSubmitted: _was, ...before } }) =>
    Object.keys(before).length > 0 ? { label, before } : [],
  );
  return { typed: { name: "", text, error, reading: shown.reading }, isSubmitted: false, undoSteps };
}

/** One file goes into the box, unless there is a class. More make a class, or join it. */
export function addFiles(state: State, files: readonly Submission[], words: CheckWords): Changes {
  const { typed, submissions } = state;
  const [first] = files;
  if (first && files.length === 1 && submissions.length === 0) {
    const label = words.changed.added(1, typed.name ? [typed.name] : []);
    return undoable(state, label, { typed: { ...first, reading: typed.reading }, isSubmitted: true, encoding: "" });
  }
  const { rows, replaced } = merged(submissions, files);
  const isNew = submissions.length === 0;
  const hasOwnText = typed.text !== "" && typed.name === "";
  // Options that were set over an empty box are for what comes first.
  const waiting = typed.text === "" && typed.name === "" ? without(typed.reading, "list") : {};
  return undoable(state, words.changed.added(files.length, replaced), {
    submissions: rows,
    opened: null,
    encoding: "",
    ...(isNew && { classQuery: state.puzzle.query, reading: { ...state.reading, ...waiting } }),
    ...(!hasOwnText && { typed: OPENING.typed, isSubmitted: false }),
  });
}

function merged(
  before: readonly Submission[],
  files: readonly Submission[],
): { rows: Submission[]; replaced: string[] } {
  /** The rows that no file has taken yet. */
  const others = new Map(before.map((row) => [row.name, row]));
  const added = new Map<string, Submission>();
  const replaced: string[] = [];
  for (const file of files) {
    // Files that come together never replace each other.
    const old = added.has(file.name) ? undefined : rowTakenBy(file, others, files);
    const isSame = old?.text === file.text && old.error === file.error;
    if (old) others.delete(old.name);
    if (old && !isSame) replaced.push(old.name);
    const name = freeName(longerOf(file.name, old?.name), (each) => added.has(each) || others.has(each));
    added.set(name, { ...(isSame ? old : file), name });
  }
  const rows = [...others.values(), ...added.values()];
  return { rows: rows.sort((one, other) => byName.compare(one.name, other.name)), replaced };
}

const differByFolder = ({ name: one }: Submission, { name: other }: Submission): boolean =>
  one.endsWith(`/${other}`) || other.endsWith(`/${one}`);

/** The row of its path. Or the one row that differs by a folder, if it is the same text or no other file fits it. */
function rowTakenBy(
  file: Submission,
  rows: ReadonlyMap<string, Submission>,
  files: readonly Submission[],
): Submission | undefined {
  if (rows.has(file.name)) return rows.get(file.name);
  const [near, other] = [...rows.values()].filter((row) => differByFolder(row, file));
  if (!near || other) return undefined;
  const isClear = near.text === file.text || files.filter((each) => differByFolder(near, each)).length < 2;
  return isClear ? near : undefined;
}

const longerOf = (path: string, other = ""): string => (other.length > path.length ? other : path);

function freeName(path: string, isTaken: (name: string) => boolean): string {
  let name = path;
  for (let copy = 2; isTaken(name); copy++) name = `${path} (${copy})`;
  return name;
}

/** For the open file, or else for those that wait. A second choice in a row is tried on the same files. */
export function chooseEncoding(state: State, encoding: string, words: CheckWords): Changes {
  const before = state.typingIn === "encoding" ? { ...state, ...state.undoSteps.at(-1)?.before } : state;
  const shown = shownIn(before);
  const isOpenRow = shown !== before.typed && shown.bytes !== undefined && !shown.error;
  const isServed = (file: Submission): boolean =>
    isOpenRow ? file === shown : file.error === "wrong-encoding" || file === before.typed;
  const decoded = (file: Submission): Submission => (isServed(file) ? inEncoding(file, encoding) : file);
  const changes = { encoding, submissions: before.submissions.map(decoded), typed: decoded(before.typed) };
  return undoable(state, words.changed.reading, changes, "encoding");
}

/** With the last row goes all that was set for the class. */
export function removeRows(state: State, isRemoved: (row: Submission) => boolean, words: CheckWords): Changes {
  const submissions = state.submissions.filter((row) => !isRemoved(row));
  const { reading, encoding, filter } = submissions.length > 0 ? state : OPENING;
  const label = words.changed.removed(state.submissions.length - submissions.length);
  return undoable(state, label, { submissions, opened: null, reading, encoding, filter });
}
