import type { Solution } from "../../hanoi/solution.ts";
import type { Format } from "../../write/formats.ts";
import { byId, onClick, saveUrl, setText, show } from "../dom.ts";
import { type Part, partOf } from "../state/part.ts";
import { type Posed, queryOf } from "../state/puzzle.ts";
import { readStep, type Store } from "../state/state.ts";
import { getStored, setStored } from "../state/storage.ts";
import type { Words } from "../words/words.ts";
import { Job } from "../workers/job.ts";
import type { WriteNews } from "../workers/write.ts";

/** `busy` is `writing`, after a second file has been asked for. */
type Phase = "writing" | "busy" | "written" | "cancelled" | "noRoom" | "noWorker";

const keyOf = ({ puzzle }: Solution, { name }: Format) => `part?${queryOf(puzzle)}&format=${name}` as const;

/** The step at which the parts of this format have stopped so far, or 0. */
export function savedUpTo(posed: Posed, format: Format): bigint {
  return readStep(getStored(keyOf(posed.solution, format)), posed).value ?? 0n;
}

/** Gives the function that saves a file. One is written at a time, and goes on whatever else happens on the page. */
export function setUpSaving(store: Store, words: Words): (part: Part) => void {
  const job = new Job<string, WriteNews>("write");
  let last: { readonly part: Part; readonly phase: Phase } | undefined;
  const isWriting = (): boolean => last?.phase === "writing" || last?.phase === "busy";

  function enter(phase: Phase, part: Part): void {
    // Each button that may have the focus is about to go.
    if (byId("save-bar").contains(document.activeElement)) byId("save-status").focus();
    last = { part, phase };
    store.redraw();
  }

  function save(part: Part): void {
    if (last && isWriting()) {
      enter("busy", last.part);
      return;
    }
    const progress = Object.assign(byId<HTMLProgressElement>("save-progress"), { max: part.bytes || 1, value: 0 });
    enter("writing", part);
    // Ending the last worker frees the last file.
    job.stop();
    job.start(part.query, (news) => {
      if (typeof news === "number") {
        progress.value = news;
      } else if (news?.url) {
        saveUrl(part.fileName, news.url);
        setStored(keyOf(part.solution, part.format), part.isCut ? String(part.after + part.count) : "");
        enter("written", part);
      } else {
        enter(news ? "noRoom" : "noWorker", part);
      }
    });
  }

  const onLast = (id: string, act: (part: Part) => void): void => onClick(id, () => last && act(last.part));
  onLast("cancel", (part) => {
    job.stop();
    enter("cancelled", part);
  });
  onLast("save-again", save);
  onLast("next-part", ({ solution, format, after, count }) => save(partOf(solution, format, after + count)));

  store.onDraw(({ posed, error, tab }) => {
    if (!last) return;
    const { part, phase } = last;
    // Once a file is done with, it is mentioned only beside its own puzzle.
    const isBeside = !error && tab === "download" && queryOf(posed.solution.puzzle) === queryOf(part.solution.puzzle);
    setText("save-status", isWriting() || isBeside ? words.saving[phase](part.fileName) : "");
    show("saving", isWriting());
    show("saved", !isWriting() && isBeside && (phase !== "written" || part.count < part.solution.length));
    show("next-part", phase === "written" && part.isCut);
  });
  return save;
}
