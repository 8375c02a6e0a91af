import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** The most that is graded at once. */
export const MAX_LIST_BYTES = 16 * 1024 * 1024;

/** UTF-8, or UTF-16 with a byte-order mark. The mark itself is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The same for a stream that opens with these bytes. */
export function decoderFor(opening: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(opening) ?? "utf-8");
}
