/**
 * A short name for a text. It need only tell apart a few, so two 32-bit multiplicative hashes will do: starting Web
 * Crypto costs a fresh isolate more than solving a small puzzle.
 */
export function hashOf(text: string): string {
  let one = 0x811c9dc5;
  let other = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    one = Math.imul(one ^ code, 0x01000193);
    other = Math.imul(other ^ (other >>> 15) ^ code, 0x85ebca6b);
  }
  return `${(one >>> 0).toString(36)}-${(other >>> 0).toString(36)}`;
}
