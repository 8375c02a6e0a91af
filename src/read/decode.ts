import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** The most that is graded at once. */
export const MAX_LIST_BYTES = 16 * 1024 * 1024;

/** UTF-8, or UTF-16 with a byte-order mark. The mark itself is dropped. */
export const decodeText: (bytes: Uint8Array) => string = (bytes) => legacyHookDecode(bytes as Uint8Array<ArrayBuffer>);
