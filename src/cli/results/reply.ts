// A row's reply, and the parameters with which it is graded.
import type { TaskName } from "../../grade/task.ts";
import { shorten } from "../../input/text.ts";
import { CHECK } from "../../service/grading.ts";
import { givenIn, readQuery } from "../../service/query.ts";
import { cellText, type Fields } from "../entry.ts";
import { isFields, parsedIfJson } from "./path.ts";
import { invalidRow } from "./records.ts";

const NOT_ANSWER = /reasoning|thinking|refusal|tool/;
const typeOf = ({ type }: Fields): string => (typeof type === "string" ? type : "");

/** A message's content, such as [{"type":"reasoning",…},{"type":"text","text":"…"}], as opposed to a list of moves. */
export function isParts(value: unknown): value is unknown[] {
  const isPart = (item: unknown): boolean =>
    isFields(item) && !("from" in item) && (typeof item.text === "string" || NOT_ANSWER.test(typeOf(item)));
  return Array.isArray(value) && value.some(isPart);
}

export function replyText(value: unknown): string {
  if (!isParts(value)) return cellText(value);
  const textOf = (part: unknown): unknown =>
    isFields(part) ? !part.thought && !NOT_ANSWER.test(typeOf(part)) && part.text : part;
  return value
    .map(textOf)
    .filter((text) => typeof text === "string")
    .join("\n");
}

const ROW_PARAMETERS = Object.keys(CHECK).filter((name) => name !== "list" && name !== "explain");
/** The fields of a row that can change its grade. */
export const ROW_FIELDS = [...ROW_PARAMETERS, "metadata"];

/** Results files use these two names for other things too, such as the right answer. Only these values count. */
const OWN_VALUES: Readonly<Record<string, RegExp>> = {
  answer: /^\s*(?:any|marked)\s*$/i,
  notation: /^\s*(?:auto|judge|triples)\s*$|\{/i,
};

/** The row's own parameters come first, then those of its `metadata`, then the flags. */
export function taskNameOf(field: (name: string) => unknown, flags: TaskName): TaskName {
  const own = ROW_PARAMETERS.flatMap((name) => {
    const value = field(name);
    if (value === undefined) return [];
    if (OWN_VALUES[name] && !(typeof value === "string" && OWN_VALUES[name].test(value))) return [];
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
