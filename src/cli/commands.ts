import { QUESTIONS } from "../service/answers.ts";
import { CHECK } from "../service/grading.ts";
import { option, type Parameter, type Parameters } from "../service/parameters.ts";

interface Command {
  readonly summary: string;
  readonly parameters: Parameters;
  readonly operands?: string;
  readonly examples: readonly string[];
}

const text = (description: string): Parameter<string> => ({ description, schema: {}, read: (value) => value });

export const CHECK_FLAGS = {
  ...CHECK,
  rows: text("A JSON Lines file with a puzzle and an answer on each line, or - for standard input."),
  text: text("The field of a row that holds its answer, such as reply or message.content. By default text."),
  by: text("Fields to split the summary by, such as model,n. Files have the fields file and folder."),
  format: option(["table", "csv", "ndjson"], "How the grades are written"),
} satisfies Parameters;

export const COMMANDS = {
  moves: {
    ...QUESTIONS.moves,
    examples: ["--n 3", "--n 10 --format judge", "--n 15 --pegs 4 --format csv", "--from 022 --to 200"],
  },
  position: { ...QUESTIONS.position, examples: ["--n 64 --after 1000000", "--from 0121 --format svg > board.svg"] },
  "first-move": { ...QUESTIONS["first-move"], examples: ["--n 7"] },
  "first-move-table": { ...QUESTIONS["first-move-table"], examples: ["--n 7"] },
  puzzles: {
    ...QUESTIONS.puzzles,
    examples: ["--n 4 --count 30 --seed class-4b --distance 10 > puzzles.jsonl", "--n 6 --pegs 4 --to right"],
  },
  check: {
    summary: "Grade files, folders, rows or standard input",
    parameters: CHECK_FLAGS,
    operands: "[FILE or FOLDER ...]",
    examples: ["--n 3 < output.txt", "--n 5 --to any submissions --format csv", "--rows replies.jsonl --by model,n"],
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

const WIDTH = 100;
const STATUS = "Exit status: 0 if all went well, 1 if a list is unsolved or unreadable, 2 for a wrong call.\n";

/** Two columns, the second wrapped. */
function listing(rows: readonly (readonly [string, string])[]): string {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  const wrapped = (words: string): string[] =>
    words.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)`, "g")) ?? [];
  return rows
    .map(([name, words]) => `${`  ${name}`.padEnd(indent)}${wrapped(words).join("\n".padEnd(indent + 1))}\n`)
    .join("");
}

const exampleLines = (name: string, examples: readonly string[]): string =>
  examples.map((example) => `  hanoi-stream ${name} ${example}\n`).join("");

export function overview(): string {
  const commands = Object.entries(COMMANDS);
  return `hanoi-stream solves, sets and grades Tower of Hanoi puzzles.

Usage: hanoi-stream COMMAND [FLAGS]

${listing(commands.map(([name, { summary }]) => [name, summary]))}
Examples:
${commands.map(([name, { examples }]) => exampleLines(name, examples.slice(0, 1))).join("")}
For a command's flags: hanoi-stream COMMAND --help. For the version: hanoi-stream --version.
${STATUS}`;
}

export function helpFor(name: CommandName): string {
  const { summary, parameters, operands, examples }: Command = COMMANDS[name];
  return `${summary}.

Usage: hanoi-stream ${name} [FLAGS]${operands ? ` ${operands}` : ""}

${listing(Object.entries(parameters).map(([flag, { description }]) => [`--${flag}`, description]))}
Examples:
${exampleLines(name, examples)}
${STATUS}`;
}
