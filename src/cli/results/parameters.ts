// The parameters with which a row is graded.
import type { TaskName } from "../../grade/task.ts";
import { type Fields, isFields } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { CHECK } from "../../service/check-parameters.ts";
import { givenIn, readQuery } from "../../service/query.ts";
import { cellText } from "../entry.ts";
import { parsedIfJson } from "./path.ts";
import { invalidRow } from "./record.ts";

const ROW_PARAMETERS = Object.keys(CHECK).filter((name) => !["list", "explain", "encoding"].includes(name));
/** The fields of a row that can change its grade. */
export const ROW_FIELDS = [...ROW_PARAMETERS, "metadata"];

/** Results files use the name for other things too. */
const NOTATION = /^\s*(?:auto|judge|triples)\s*$|\{[a-z]/i;

/** The row's own parameters come first, then those of its `metadata`, then the flags. */
export function taskNameOf(field: (name: string) => unknown, flags: TaskName): TaskName {
  const own = ROW_PARAMETERS.flatMap((name) => {
    const value = field(name);
    if (name === "notation" && !NOTATION.test(cellText(value))) return [];
    // pandas writes 3 as 3.0 in a column that has a gap.
    return [[name, typeof value === "string" && /^(?:n|pegs)$/.test(name) ? value.replace(/\.0+$/, "") : value]];
  });
  const read = (fields: Fields): TaskName => readQuery(givenIn(fields, CHECK), CHECK);
  const metadata = parsedIfJson(field("metadata"));
  if (!isFields(metadata)) return { ...flags, ...read(Object.fromEntries(own)) };
  const { pegBase, ...gym } = gymPuzzleOf(metadata);
  return { pegBase, ...flags, ...read(gym), ...read(Object.fromEntries(own)) };
}

/** reasoning-gym's `metadata`. Where it numbers a peg, pegs count from 1, in the reply too. */
function gymPuzzleOf(metadata: Fields): Fields & { pegBase: 1 | undefined } {
  let pegBase: 1 | undefined;
  const [from, to] = ["start_peg", "target_peg"].map((name) => {
    const peg = cellText(metadata[name]).trim();
    if (/^[a-z]*$/i.test(peg)) return peg;
    if (!/^[1-9]$/.test(peg)) throw invalidRow(`metadata.${name} must be a peg's number from 1, not ${shorten(peg)}.`);
    pegBase = 1;
    return Number(peg) - 1;
  });
  return { n: metadata.num_disks, pegs: metadata.num_pegs, from, to, pegBase };
}
