import type { ListFault } from "./list-fault.ts";

/** What is wrong with an input, as a code with values. Each edge puts it into its own words. */
export type Fault =
  ParameterFault | ListFault | { readonly code: "too-many-positions"; readonly pegs: number; readonly max: number };

export type ParameterFault = { readonly parameter: string } & (
  | { readonly code: "missing-parameter" | "repeated-parameter" | "misplaced-parameter" }
  | { readonly code: "unknown-parameter"; readonly accepted: readonly string[] }
  | { readonly code: "invalid-choice"; readonly text: string; readonly accepted: readonly string[] }
  | { readonly code: "invalid-number"; readonly text: string }
  | {
      readonly code: "invalid-position" | "peg-required" | "invalid-names";
      readonly text: string;
      readonly pegs: number;
    }
  | { readonly code: "rule-needs-three-pegs"; readonly rule: string }
  | { readonly code: "out-of-range"; readonly min?: number; readonly max: bigint }
  | { readonly code: "too-long" | "too-many-digits" | "too-many-disks"; readonly max: number }
  | { readonly code: "missing-disk" | "doubled-disk"; readonly disk: number }
  | { readonly code: "stack-out-of-order"; readonly peg: number }
  | { readonly code: "size-mismatch"; readonly disks: number; readonly other: string; readonly otherDisks: number }
);
