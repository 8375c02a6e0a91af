import type { Scene } from "../board.ts";
import { byId, onInput, onSubmit, setText, setValue, show, showError } from "../dom.ts";
import { filesIn, readList } from "../lists/files.ts";
import { Grading, problemWith } from "../lists/grading.ts";
import { queryWith } from "../state/address.ts";
import { wantsAnyGoal } from "../state/puzzle.ts";
import type { Reading, State, Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";
import { setUpClass } from "./class.ts";
import { setUpVerdict } from "./verdict.ts";

/** A text box with more characters than this is slow to lay out, so a longer list is kept out of it. */
const MAX_SHOWN = 200_000;

const OPTION_IDS = { pegBase: "peg-base", diskBase: "disk-base", pegNames: "peg-names" } as const;
const OPTIONS = Object.entries(OPTION_IDS) as [keyof Reading, string][];
const SETTLED_BY_OPTIONS: readonly unknown[] = ["ambiguous-numbering", "ambiguous-names", "invalid-names"];

const byName = new Intl.Collator("en", { numeric: true });

/** `redraw` is called as grades arrive. */
export function setUpCheck(store: Store, words: Words, redraw: () => void): (state: State) => Scene {
  const box = byId<HTMLTextAreaElement>("list");
  const examples = box.placeholder;
  /** The state's text as the box last saw it. The box itself changes line ends. */
  let boxed = "";
  /** The answer may lie below the screen, so it is brought into view when it comes. */
  let isAwaited = false;
  const grading = new Grading(redraw);
  const drawVerdict = setUpVerdict(store, words);
  const drawClass = setUpClass(store, words, open, redraw);

  function takeList(text: string, file: File | null, list = ""): void {
    const reading = { ...store.state.reading, list };
    store.update({ text, file, reading, isSubmitted: file !== null, showsDetour: false });
  }

  async function open(file: File, list?: string): Promise<void> {
    const read = await readList(file);
    takeList("text" in read ? read.text : "", file, list);
  }

  function take(files: File[]): void {
    if (files.length === 1) open(files[0] as File);
    if (files.length < 2) return;
    store.update({ files: files.sort((one, other) => byName.compare(one.name, other.name)) });
    byId("class").scrollIntoView({ block: "nearest" });
  }

  onInput("list", ({ value }) => {
    // A list named in the link is for the first text that comes.
    const list = boxed === "" ? store.state.reading.list : "";
    boxed = value;
    takeList(value, null, list);
  });
  onSubmit("check-form", () => {
    grading.forget();
    isAwaited = true;
    store.update({ isSubmitted: true, showsDetour: false });
  });
  for (const [name, id] of OPTIONS) {
    onInput(id, ({ value }) => store.update({ reading: { ...store.state.reading, [name]: value } }));
  }
  onInput("any-goal", ({ checked }) => store.update(store.withForm({ ...store.state.form, to: checked ? "any" : "" })));
  onInput("file", (picker) => {
    take([...(picker.files ?? [])]);
    // Without this, opening the same file again after editing it would do nothing.
    picker.value = "";
  });
  listenToDrops(store, async (dropped) => {
    const files = await filesIn(dropped).catch(() => []);
    if (files.length > 0) take(files);
    else store.update({ notice: { text: words.troubles["unreadable-file"], tone: "warning" } });
  });

  return (state) => {
    const { text, file, reading, posed } = state;
    if (text !== boxed) box.value = text.length > MAX_SHOWN ? "" : text;
    boxed = text;
    box.placeholder = text.length > MAX_SHOWN ? words.notShown : examples;
    for (const [name, id] of OPTIONS) setValue(id, reading[name] ?? "");
    byId<HTMLInputElement>("any-goal").checked = wantsAnyGoal(state.form);

    // A file that gave no text goes to the grader itself, which says why.
    const sources = state.isSubmitted ? [text || (file ?? "")] : [];
    const [grade] = grading.gradesOf({ sources, query: queryWith(posed.query, reading) });
    showError("list", grade ? problemWith(grade, words) : "");
    byId<HTMLDetailsElement>("reading").open ||= SETTLED_BY_OPTIONS.includes(grade?.fault?.code);
    setText("file-name", file?.name ?? "");
    show("check-progress", state.isSubmitted && !grade);
    drawClass(state, grade);
    const scene = drawVerdict(state, grade);
    if (isAwaited && grade) byId("verdict").querySelector(".score + p")?.scrollIntoView({ block: "nearest" });
    isAwaited &&= !grade;
    return scene;
  };
}

/** Files may be dropped anywhere on the page. A browser would leave the page to show them. */
function listenToDrops(store: Store, take: (dropped: DataTransfer) => void): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      store.update({ tab: "check" });
      take(event.dataTransfer);
    });
  }
}
