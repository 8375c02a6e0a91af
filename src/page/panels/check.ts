import { MAX_LIST_BYTES } from "../../input/decode.ts";
import type { Scene } from "../board.ts";
import { byId, onClick, onInput, onSubmit, setText, setValue, show, showError } from "../dom.ts";
import { errorText, Grading, isPending, type Result } from "../lists/grading.ts";
import type { Submission } from "../lists/submissions.ts";
import { formIn, wantsAnyGoal } from "../state/puzzle.ts";
import type { Reading, State, Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";
import { setUpClass } from "./class.ts";
import { setUpVerdict } from "./verdict.ts";

/** A text box with more characters than this is slow to lay out, so a longer list is kept out of it. */
const MAX_SHOWN = 200_000;

const OPTIONS = Object.entries({
  pegBase: "peg-base",
  diskBase: "disk-base",
  pegNames: "peg-names",
  notation: "notation",
  answer: "which-answer",
}) as [keyof Reading, string][];

const shownIn = ({ submissions, opened, typed }: State): Submission =>
  submissions.find(({ name }) => name === opened) ?? typed;

/** The text box and its options. */
export function setUpCheck(store: Store, words: Words): (state: State) => Scene {
  const box = byId<HTMLTextAreaElement>("list");
  const examples = box.placeholder;
  /** The text as the box last saw it. The box itself changes line ends. */
  let boxed = "";
  /** The answer may lie below the screen, so it is brought into view when it comes. */
  let isAwaited = false;
  let result: Result | undefined;
  const grading = new Grading(store.redraw);
  const drawClass = setUpClass(store, words);
  const drawVerdict = setUpVerdict(words, chooseReading, store.redraw);

  /** Changes the text that is shown, and no other. */
  function change(changes: Partial<Submission>): void {
    const { typed, submissions } = store.state;
    const shown = shownIn(store.state);
    const changed = { ...shown, ...changes };
    if (shown === typed) store.update({ typed: changed });
    else store.update({ submissions: submissions.map((each) => (each === shown ? changed : each)) });
  }

  /** A choice for the box's own text goes into the link. */
  function chooseReading(choices: Reading): void {
    const { opened, reading } = store.state;
    if (opened === null) store.update({ reading: { ...reading, ...choices } });
    else change({ reading: { ...shownIn(store.state).reading, ...choices } });
  }

  onInput("list", ({ value: text }) => {
    const { reading } = store.state;
    // A list named in the link is for the first text that comes.
    const list = boxed === "" ? (reading.list ?? "") : "";
    boxed = text;
    const typed = { name: "", text, ...(text.length > MAX_LIST_BYTES && { error: "too-large" as const }) };
    store.update({ typed, opened: null, isSubmitted: false, reading: { ...reading, list } });
  });
  onSubmit("check-form", () => {
    grading.retry();
    isAwaited = true;
    store.update({ isSubmitted: true });
  });
  for (const [name, id] of OPTIONS) onInput(id, ({ value }) => chooseReading({ [name]: value }));
  onInput("any-goal", ({ checked }) => store.update(store.withField("to", checked ? "any" : "")));
  onClick("use-puzzle", () => {
    if (store.state.opened === null) store.update(store.withForm(formIn(result?.heading?.query ?? "")));
    else change({ puzzle: "own" });
    byId("verdict").focus({ preventScroll: true });
  });
  onClick("keep-puzzle", () => {
    change({ puzzle: "form" });
    byId("verdict").focus({ preventScroll: true });
  });

  return (state) => {
    const shown = shownIn(state);
    const isTyped = shown === state.typed;
    const [isText, fits] = [!shown.text.includes("\0"), shown.text.length <= MAX_SHOWN];
    if (shown.text !== boxed) box.value = isText && fits ? shown.text : "";
    boxed = shown.text;
    box.placeholder = isText && !fits ? words.notShown : examples;
    const reading = isTyped ? state.reading : { ...state.reading, list: "", ...shown.reading };
    for (const [name, id] of OPTIONS) setValue(id, reading[name] ?? "");
    byId<HTMLInputElement>("any-goal").checked = wantsAnyGoal(state.form);

    const before = result;
    const parameters = { list: reading.list ?? "", explain: "on" };
    [result] = grading.resultsOf(state.isSubmitted || !isTyped ? [shown] : [], state, parameters);
    // A file is graded as soon as it is opened.
    if (isTyped && shown.name && result?.submission !== before?.submission) isAwaited = true;
    const isOtherPuzzle = result?.error === "other-puzzle";
    showError("list", result && !isOtherPuzzle ? errorText(result, words) : "");
    show("other-puzzle", isOtherPuzzle);
    setText("other-puzzle-name", result?.heading?.query ?? "");
    // An option that decides the grade must not be out of sight.
    const matters = OPTIONS.some(([name]) => reading[name]) || isAboutOptions(result);
    if (result !== before && matters) byId<HTMLDetailsElement>("reading").open = true;
    setText("file-name", shown.name);
    show("file-actions", !isTyped);
    show("check-progress", result !== undefined && isPending(result));
    drawClass(state);
    const scene = drawVerdict(state, result, reading);
    if (isAwaited && result && !isPending(result)) {
      isAwaited = false;
      // A doubt's button, or else the sentence after the verdict, or else why there is none.
      const answer = ["#verdict .doubt", "#verdict .score + p", "#other-puzzle:not([hidden])", "#list-error"];
      answer
        .map((each) => document.querySelector(each))
        .find(Boolean)
        ?.scrollIntoView({ block: "nearest" });
    }
    return scene;
  };
}

function isAboutOptions(result: Result | undefined): boolean {
  return typeof result?.error === "object" && result.error.code.startsWith("ambiguous-");
}
