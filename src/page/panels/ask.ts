import { type Drawn, drawPuzzles } from "../../hanoi/draw.ts";
import { letterOf } from "../../hanoi/move.ts";
import { MAX_DISKS } from "../../hanoi/position.ts";
import { searchableDisks } from "../../hanoi/search.ts";
import { byId, onClick, onInput, onSubmit, selectOnFocus, setMarkup, setValue, showError } from "../dom.ts";
import { answerMarkup } from "../figures/answer.ts";
import { FIELDS, formIn, OPENING_DISKS, type Posed, queryOf } from "../state/puzzle.ts";
import { fieldOf, type State, type Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";

/** The form and the answer. */
export function setUpAsk(store: Store, words: Words): (state: State) => void {
  const places = byId<HTMLDetailsElement>("places");

  for (const field of FIELDS) {
    const typingIn = byId(field) instanceof HTMLInputElement ? field : null;
    onInput(field, ({ value }) => store.update({ ...store.withField(field, value), typingIn }));
  }
  selectOnFocus("n");
  byId<HTMLFormElement>("puzzle").noValidate = true;
  onSubmit("puzzle", () => {
    store.update({});
    const { error, tab } = store.state;
    if (error) places.open ||= fieldOf(error) !== "n";
    if (error || tab === "play") byId(fieldOf(error) ?? "peg-0").focus();
  });
  onClick("surprise", () => {
    store.update(store.withForm(formIn(queryOf(randomLike(store.state.posed)))));
  });
  // Followed as a link, its fragment would take the place of the tab's.
  byId("answer").addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    byId("proof").scrollIntoView();
    byId("proof").focus({ preventScroll: true });
  });
  store.onChange(({ error }, before) => {
    if (error && !before.error && fieldOf(error) !== "n") places.open = true;
  });

  return ({ form, error, posed, hasHelp }) => {
    const { rules, start } = posed.solution.puzzle;
    const kind = error ? form : { pegs: String(rules.pegs), rule: rules.name };
    setValue("n", form.n ?? String(error?.code === "size-mismatch" ? error.otherDisks : start.length));
    setValue("pegs", kind.pegs || "3");
    setValue("rule", kind.rule || "classic");
    setValue("from", form.from ?? "");
    setValue("to", form.to ?? "");
    byId<HTMLInputElement>("to").placeholder = letterOf(rules.pegs - 1);
    for (const field of FIELDS) showError(field, error && fieldOf(error) === field ? words.error(error) : "");
    setMarkup("answer", error || !hasHelp ? "" : answerMarkup(posed, words));
    for (const id of ["rules", "embedded-rules"]) setMarkup(id, words.rules[rules.name]);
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
