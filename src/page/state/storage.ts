// Work that a link cannot hold, as texts by key. docs/page.md states the format.
import { isFields, jsonIn } from "../../input/json.ts";
import { gameKey, keyWithId, latestGameKey, OPENING, type State } from "./state.ts";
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

export const workKeys = (id: string): string[] => ["text", "class", "view"].map((name) => keyWithId(name, id));

/** An empty text stands for no entry. An embed stores nothing but its own game. */
export function storedOf(state: State): Stored {
  const { kept, typed, submissions, isSubmitted, classQuery, opened, filter, encoding, reading } = state;
  if (state.embed !== null)
    return Object.fromEntries([gameKey(state), latestGameKey(state)].map((key) => [key, kept[key] ?? ""]));
  if (!classTexts.has(submissions))
    classTexts.set(submissions, submissions.length > 0 ? JSON.stringify(submissions.map(storable)) : "");
  const classView = submissions.length > 0 && { classQuery, opened, reading };
  const view = { typed: storable({ ...typed, text: "" }), isSubmitted, encoding, filter, ...classView };
  const hasChoices = filter !== OPENING.filter || encoding !== OPENING.encoding;
  const hasView = classView || typed !== OPENING.typed || isSubmitted || hasChoices;
  const texts = [typed.text, classTexts.get(submissions) ?? "", hasView ? JSON.stringify(view) : ""];
  return { ...kept, ...Object.fromEntries(workKeys(state.workId).map((key, index) => [key, texts[index] as string])) };
}

export type Work = Pick<
  State,
  | "workId"
  | "typed"
  | "isSubmitted"
  | "submissions"
  | "classQuery"
  | "opened"
  | "filter"
  | "encoding"
  | "reading"
  | "undoSteps"
>;

/** The text and the class that have an id. Without a `view`, a text counts as checked and a class has no puzzle yet. */
export function storedWork(stored: Stored, workId: string): Work {
  const [text = "", files, viewText] = workKeys(workId).map((key) => stored[key]);
  const parsed = jsonIn(viewText);
  const view = (isFields(parsed) ? parsed : {}) as Partial<State>;
  const {
    classQuery = "",
    opened = null,
    filter = OPENING.filter,
    encoding = "",
    reading = {},
    isSubmitted = text !== "",
  } = view;
  const isFile = (each: unknown): each is Submission =>
    isFields(each) && typeof each.name === "string" && typeof each.text === "string";
  const submissions = [jsonIn(files)].flat().filter(isFile);
  const typed = view.typed || text ? { name: "", ...view.typed, text } : OPENING.typed;
  return { workId, typed, isSubmitted, submissions, classQuery, opened, filter, encoding, reading, undoSteps: [] };
}
