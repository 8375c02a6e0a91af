// Keeps the address, the history entry and the storage up to date, and opens what they name.
import type { Words } from "../words/words.ts";
import { type Address, addressOf, atAddress, entryOf, type HistoryEntry } from "./address.ts";
import { newId, type State, type Store } from "./state.ts";
import { type Stored, storedOf } from "./storage.ts";

export type WriteMethod = "pushState" | "replaceState";

/** What the page needs of its browser's tab. */
export interface BrowserTab {
  address(): Address;
  /** Null for a link that is opened afresh. */
  entry(): Partial<HistoryEntry> | null;
  /** False if the browser has refused. */
  write(method: WriteMethod, entry: HistoryEntry, address: string): boolean;
  readStorage(): Stored;
  /** False if storage is refused or full. The page then goes on from memory. */
  writeStorage(key: string, text: string): boolean;
}

/** Browsers refuse a page that rewrites its address many times a second. */
const CATCH_UP_MS = 1000;

/** What Back and Forward go between. */
const viewOf = ({ error, gameId, workId, tab }: State): string => `${error ? "" : gameId} ${workId} ${tab}`;
const recordOf = (state: State): string => addressOf(state) + JSON.stringify(entryOf(state));

export class Navigation {
  readonly #store: Store;
  readonly #tab: BrowserTab;
  readonly #words: Words;
  #stored: Stored;
  #catchingUp: ReturnType<typeof setTimeout> | undefined;
  /** The field whose typing made the newest entry. More typing there rewrites that entry. */
  #draftOf: string | null = null;
  #isTravelling = false;

  constructor(store: Store, tab: BrowserTab, words: Words) {
    this.#store = store;
    this.#tab = tab;
    this.#words = words;
    this.#stored = tab.readStorage();
    store.onChange((state, before) => {
      if (!this.#isTravelling) this.#record(state, before);
      this.#save();
    });
    this.#show({ ...store.state, workId: newId(), kept: this.#stored });
  }

  /** After Back or Forward. */
  travel(): void {
    this.#show(this.#store.state);
  }

  /** For a page that comes out of the browser's cache, since other pages of the tab may have stored more. */
  resume(): void {
    this.#stored = this.#tab.readStorage();
    this.#show({ ...this.#store.state, kept: this.#stored });
  }

  /** Makes an entry for the same work in another language's page. */
  pushAt(path: string, address: string): void {
    const { state } = this.#store;
    if (this.#catchingUp) this.#write("replaceState", state);
    this.#tab.write("pushState", entryOf(state), path + address);
  }

  endDraft(): void {
    this.#draftOf = null;
  }

  #show(before: State): void {
    const address = this.#tab.address();
    this.#isTravelling = true;
    this.#store.update(atAddress(before, address, this.#tab.entry(), this.#words));
    this.#isTravelling = false;
    this.endDraft();

    // The address may hold an older game, or a list that is now its text's. Its fragment may be a heading of the article.
    const { state } = this.#store;
    const query = new URLSearchParams(address.search);
    const isOutdated =
      !state.notice && !state.error && (query.has("list") || state.attempt.text !== (query.get("game") ?? ""));
    const search = isOutdated ? (addressOf(state).split("#")[0] as string) : address.search;
    this.#tab.write("replaceState", entryOf(state), search + address.hash);
  }

  #save(): void {
    const store = this.#store;
    const changed = Object.entries(storedOf(store.state)).filter(([key, text]) => text !== (this.#stored[key] ?? ""));
    this.#stored = { ...this.#stored, ...Object.fromEntries(changed) };
    const failed = changed.filter(([key, text]) => !this.#tab.writeStorage(key, text));
    const isClass = ([key]: readonly string[]): boolean => key?.startsWith("class") ?? false;
    if (changed.some(isClass)) store.receive({ lacksStorage: failed.some(isClass) });
  }

  #record(state: State, before: State): void {
    if (state.typingIn !== this.#draftOf) this.endDraft();
    // An embedded page shares its host's history, and must not fill it.
    if (viewOf(state) !== viewOf(before) && !this.#draftOf && state.embed === null) {
      if (this.#catchingUp) this.#write("replaceState", before);
      this.#write("pushState", state);
      this.#draftOf = state.typingIn;
    } else if (state.motion && state.tab === "watch") {
      this.#catchUp();
    } else if (recordOf(state) !== recordOf(before) || this.#catchingUp) {
      this.#write("replaceState", state);
    }
  }

  #write(method: WriteMethod, state: State): void {
    if (!this.#tab.write(method, entryOf(state), addressOf(state))) this.#catchUp();
  }

  #catchUp(): void {
    this.#catchingUp ??= setTimeout(() => {
      this.#catchingUp = undefined;
      this.#write("replaceState", this.#store.state);
    }, CATCH_UP_MS);
  }
}
