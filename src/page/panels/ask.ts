import { InputError } from "../../read/error.ts";
import { readPlace } from "../../read/place.ts";
import { readDiskCount } from "../../read/puzzle.ts";
import { byId, showError } from "../dom.ts";
import { answerMarkup } from "../markup/answer.ts";
import { posed, type Store } from "../store.ts";
import type { Words } from "../words/words.ts";

const FIELDS = ["n", "from", "to"] as const;

/** The form and the answer. The form starts from `query`. */
export function setUpAsk(store: Store, words: Words, query: URLSearchParams): void {
  const form = byId<HTMLFormElement>("puzzle");
  const places = byId<HTMLDetailsElement>("places");
  const field = (name: string): HTMLInputElement => byId(name);
  /** Until someone gives a number of disks, a typed position decides it. */
  let isCountGiven = Boolean(query.get("n"));

  function pose(): string | undefined {
    for (const name of FIELDS) showError(name, "");
    try {
      const n = field("n").value.trim() ? readDiskCount(field("n").value, "n") : undefined;
      const name = { n, from: field("from").value, to: field("to").value };
      const position = (["from", "to"] as const)
        .map((end) => readPlace(name[end].trim() || "0", end, 3))
        .find((place) => typeof place === "object");
      if (position && !isCountGiven) field("n").value = String(position.length);
      store.update(posed(position && !isCountGiven ? { ...name, n: position.length } : name));
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError && "parameter" in error.fault)) throw error;
      showError(error.fault.parameter, words.fault(error.fault));
      places.open ||= error.fault.parameter !== "n";
      return error.fault.parameter;
    }
  }

  store.listen(({ solution }, before) => {
    if (solution !== before.solution) byId("answer").innerHTML = answerMarkup(solution, words);
  });
  form.addEventListener("input", ({ target }) => {
    isCountGiven ||= target === field("n");
    pose();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const culprit = pose();
    if (culprit) field(culprit).focus();
  });

  for (const name of FIELDS) field(name).value = query.get(name) || field(name).defaultValue;
  places.open = Boolean(query.get("from") || query.get("to"));
  pose();
}
