// Finds the peg names that a text may open with. A list of wrong names can have thousands, too many to try in turn.
import type { Naming } from "./naming.ts";

/** Without what a match treats as free: white space, control characters and the kind of quote. */
const keyOf = (text: string): string => text.replace(/[^!-~\u0080-\uffff]/g, "").replaceAll("'", '"');

/** So few names are quicker to try in turn than to look up. */
const FEW_NAMES = 16;

export class NameIndex {
  /** Longest first, so that no name hides one that it begins. */
  readonly #names: readonly string[];
  readonly #ranksByKey = new Map<string, number[]>();
  readonly #keyLengths: readonly number[];

  constructor(names: Iterable<string>) {
    this.#names = [...names].sort((one, other) => other.length - one.length);
    for (const [rank, key] of this.#names.map(keyOf).entries())
      this.#ranksByKey.set(key, [...(this.#ranksByKey.get(key) ?? []), rank]);
    this.#keyLengths = [...new Set(Array.from(this.#ranksByKey.keys(), ({ length }) => length))];
  }

  /** Longest first. Each must still be matched, since white space may part it. */
  candidatesAt(text: string, start: number): readonly string[] {
    if (this.#names.length <= FEW_NAMES) return this.#names;
    const key = keyOf(text.slice(start));
    const lengths = this.#keyLengths.filter((length) => length <= key.length);
    const ranks = lengths.flatMap((length) => this.#ranksByKey.get(key.slice(0, length)) ?? []);
    return ranks.sort((one, other) => one - other).map((rank) => this.#names[rank] as string);
  }
}

const indexes = new WeakMap<Naming["pegWords"], NameIndex>();

/** Each row of an inferred list has a matcher of its own, and they share one index. */
export function nameIndexOf({ pegWords }: Naming): NameIndex {
  const index = indexes.get(pegWords) ?? new NameIndex(pegWords.keys());
  indexes.set(pegWords, index);
  return index;
}
