// Keeps the address, the link to the other language and the storage up to date, and opens what they name.
import { onFollow, ui } from "./dom.ts";
import { type Address, addressOf, atAddress, opened } from "./state/address.ts";
import type { State, Store } from "./state/state.ts";
import { type Stored, storedOf } from "./state/storage.ts";
import type { Words } from "./words/words.ts";

const PREFIX = "hanoi-stream.1.";
/** Browsers refuse a page that rewrites its address many times a second. */
const CATCH_UP_MS = 1000;

/** What Back and Forward go between. */
const viewOf = ({ error, puzzle, tab }: State): string => `${error ? "" : puzzle.query}#${tab}`;

function currentAddress(): Address {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return { search: location.search, hash: location.hash, frame: frames.indexOf(window) };
}

export const linkTo = (state: State): string => new URL(addressOf(state), location.href).href;

function readStorage(): Stored {
  try {
    const own = Object.entries(sessionStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(own.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** False if storage is refused or full. The page then goes on from memory. */
function writeStorage(key: string, text: string): boolean {
  try {
    // Removed first, so that a text beyond the quota does not leave an older one in its place.
    sessionStorage.removeItem(PREFIX + key);
    if (text) sessionStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function followInHistory(store: Store, words: Words): void {
  let stored = readStorage();
  let catchingUp: number | undefined;
  /** The field whose typing made the newest entry. More typing there rewrites that entry. */
  let draftOf: string | null = null;
  let isTravelling = false;

  function write(method: "pushState" | "replaceState", address: string): void {
    try {
      history[method](null, "", address);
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
    if (viewOf(state) !== viewOf(before) && !draftOf && state.embed === null) {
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
  function travel(state: State): void {
    isTravelling = true;
    store.update(state);
    isTravelling = false;
    draftOf = null;
    // The entry may hold an older game, or a list that is now its text's. Its fragment may be a heading of the article.
    const query = new URLSearchParams(location.search);
    if (!state.notice && (query.has("list") || state.attempt.text !== (query.get("game") ?? "")))
      write("replaceState", addressOf(state).replace(/#.*|$/, location.hash));
    ui.language.href = ui.language.pathname + location.search + location.hash;
  }

  store.onChange((state, before) => {
    const changed = Object.entries(storedOf(store.state)).filter(([key, text]) => text !== (stored[key] ?? ""));
    stored = { ...stored, ...Object.fromEntries(changed) };
    const failed = changed.filter(([key, text]) => !writeStorage(key, text)).map(([key]) => key);
    if (!isTravelling) record(state, before);
    if (!isTravelling) ui.language.href = ui.language.pathname + addressOf(store.state);
    if (changed.some(([key]) => key === "class")) store.receive({ lacksStorage: failed.includes("class") });
  });

  // A browser looks for the icon again when the address changes, and the other language lies in another folder.
  ui.icon.setAttribute("href", ui.icon.href);
  travel(opened(currentAddress(), stored, words));
  // Both languages share one run of entries, so that Back brings the latest work along. After an ordinary link, it
  // could bring the page out of the browser's cache as it was left, and in Firefox with its storage as it was too.
  const { pathname } = location;
  onFollow(ui.language, () => {
    // The warning about an unfinished file may keep the reader here, at the present address.
    if (store.state.saving?.phase === "writing") return location.assign(ui.language.href);
    if (catchingUp) write("replaceState", addressOf(store.state));
    write("pushState", ui.language.href);
    location.reload();
  });
  addEventListener("popstate", () => {
    travel(atAddress(store.state, currentAddress(), words, true));
    if (location.pathname !== pathname) location.reload();
  });
  addEventListener("focusout", () => {
    draftOf = null;
  });
}
