// The command that grades a file of results, found from where its first rows keep their replies and puzzles.
import { InputError } from "../../input/error.ts";
import { PUZZLE } from "../../service/parameters.ts";
import type { Given } from "../../service/query.ts";
import { cellText, type Fields } from "../entry.ts";
import { quoted } from "../explain.ts";
import { isFields, isTooDeep, parsedIfJson } from "./path.ts";
import { type Chunks, type FileFormat, formatByExtension, isJsonLines, recordsOf } from "./records.ts";
import { isParts } from "./reply.ts";

/** Likeliest first. `answer` comes late, because it often holds the harness's own solution. */
const REPLY_NAMES = [
  /^(?:.*[_ ])?(?:text|repl(?:y|ies)|resp(?:onse)?|completion|output|content|generation|prediction)s?$/i,
  /(?:text|reply|response|completion|output|answer|moves|solution)s?$/i,
  /./,
];
/** Members that hold the question, the harness's solution, the model's thoughts or a second copy of the reply. */
const NO_REPLY =
  /prompt|question|^input|target|expected|gold|reference|^arguments|^metadata|^doc$|reason|think|^events|^scores|^filtered|^eval$|^error/i;
const DISK_COUNT = /^(?:n|(?:n|num|number[_ ]of)?[_ ]?dis[kc]s|dis[kc][_ ]?count)$/i;
const CSV_COLUMNS = ["n", "id", "model", "text", "reply", "response", "completion", "output", "answer"];
export const SAMPLE_ROWS = 20;

interface Leaf {
  readonly steps: readonly string[];
  readonly value: unknown;
  readonly holder: Fields;
}

function* leavesOf(value: unknown, steps: readonly string[], holder: Fields): Generator<Leaf, void> {
  const inner = steps.at(-1) === "metadata" ? parsedIfJson(value) : value;
  if (isFields(inner)) {
    for (const [key, member] of Object.entries(inner)) yield* leavesOf(member, [...steps, key], inner);
  } else if (!Array.isArray(inner) || isParts(inner) || (steps.length > 0 && isMoveList(inner))) {
    yield { steps, value, holder };
  } else if (inner.at(-1)?.role) {
    if (inner.at(-1).role === "assistant") yield* leavesOf(inner.at(-1), [...steps, "-1"], holder);
  } else {
    for (const item of inner.slice(0, SAMPLE_ROWS)) yield* leavesOf(item, [...steps, "*"], holder);
  }
}

/** Such as [[1,0,2]], [{"from":"A","to":"C"}] or ["A C"]. */
function isMoveList([first, second]: readonly unknown[]): boolean {
  if (Array.isArray(first)) return first.length > 1 && first.every((part) => cellText(part).length <= 2);
  if (isFields(first)) return "from" in first && Object.values(first).every((part) => cellText(part).length <= 6);
  return second !== undefined && typeof first === "string" && !/[\n[]/.test(first) && first.length < 40;
}

const nameOf = ({ steps }: Leaf): string => steps.findLast((step) => !/^(?:\*|-1)$/.test(step)) ?? "text";

function replyPath(leaves: readonly Leaf[]): string | undefined {
  const texts = leaves.filter(
    ({ steps, value }) =>
      (typeof value === "string" || Array.isArray(value)) && !steps.some((step) => NO_REPLY.test(step)),
  );
  // A conversation's last message is the prompt wherever a request failed, so any other copy of the reply is better.
  const weight = ({ steps, value }: Leaf): number => cellText(value).length * (steps.includes("-1") ? 1e-6 : 1);
  const likeliest = REPLY_NAMES.map((name) => texts.filter((leaf) => name.test(nameOf(leaf)))).find(
    ({ length }) => length,
  );
  return likeliest?.sort((one, other) => weight(other) - weight(one))[0]?.steps.join(".");
}

/** The `--field` flags for a puzzle that is not where a row's own would be. */
function puzzleFields(leaves: readonly Leaf[]): string[] {
  const counts = leaves.filter(
    ({ steps, value }) => DISK_COUNT.test(steps.at(-1) ?? "") && /^\d/.test(cellText(value)),
  );
  const [count] = counts.sort((one, other) => one.steps.length - other.steps.length);
  if (!count) return [];
  const beside = (name: string): string => [...count.steps.slice(0, -1), name].join(".");
  const isGym = ["start_peg", "target_peg", "num_pegs"].some((name) => name in count.holder);
  const fields =
    isGym && count.steps.length > 1
      ? [["metadata", count.steps.slice(0, -1).join(".")]]
      : Object.keys(PUZZLE).flatMap((name) =>
          name === "n" ? [[name, count.steps.join(".")]] : name in count.holder ? [[name, beside(name)]] : [],
        );
  return fields.filter(([name, path]) => name !== path).flatMap(([name, path]) => ["--field", `${name}=${path}`]);
}

const leavesIn = (records: readonly unknown[]): Leaf[] =>
  records.flatMap((record) => (record instanceof InputError || isTooDeep(record) ? [] : [...leavesOf(record, [], {})]));

export const likelyReplyPath = (records: readonly unknown[]): string | undefined => replyPath(leavesIn(records));

/** `isResults` says whether the file was seen to hold several replies. */
export async function rowsCommand(
  name: string,
  open: () => Chunks,
  given: Given,
): Promise<{ command: string; isResults: boolean }> {
  const records: unknown[] = [];
  let format: FileFormat = "csv";
  try {
    if (await isJsonLines(open())) format = "jsonl";
    else if (await opensWithBracket(open())) format = "json";
    for await (const { value } of recordsOf(open(), format, CSV_COLUMNS)) {
      records.push(...(Array.isArray(value) && isFields(value[0]) ? value.slice(0, SAMPLE_ROWS) : [value]));
      if (records.length >= SAMPLE_ROWS) break;
    }
  } catch (error) {
    // The suggested command will say what is wrong with the file.
    if (!(error instanceof InputError)) throw error;
  }
  const leaves = leavesIn(records);
  const text = replyPath(leaves) ?? "text";
  const words = [
    ...["--rows", name],
    ...(format === formatByExtension(name) ? [] : ["--input", format]),
    ...(text === "text" ? [] : ["--text", text]),
    ...puzzleFields(leaves),
    ...[...given].flatMap(([flag, value]) => [`--${flag}`, value]),
  ];
  const replies = leaves.filter(({ steps }) => steps.join(".") === text);
  return { command: `hanoi-stream check ${words.map(quoted).join(" ")}`, isResults: areReplies(replies) };
}

const MOVE = /\b[A-I\d] ?(?:-+>|→|to) ?(?:peg |rod )?[A-I\d]\b/gi;

/** Lines, brackets, or several moves on one line. One move may be said twice, as in "Disk 1 to C: A -> C". */
const isList = (text: string): boolean => /\n|\] ?, ?\[/.test(text) || (text.match(MOVE)?.length ?? 0) > 2;

/** As opposed to the moves of one list, or the messages of one conversation, which can have a `text` each too. */
function areReplies(leaves: readonly Leaf[]): boolean {
  const isWhole = (leaf: Leaf): boolean => {
    const { steps, value, holder } = leaf;
    const isMove = "from" in holder && !Object.keys(holder).some((name) => DISK_COUNT.test(name));
    const isMessage = steps.length === 1 && ("role" in holder || "type" in holder);
    const isNamed = REPLY_NAMES.slice(0, -1).some((name) => name.test(nameOf(leaf)));
    return isNamed && !isMove && !isMessage && (isParts(value) || isList(cellText(value).trim()));
  };
  return leaves.length > 1 && leaves.some(isWhole);
}

async function opensWithBracket(chunks: Chunks): Promise<boolean> {
  for await (const chunk of chunks) return /^\s*[[{]/.test(chunk);
  return false;
}
