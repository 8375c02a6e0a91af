// Errors in English. The edges differ in how they spell a parameter, and in the advice that only suits them.
import { letterOf } from "../hanoi/move.ts";
import type { EdgeErrorData, ErrorData, JsonFlaw, ParameterErrorData, TextErrorData } from "./error-data.ts";
import { shorten } from "./text.ts";

/** How an edge speaks to its user. */
export interface Dialect {
  /** `n`, or `--n`. */
  name(parameter: string): string;
  /** `n=3`, or `--n 3`. */
  setting(parameter: string, value: string | number): string;
  /** For a text that is all on one line. */
  readonly oneLineAdvice: string;
  /** For a position that is given where only a peg will do. */
  readonly bestMoveAdvice: string;
}

/** The API's, which the package shares. */
export const QUERY_DIALECT: Dialect = {
  name: (parameter) => parameter,
  setting: (parameter, value) => `${parameter}=${value}`,
  oneLineAdvice: "The text is all on one line: curl -d @file removes line ends, so use --data-binary @file.",
  bestMoveAdvice: 'For the best move from a position, read "next" at /api/position.',
};

/** A table of many grades shows only the cause, since the advice would be the same in every row. */
export interface Explanation {
  readonly cause: string;
  readonly advice: string;
}

export const sentencesOf = ({ cause, advice }: Explanation): string => `${cause} ${advice}`.trimEnd();

export function explain(data: ErrorData | EdgeErrorData, dialect = QUERY_DIALECT): Explanation {
  const [cause, advice = ""] = "detail" in data ? [data.detail] : causeAndAdvice(data, dialect);
  return { cause, advice };
}

const EXAMPLES =
  'Write one move per line, such as "A C", "0 -> 2" or "Move disk 1 from A to C", or a list such as ' +
  "[[1,0,2],[2,0,1]], or a table with the header disk,from,to.";
const EVERY_DISK = "List every disk once, counting from 0 or from 1.";

const FORMS: Readonly<Record<string, string>> = {
  judge: "Write only the number of moves, and then two peg numbers for each move.",
  triples: "Write one list of [disk, from, to] in brackets, such as [[1,0,2],[2,0,1]].",
};

const SEND_REPLY =
  "Send the reply itself, a list of messages, a vendor's response, or an object with the reply as its one member moves, answer or response.";
const JSON_FLAWS: Readonly<Record<JsonFlaw, string>> = {
  shape: "The JSON has none of the shapes that are read",
  cut: "The JSON is cut off",
  python: "The text is an object as Python prints it, which is not JSON",
  broken: "The text opens as a JSON object, but is not valid JSON",
  "text-follows": "Other text follows the JSON",
  "repeated-name": "An object in the JSON has one name twice",
  events: "The text is a stream of events, and not a whole response",
};

const formOf = (notation: string | undefined): string =>
  notation === undefined ? EXAMPLES : (FORMS[notation] ?? `Write the moves in the form ${JSON.stringify(notation)}.`);
const quote = (text: string): string => JSON.stringify(shorten(text));
const anyPeg = (pegs: number): string =>
  pegs === 3
    ? "a peg (0, 1, 2, A, B, C, left, middle or right)"
    : `a peg (0 to ${pegs - 1}, A to ${letterOf(pegs - 1)}, left or right)`;

type Sentences = [cause: string, advice?: string];

function causeAndAdvice(data: ErrorData, dialect: Dialect): Sentences {
  if ("parameter" in data) return ofParameter(data, dialect);
  if (data.code !== "too-many-positions") return ofText(data, dialect);
  return [
    `With ${data.pegs} pegs, anything but tower to tower needs a search, which reaches ${data.max} disks, counted up to the largest one out of place.`,
  ];
}

function ofParameter(data: ParameterErrorData, dialect: Dialect): Sentences {
  const { name, setting } = dialect;
  const it = name(data.parameter);
  switch (data.code) {
    case "missing-parameter":
      return [`${it} is required: give the number of disks, such as ${setting(data.parameter, 3)}.`];
    case "repeated-parameter":
      return [`${it} is given more than once.`, "Give it once."];
    case "misplaced-parameter":
      return [
        `${it} in the body is not the ${it} that was asked for.`,
        "Put it in the query: the body holds only the moves.",
      ];
    case "goal-required":
      return [
        `A step cannot take ${setting("to", "any")}, since it does not know where the game began.`,
        "Name the goal.",
      ];
    case "unknown-parameter":
      return [`${quote(data.parameter)} is not a parameter here.`, `Accepted: ${data.accepted.join(", ") || "none"}.`];
    case "invalid-choice":
      return [`${it} must be one of ${data.accepted.join(", ")}, not ${quote(data.text)}.`];
    case "invalid-number":
      return [`${it} must be a whole number from 0 up, such as 7 or 1,000, not ${quote(data.text)}.`];
    case "invalid-position":
      return [
        `${it} must be ${anyPeg(data.pegs)}, one peg digit or letter per disk with the largest disk first (011), ` +
          `or ${data.pegs === 3 ? "three" : data.pegs} lists of disks ([[2],[0,1]${",[]".repeat(data.pegs - 2)}]), not ${quote(data.text)}.`,
      ];
    case "peg-required":
      return [`${it} must be ${anyPeg(data.pegs)}, not ${quote(data.text)}.`, dialect.bestMoveAdvice];
    case "out-of-range":
      return [`${it} must be from ${shorten(String(data.min ?? 0))} to ${shorten(String(data.max))}.`];
    case "too-many-digits":
      return [`${it} may have at most ${data.max} digits.`];
    case "too-long":
      return [`${it} may have at most ${data.max} characters.`];
    case "too-many-disks":
      return [`${it} may hold at most ${data.max} disks.`];
    case "missing-disk":
      return [`${it} lacks disk ${data.disk}.`, EVERY_DISK];
    case "doubled-disk":
      return [`${it} has disk ${data.disk} twice.`, EVERY_DISK];
    case "stack-out-of-order":
      return [`${it} has peg ${data.peg} out of order.`, "List every peg top first, or every peg bottom first."];
    case "size-mismatch":
      return [`${it} has ${data.disks} disks, but ${name(data.other)} gives ${data.otherDisks}.`, "They must agree."];
    case "rule-needs-three-pegs":
      return [`${setting("rule", data.rule)} needs three pegs.`, `Leave out ${it}, or give ${setting("pegs", 3)}.`];
    case "invalid-names":
      return [`${it} must be ${data.pegs} different names, left to right, split by commas, not ${quote(data.text)}.`];
    case "invalid-notation":
      return [
        `${it} ${flawOfNotation(data, dialect)}.`,
        'A template has {to}, with {from} or {disk}, and may have {step}, as in "Move disk {disk} from {from} to {to}".',
      ];
    case "same-peg":
      return [`${it} is the same peg as ${name(data.other)}, which leaves nothing to solve.`];
    case "conflicting-parameters":
      return [`${it} and ${name(data.other)} cannot both be given.`, "Leave one out."];
    case "names-need-template":
      return [`With ${setting("notation", data.notation)}, pegs are numbers.`, `Leave out ${it}, or give a template.`];
    case "unknown-encoding":
      return [`${it} must be a WHATWG label, such as utf-8, shift_jis or windows-1252, not ${quote(data.text)}.`];
  }
}

function flawOfNotation(data: Extract<ErrorData, { code: "invalid-notation" }>, { name }: Dialect): string {
  const placeholder = `{${shorten(data.placeholder)}}`;
  return {
    "no-placeholders": `must be ${data.text === "auto" ? "" : "auto, "}judge, triples or a template, not ${quote(data.text)}`,
    "several-lines": "must be a template of one line",
    unknown: `has ${placeholder}, which is no placeholder`,
    unclosed: `lacks the closing brace of ${placeholder}`,
    repeated: `has ${placeholder} twice`,
    missing: `lacks ${placeholder}`,
    joined: `has nothing between a number and ${placeholder}, so they cannot be told apart`,
    "names-run-together": `does not show where one of the ${name("pegNames")} ends and what is beside it begins`,
    ambiguous: "would write this puzzle's moves in a way that cannot be read back",
  }[data.flaw];
}

function ofNoMoves(data: Extract<ErrorData, { code: "no-moves" }>, oneLine: string): Sentences {
  if (data.jsonFlaw) return [`${JSON_FLAWS[data.jsonFlaw]}, so no moves were looked for.`, SEND_REPLY];
  if (data.lacksMark) return ["The text has no marked answer.", "Put the moves between <answer> and </answer>."];
  const nearest = data.text ? ` The likeliest is line ${data.line}: ${quote(data.text)}.` : "";
  return [
    `No moves were found${data.isInMark ? " in the marked answer, which is all that counts" : ""}.${nearest}${oneLine}`,
    formOf(data.notation),
  ];
}

function ofText(data: TextErrorData, dialect: Dialect): Sentences {
  const { name, setting } = dialect;
  const oneLine = "isOneLine" in data && data.isOneLine ? ` ${dialect.oneLineAdvice}`.trimEnd() : "";
  switch (data.code) {
    case "no-moves":
      return ofNoMoves(data, oneLine);
    case "unreadable-line":
      return [
        `Line ${data.line} cannot be read as exactly one move: ${quote(data.text)}.${oneLine}`,
        formOf(data.notation),
      ];
    case "wrong-count":
      return [
        `Line ${data.line} gives the count ${data.text}, but ${data.pairs} ${data.pairs === 1 ? "move follows" : "moves follow"}.`,
        formOf("judge"),
      ];
    case "not-text":
      return ["This is a picture, a document or some other file that is not text.", "Send the moves as plain text."];
    case "wrong-encoding":
      return [
        `The text is not valid ${data.encoding}.`,
        `Save it as UTF-8, or name its encoding, such as ${setting("encoding", "shift_jis")}, windows-1252, gbk or utf-16le.`,
      ];
    case "ambiguous-numbering":
      return [
        "The list stays legal equally long whether its pegs count from 0 or from 1, and the two readings end in different positions.",
        `Give ${setting("pegBase", 0)} or ${setting("pegBase", 1)}.`,
      ];
    case "ambiguous-names":
      return [
        `Nothing shows which peg is which among ${data.names.map(quote).join(", ")}.`,
        `List them left to right in ${name("pegNames")}.`,
      ];
    case "ambiguous-reply":
      return [
        `The JSON has ${data.names.map(quote).join(" and ")}, and one of them may be the data set's key.`,
        "Send only the reply.",
      ];
    case "too-irregular":
      return [
        "The text has too much that is unlike the rest of it.",
        `Send the list without what surrounds it, or declare its ${name("notation")}.`,
      ];
    case "several-rows":
      return ["This holds several replies.", "Grade them with: hanoi-stream check --rows FILE --text PATH"];
  }
}
