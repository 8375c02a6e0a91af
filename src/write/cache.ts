/** Requests could fill memory with facts about legs, so at this size the cache starts again. */
export const MAX_CACHE_BYTES = 6 * 1024 * 1024;
/** A generous guess at the objects around one entry, which outweigh the smallest arrays. */
const ENTRY_BYTES = 400;

const entries = new Map<string, ArrayBufferView>();
let heldBytes = 0;

/** A key must always stand for the same kind of array. */
export function cached<Entry extends ArrayBufferView>(key: string, build: () => Entry): Entry {
  const known = entries.get(key);
  if (known) return known as Entry;

  const entry = build();
  const size = entry.byteLength + ENTRY_BYTES;
  if (heldBytes + size > MAX_CACHE_BYTES) {
    entries.clear();
    heldBytes = 0;
  }
  entries.set(key, entry);
  heldBytes += size;
  return entry;
}
