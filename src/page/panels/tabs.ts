import { byId, onFollow, show } from "../dom.ts";
import { addressOf, offersTab } from "../state/address.ts";
import { OPENING, type State, type Store, TABS, type Tab } from "../state/state.ts";

const EMBEDDED_TABS: readonly Tab[] = ["watch", "play"];

/** Which parts of the page are in view. */
export function setUpTabs(store: Store): (state: State) => void {
  for (const tab of TABS) {
    onFollow(`to-${tab}`, () => {
      store.update({ tab });
      if (tab === "play") byId("peg-0").focus({ preventScroll: true });
    });
  }

  return (state) => {
    const { body } = document;
    body.dataset.mode = state.tab;
    body.classList.toggle("invalid", state.error !== null);
    body.classList.toggle("no-help", !state.hasHelp);
    body.classList.toggle("no-answer", !state.hasHelp || state.tab === "play");
    body.classList.toggle("embedded", state.isEmbedded);
    byId("stage").inert = state.error !== null;
    for (const tab of TABS) {
      const isCurrent = tab === state.tab;
      if (!isCurrent) show(tab, false);
      show(`to-${tab}`, isCurrent || (offersTab(state, tab) && (!state.isEmbedded || EMBEDDED_TABS.includes(tab))));
      byId(`to-${tab}`).setAttribute("aria-current", String(isCurrent));
    }
    byId<HTMLAnchorElement>("full-page").href = addressOf({ ...state, isEmbedded: false });
    // On homework, the way home must not lead to the answers.
    byId<HTMLAnchorElement>("home").href = state.hasHelp
      ? "./"
      : addressOf({ ...OPENING, hasHelp: false, tab: "play" });
  };
}
