// Finding files, and reading them.
import { isUtf8 } from "node:buffer";
import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { decodeStream } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { sentencesOf } from "../input/explain.ts";
import { explained, wrongCall } from "./errors.ts";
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
  // Bounded: the caller's own wildcard meets names of files, which have at most 255 characters.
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
    const stream = name === "-" ? process.stdin : createReadStream(path);
    yield* /\.gz$/i.test(name) ? pipeline(stream, (await import("node:zlib")).createGunzip(), () => {}) : stream;
  } catch (error) {
    throw new InputError({ code: "unreadable-file", detail: (error as Error).message });
  }
}

/** For a file of rows, where a file that cannot be read ends the command. */
export async function* rowTextsOf(file: File, encoding: string | undefined): AsyncGenerator<string> {
  try {
    yield* decodeStream(chunksOf(file), encoding);
  } catch (thrown) {
    const error = explained(thrown);
    const archive =
      "It is not text. Unpack a zip, and save a workbook as CSV. For Inspect's .eval, run: inspect log dump FILE > log.json";
    throw wrongCall(
      `Cannot read the rows of ${file.name} (${error.code}). ${error.code === "not-text" ? archive : sentencesOf(error)}`,
    );
  }
}
