// What is too long for a link is kept for as long as the browser's tab is open. docs/page.md states the format.
const PREFIX = "hanoi-stream.1.";

type Key = "text" | `game?${string}`;

export function keep(key: Key, text: string): void {
  try {
    // Removed first, so that a text beyond the quota does not leave an older one in its place.
    sessionStorage.removeItem(PREFIX + key);
    if (text) sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // Storage is refused or full. The page goes on from memory.
  }
}

export function kept(key: Key): string {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}
