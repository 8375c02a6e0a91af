import { type Drawn, drawPuzzles } from "../../hanoi/draw.ts";
import { letterOf } from "../../hanoi/move.ts";
import { digitsOf, MAX_DISKS } from "../../hanoi/position.ts";
import { searchableDisks } from "../../hanoi/search.ts";
import { onClick, onInput, onSubmit, selectOnFocus, setMarkup, setText, setValue, showError, ui } from "../dom.ts";
import { editField, fieldOf, withClassFollowing, withForm } from "../state/form.ts";
import { FIELDS, type Field, type Form, OPENING_DISKS, type PagePuzzle } from "../state/puzzle.ts";
import type { State, Store } from "../state/state.ts";
import { settingsText, type Words } from "../words/words.ts";
import { answerMarkup } from "./answer.ts";

/** The form and the answer. */
export function setUpAsk(store: Store, words: Words): (state: State) => void {
  for (const field of FIELDS) {
    const isTyped = ui[field] instanceof HTMLInputElement;
    onInput(ui[field], ({ value }) => store.update(editField(store.state, field, value, words, isTyped)));
  }
  selectOnFocus(ui.n);
  ui.puzzle.noValidate = true;
  onSubmit(ui.puzzle, () => {
    const { error, tab } = store.state;
    // In Play, Enter in a field goes on to the game, and the button shows the solution.
    const playsOn = tab === "play" && document.activeElement instanceof HTMLInputElement;
    store.update(tab === "play" && !playsOn && !error ? { tab: "watch" } : {});
    if (error) ui.places.open ||= fieldOf(error) !== "n";
    (error ? ui[fieldOf(error) as Field] : playsOn ? ui.peg0 : null)?.focus();
  });
  onClick(ui.surprise, () => {
    const { state } = store;
    store.update(withClassFollowing(state, withForm(state, randomLike(state.puzzle)), words));
  });
  // Followed as a link, its fragment would take the place of the tab's.
  ui.answer.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    ui.proof.scrollIntoView();
    ui.proof.focus({ preventScroll: true });
  });
  store.onChange(({ error }, before) => {
    if (error && !before.error && fieldOf(error) !== "n") ui.places.open = true;
  });

  return ({ form, error, puzzle, hasHelp, embed }) => {
    const { rules, start, query } = puzzle;
    const kind = error ? form : { pegs: String(rules.pegs), rule: rules.name };
    ui.puzzle.inert = embed !== null;
    setValue(ui.n, form.n ?? String(error?.code === "size-mismatch" ? error.otherDisks : start.length));
    setValue(ui.pegs, kind.pegs || "3");
    setValue(ui.rule, kind.rule || "classic");
    setValue(ui.from, form.from ?? "");
    setValue(ui.to, form.to ?? "");
    ui.to.placeholder = letterOf(rules.pegs - 1);
    // What bears on the answer shows even while its fields are folded away.
    setText(ui.placesSet, error ? "" : settingsText(query.replace(/^n=\d+/, ""), words));
    for (const field of FIELDS)
      showError(ui[field], ui[`${field}Error`], error && fieldOf(error) === field ? words.error(error) : "");
    setMarkup(ui.answer, error || !hasHelp ? "" : answerMarkup(puzzle, words));
    for (const place of [ui.rules, ui.embeddedRules]) setText(place, words.rules[rules.name]);
  };
}

/**
 * Of the same kind and, where it can be, the same size. The farthest of a few, so that it is never a move or two.
 * Even a tower is spelled disk by disk, so that it belongs to this number of disks.
 */
function randomLike({ rules, start }: PagePuzzle): Form {
  const most = rules.pegs === 3 ? MAX_DISKS : searchableDisks(rules.pegs);
  const disks = Math.min(Math.max(start.length, OPENING_DISKS), most);
  const [one, two, three] = drawPuzzles({ rules, disks, seed: String(Math.random()) });
  const drawn = ([one, two, three] as Drawn[]).reduce((best, each) => (each.shortest > best.shortest ? each : best));
  return {
    n: String(disks),
    pegs: String(rules.pegs),
    rule: rules.name,
    from: digitsOf(drawn.start),
    to: digitsOf(drawn.goal),
  };
}
