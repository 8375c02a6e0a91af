/** What is wrong with an input, as a code with values. Each edge puts it into its own words. */
export type ErrorData =
  | ParameterErrorData
  | TextErrorData
  | { readonly code: "too-many-positions"; readonly pegs: number; readonly max: number };

export type ParameterErrorData = { readonly parameter: string } & (
  | { readonly code: "missing-parameter" | "repeated-parameter" | "goal-required" }
  | { readonly code: "misplaced-parameter"; readonly isInJson?: boolean }
  | { readonly code: "unknown-parameter"; readonly accepted: readonly string[] }
  | { readonly code: "invalid-choice"; readonly text: string; readonly accepted: readonly string[] }
  | { readonly code: "invalid-number" | "unknown-encoding"; readonly text: string }
  | {
      readonly code: "invalid-position" | "peg-required" | "invalid-names";
      readonly text: string;
      readonly pegs: number;
    }
  | {
      readonly code: "invalid-notation";
      readonly text: string;
      readonly flaw:
        | "no-placeholders"
        | "several-lines"
        | "unknown"
        | "unclosed"
        | "repeated"
        | "missing"
        | "joined"
        | "names-run-together"
        | "ambiguous";
      readonly placeholder: string;
    }
  | { readonly code: "same-peg" | "conflicting-parameters"; readonly other: string }
  | { readonly code: "names-need-template"; readonly notation: string }
  | { readonly code: "rule-needs-three-pegs"; readonly rule: string }
  | { readonly code: "out-of-range"; readonly min?: number | bigint; readonly max: bigint }
  | { readonly code: "too-long" | "too-many-digits" | "too-many-disks"; readonly max: number }
  | { readonly code: "missing-disk" | "doubled-disk"; readonly disk: number }
  | { readonly code: "stack-out-of-order"; readonly peg: number }
  | { readonly code: "size-mismatch"; readonly disks: number; readonly other: string; readonly otherDisks: number }
);

/** Why a text cannot be graded. */
export type TextErrorData =
  | {
      readonly code: "no-moves";
      /** Only a marked answer was read, and there are moves outside it. */
      readonly isInMark?: boolean;
      /** It may have lost its line ends on the way. */
      readonly isOneLine?: boolean;
      readonly line?: number;
      readonly text?: string;
      /** The one that was declared. */
      readonly notation?: string | undefined;
      /** A marked answer was required, and there is none. */
      readonly lacksMark?: boolean;
      readonly jsonFlaw?: JsonFlaw;
    }
  | {
      readonly code: "unreadable-line";
      readonly isOneLine: boolean;
      readonly line: number;
      readonly text: string;
      readonly notation?: string | undefined;
    }
  | { readonly code: "wrong-count"; readonly line: number; readonly text: string; readonly pairs: number }
  | { readonly code: "ambiguous-numbering" | "several-rows" | "not-text" | "too-irregular" }
  | { readonly code: "wrong-encoding"; readonly encoding: string }
  | { readonly code: "ambiguous-names" | "ambiguous-reply"; readonly names: readonly string[] };

/** Why a text that opens as JSON is not read. */
export type JsonFlaw = "shape" | "cut" | "python" | "broken" | "text-follows" | "repeated-name" | "events";

/** An error that only one edge can meet, such as a file that will not open. That edge words it on the spot. */
export interface EdgeErrorData {
  readonly code: string;
  readonly detail: string;
}
