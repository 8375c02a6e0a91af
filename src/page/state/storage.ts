// Work that a link cannot hold is stored for as long as the browser's tab is open. docs/page.md states the format.
const PREFIX = "hanoi-stream.1.";

type Key = "text" | "class" | `game?${string}` | `part?${string}`;

/** False if storage is refused or full. The page then goes on from memory. */
export function setStored(key: Key, text: string): boolean {
  try {
    // Removed first, so that a text beyond the quota does not leave an older one in its place.
    sessionStorage.removeItem(PREFIX + key);
    if (text) sessionStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function getStored(key: Key): string {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}
