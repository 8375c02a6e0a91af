import { byId } from "../dom.ts";
import type { Words } from "../words/words.ts";
import { addressOf, fitsInLink, stateInAddress } from "./address.ts";
import { keep, kept } from "./kept.ts";
import type { Field } from "./puzzle.ts";
import type { State, Store } from "./state.ts";

/** Browsers refuse a page that rewrites its address many times a second. */
const CATCH_UP_MS = 1000;

/** What Back and Forward go between. */
const viewOf = ({ fault, posed, tab }: State): string => `${fault ? "" : posed.query}#${tab}`;

/** Opens the address, and from then on keeps it, the link to the other language and the storage up to date. */
export function followInHistory(store: Store, words: Words): void {
  const language = byId<HTMLAnchorElement>("language");
  let catchingUp: number | undefined;
  /** The field whose typing made the newest entry. More typing there rewrites that entry. */
  let draftOf: Field | null = null;
  let isTravelling = false;

  function write(method: "pushState" | "replaceState", address: string): void {
    try {
      history[method](null, "", address);
    } catch {
      // Safari throws where other browsers do nothing.
    }
    if (location.search + location.hash !== address) catchUp();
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

  const text = kept("text");
  store.update({ ...stateInAddress(store, words), text, isSubmitted: text !== "" });
  language.href = language.pathname + location.search + location.hash;

  store.listen((state, before) => {
    language.href = language.pathname + addressOf(state);
    if (state.text !== before.text) keep("text", state.text);
    if (state.attempt !== before.attempt && !fitsInLink(state.attempt)) {
      keep(`game?${state.posed.query}`, state.attempt.text);
    }
    if (!isTravelling) record(state, before);
  });

  addEventListener("popstate", () => {
    isTravelling = true;
    store.update(stateInAddress(store, words));
    isTravelling = false;
    draftOf = null;
    // The entry may hold an older game. Its fragment may be a heading of the article.
    if (store.state.attempt.text) write("replaceState", addressOf(store.state).replace(/#.*|$/, location.hash));
  });
}
