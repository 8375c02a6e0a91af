// Finding files, and reading them.
import { isUtf8 } from "node:buffer";
import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { textsOf } from "../input/decode-stream.ts";
import { InputError } from "../input/error.ts";
import { wrongCall } from "./explain.ts";
import { warn } from "./output.ts";

export interface File {
  /** To show. `-` is standard input. */
  readonly name: string;
  /** To open. These are bytes, because a name need not be UTF-8. */
  readonly path: Buffer;
}

/** A path with one character for each byte, which node:path can work on without loss. */
type BytePath = string;

/** What operating systems and tools leave in folders. */
const CLUTTER = /^(?:\..*|Thumbs\.db|desktop\.ini|__MACOSX|__pycache__)$/;
/** Windows shells leave wildcards to the program, and Node turns an argument's bytes that are not UTF-8 into U+FFFD. */
const INEXACT = /[*?\ufffd]/;

const bytePathOf = (text: string): BytePath => Buffer.from(text).toString("latin1");
const bufferOf = (path: BytePath): Buffer => Buffer.from(path, "latin1");

function fileAt(bytes: BytePath): File {
  const path = bufferOf(bytes);
  const escaped = (): string => bytes.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
  return { name: isUtf8(path) ? path.toString() : escaped(), path };
}

/** The files that operands name. With none, standard input. */
export function filesNamed(operands: readonly string[]): File[] {
  const matched = new Set<BytePath>();
  const paths = (operands.length > 0 ? operands : ["-"]).flatMap((operand) => {
    const matches = INEXACT.test(operand) ? matchesOf(operand) : [];
    if (matches.length === 0) return [bytePathOf(operand)];
    return matches.filter((path) => !matched.has(path) && matched.add(path));
  });
  const files = paths.flatMap((path) => (isFolder(path) ? filesIn(path) : [path]));
  if (files.length === 0) throw wrongCall(`There are no files in ${operands.join(", ")}.`);
  return files.map(fileAt);
}

export function oneFileNamed(operand: string, flag: string): File {
  const [file, ...others] = filesNamed([operand]);
  if (!file || others.length > 0) throw wrongCall(`${flag} takes one file, but ${operand} names ${others.length + 1}.`);
  return file;
}

function matchesOf(pattern: string): BytePath[] {
  if (existsSync(pattern)) return [bytePathOf(pattern)];
  if (!INEXACT.test(pattern)) return [];
  const source = basename(pattern).replace(
    /[\\^$.*+?()[\]{}|]/g,
    (sign) => ({ "*": ".*", "?": "." })[sign] ?? `\\${sign}`,
  );
  const wanted = new RegExp(`^${source}$`, process.platform === "win32" ? "isu" : "su");
  return matchesOf(dirname(pattern)).flatMap((folder) =>
    (itemsIn(folder) ?? [])
      .filter(({ name }) => wanted.test(bufferOf(name).toString()))
      .map(({ name }) => join(folder, name)),
  );
}

function isFolder(path: BytePath): boolean {
  try {
    return path !== "-" && statSync(bufferOf(path)).isDirectory();
  } catch {
    // Reading it as a file will say why, in its own row.
    return false;
  }
}

/** In the order that a person would list them. Undefined if the folder cannot be read. */
function itemsIn(folder: BytePath): { name: BytePath; isFolder: boolean }[] | undefined {
  const { compare } = new Intl.Collator("en", { numeric: true });
  try {
    return readdirSync(bufferOf(folder), { withFileTypes: true, encoding: "latin1" })
      .filter((item) => !CLUTTER.test(item.name) && (item.isFile() || item.isDirectory() || item.isSymbolicLink()))
      .map((item) => ({ name: item.name, shown: fileAt(item.name).name, isFolder: item.isDirectory() }))
      .sort((one, other) => compare(one.shown, other.shown));
  } catch {
    return undefined;
  }
}

/** At any depth. A link to a folder is not followed. */
function filesIn(folder: BytePath): BytePath[] {
  const items = itemsIn(folder);
  return (
    items?.flatMap(({ name, isFolder }) => (isFolder ? filesIn(join(folder, name)) : join(folder, name))) ?? [folder]
  );
}

export async function* chunksOf({ name, path }: File): AsyncGenerator<Uint8Array, void> {
  const endKeys = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
  if (name === "-" && process.stdin.isTTY) warn(`Reading standard input. End it with ${endKeys}, or see --help.`);
  try {
    yield* name === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw new InputError({ code: "unreadable-file", detail: (error as Error).message });
  }
}

export async function* textChunksOf(file: File): AsyncGenerator<string, undefined> {
  try {
    yield* textsOf(chunksOf(file));
  } catch (error) {
    throw wrongCall(`Cannot read the rows: ${(error as Error).message}`);
  }
}
