import { printable } from "../write/grade-rows.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code === "EPIPE") process.exit();
  warn(`Cannot write the output: ${error.message}`);
  process.exit(2);
});

/** Resolves when the bytes have left, so that a lent chunk may be overwritten. */
export function print(output: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(output, (error) => error || resolve()));
}

/** Half of a pipe's buffer, so that the reader drains one piece while the next is written. That doubles the speed. */
const PIECE_BYTES = 32 * 1024;

export async function printChunks(chunks: Iterable<Uint8Array>): Promise<void> {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) await print(chunk.subarray(at, at + PIECE_BYTES));
  }
}

export function warn(message: string): void {
  process.stderr.write(`hanoi-stream: ${printable(message)}\n`);
}
