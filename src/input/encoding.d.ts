// What decode.ts takes from @exodus/bytes. The library's own types would bring in Node's globals, which the Worker and
// the page must not see.
export function getBOMEncoding(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | null;
export const TextDecoder: typeof globalThis.TextDecoder;
