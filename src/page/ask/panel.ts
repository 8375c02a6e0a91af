import { type Drawn, drawPuzzles } from "../../hanoi/draw.ts";
import { letterOf } from "../../hanoi/move.ts";
import { digitsOf, MAX_DISKS } from "../../hanoi/position.ts";
import { searchableDisks } from "../../hanoi/search.ts";
import type { ErrorData } from "../../input/error-data.ts";
import {
  onClick,
  onInput,
  onlyOnChange,
  onSubmit,
  selectOnFocus,
  setMarkup,
  setText,
  setValue,
  show,
  showError,
  ui,
} from "../dom.ts";
import { disksShown, editField, fieldOf, withClassFollowing, withForm } from "../state/form.ts";
import {
  FIELDS,
  type Field,
  type Form,
  OPENING_DISKS,
  type PagePuzzle,
  puzzleOf,
  queryOf,
  queryWith,
  tryReading,
} from "../state/puzzle.ts";
import type { State, Store } from "../state/state.ts";
import { settingsText, type Words } from "../words/words.ts";
import { answerMarkup, tallAnswerMarkup } from "./answer.ts";
import { streamForTab } from "./stream.ts";
import { tallTowerIn } from "./tall-tower.ts";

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
    const hasAnswer = !error || tallTowerIn(store.state) !== null;
    store.update(tab === "play" && hasAnswer && (!playsOn || error) && store.state.hasHelp ? { tab: "watch" } : {});
    if (error) focusOnError(error);
    else if (playsOn) ui.peg0.focus();
  });
  const changeForm = (form: Form): void =>
    store.update(withClassFollowing(store.state, withForm(store.state, form), words));
  const plainTower = (): Form => ({ ...store.state.form, n: disksShown(store.state), from: "", to: "" });
  onClick(ui.surprise, () => {
    const { value: puzzle } = tryReading(() => puzzleOf(plainTower()));
    if (puzzle) changeForm(randomLike(puzzle));
    else if (store.state.error) focusOnError(store.state.error);
  });
  onClick(ui.plainTower, () => {
    changeForm(plainTower());
    ui.n.focus();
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

  // A link to a game leaves the stream's line out, for room. A game that begins with a touch must not move the board.
  let hasShownAnswer = false;
  return (state) => {
    hasShownAnswer ||= state.tab !== "play";
    const tower = state.hasHelp ? tallTowerIn(state) : null;
    const isAnswered = state.hasHelp && !state.error;
    drawForm(state, words);
    // A tower that is only too tall to draw has an answer, and so is no mistake where that answer shows.
    drawErrors(tower && state.tab !== "play" ? null : state.error, words);
    const answer = isAnswered ? answerMarkup(state.puzzle, words) : "";
    setMarkup(ui.answer, tower ? tallAnswerMarkup(tower, words) : answer);
    show(ui.endpoint, isAnswered && hasShownAnswer);
    if (isAnswered) drawStream(state.puzzle, words);
    for (const place of [ui.rules, ui.embeddedRules]) setText(place, words.rules[state.puzzle.rules.name]);
  };
}

function drawErrors(error: ErrorData | null, words: Words): void {
  for (const field of FIELDS)
    showError(ui[field], ui[`${field}Error`], error && fieldOf(error) === field ? words.error(error) : "");
}

function focusOnError(error: ErrorData): void {
  ui.places.open ||= fieldOf(error) !== "n";
  ui[fieldOf(error) as Field].focus();
}

function drawForm(state: State, words: Words): void {
  const { form, error, puzzle, embed } = state;
  const { rules, query } = puzzle;
  const kind = error ? form : { pegs: String(rules.pegs), rule: rules.name };
  const places = queryWith("", { from: form.from?.trim(), to: form.to?.trim() });
  ui.puzzle.inert = embed !== null;
  setValue(ui.n, disksShown(state));
  setValue(ui.pegs, kind.pegs || "3");
  setValue(ui.rule, kind.rule || "classic");
  setValue(ui.from, form.from ?? "");
  setValue(ui.to, form.to ?? "");
  ui.to.placeholder = letterOf(rules.pegs - 1);
  // What bears on the answer shows even while its fields are folded away.
  setText(ui.placesSet, settingsText(error ? places : query.replace(/^n=\d+/, ""), words));
  show(ui.plainTower, places !== "");
}

const drawStream = onlyOnChange(({ solution }: PagePuzzle, words: Words): void => {
  const endpoint = ui.puzzle.action;
  const { query, limit } = streamForTab(solution);
  ui.stream.href = `${endpoint}?${query}`;
  setText(ui.stream, words.stream(limit));
  setText(ui.streamCurl, `curl "${endpoint}?${queryOf(solution.puzzle)}"`);
});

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
