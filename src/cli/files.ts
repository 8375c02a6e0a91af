import { createReadStream, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Task } from "../grade/task.ts";
import { decodeText, MAX_LIST_BYTES } from "../input/decode.ts";
import { UsageError } from "./call.ts";
import { type Entry, Refusal, tooLarge } from "./entry.ts";
import { warn } from "./output.ts";

/** What operating systems and tools leave in folders. */
const CLUTTER = /^(?:\..*|Thumbs\.db|desktop\.ini|__MACOSX)$/;

/** `-` is standard input. */
export function bytesOf(path: string): AsyncIterable<Uint8Array> {
  if (path !== "-") return createReadStream(path);
  if (process.stdin.isTTY) warn("Reading standard input. End it with Ctrl-D, or see check --help.");
  return process.stdin;
}

export function fileEntries(paths: readonly string[], task: Task): Entry[] {
  const files = paths.length > 0 ? paths.flatMap((path) => (isFolder(path) ? filesIn(path) : [path])) : ["-"];
  if (files.length === 0) throw new UsageError(`There are no files in ${paths.join(", ")}.`);
  const { rules, start } = task.puzzle;
  return files.map((file) => ({
    label: file,
    fields: { file },
    extras: { folder: dirname(file), n: start.length, pegs: rules.pegs, rule: rules.name },
    load: async () => ({ text: await textOf(file), task }),
  }));
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file will say why, in its own row.
    return false;
  }
}

/** At any depth, in the order that a person would list them. A link to a folder is not followed. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((item) => !CLUTTER.test(item.name) && (item.isFile() || item.isDirectory() || item.isSymbolicLink()))
      .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
      .flatMap((item) => (item.isDirectory() ? filesIn(join(folder, item.name)) : [join(folder, item.name)]));
  } catch {
    return [folder];
  }
}

async function textOf(path: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of bytesOf(path)) {
      size += chunk.length;
      if (size > MAX_LIST_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Refusal("unreadable-file", (error as Error).message);
  }
  if (size > MAX_LIST_BYTES) throw tooLarge();
  return decodeText(Buffer.concat(chunks));
}
