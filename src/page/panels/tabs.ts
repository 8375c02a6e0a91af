import { addressOf, offersTab } from "../address.ts";
import { byId, onFollow, show } from "../dom.ts";
import { type State, type Store, TABS } from "../state.ts";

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
    body.classList.toggle("faulty", state.fault !== null);
    body.classList.toggle("no-help", !state.hasHelp);
    body.classList.toggle("no-answer", !state.hasHelp || state.tab === "play");
    body.classList.toggle("embedded", state.isEmbedded);
    byId("stage").inert = state.fault !== null;
    for (const tab of TABS) {
      const isCurrent = tab === state.tab;
      show(tab, isCurrent);
      show(`to-${tab}`, isCurrent || (offersTab(state, tab) && (!state.isEmbedded || TABS.indexOf(tab) < 2)));
      byId(`to-${tab}`).setAttribute("aria-current", String(isCurrent));
    }
    byId<HTMLAnchorElement>("full-page").href = addressOf({ ...state, isEmbedded: false });
  };
}
