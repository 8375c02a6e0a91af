import { byId, onFollow } from "../dom.ts";
import { storedClass } from "../lists/submissions.ts";
import type { Words } from "../words/words.ts";
import { addressOf, stateInAddress, storeGame, VISITED } from "./address.ts";
import type { Field } from "./puzzle.ts";
import type { State, Store } from "./state.ts";
import { getStored, setStored } from "./storage.ts";

/** Browsers refuse a page that rewrites its address many times a second. */
const CATCH_UP_MS = 1000;

/** What Back and Forward go between. */
const viewOf = ({ error, posed, tab }: State): string => `${error ? "" : posed.query}#${tab}`;

/** Opens the address, and from then on keeps it, the link to the other language and the storage up to date. */
export function followInHistory(store: Store, words: Words): void {
  const language = byId<HTMLAnchorElement>("language");
  let catchingUp: number | undefined;
  /** The field whose typing made the newest entry. More typing there rewrites that entry. */
  let draftOf: Field | null = null;
  let isTravelling = false;

  function write(method: "pushState" | "replaceState", address: string): void {
    try {
      history[method](VISITED, "", address);
    } catch {
      // Safari throws where other browsers do nothing.
    }
    if (location.href !== new URL(address, location.href).href) catchUp();
  }

  function catchUp(): void {
    catchingUp ??= window.setTimeout(() => {
      catchingUp = undefined;
      write("replaceState", addressOf(store.state));
    }, CATCH_UP_MS);
  }

  function record(state: State, before: State): void {
    if (state.typingIn !== draftOf) draftOf = null;
    // An embedded page shares its host's history, and must not fill it.
    if (viewOf(state) !== viewOf(before) && !draftOf && !state.isEmbedded) {
      if (catchingUp) write("replaceState", addressOf(before));
      write("pushState", addressOf(state));
      draftOf = state.typingIn;
    } else if (state.motion && state.tab === "watch") {
      catchUp();
    } else if (addressOf(state) !== addressOf(before) || catchingUp) {
      write("replaceState", addressOf(state));
    }
  }

  /** Shows the address without making a new entry. */
  function travel(changes: Partial<State> = {}): void {
    isTravelling = true;
    store.update({ ...stateInAddress(store, words), ...changes });
    isTravelling = false;
    draftOf = null;
    // The entry may hold an older game. Its fragment may be a heading of the article.
    const { attempt, notice } = store.state;
    if (attempt.text && !notice && attempt.text !== new URLSearchParams(location.search).get("game")) {
      write("replaceState", addressOf(store.state).replace(/#.*|$/, location.hash));
    }
    language.href = language.pathname + location.search + location.hash;
  }

  store.onChange((state, before) => {
    if (isTravelling) return;
    const { typed, attempt } = state;
    language.href = language.pathname + addressOf(state);
    if (typed.text !== before.typed.text) setStored("text", typed.text);
    if (attempt !== before.attempt && attempt.text) storeGame(state);
    record(state, before);
  });

  const text = getStored("text");
  travel({ typed: { name: "", text }, isSubmitted: text !== "", submissions: storedClass() });
  // Both languages share one run of entries, so that Back brings the latest work along. After an ordinary link, it
  // could bring the page out of the browser's cache as it was left, and in Firefox with its storage as it was too.
  const { pathname } = location;
  onFollow("language", () => {
    if (catchingUp) write("replaceState", addressOf(store.state));
    write("pushState", language.href);
    location.reload();
  });
  addEventListener("popstate", () => {
    travel();
    if (location.pathname !== pathname) location.reload();
  });
  addEventListener("focusout", () => {
    draftOf = null;
  });
}
