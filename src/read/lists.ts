import { fieldOf, isForm } from "../input/form.ts";
import type { Findings } from "./findings.ts";
import { readJson } from "./notations/json.ts";
import type { Pegs } from "./notations/mentions.ts";
import { survey } from "./survey.ts";

/** A reply may be JSON in a string in JSON, as the arguments of a tool call are. */
const MAX_WRAPPINGS = 3;

/** The runs of moves in a text, out of whatever it came wrapped in. Their offsets are into the unwrapped text. */
export function findLists(wrapped: string, pegs: Pegs): Findings {
  let text = isForm(wrapped) ? (fieldOf(wrapped, "moves") ?? "") : wrapped;
  for (let wrappings = 0; wrappings < MAX_WRAPPINGS; wrappings++) {
    const inner = readJson(text, pegs);
    if (inner === null) break;
    if (typeof inner !== "string") return inner;
    text = inner;
  }
  return survey(text, pegs);
}
