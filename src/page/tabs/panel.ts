import { onFollow, reveal, show, ui } from "../dom.ts";
import { addressOf, offersTab } from "../state/address.ts";
import { OPENING, type State, type Store, TABS, type Tab } from "../state/state.ts";

/** Makes the tab that a link names ready for use. */
export function enterTab(tab: Tab): void {
  if (tab === "play") ui.peg0.focus({ focusVisible: false });
  if (tab === "play" || tab === "check") reveal(tab === "play" ? ui.undo : ui.list);
}

/** Which parts of the page are in view. */
export function setUpTabs(store: Store, isLoaded: (tab: Tab) => boolean): (state: State) => void {
  const links = { watch: ui.toWatch, play: ui.toPlay, check: ui.toCheck, download: ui.toDownload };
  for (const tab of TABS) {
    onFollow(links[tab], () => {
      store.update({ tab });
      if (tab === "play") ui.peg0.focus({ preventScroll: true });
    });
  }

  return (state) => {
    const { body } = document;
    const isEmbedded = state.embed !== null;
    body.dataset.mode = state.tab;
    body.classList.toggle("invalid", state.error !== null);
    body.classList.toggle("no-help", !state.hasHelp);
    body.classList.toggle("no-answer", !state.hasHelp || state.tab === "play");
    body.classList.toggle("embedded", isEmbedded);
    ui.stage.inert = state.error !== null;
    for (const tab of TABS) {
      const isCurrent = tab === state.tab;
      show(ui[tab], isCurrent && isLoaded(tab));
      show(links[tab], isCurrent || (offersTab(state, tab) && (!isEmbedded || tab === "watch" || tab === "play")));
      links[tab].setAttribute("aria-current", String(isCurrent));
    }
    ui.fullPage.href = addressOf({ ...state, embed: null });
    // On homework, the way home must not lead to the answers.
    ui.home.href = state.hasHelp ? "./" : addressOf({ ...OPENING, hasHelp: false, tab: "play" });
  };
}
