import { type Drawn, drawPuzzles } from "../../hanoi/draw.ts";
import { letterOf } from "../../hanoi/move.ts";
import { MAX_DISKS } from "../../hanoi/position.ts";
import { searchableDisks } from "../../hanoi/search.ts";
import type { ErrorData } from "../../input/error.ts";
import { byId, onClick, onInput, onSubmit, setMarkup, setValue, showError } from "../dom.ts";
import { answerMarkup } from "../figures/answer.ts";
import { FIELDS, type Field, type Form, formIn, OPENING_DISKS, type Posed, queryOf } from "../state/puzzle.ts";
import type { State, Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";

/** A search fails for the number of pegs, as three never need one. */
const fieldOf = (fault: ErrorData): string => ("parameter" in fault ? fault.parameter : "pegs");

/** The form and the answer. */
export function setUpAsk(store: Store, words: Words): (state: State) => void {
  const places = byId<HTMLDetailsElement>("places");
  const count = byId<HTMLInputElement>("n");
  /** The form as "Surprise me" filled it in. */
  let surprise: Form | undefined;

  function edit(field: Field, text: string): void {
    let { form } = store.state;
    // Drawn positions fit only the disks and pegs that they were drawn for.
    if (form === surprise && field !== "from" && field !== "to") form = { ...form, from: "", to: "" };
    // The other rules need three pegs, so the latest choice wins.
    if (field === "pegs" && text !== "3") form = { ...form, rule: "" };
    if (field === "rule" && text !== "classic") form = { ...form, pegs: "" };
    const typingIn = byId(field) instanceof HTMLInputElement ? field : null;
    store.update({ ...store.withForm({ ...form, [field]: text }), typingIn });
  }

  for (const field of FIELDS) onInput(field, ({ value }) => edit(field, value));
  for (const type of ["focus", "click"]) count.addEventListener(type, () => count.select());
  byId<HTMLFormElement>("puzzle").noValidate = true;
  onSubmit("puzzle", () => {
    store.update({});
    const { fault, tab } = store.state;
    if (fault) places.open ||= fieldOf(fault) !== "n";
    if (fault || tab === "play") byId(fault ? fieldOf(fault) : "peg-0").focus();
  });
  onClick("surprise", () => {
    surprise = formIn(new URLSearchParams(queryOf(randomLike(store.state.posed))));
    store.update(store.withForm(surprise));
  });
  store.listen(({ fault }, before) => {
    if (fault && !before.fault && fieldOf(fault) !== "n") places.open = true;
  });

  return ({ form, fault, posed, hasHelp }) => {
    const { rules, start } = posed.solution.puzzle;
    const kind = fault ? form : { pegs: String(rules.pegs), rule: rules.name };
    setValue("n", form.n ?? String(fault ? OPENING_DISKS : start.length));
    setValue("pegs", kind.pegs || "3");
    setValue("rule", kind.rule || "classic");
    setValue("from", form.from ?? "");
    setValue("to", form.to ?? "");
    byId<HTMLInputElement>("to").placeholder = letterOf(rules.pegs - 1);
    for (const field of FIELDS) showError(field, fault && fieldOf(fault) === field ? words.fault(fault) : "");
    setMarkup("answer", fault || !hasHelp ? "" : answerMarkup(posed, words));
    setMarkup("rules", words.rules[rules.name]);
  };
}

/** Of the same kind and, where it can be, the same size. The farthest of a few, so that it is never a move or two. */
function randomLike({ solution }: Posed): Drawn {
  const { rules, start } = solution.puzzle;
  const most = rules.pegs === 3 ? MAX_DISKS : searchableDisks(rules.pegs);
  const disks = Math.min(Math.max(start.length, OPENING_DISKS), most);
  const [one, two, three] = drawPuzzles({ rules, disks, seed: String(Math.random()) });
  return ([one, two, three] as Drawn[]).reduce((best, each) => (each.shortest > best.shortest ? each : best));
}
