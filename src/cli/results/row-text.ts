// A row's text as it comes in, within its limit.
import { collectGarbageOf, LARGE_ROW_LENGTH } from "./memory.ts";
import { MAX_ROW_BYTES } from "./record.ts";

const SHORT_ESCAPES = /[\t\n]/g;
const LONG_ESCAPES = /[^\t\n\P{Cc}]|[\u2028-\u202e\u2066-\u2069]/gu;

/** A row may be handed on as JSON, where a control character takes two characters or six. */
function growthAsJson(piece: string): number {
  return (piece.match(SHORT_ESCAPES)?.length ?? 0) + 5 * (piece.match(LONG_ESCAPES)?.length ?? 0);
}

export class RowText {
  #length = 0;
  /** One character beyond Latin-1 makes V8 keep every character of a string in two bytes. */
  #bytesPerCharacter = 1;
  #pieces: string[] = [];
  /** A large row is gathered off the heap, which would otherwise grow by far more than the row. */
  #buffer: Buffer | undefined;
  #bytes = 0;

  constructor(opening = "") {
    this.add(opening);
  }

  get length(): number {
    return this.#length;
  }

  get #isTooLong(): boolean {
    return this.#length * this.#bytesPerCharacter > MAX_ROW_BYTES;
  }

  add(piece: string): void {
    this.#length += piece.length + growthAsJson(piece);
    if (/[\u0100-\uffff]/.test(piece)) this.#bytesPerCharacter = 2;
    if (this.#isTooLong || piece === "") return;
    this.#pieces.push(piece);
    if (this.#length < LARGE_ROW_LENGTH) return;
    // As UTF-8, it takes at most twice its limit. Only the pages that are written take memory.
    this.#buffer ??= Buffer.allocUnsafeSlow(2 * MAX_ROW_BYTES);
    this.#bytes += this.#buffer.write(this.#pieces.splice(0).join(""), this.#bytes);
  }

  /** The whole text, which is then let go of. Null if it is too long. */
  take(): string | null {
    collectGarbageOf(this.#length);
    const text = this.#isTooLong ? null : (this.#buffer?.toString("utf8", 0, this.#bytes) ?? this.#pieces.join(""));
    [this.#pieces, this.#buffer] = [[], undefined];
    collectGarbageOf(this.#length);
    return text;
  }
}

/** The same text with a line feed for each line end, wherever the pieces are cut. */
export async function* withLineFeeds(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let isAfterReturn = false;
  for await (const text of texts) {
    yield (isAfterReturn ? text.replace(/^\n/, "") : text).replace(/\r\n?/g, "\n");
    isAfterReturn = text.endsWith("\r");
  }
}

/** Each line without its end. */
export async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<RowText> {
  let line = new RowText();
  for await (const text of withLineFeeds(texts)) {
    const [first = "", ...others] = text.split("\n");
    line.add(first);
    for (const next of others) {
      yield line;
      line = new RowText(next);
    }
  }
  yield line;
}
