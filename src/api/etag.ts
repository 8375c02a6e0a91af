import { HttpError } from "./problem.ts";

/**
 * A strong tag for a text. It need only tell apart answers at one URL, so two 32-bit multiplicative hashes
 * will do: starting Web Crypto costs a fresh isolate more than solving a small puzzle.
 */
export function etagOf(text: string): string {
  let one = 0x811c9dc5;
  let other = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    one = Math.imul(one ^ code, 0x01000193);
    other = Math.imul(other ^ (other >>> 15) ^ code, 0x85ebca6b);
  }
  return `"${(one >>> 0).toString(36)}-${(other >>> 0).toString(36)}"`;
}

/** Whether the client holds this answer already. Throws if it insists on another (RFC 9110, 13.1.1). */
export function isUnchanged(etag: string, headers: Headers): boolean {
  const names = (header: string, ...tags: string[]): boolean | undefined =>
    headers
      .get(header)
      ?.split(",")
      .some((tag) => tags.includes(tag.trim()));
  if (names("If-Match", "*", etag) === false)
    throw new HttpError(412, "precondition-failed", `If-Match does not name this answer's ETag, which is ${etag}.`);
  return names("If-None-Match", "*", etag, `W/${etag}`) ?? false;
}
