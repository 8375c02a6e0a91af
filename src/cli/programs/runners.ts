// The commands of `--run`. They are split into words here, so that no shell ever sees a file's name.
import { isUtf8 } from "node:buffer";
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, isAbsolute, join, sep } from "node:path";
import { shorten } from "../../input/text.ts";
import { wrongCall } from "../errors.ts";
import type { File } from "../files.ts";

export interface Program {
  readonly name: string;
  /** The file is itself what is started, so it is to blame if that fails. */
  readonly isExecutable: boolean;
  wordsFor(n: number): string[];
}

const SHELL_ADVICE = `No shell reads it. Write a script that takes the file as "$1", and give --run "sh run.sh {}".`;

/** The words of each command, by its extension. The one for any file is under "". */
export function readRunners(flags: readonly string[]): Map<string, string[]> {
  if (flags.length === 0) throw wrongCall('--run is required: give the command, such as --run "python3 {}".');
  const runners = new Map<string, string[]>();
  for (const flag of flags) {
    const [, extension = "", command = ""] = /^\s*(?:(\.[\w+]+)\s*=)?(.*)$/s.exec(flag) ?? [];
    if (runners.has(extension.toLowerCase())) throw wrongCall(`--run is given twice for ${extension || "all"} files.`);
    runners.set(extension.toLowerCase(), wordsOf(command));
  }
  return runners;
}

function wordsOf(command: string): string[] {
  const quotes = /"([^"]*)"|'([^']*)'/g;
  const refuse = (flaw: string, advice: string) => wrongCall(`--run "${shorten(command)}" ${flaw}. ${advice}`);
  const unquoted = command.replace(quotes, "");
  if (/["']/.test(unquoted)) throw refuse("has a quote that is not closed", "Close it.");
  if (/[|&;<>`]/.test(unquoted)) throw refuse("has signs that only a shell knows", SHELL_ADVICE);
  const words = (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(quotes, "$1$2"));
  const withFile = words.filter((word) => word.includes("{}"));
  if (withFile.length === 0) throw refuse("lacks {}, which stands for the file", 'Write it like "python3 {}".');
  if (withFile.some((word) => /[\s|&;<>`$(]/.test(word)))
    throw refuse("puts a file's name into a script", SHELL_ADVICE);
  return words.map((word) => word.replace(/^\.[/\\](?=\{\})/, ""));
}

/** Undefined if no command is meant for the file. */
export function programOf(file: File, runners: ReadonlyMap<string, readonly string[]>): Program | undefined {
  const words = runners.get(extname(file.name).toLowerCase()) ?? runners.get("");
  if (!words) return undefined;
  const path = argumentFor(file);
  return {
    name: file.name,
    isExecutable: words[0]?.includes("{}") ?? false,
    wordsFor: (n) => words.map((word) => word.replace(/\{n?\}/g, (mark) => (mark === "{}" ? path : String(n)))),
  };
}

/** With a folder in front, a name is taken neither for an option nor for a command on the PATH. */
function argumentFor({ name, path }: File): string {
  if (isUtf8(path)) return isAbsolute(name) ? name : `.${sep}${name}`;
  // Node passes arguments only as UTF-8, so any other name is reached through a link.
  const folder = mkdtempSync(join(tmpdir(), "hanoi-stream-"));
  process.once("exit", () => rmSync(folder, { recursive: true })).setMaxListeners(0);
  const link = join(folder, `program${extname(name)}`);
  symlinkSync(realpathSync.native(path, "buffer"), link);
  return link;
}
