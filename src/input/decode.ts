// Bytes to text, strictly. The encoding is that of a byte-order mark, or else the one given, or else UTF-8.
// In Node, whose own decoders misread some encodings, this is the library's own decoder. Elsewhere it is the runtime's.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { InputError } from "./error.ts";

/** The most that is graded at once. */
export const MAX_LIST_BYTES = 16 * 1024 * 1024;

/** Given a whole text that is not ASCII, workerd's decoder takes 13 times its size. */
export const PAGE_BYTES = 256 * 1024;
const MARK_BYTES = 3;

/** The standard name for a WHATWG label. */
export function readEncoding(label: string, parameter: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InputError({ code: "unknown-encoding", parameter, text: label });
  }
}

export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const decode = decoderFor(bytes, encoding);
  const pages: string[] = [];
  for (let at = 0; at < bytes.length; at += PAGE_BYTES) pages.push(decode(bytes.subarray(at, at + PAGE_BYTES)));
  // Joined and not added, so that the reader gets one flat string, which is twice as quick to index.
  return [...pages, decode()].join("");
}

/** The chunks may be cut anywhere, and none is kept. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  encoding?: string,
): AsyncGenerator<string> {
  let held: number[] = [];
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    const bytes = held.length > 0 ? Uint8Array.from([...held, ...chunk]) : chunk;
    if (bytes.length >= MARK_BYTES) decode ??= decoderFor(bytes, encoding);
    held = decode ? [] : [...bytes];
    if (decode) yield decode(bytes);
  }
  yield decode ? decode() : decodeText(Uint8Array.from(held), encoding);
}

/** The function takes each chunk, and at the end none. */
function decoderFor(opening: Uint8Array, encoding = "utf-8"): (chunk?: Uint8Array) => string {
  const decoder = new TextDecoder(getBOMEncoding(opening) ?? encoding, { fatal: true, ignoreBOM: false });
  const isUtf8 = decoder.encoding === "utf-8";
  const opensWithNul = opening.subarray(0, 2).includes(0);
  return (chunk) => {
    let text: string | undefined;
    try {
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      // Refused below.
    }
    // A picture has NULs, and is invalid as UTF-8 but not in every encoding. UTF-16 without a mark opens with one.
    const isBinary =
      text === undefined
        ? !decoder.encoding.startsWith("utf-16") && chunk?.includes(0)
        : !isUtf8 && text.includes("\0");
    if (isBinary) throw new InputError({ code: "not-text" });
    if (text === undefined || (isUtf8 && opensWithNul))
      throw new InputError({ code: "wrong-encoding", encoding: decoder.encoding });
    return text;
  };
}
