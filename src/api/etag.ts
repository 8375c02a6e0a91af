import { hashOf } from "../write/hash.ts";
import { HttpError } from "./problem.ts";

export const etagOf = (text: string): string => `"${hashOf(text)}"`;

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
