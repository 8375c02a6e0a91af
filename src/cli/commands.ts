import { CHECK } from "../service/check-parameters.ts";
import { FIRST_MOVE, FIRST_MOVE_TABLE, MOVES, POSITION } from "../service/move-parameters.ts";
import { choice, count, option, type Parameter, type Parameters, TEXT } from "../service/parameters.ts";
import { PUZZLES } from "../service/puzzles.ts";

export interface Command {
  readonly summary: string;
  readonly parameters: Parameters;
  readonly operands?: string;
  readonly examples: readonly string[];
}

const text = (description: string): Parameter<string> => ({ ...TEXT, description });
const toggle = (description: string): Parameter<"off" | "on"> => choice(["off", "on"], description);

const { explain: _explain, ...GRADING } = CHECK;
const VERDICT_FLAGS = {
  require: option(["solved", "optimal"], "What every list must be for exit status 0"),
  bom: toggle("Start a CSV with a byte-order mark, without which Excel misreads names that are not ASCII."),
} satisfies Parameters;

export const CHECK_FLAGS = {
  ...GRADING,
  explain: toggle("Print each text with its lists marked. With --format ndjson, add lists to the report."),
  rows: text(
    "Files with a puzzle and a reply in each row: JSON Lines, JSON or CSV, perhaps as .gz. Standard input is -.",
  ),
  input: choice(
    ["jsonl", "json", "csv"] as const,
    "The format of the rows, where the extension does not say: jsonl, json or csv.",
  ),
  text: text("The path of a row's reply, such as choices.0.text. A * makes a row of each item. By default text."),
  field: text("Where a row keeps a parameter or a --by field, such as n=doc.num_disks. May be repeated."),
  join: text("Another file of rows, such as the puzzles. Each row gains the fields of its match there."),
  on: text("The fields that match, this file's first, such as custom_id=id."),
  by: text(
    "Fields to split the summary by, such as model,n. Files have the fields file and folder, and the rows of several files have file.",
  ),
  mean: text("A number whose mean the summary adds, such as usage.output_tokens or report.score. May be repeated."),
  chart: text("An SVG file to write, of the share solved against n, with a line for each --by group."),
  format: option(["table", "csv", "ndjson", "summary"], "How the grades are written"),
  ...VERDICT_FLAGS,
} satisfies Parameters;

export const TEST_FLAGS = {
  ...GRADING,
  n: text("The numbers of disks, such as 1..8 or 3,5,10. Each is also sent on standard input."),
  run: text(
    "The command that runs a program, in which {} is its file and {n} the number of disks. " +
      "For one extension only, write '.js=node {}'. May be repeated. This is no sandbox.",
  ),
  timeout: text("The seconds that one run may take. By default 2."),
  jobs: count(1, 256, "How many programs run at once. By default, one for each processor."),
  format: option(["table", "csv", "ndjson"], "How the grades are written"),
  ...VERDICT_FLAGS,
} satisfies Parameters;

export const STEP_FLAGS = {
  ...GRADING,
  from: text("The present position, as the last answer gave it (011), or a peg for a whole tower (A)."),
  explain: toggle("Add lists, which says what was made of each part of the reply."),
  rows: text("JSON Lines, with a position and a reply on each line. With -, each line is answered as it arrives."),
  text: text("The path of a row's reply. By default text. A row without one is an opening turn."),
} satisfies Parameters;

export const COMMANDS = {
  moves: {
    summary: "The shortest solution, move by move",
    parameters: MOVES,
    examples: ["--n 3", "--n 10 --format judge", "--n 15 --pegs 4 --format csv", "--from 022 --to 200"],
  },
  position: {
    summary: "Where things stand after some moves",
    parameters: POSITION,
    examples: ["--n 64 --after 1000000", "--from 0121 --format svg > board.svg"],
  },
  "first-move": {
    summary: "The first move of a whole tower, in constant time",
    parameters: FIRST_MOVE,
    examples: ["--n 7"],
  },
  "first-move-table": {
    summary: "The first line of the trace for 1 to n disks",
    parameters: FIRST_MOVE_TABLE,
    examples: ["--n 7"],
  },
  puzzles: {
    summary: "Puzzles drawn from a seed, each with a prompt",
    parameters: PUZZLES,
    examples: ["--n 4 --count 30 --seed class-4b --distance 10 > puzzles.jsonl", "--n 6 --pegs 4 --to right"],
  },
  check: {
    summary: "Grade files, folders, rows or standard input",
    parameters: CHECK_FLAGS,
    operands: "[FILE or FOLDER ...]",
    examples: [
      "--n 3 < output.txt",
      "--n 3 --explain output.txt",
      "--n 3 --notation judge --require optimal output.txt",
      "--n 5 submissions --format csv --bom",
      "--rows replies.jsonl --by model,n --chart solved.svg",
    ],
  },
  step: {
    summary: "Play one reply from a position, and give the next prompt",
    parameters: STEP_FLAGS,
    operands: "[FILE]",
    examples: ["--from 002 < reply.txt", "--rows - --notation triples < turns.jsonl"],
  },
  test: {
    summary: "Run programs for several n, and grade what they print",
    parameters: TEST_FLAGS,
    operands: "FILE or FOLDER ...",
    examples: ['--n 1..4 --run "node {}" class', '--n 3,5 --run ".py=python3 {}" --run ".js=node {} {n}" class'],
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

const WIDTH = 100;
const STATUS = "Exit status: 0 if all went well, 1 if a list fails or cannot be graded, 2 for a wrong call.\n";

/** Two columns, the second wrapped. */
function listing(rows: readonly (readonly [string, string])[]): string {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  // Bounded: it meets only the command's own help.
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
