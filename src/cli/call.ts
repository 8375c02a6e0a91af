import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { shorten } from "../input/text.ts";
import type { Given } from "../service/query.ts";
import { COMMANDS, type CommandName, helpFor, overview } from "./commands.ts";

export class UsageError extends Error {}

export interface Call {
  readonly command: CommandName;
  readonly given: Given;
  readonly paths: readonly string[];
}

const isCommand = (word: string | undefined): word is CommandName => Object.hasOwn(COMMANDS, word ?? "");

/** A call, or else the help or the version that was asked for. */
export function readCall([command, ...rest]: readonly string[]): Call | string {
  if (command === "--version" || command === "-v") return `${manifest.version}\n`;
  if (command === "--help" || command === "-h" || command === "help")
    return isCommand(rest[0]) ? helpFor(rest[0]) : overview();
  if (!isCommand(command)) {
    const wrong = command === undefined ? "A command is needed" : `"${shorten(command)}" is no command`;
    throw new UsageError(`${wrong}: use ${Object.keys(COMMANDS).join(", ")}, or see --help.`);
  }

  const flags = Object.keys(COMMANDS[command].parameters);
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: "string" } as const]));
  const { tokens, positionals } = parseArgs({ args: rest, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === "option");
  if (given.some(({ name }) => name === "help" || name === "h")) return helpFor(command);
  for (const { name, rawName, value } of given) {
    if (!flags.includes(name))
      throw new UsageError(`${command} has no flag ${shorten(rawName)}. It takes --${flags.join(", --")}.`);
    if (value === undefined || value.startsWith("--")) throw new UsageError(`${rawName} needs a value.`);
  }
  if (command !== "check" && positionals[0] !== undefined) {
    throw new UsageError(`${command} takes only flags, such as --n 3, and not "${shorten(positionals[0])}".`);
  }
  return { command, given: given.map(({ name, value = "" }) => [name, value]), paths: positionals };
}
