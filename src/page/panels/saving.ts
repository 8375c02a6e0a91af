import type { Solution } from "../../hanoi/solution.ts";
import type { Format } from "../../write/formats.ts";
import { byId, onClick, saveUrl, setText, show } from "../dom.ts";
import { type Part, partOf } from "../state/part.ts";
import { queryOf } from "../state/puzzle.ts";
import { readStep, type Store } from "../state/state.ts";
import { getStored, setStored } from "../state/storage.ts";
import type { Words } from "../words/words.ts";
import { Job } from "../workers/job.ts";
import type { WriteNews } from "../workers/write.ts";

/** `busy` is `writing`, after a second file has been asked for. */
export type Phase = "writing" | "busy" | "written" | "cancelled" | "noRoom" | "noWorker";

const keyOf = ({ puzzle }: Solution, { name }: Format) => `part?${queryOf(puzzle)}&format=${name}` as const;

/** The one file that is being written, or was last. It goes on whatever else happens on the page. */
export class Saving {
  readonly #job = new Job<string, WriteNews>("write");
  readonly #store: Store;
  readonly #words: Words;
  readonly #onChange: () => void;
  #last: { readonly part: Part; readonly phase: Phase } | undefined;

  constructor(store: Store, words: Words, onChange: () => void) {
    this.#store = store;
    this.#words = words;
    this.#onChange = onChange;
    const onLast = (id: string, act: (part: Part) => void): void =>
      onClick(id, () => this.#last && act(this.#last.part));
    onLast("cancel", (part) => {
      this.#job.stop();
      this.#enter("cancelled", part);
    });
    onLast("save-again", (part) => this.start(part));
    onLast("next-part", ({ solution, format, after, count }) => this.start(partOf(solution, format, after + count)));
    store.listen(() => this.#draw());
  }

  /** The step at which the parts of this format have stopped so far, or 0. */
  savedUpTo(format: Format): bigint {
    const { posed } = this.#store.state;
    return readStep(getStored(keyOf(posed.solution, format)), posed).value ?? 0n;
  }

  start(part: Part): void {
    if (this.#last && this.#isWriting) {
      this.#enter("busy", this.#last.part);
      return;
    }
    const progress = Object.assign(byId<HTMLProgressElement>("save-progress"), { max: part.bytes || 1, value: 0 });
    this.#enter("writing", part);
    // Ending the last worker frees the last file.
    this.#job.stop();
    this.#job.start(part.query, (news) => {
      if (typeof news === "number") {
        progress.value = news;
      } else if (news?.url) {
        saveUrl(part.fileName, news.url);
        setStored(keyOf(part.solution, part.format), part.isCut ? String(part.after + part.count) : "");
        this.#enter("written", part);
      } else {
        this.#enter(news ? "noRoom" : "noWorker", part);
      }
    });
  }

  get #isWriting(): boolean {
    return this.#last?.phase === "writing" || this.#last?.phase === "busy";
  }

  #enter(phase: Phase, part: Part): void {
    // Each button that may have the focus is about to go.
    if (byId("save-bar").contains(document.activeElement)) byId("save-status").focus();
    this.#last = { part, phase };
    this.#draw();
    this.#onChange();
  }

  /** Once a file is done with, it is mentioned only beside its own puzzle. */
  #draw(): void {
    if (!this.#last) return;
    const { part, phase } = this.#last;
    const { posed, error, tab } = this.#store.state;
    const isBeside = !error && tab === "download" && queryOf(posed.solution.puzzle) === queryOf(part.solution.puzzle);
    setText("save-status", this.#isWriting || isBeside ? this.#words.saving[phase](part.fileName) : "");
    show("saving", this.#isWriting);
    show("saved", !this.#isWriting && isBeside && (phase !== "written" || part.count < part.solution.length));
    show("next-part", phase === "written" && part.isCut);
  }
}
