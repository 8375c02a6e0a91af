import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { shorten } from "../input/text.ts";
import type { Given } from "../service/query.ts";
import { COMMANDS, type Command, type CommandName, helpFor, overview } from "./commands.ts";
import { wrongCall } from "./errors.ts";

export interface Call {
  readonly command: CommandName;
  readonly given: Given;
  /** The values of the flags that may be given more than once. They are not in `given`. */
  readonly repeated: Readonly<Record<string, string[] | undefined>>;
  readonly operands: readonly string[];
}

const REPEATABLE = ["field", "mean", "run", "rows"];
/** Alone, these mean `on`. */
const SWITCHES = ["--explain", "--bom"];

const isCommand = (word: string | undefined): word is CommandName => Object.hasOwn(COMMANDS, word ?? "");

/** A call, or else the help or the version that was asked for. */
export function readCall([command, ...rest]: readonly string[]): Call | string {
  if (command === "--version" || command === "-v") return `${manifest.version}\n`;
  if (command === "--help" || command === "-h" || command === "help")
    return isCommand(rest[0]) ? helpFor(rest[0]) : overview();
  if (!isCommand(command)) {
    const wrong = command === undefined ? "A command is needed" : `"${shorten(command)}" is no command`;
    throw wrongCall(`${wrong}: use ${Object.keys(COMMANDS).join(", ")}, or see --help.`);
  }

  const definition: Command = COMMANDS[command];
  const flags = Object.keys(definition.parameters);
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: "string" } as const]));
  const args = rest.map((word, at) =>
    SWITCHES.includes(word) && !/^o(?:n|ff)$/i.test(rest[at + 1] ?? "") ? `${word}=on` : word,
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const typed = tokens.filter((token) => token.kind === "option");
  if (typed.some(({ name }) => name === "help" || name === "h")) return helpFor(command);
  const given: [string, string][] = [];
  const repeated: Record<string, string[]> = {};
  for (const { name, rawName, value, inlineValue } of typed) {
    if (!flags.includes(name))
      throw wrongCall(`${command} has no flag ${shorten(rawName)}. It takes --${flags.join(", --")}.`);
    if (value === undefined || (value.startsWith("--") && !inlineValue)) throw wrongCall(`${rawName} needs a value.`);
    if (REPEATABLE.includes(name)) repeated[name] = [...(repeated[name] ?? []), value];
    else given.push([name, value]);
  }
  if (!definition.operands && positionals[0] !== undefined) {
    throw wrongCall(`${command} takes only flags, such as --n 3, and not "${shorten(positionals[0])}".`);
  }
  return { command, given, repeated, operands: positionals };
}
