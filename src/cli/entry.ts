import type { Checked } from "../grade/report.ts";
import type { Explained } from "./explain.ts";
import type { Path } from "./results/path.ts";

export type Fields = Readonly<Record<string, unknown>>;

export type Grade =
  | Pick<Checked, "report" | "markup">
  | {
      readonly error: Explained;
      /** The reply never reached the grader, as when its request failed. It then says nothing of its author. */
      readonly isUngraded: boolean;
    };

/** One file or row to grade. */
export interface Entry {
  /** A file's name, or a row's number. */
  readonly label: string;
  readonly labelName: "file" | "line" | "row";
  /** What is handed on with its grade. */
  fields(): Fields;
  /** What a flag such as `--by` names. Undefined if the entry lacks it. */
  valueAt(path: Path): unknown;
  grade(): Promise<Grade>;
}

/** A field's value, as a table shows it. */
export function cellText(value: unknown): string {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}
