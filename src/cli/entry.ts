import type { Checked } from "../grade/report.ts";
import type { Task } from "../grade/task.ts";
import type { Fields } from "../input/json.ts";
import type { Explained } from "./errors.ts";

export type Grade =
  | Pick<Checked, "report" | "markup">
  | {
      readonly error: Explained;
      /** What its author failed at. Without it, the error says nothing of the author, as when a request failed. */
      readonly task?: Task;
      /** Its response says that the model ran out of tokens. */
      readonly isCut?: boolean;
    };

/** An error is left out of a share. An unreadable reply is not. */
export const isError = (grade: Grade): boolean => "error" in grade && !grade.task;

/** One file or row, graded. */
export interface Entry {
  /** A file's name, or a row's number. */
  readonly label: string;
  readonly labelName: "file" | "line" | "row";
  /** What is handed on with its grade. */
  fields(): Fields;
  /** What a flag such as `--by` names. Undefined if the entry lacks it. */
  valueAt(path: string): unknown;
  readonly grade: Grade;
  /** Of a row: how many characters it keeps in memory, and what splits its cells if it is a spreadsheet's. */
  readonly length?: number;
  readonly separator?: string | undefined;
}

/** For each flag, the fields that it names. */
export type Wanted = Readonly<Record<string, readonly string[]>>;

export const mentionsIn = (wanted: Wanted): { flag: string; name: string }[] =>
  Object.entries(wanted).flatMap(([flag, names]) => names.map((name) => ({ flag, name })));

/** A field's value, as a table shows it. */
export function cellText(value: unknown): string {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

export const cellsAt = (entry: Entry, names: readonly string[]): string[] =>
  names.map((name) => cellText(entry.valueAt(name)));
