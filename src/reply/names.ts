// The names under which an object holds its reply.
import { InputError } from "../input/error.ts";
import type { Fields } from "../input/json.ts";

/** A tool's argument of one of these names is a list of moves. Its `text` or `output` may be anything. */
export const ANSWER_NAMES = ["moves", "answer", "final_answer", "solution"];
export const REPLY_NAMES = [...ANSWER_NAMES, "text", "reply", "response", "completion", "output"];

/** The one of some names that an object has. Of several, one may hold the data set's own key, even beside a null. */
export function onlyNameIn(object: Fields, names: readonly string[]): string | undefined {
  const present = names.filter((name) => Object.hasOwn(object, name));
  if (present.length > 1) throw new InputError({ code: "ambiguous-reply", names: present });
  return present[0];
}
