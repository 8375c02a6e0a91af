import type { Scene } from "../board/panel.ts";
import { setUpClass } from "../class/panel.ts";
import { onClick, onInput, onlyOnChange, onSubmit, reveal, setText, setValue, show, showError, ui } from "../dom.ts";
import { choosePuzzle, optionScopeOf, setOption, shownIn, typeText } from "../state/checking.ts";
import { editField, withForm } from "../state/form.ts";
import { formIn, queryWith, wantsAnyGoal } from "../state/puzzle.ts";
import { type Result, shownResult } from "../state/results.ts";
import type { State, Store } from "../state/state.ts";
import { ownOptionsOf } from "../state/submission.ts";
import { type CheckWords, errorText, settingsText } from "../words/words.ts";
import { gradeInBackground } from "./background.ts";
import { setUpVerdict } from "./verdict.ts";

/** A text box with more characters than this is slow to lay out, so a longer list is kept out of it. */
const MAX_SHOWN = 200_000;
const EXAMPLES = "A -> C\nA -> B\nC -> B";

/** The text box and its options. */
export function setUpCheck(store: Store, words: CheckWords): (state: State) => Scene {
  const fields = {
    pegBase: ui.pegBase,
    diskBase: ui.diskBase,
    pegNames: ui.pegNames,
    notation: ui.notation,
    answer: ui.whichAnswer,
  };
  const optionFields = Object.entries(fields) as [keyof typeof fields, HTMLInputElement | HTMLSelectElement][];
  const drawClass = setUpClass(store, words);
  const drawVerdict = setUpVerdict(store, words);
  gradeInBackground(store);

  onInput(ui.list, ({ value }) => store.update(typeText(store.state, value, words)));
  onSubmit(ui.checkForm, () => {
    store.update({ isSubmitted: true, lacksGrader: false });
    revealAnswer();
  });
  for (const [name, field] of optionFields) {
    const isTyped = field instanceof HTMLInputElement;
    onInput(field, ({ value }) => store.update(setOption(store.state, name, value, words, isTyped)));
  }
  onInput(ui.anyGoal, ({ checked }) => {
    const { state } = store;
    // For one text beside a class, the last peg stands in where its puzzle allows any.
    const query = optionScopeOf(state) === "row" ? state.classQuery : state.puzzle.query;
    const ownGoal = checked ? "any" : query.endsWith("=any") ? "right" : "";
    if (state.submissions.length > 0 && optionScopeOf(state) !== "class")
      store.update(setOption(state, "to", ownGoal, words));
    else store.update(editField(state, "to", checked ? "any" : "", words));
  });
  const choose = (puzzle: "own" | "form") => (): void => {
    const { state } = store;
    const own = formIn(shownResult(state)?.heading?.query ?? "");
    store.update(puzzle === "own" && state.opened === null ? withForm(state, own) : choosePuzzle(state, puzzle, words));
    ui.verdict.focus({ preventScroll: true });
  };
  onClick(ui.usePuzzle, choose("own"));
  onClick(ui.keepPuzzle, choose("form"));
  store.onChange((state, before) => {
    const result = shownResult(state);
    const earlier = shownResult(before);
    if (state.tab !== "check" || !result?.grade || result.grade === earlier?.grade) return;
    const { error } = result.grade;
    if (typeof error === "object" && error.code.startsWith("ambiguous-")) ui.reading.open = true;
    // The page stays put under someone who is typing, and where a text comes back with a reload.
    if (!state.typingIn && (document.activeElement !== document.body || state.undoSteps.length > 0)) revealAnswer();
  });

  // The box changes line ends, so it is filled only where its text has really changed.
  const fillBox = onlyOnChange((text: string) => {
    const isText = !text.includes("\0");
    if (ui.list.value !== text) ui.list.value = isText && text.length <= MAX_SHOWN ? text : "";
    ui.list.placeholder = isText && text.length > MAX_SHOWN ? words.notShown : EXAMPLES;
  });

  function drawOptions(state: State, result: Result | undefined): void {
    const scope = optionScopeOf(state);
    const options = { ...state.reading, ...ownOptionsOf(shownIn(state)) };
    for (const [name, field] of optionFields) setValue(field, options[name] ?? "");
    const form = scope === "row" && result ? formIn(result.query) : { to: options.to || state.form.to };
    ui.anyGoal.checked = wantsAnyGoal(form);
    // What bears on the grade shows even while its fields are folded away.
    const named = settingsText(queryWith("", options), words);
    setText(ui.readingSummary, words.howToRead(scope, named));
    setText(ui.optionsUsed, result?.grade && named ? words.readWith(named) : "");
  }

  return (state) => {
    const shown = shownIn(state);
    const result = shownResult(state);
    fillBox(shown.text);
    drawOptions(state, result);
    drawRefusal(result, words);
    setText(ui.fileName, shown.isEdited && shown.name ? words.edited(shown.name) : shown.name);
    show(ui.fileActions, optionScopeOf(state) === "row");
    show(ui.checkProgress, result !== undefined && !result.grade);
    drawClass(state);
    return drawVerdict(state, result);
  };
}

function drawRefusal(result: Result | undefined, words: CheckWords): void {
  const isOtherPuzzle = result?.grade?.error === "other-puzzle";
  showError(ui.list, ui.listError, isOtherPuzzle ? "" : errorText(result?.grade, words));
  show(ui.otherPuzzle, isOtherPuzzle);
  setText(ui.otherPuzzleName, settingsText(result?.heading?.query ?? "", words));
}

/** It may lie below the screen: a doubt's button, or else the sentence after the verdict, or else why there is none. */
function revealAnswer(): void {
  const answer = ui.verdict.querySelector(".doubt") ?? ui.verdict.querySelector(".score + p");
  reveal(answer ?? [ui.otherPuzzle, ui.encodings].find(({ hidden }) => !hidden) ?? ui.listError);
}
