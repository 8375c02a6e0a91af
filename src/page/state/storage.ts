// Work that a link cannot hold, as texts by key. docs/page.md states the format.
import { isFields, jsonIn } from "../../input/json.ts";
import { gameKey, OPENING, type State } from "./state.ts";
import type { Submission } from "./submission.ts";

export type Stored = Readonly<Record<string, string>>;

/** In characters. A browser stores about five million for a site. */
const MAX_STORED_FILE = 200_000;

/** A file that is too long to store keeps its row, which says so. */
const storable = (file: Submission): Submission =>
  Math.max(file.text.length, file.bytes?.length ?? 0) > MAX_STORED_FILE
    ? { name: file.name, text: "", error: "not-stored" }
    : file;

/** Playback changes the state at every frame, so a class is not spelled out each time. */
const classTexts = new WeakMap<object, string>();

/** An empty text stands for no entry. An embed stores nothing but its own game. */
export function storedOf(state: State): Stored {
  const { kept, typed, submissions, isSubmitted, classQuery, opened, filter, encoding, reading } = state;
  if (state.embed !== null) return { [gameKey(state)]: kept[gameKey(state)] ?? "" };
  if (!classTexts.has(submissions))
    classTexts.set(submissions, submissions.length > 0 ? JSON.stringify(submissions.map(storable)) : "");
  const classView = submissions.length > 0 && { classQuery, opened, reading };
  const view = { typed: storable({ ...typed, text: "" }), isSubmitted, encoding, filter, ...classView };
  return { ...kept, text: typed.text, class: classTexts.get(submissions) ?? "", view: JSON.stringify(view) };
}

/** The state before any address is read. Without a `view`, a text counts as checked and a class has no puzzle yet. */
export function restored(stored: Stored): State {
  const { text = "", class: files, view: viewText, ...kept } = stored;
  const parsed = jsonIn(viewText);
  const view = (isFields(parsed) ? parsed : {}) as Partial<State>;
  const submissions = [jsonIn(files)]
    .flat()
    .filter((each) => isFields(each) && typeof each.name === "string" && typeof each.text === "string");
  return {
    ...OPENING,
    isSubmitted: text !== "",
    ...view,
    typed: { name: "", ...view.typed, text },
    submissions: submissions as Submission[],
    kept,
  };
}
