// What is loaded only when Check or Download is opened.
import type { Scene } from "./board/panel.ts";
import { setUpCheck } from "./check/panel.ts";
import { ui } from "./dom.ts";
import { setUpDownload } from "./download/panel.ts";
import { addFiles } from "./state/checking.ts";
import type { State, Store } from "./state/state.ts";
import { submissionOf } from "./state/submission.ts";
import type { OnDemandWords } from "./words/words.ts";

export interface OtherTabs {
  readonly draws: Record<"check" | "download", (state: State) => Scene>;
  takeFiles(picked: readonly File[]): Promise<void>;
}

export function setUpOtherTabs(store: Store, words: OnDemandWords): OtherTabs {
  return {
    draws: { check: setUpCheck(store, words), download: setUpDownload(store, words) },
    async takeFiles(picked) {
      const files = await Promise.all(picked.map(submissionOf));
      const notice = { text: words.pageErrors["unreadable-file"], tone: "warning" } as const;
      store.update(files.length > 0 ? addFiles(store.state, files, words) : { notice });
      if (store.state.submissions.length > 0 && store.state.opened === null) ui.class.scrollIntoView();
    },
  };
}
