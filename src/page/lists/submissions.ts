// The texts that Check grades: one in the box, and a class's files by name.
import type { Reading } from "../state/state.ts";
import { getStored, setStored } from "../state/storage.ts";

/** Why a text did not reach the grader, or did not come back. */
export type PageErrorCode = "too-large" | "unreadable-file" | "not-stored" | "other-puzzle" | "no-worker" | "crashed";

export interface Submission {
  /** The file's path. Empty for a text that was typed. */
  readonly name: string;
  readonly text: string;
  /** Why a file gave no text. */
  readonly error?: PageErrorCode;
  /** What was chosen for this file alone. */
  readonly reading?: Reading;
  /** For a copied game of another puzzle: which of the two to grade it on. */
  readonly puzzle?: "own" | "form";
}

/** In characters. A browser stores about five million for a site. */
const MAX_STORED_FILE = 200_000;

const byName = new Intl.Collator("en", { numeric: true });

/** A file replaces the one of its name. Without a folder it also replaces one in a folder, if only one fits. */
export function withFiles(submissions: readonly Submission[], files: readonly Submission[]): Submission[] {
  const all = new Map(submissions.map((each) => [each.name, each]));
  const taken = new Set<string>();
  for (const file of files) {
    const [only, other] = submissions.filter(({ name }) => name.endsWith(`/${file.name}`));
    let name = only && !other && !all.has(file.name) ? only.name : file.name;
    // Files that come together never replace each other.
    for (let copy = 2; taken.has(name); copy++) name = `${file.name} (${copy})`;
    taken.add(name);
    all.set(name, { ...file, name });
  }
  return [...all.values()].sort((one, other) => byName.compare(one.name, other.name));
}

/** A file that is too long to store keeps its row, which says so. False if nothing could be stored. */
export function storeClass(submissions: readonly Submission[]): boolean {
  const short = submissions.map((each) =>
    each.text.length > MAX_STORED_FILE ? { name: each.name, text: "", error: "not-stored" } : each,
  );
  return setStored("class", short.length > 0 ? JSON.stringify(short) : "");
}

export function storedClass(): Submission[] {
  try {
    const stored: Submission[] = JSON.parse(getStored("class"));
    return stored.filter(({ name, text }) => typeof name === "string" && typeof text === "string");
  } catch {
    return [];
  }
}
