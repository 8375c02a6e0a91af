import { setUpArticle } from "./article/panel.ts";
import { setUpAsk } from "./ask/panel.ts";
import { type Scene, setUpBoard } from "./board/panel.ts";
import { listenToFiles } from "./check/files.ts";
import { followInHistory } from "./history.ts";
import { setUpMap } from "./map/panel.ts";
import { setUpOffers } from "./offers/panel.ts";
import type { OtherTabs } from "./on-demand.ts";
import { setUpPlay } from "./play/panel.ts";
import { type State, Store, type Tab } from "./state/state.ts";
import { enterTab, setUpTabs } from "./tabs/panel.ts";
import { setUpWatch } from "./watch/panel.ts";
import type { OnDemandWords, Words } from "./words/words.ts";

export function start(words: Words, loadOnDemandWords: () => Promise<OnDemandWords>): void {
  const store = new Store();
  const drawBoard = setUpBoard(words);
  // Each panel turns events into changes of the state, and returns a function that draws the state. A tab's function
  // also says what the board is to show.
  const tabs: Partial<Record<Tab, (state: State) => Scene>> = {
    watch: setUpWatch(store, words),
    play: setUpPlay(store, words),
  };
  store.onDraw(setUpTabs(store, (tab) => tab in tabs));
  for (const setUp of [setUpAsk, setUpMap, setUpOffers, setUpArticle]) store.onDraw(setUp(store, words));
  store.onDraw((state) => {
    if (state.error) return drawBoard({ ...state.puzzle, goals: [] }, { position: new Uint8Array() });
    const notLoaded = state.lacksTabs ? ({ text: words.notLoaded, tone: "warning" } as const) : null;
    const scene: Scene = tabs[state.tab]?.(state) ?? { position: state.puzzle.start, notice: notLoaded };
    // A warning outranks whatever the tab has to say.
    const notice = state.notice?.tone ? state.notice : (scene.notice ?? state.notice);
    drawBoard(scene.puzzle ?? state.puzzle, { ...scene, notice });
  });

  /** Null if it cannot be had. */
  async function loadOtherTabs(): Promise<OtherTabs | null> {
    const loaded = await Promise.all([import("./on-demand.ts"), loadOnDemandWords()]).catch(() => null);
    const others = loaded?.[0].setUpOtherTabs(store, loaded[1]) ?? null;
    Object.assign(tabs, others?.draws);
    store.receive({ lacksTabs: !others });
    return others;
  }
  let loading: Promise<OtherTabs | null> | undefined;
  function otherTabs(): Promise<OtherTabs | null> {
    loading ??= loadOtherTabs();
    return loading;
  }
  store.onChange(({ tab }) => tab in tabs || otherTabs());

  followInHistory(store, words);
  listenToFiles(store, async (files) => (await otherTabs())?.takeFiles(files));
  addEventListener("load", async () => {
    await loading;
    // An embedded page must not take the focus from its host, or scroll it. A reader may be typing already.
    if (store.state.embed === null && document.activeElement === document.body) enterTab(store.state.tab);
  });
}
