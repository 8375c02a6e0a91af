// A text that Check grades: the one in the box, or a class's file.
import type { Checked } from "../../grade/report.ts";
import { decodeText, MAX_LIST_BYTES } from "../../input/decode.ts";
import type { ErrorData } from "../../input/error-data.ts";
import { tryReading } from "./puzzle.ts";

/** Check's options, named as in the API. */
export type ReadOptions = Readonly<
  Partial<Record<"pegBase" | "diskBase" | "pegNames" | "notation" | "answer" | "list" | "n" | "to", string>>
>;

/** Why a text did not reach the grader, or did not come back. */
export type PageErrorCode =
  | "too-large"
  | "unreadable-file"
  | "wrong-encoding"
  | "not-text"
  | "not-stored"
  | "other-puzzle"
  | "no-worker"
  | "crashed";

export interface Submission {
  /** The file's path. Empty for a text that was typed. */
  readonly name: string;
  readonly text: string;
  /** Why a file gave no text. */
  readonly error?: PageErrorCode | undefined;
  /** Of a file that is not UTF-8, one character for each, so that another encoding can be tried. */
  readonly bytes?: string | undefined;
  readonly isEdited?: boolean;
  /** The options that were typed for this text alone. */
  readonly reading?: ReadOptions | undefined;
  /** What a button has settled. Like `puzzle`, it lasts until the text changes. */
  readonly settled?: ReadOptions | undefined;
  /** For a copied game of another puzzle: which of the two to grade it on. */
  readonly puzzle?: "own" | "form" | undefined;
}

export const ownOptionsOf = ({ reading, settled }: Submission): ReadOptions => ({ ...reading, ...settled });

export interface ShownGrade {
  /** The parameters that it was graded with. */
  readonly query: string;
  /** A puzzle's rules are functions, which a worker cannot post. */
  readonly checked?: Omit<Checked, "puzzle">;
  readonly error?: ErrorData | PageErrorCode;
}

function decoded(bytes: Uint8Array, encoding?: string): Pick<Submission, "text" | "error"> {
  const { value, error } = tryReading(() => decodeText(bytes, encoding));
  return { text: value ?? "", error: error?.code as PageErrorCode | undefined };
}

export function inEncoding(submission: Submission, encoding: string): Submission {
  if (!submission.bytes) return submission;
  const bytes = Uint8Array.from(submission.bytes, (byte) => byte.charCodeAt(0));
  return { ...submission, ...decoded(bytes, encoding || undefined) };
}

/** A file is read as it arrives, because a browser refuses to read one that has changed since. */
export async function submissionOf(file: File): Promise<Submission> {
  const { name, size } = file;
  if (size > MAX_LIST_BYTES) return { name, text: "", error: "too-large" };
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return { name, text: "", error: "unreadable-file" };
  const bytes = new Uint8Array(buffer);
  const content = decoded(bytes);
  if (content.error !== "wrong-encoding") return { name, ...content };
  return { name, ...content, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}
