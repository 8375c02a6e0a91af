import { onClick, reveal, saveUrl, setText, show, ui } from "../dom.ts";
import { Job } from "../job.ts";
import { queryOf } from "../state/puzzle.ts";
import { isWriting, type Saving, type Store } from "../state/state.ts";
import type { DownloadWords } from "../words/words.ts";
import { type Part, partOf, withPartSaved } from "./part.ts";
import type { WriteProgress } from "./worker.ts";

/** Gives the function that saves a file. One is written at a time, and goes on whatever else happens on the page. */
export function setUpSaving(store: Store, words: DownloadWords): (part: Part) => void {
  const job = new Job<string, WriteProgress>("write");

  function change(changes: Partial<Saving>): void {
    // Each button that may have the focus is about to go.
    if (changes.phase && ui.saveBar.contains(document.activeElement)) ui.saveStatus.focus();
    store.receive({ saving: { ...(store.state.saving as Saving), ...changes } });
  }

  function save(part: Part): void {
    const isBusy = isWriting(store.state.saving);
    change(isBusy ? { phase: "busy" } : { part, phase: "writing", bytes: 0 });
    if (isBusy) return;
    // Ending the last worker frees the last file.
    job.stop();
    job.start(part.query, (progress) => {
      if (typeof progress === "number") return change({ bytes: progress });
      if (!progress?.url) return change({ phase: progress ? "noRoom" : "noWorker" });
      saveUrl(part.fileName, progress.url);
      store.receive({ kept: withPartSaved(store.state.kept, part) });
      change({ phase: "written" });
      // With no button left the bar no longer stays in view, and on a phone it lies below the screen.
      if (store.state.tab === "download") reveal(ui.saveStatus);
    });
  }

  const onLast = (button: Element, act: (part: Part) => void): void =>
    onClick(button, () => act((store.state.saving as Saving).part));
  onClick(ui.cancel, () => {
    job.stop();
    change({ phase: "cancelled" });
  });
  onLast(ui.saveAgain, save);
  onLast(ui.nextPart, ({ solution, format, after, count }) => save(partOf(solution, format, after + count)));
  addEventListener("beforeunload", (event) => isWriting(store.state.saving) && event.preventDefault());

  store.onDraw(({ puzzle, error, tab, saving }) => {
    if (!saving) return;
    const { part, phase, bytes } = saving;
    const hasFailed = phase === "noRoom" || phase === "noWorker";
    // A failure shows anywhere. A file that is done with is mentioned only beside its own puzzle.
    const isBeside = !error && tab === "download" && queryOf(puzzle.solution.puzzle) === queryOf(part.solution.puzzle);
    setText(ui.saveStatus, isWriting(saving) || hasFailed || isBeside ? words.saving[phase](part.fileName) : "");
    Object.assign(ui.saveProgress, { max: part.bytes || 1, value: bytes });
    show(ui.saving, isWriting(saving));
    show(ui.saved, !isWriting(saving) && isBeside && (phase !== "written" || part.count < part.solution.length));
    show(ui.nextPart, phase === "written" && part.isCut);
  });
  return save;
}
