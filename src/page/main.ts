import { type Scene, setUpBoard } from "./board.ts";
import { byId, reveal, show } from "./dom.ts";
import { setUpAsk } from "./panels/ask.ts";
import { setUpDescent } from "./panels/descent.ts";
import { listenToFiles } from "./panels/intake.ts";
import { setUpMap } from "./panels/map.ts";
import { setUpPlay } from "./panels/play.ts";
import { setUpTabs } from "./panels/tabs.ts";
import { setUpWatch } from "./panels/watch.ts";
import { followInHistory } from "./state/history.ts";
import { type State, Store, type Tab } from "./state/state.ts";
import type { Words } from "./words/words.ts";

export function start(words: Words): void {
  const store = new Store();
  const drawBoard = setUpBoard(words);

  // Each part turns events into changes of the state, and returns a function that draws the state.
  for (const setUp of [setUpAsk, setUpTabs, setUpMap, setUpDescent]) store.onDraw(setUp(store, words));
  // A tab's function also says what the board is to show.
  const tabs: Partial<Record<Tab, (state: State) => Scene>> = {
    watch: setUpWatch(store, words),
    play: setUpPlay(store, words),
  };
  let loading: Promise<void> | undefined;
  let hasFailed = false;

  async function loadOtherTabs(): Promise<void> {
    const loaded = await import("./panels/on-demand.ts").catch(() => null);
    hasFailed = !loaded;
    if (loaded) {
      tabs.check = loaded.setUpCheck(store, words);
      tabs.download = loaded.setUpDownload(store, words);
    }
    store.redraw();
  }

  function sceneOf(state: State): Scene {
    const drawTab = tabs[state.tab];
    show(state.tab, drawTab !== undefined);
    if (drawTab) return drawTab(state);
    loading ??= loadOtherTabs();
    const notice = hasFailed ? ({ text: words.notLoaded, tone: "warning" } as const) : null;
    return { position: state.posed.solution.puzzle.start, notice };
  }

  store.onDraw((state) => {
    if (state.error) {
      drawBoard({ ...state.posed, goals: [] }, { position: new Uint8Array() });
    } else {
      const scene = sceneOf(state);
      // A warning outranks whatever the tab has to say.
      const notice = state.notice?.tone ? state.notice : (scene.notice ?? state.notice);
      drawBoard(scene.posed ?? state.posed, { ...scene, notice });
    }
  });
  followInHistory(store, words);
  listenToFiles(store, words);

  const { form, tab, isEmbedded } = store.state;
  if (form.from || form.to || form.pegs || form.rule) byId<HTMLDetailsElement>("places").open = true;
  addEventListener("load", async () => {
    await loading;
    // An embedded page must not take the focus from its host, or scroll it. A reader may be typing already.
    if (isEmbedded || document.activeElement !== document.body) return;
    if (tab === "play") byId("peg-0").focus({ focusVisible: false });
    if (tab === "check") reveal("list");
  });
}
