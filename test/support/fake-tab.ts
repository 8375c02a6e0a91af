// A browser's tab with no browser: a list of history entries, a storage, and the page that is loaded.
import { addressOf } from "../../src/page/state/address.ts";
import { Navigation } from "../../src/page/state/navigation.ts";
import { Store } from "../../src/page/state/state.ts";
import { english } from "../../src/page/words/en.ts";

export class FakeTab {
  #entries = [];
  #at = -1;
  #navigation = null;

  constructor(storage = {}) {
    this.storage = { ...storage };
  }

  /** Follows a link, and gives the new page's store. */
  open(address, entry = null) {
    this.#push({ address, entry, page: {} });
    return this.reload();
  }

  reload() {
    this.store = new Store();
    this.#navigation = new Navigation(this.store, this.#forPage(), english);
    return this.store;
  }

  switchLanguage() {
    this.#navigation.pushAt("/ja/", addressOf(this.store.state));
    this.#entries[this.#at].page = {};
    return this.reload();
  }

  back() {
    this.#go(this.#at - 1);
  }

  forward() {
    this.#go(this.#at + 1);
  }

  /** Entries that one page has made share that page. Any other is loaded again. */
  #go(at) {
    const [from, to] = [this.#entries[this.#at], this.#entries[at]];
    if (!to) return;
    this.#at = at;
    if (from.page === to.page) this.#navigation.travel();
    else this.reload();
  }

  #push(entry) {
    this.#entries.splice(++this.#at, Number.POSITIVE_INFINITY, entry);
  }

  #forPage() {
    const current = () => this.#entries[this.#at];
    return {
      address: () => {
        const { search, hash } = new URL(current().address, "http://hanoi.test");
        return { search, hash, frame: "0" };
      },
      entry: () => structuredClone(current().entry),
      write: (method, entry, address) => {
        if (method === "pushState") this.#push({ ...current() });
        return Object.assign(current(), { entry, address });
      },
      readStorage: () => ({ ...this.storage }),
      writeStorage: (key, text) => Object.assign(this.storage, { [key]: text }),
    };
  }
}
