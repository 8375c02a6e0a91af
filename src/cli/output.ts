import { printable } from "../write/grade-rows.ts";

/** Exit statuses. */
export const FAILED = 1;
export const WRONG_CALL = 2;

const PIECE_LENGTH = 2 ** 20;

let isClosed = false;

/** True once a reader such as `head` has all that it wants. */
export const isOutputClosed = (): boolean => isClosed;

// A write's own callback handles its error.
process.stdout.on("error", () => {});

/** Resolves when the bytes have left, so that a lent chunk may be overwritten. */
export async function print(output: string | Uint8Array): Promise<void> {
  if (typeof output !== "string") return write(output);
  // In pieces, so that a long text is never copied whole.
  for (let start = 0, end = 0; start < output.length; start = end) {
    end = start + PIECE_LENGTH;
    if (/[\ud800-\udbff]/.test(output.charAt(end - 1))) end++;
    await write(output.slice(start, end));
  }
}

function write(output: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    if (isClosed) return resolve();
    process.stdout.write(output, (error?: NodeJS.ErrnoException | null) => {
      isClosed ||= error?.code === "EPIPE" || error?.code === "ECONNRESET";
      if (!error || isClosed) return resolve();
      warn(`Cannot write the output: ${error.message}`);
      process.exit(WRONG_CALL);
    });
  });
}

/** Half of a pipe's buffer, so that the reader drains one piece while the next is written. That doubles the speed. */
const PIECE_BYTES = 32 * 1024;

export async function printChunks(chunks: Iterable<Uint8Array>): Promise<void> {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) await print(chunk.subarray(at, at + PIECE_BYTES));
    if (isClosed) return;
  }
}

export function warn(message: string): void {
  process.stderr.write(`hanoi-stream: ${printable(message)}\n`);
}
