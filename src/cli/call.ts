import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import type { InputError } from "../input/error.ts";
import { shorten } from "../input/text.ts";
import type { Given } from "../service/query.ts";
import { COMMANDS, type CommandName, helpFor, overview } from "./commands.ts";
import { wrongCall } from "./errors.ts";

export interface Call {
  readonly command: CommandName;
  readonly given: Given;
  /** The values of the flags that may be given more than once. They are not in `given`. */
  readonly repeated: Readonly<Record<string, string[] | undefined>>;
  readonly operands: readonly string[];
}

interface TypedFlag {
  readonly name: string;
  /** With its dashes. */
  readonly rawName: string;
  readonly value: string | undefined;
  /** The value follows an equals sign. */
  readonly inlineValue: boolean | undefined;
}

const REPEATABLE = ["field", "mean", "run", "rows"];
/** Alone, these mean `on`. */
const SWITCHES = ["--explain", "--bom"];

const isCommand = (word: string | undefined): word is CommandName => Object.hasOwn(COMMANDS, word ?? "");
const flagNamesOf = (command: CommandName): string[] => Object.keys(COMMANDS[command].parameters);
const isHelpFlag = ({ name }: TypedFlag): boolean => name === "help" || name === "h";

/** A call, or else the help or the version that was asked for. */
export function readCall([command, ...words]: readonly string[]): Call | string {
  if (command === "--version" || command === "-v") return `${manifest.version}\n`;
  if (command === "--help" || command === "-h" || command === "help")
    return isCommand(words[0]) ? helpFor(words[0]) : overview();
  if (!isCommand(command)) throw unknownCommand(command);

  const { flags, operands } = parseWords(command, words);
  if (flags.some(isHelpFlag)) return helpFor(command);
  const given: [string, string][] = [];
  const repeated: Record<string, string[]> = {};
  for (const flag of flags) {
    const [name, value] = [flag.name, checkedValue(command, flag)];
    if (REPEATABLE.includes(name)) repeated[name] = [...(repeated[name] ?? []), value];
    else given.push([name, value]);
  }
  refuseStrayOperand(command, operands);
  return { command, given, repeated, operands };
}

function unknownCommand(word: string | undefined): InputError {
  const wrong = word === undefined ? "A command is needed" : `"${shorten(word)}" is no command`;
  return wrongCall(`${wrong}: use ${Object.keys(COMMANDS).join(", ")}, or see --help.`);
}

/** Not strict, so that an unknown flag gets this command's own message. */
function parseWords(command: CommandName, words: readonly string[]): { flags: TypedFlag[]; operands: string[] } {
  const options = Object.fromEntries(flagNamesOf(command).map((name) => [name, { type: "string" } as const]));
  const isLoneSwitch = (word: string, at: number): boolean =>
    SWITCHES.includes(word) && !/^(?:on|off)$/i.test(words[at + 1] ?? "");
  const args = words.map((word, at) => (isLoneSwitch(word, at) ? `${word}=on` : word));
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  return { flags: tokens.filter((token) => token.kind === "option"), operands: positionals };
}

function checkedValue(command: CommandName, { name, rawName, value, inlineValue }: TypedFlag): string {
  const known = flagNamesOf(command);
  if (!known.includes(name))
    throw wrongCall(`${command} has no flag ${shorten(rawName)}. It takes --${known.join(", --")}.`);
  const isNextFlag = value?.startsWith("--") && !inlineValue;
  if (value === undefined || isNextFlag) throw wrongCall(`${rawName} needs a value.`);
  return value;
}

function refuseStrayOperand(command: CommandName, [operand]: readonly string[]): void {
  if (operand !== undefined && !("operands" in COMMANDS[command]))
    throw wrongCall(`${command} takes only flags, such as --n 3, and not "${shorten(operand)}".`);
}
