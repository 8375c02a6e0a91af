import { Board } from "./board.ts";
import { byId } from "./dom.ts";
import { setUpAsk } from "./panels/ask.ts";
import { setUpCheck } from "./panels/check.ts";
import { setUpDescent } from "./panels/descent.ts";
import { setUpDownload } from "./panels/download.ts";
import { setUpMap } from "./panels/map.ts";
import { setUpPlay } from "./panels/play.ts";
import { setUpTabs } from "./panels/tabs.ts";
import { setUpWatch } from "./panels/watch.ts";
import { followInHistory } from "./state/history.ts";
import { type State, Store } from "./state/state.ts";
import type { Words } from "./words/words.ts";

export function start(words: Words): void {
  const store = new Store();
  const board = new Board(words);

  // Each part turns events into changes of the state, and returns a function that draws the state.
  const parts = [setUpAsk, setUpTabs, setUpMap, setUpDescent].map((setUp) => setUp(store, words));
  // A tab's function also says what the board is to show.
  const tabs = {
    watch: setUpWatch(store, words),
    play: setUpPlay(store, words),
    check: setUpCheck(store, words, () => draw(store.state)),
    download: setUpDownload(store, words),
  };

  function draw(state: State): void {
    for (const drawPart of parts) drawPart(state);
    if (state.fault) {
      board.show({ ...state.posed, goals: [] }, { position: new Uint8Array() });
    } else {
      const scene = tabs[state.tab](state);
      // A warning outranks whatever the tab has to say.
      board.show(state.posed, { ...scene, notice: state.notice?.tone ? state.notice : (scene.notice ?? state.notice) });
    }
  }

  store.listen(draw);
  followInHistory(store, words);

  const { form, tab, isEmbedded } = store.state;
  if (tab === "watch" && (form.from || form.to)) byId<HTMLDetailsElement>("places").open = true;
  addEventListener("load", () => {
    // An embedded page must not take the focus from its host, or scroll it. A reader may be typing already.
    if (isEmbedded || document.activeElement !== document.body) return;
    if (tab === "play") byId("peg-0").focus({ focusVisible: false });
    if (tab === "check") byId("list").scrollIntoView({ block: "nearest" });
  });
}
