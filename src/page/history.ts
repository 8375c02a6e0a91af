// The browser's history and storage, as the navigation needs them.
import { onFollow, ui } from "./dom.ts";
import { addressOf } from "./state/address.ts";
import { type BrowserTab, Navigation } from "./state/navigation.ts";
import { isWriting, type State, type Store } from "./state/state.ts";
import type { Words } from "./words/words.ts";

const PREFIX = "hanoi-stream.1.";

export const linkTo = (state: State): string => new URL(addressOf(state), location.href).href;

/** Its index among its parent's frames, after that of each frame around it. */
function placeOf(frame: Window): string {
  const { parent } = frame;
  const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(frame);
  return parent === parent.parent ? String(index) : `${placeOf(parent)}.${index}`;
}

function isReloaded(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" || load?.type === "back_forward";
}

function browserTab(): BrowserTab {
  // A page that is loaded again with nothing in its entry shows the work that has no id.
  let lostEntry = isReloaded() ? { workId: "" } : null;
  return {
    address: () => ({ search: location.search, hash: location.hash, frame: placeOf(window) }),
    entry() {
      const entry = history.state ?? lostEntry;
      lostEntry = null;
      return entry;
    },
    write(method, entry, address) {
      const { href } = new URL(address || location.pathname, location.href);
      try {
        history[method](entry, "", href);
      } catch {
        // Safari throws where other browsers do nothing.
      }
      return location.href === href;
    },
    readStorage() {
      try {
        const own = Object.entries(sessionStorage).filter(([key]) => key.startsWith(PREFIX));
        return Object.fromEntries(own.map(([key, text]) => [key.slice(PREFIX.length), text]));
      } catch {
        return {};
      }
    },
    writeStorage(key, text) {
      try {
        // Removed first, so that a text beyond the quota does not leave an older one in its place.
        sessionStorage.removeItem(PREFIX + key);
        if (text) sessionStorage.setItem(PREFIX + key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export function followInHistory(store: Store, words: Words): void {
  // A browser looks for the icon again when the address changes, and the other language lies in another folder.
  ui.icon.setAttribute("href", ui.icon.href);
  const otherPath = ui.language.pathname;
  const { pathname } = location;
  const navigation = new Navigation(store, browserTab(), words);
  const linkOtherLanguage = (address: string): void => ui.language.setAttribute("href", otherPath + address);
  linkOtherLanguage(location.search + location.hash);
  store.onChange((state, before) => addressOf(state) !== addressOf(before) && linkOtherLanguage(addressOf(state)));

  // Both languages share one run of entries, so that the work goes along.
  onFollow(ui.language, () => {
    const { saving } = store.state;
    // The browser's own warning would come only once the address has changed.
    if (saving && isWriting(saving) && !confirm(words.leaveWhileWriting)) return;
    if (saving) store.receive({ saving: { ...saving, phase: "cancelled" } });
    navigation.pushAt(otherPath, ui.language.search + ui.language.hash);
    location.reload();
  });
  addEventListener("popstate", () => {
    navigation.travel();
    if (location.pathname !== pathname) location.reload();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && navigation.resume());
  addEventListener("focusout", () => navigation.endDraft());
}
