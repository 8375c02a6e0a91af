// A spreadsheet turns the position 011 into 11, which is too short, and 001 into 1, which is a peg.
import type { Entry } from "../entry.ts";
import { wrongCall } from "../errors.ts";

type Spelling = "peg" | "position" | "position with a zero in front";

function spellingOf(digits: string): Spelling {
  if (digits.length === 1) return "peg";
  return digits.startsWith("0") ? "position with a zero in front" : "position";
}

/** `seen` has the spellings of one column so far. One zero in front shows that the column was kept as text. */
function hasLostZeros(seen: ReadonlySet<Spelling>, digits: string, { grade }: Entry): boolean {
  if (seen.has("position with a zero in front")) return false;
  const isTooShort = digits.length > 1 && "error" in grade && grade.error.code === "size-mismatch";
  return isTooShort || (seen.has("peg") && seen.has("position"));
}

/** For the rows of one file, in order. It throws at the first sign of such a loss. */
export function droppedZerosGuard(): (entry: Entry) => void {
  const columns = Object.entries({ from: new Set<Spelling>(), to: new Set<Spelling>() });
  return (entry) => {
    for (const [column, seen] of columns) {
      const digits = String(entry.valueAt(column));
      if (/^\d+$/.test(digits) && hasLostZeros(seen.add(spellingOf(digits)), digits, entry))
        throw wrongCall(
          `At ${entry.labelName} ${entry.label}, ${column} is ${digits}. A spreadsheet seems to have dropped the zeros in front of this column's positions. Write them in letters, such as AAB for 001.`,
        );
    }
  };
}
