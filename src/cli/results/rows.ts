// From the records of a results file to rows, each with one reply and its puzzle.
import { type Task, type TaskName, taskNamed } from "../../grade/task.ts";
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import { InputError } from "../../input/error.ts";
import { shorten } from "../../input/text.ts";
import { cellText, type Entry, type Fields, type Grade } from "../entry.ts";
import { type Explained, explained, quoted, wrongCall } from "../explain.ts";
import { type File, textChunksOf } from "../files.ts";
import { gradeText, TOO_LARGE } from "../grader.ts";
import { type Found, isFields, type Path, readPath, valuesAt, without } from "./path.ts";
import { type FileFormat, type FileRecord, formatOf, invalidRow, recordsOf } from "./records.ts";
import { ROW_PARAMETERS, replyText, taskNameOf } from "./reply.ts";
import { likelyReplyPath } from "./suggest.ts";

export interface RowOptions {
  readonly file: File;
  readonly format: FileFormat;
  readonly text: Path;
  /** Those of `--field`, by name. */
  readonly fields: ReadonlyMap<string, Path>;
  readonly join: Join | undefined;
  /** They supply what a row lacks. */
  readonly flags: TaskName;
  /** Every other path that the call names. */
  readonly paths: readonly Path[];
}

export interface Join {
  readonly name: string;
  readonly on: Path;
  readonly rows: ReadonlyMap<string, Fields>;
}

/** Writing a row as JSON takes a stack frame for each level. */
const MAX_DEPTH = 500;
const NAMED_PATHS = new Map([...ROW_PARAMETERS, "metadata"].map((name) => [name, readPath(name)]));

const isPresent = (value: unknown): boolean => value !== undefined && value !== null && value !== "";

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((member) => isTooDeep(member, depth + 1));
}

export const tooDeep = (): InputError => invalidRow(`The row is nested more than ${MAX_DEPTH} levels deep.`);

/** An array's items are the records, unless the path itself starts by taking them. */
async function* recordsIn(file: File, format: FileFormat, paths: readonly Path[]): AsyncGenerator<FileRecord, void> {
  const columns = [...paths.map(({ text }) => text), ...NAMED_PATHS.keys(), "id"];
  for await (const record of recordsOf(textChunksOf(file), format, columns)) {
    if (!Array.isArray(record.value) || paths[0]?.steps[0]?.key === "*") yield record;
    else for (const value of record.value) yield { value };
  }
}

/** The other file's rows are held in memory, by the value of `key`. */
export async function readJoin(file: File, on: Path, key: Path, paths: readonly Path[]): Promise<Join> {
  const rows = new Map<string, Fields>();
  for await (const { value: record } of recordsIn(file, await formatOf(file), [key, ...paths])) {
    if (record instanceof InputError) throw wrongCall(`In ${file.name}: ${explained(record).cause}`);
    if (isTooDeep(record)) throw wrongCall(`In ${file.name}: ${explained(tooDeep()).cause}`);
    for (const { value, items } of valuesAt(record, key)) {
      const row = items.findLast(isFields) ?? record;
      if (!isPresent(value) || !isFields(row)) continue;
      const text = cellText(value);
      if (rows.has(text))
        throw wrongCall(
          `Two rows of ${file.name} have the ${key.text} ${shorten(text)}, so --on cannot tell which to join.`,
        );
      rows.set(text, row);
    }
  }
  if (rows.size === 0) throw wrongCall(`--on names ${key.text}, which no row of ${file.name} has.`);
  return { name: file.name, on, rows };
}

export async function* rowEntries(options: RowOptions): AsyncGenerator<Entry, void> {
  const { file, format, text, fields, join, paths } = options;
  const labelName = format === "jsonl" ? "line" : "row";
  const firstRecords: unknown[] = [];
  let [count, hasText] = [0, false];
  for await (const { number, value } of recordsIn(file, format, [text, ...fields.values(), ...paths])) {
    if (value instanceof InputError) {
      yield unreadRow(labelName, number ?? ++count, value);
      continue;
    }
    // The replies may be in the joined file, and the puzzles in this one.
    const lacksText = join && isFields(value) && !(String(text.steps[0]?.key) in value);
    const record = lacksText ? { ...join.rows.get(keyText(valuesAt(value, join.on)[0]?.value)), ...value } : value;
    for (const found of valuesAt(record, text)) {
      count++;
      hasText ||= found.value !== undefined;
      // Of a document, only the item is the row: the rest holds all the other rows too.
      const own = format === "json" && found.items.length > 0 ? found.items[0] : record;
      if (isTooDeep(own)) yield unreadRow(labelName, number ?? count, tooDeep());
      else yield new Row(options, labelName, number ?? count, record, found);
    }
    if (!hasText && firstRecords.length < 20) firstRecords.push(record);
  }
  if (hasText || count === 0) return;
  const likely = likelyReplyPath(firstRecords);
  const advice = likely ? `Try --text ${quoted(likely)}.` : "Name the reply's field with --text.";
  throw wrongCall(`No row has a reply in "${text.text}". ${advice}`);
}

const keyText = (value: unknown): string => (isTooDeep(value) ? "" : cellText(value));

function unreadRow(labelName: Entry["labelName"], number: number, error: InputError): Entry {
  return {
    label: String(number),
    labelName,
    fields: () => ({ [labelName]: number }),
    valueAt: ({ text }) => (text === labelName ? number : undefined),
    grade: async () => ({ error: explained(error), isUngraded: true }),
  };
}

class Row implements Entry {
  readonly label: string;
  readonly labelName: Entry["labelName"];
  readonly #options: RowOptions;
  readonly #record: unknown;
  readonly #found: Found;
  readonly #joined: Fields | undefined;
  /** The task and its parameters, as far as they could be read. */
  readonly #name: TaskName;
  readonly #task: Task | Explained;

  constructor(options: RowOptions, labelName: Entry["labelName"], number: number, record: unknown, found: Found) {
    const { join, flags } = options;
    this.label = String(number);
    this.labelName = labelName;
    this.#options = options;
    this.#record = record;
    this.#found = found;
    this.#joined = join?.rows.get(cellText(this.#fieldAt(join.on)));
    this.#name = flags;
    try {
      if (join && !this.#joined) {
        const key = JSON.stringify(shorten(cellText(this.#fieldAt(join.on))));
        throw new InputError({
          code: "no-match",
          detail: `No row of ${join.name} matches the ${join.on.text} ${key}.`,
        });
      }
      this.#name = taskNameOf((name) => this.#fieldAt(NAMED_PATHS.get(name) as Path), flags);
      this.#task = taskNamed(this.#name);
    } catch (error) {
      this.#task = explained(error);
    }
  }

  get disks(): number | undefined {
    return "puzzle" in this.#task ? this.#task.puzzle.start.length : undefined;
  }

  /** A path starts at the item that the text's last `*` took, or else further out, or else in the joined row. */
  #fieldAt(named: Path): unknown {
    const path = this.#options.fields.get(named.text) ?? named;
    const { items, indices } = this.#found;
    const hasStar = path.steps.some(({ key }) => key === "*");
    for (const root of [...(hasStar ? [] : items.filter(isFields).reverse()), this.#record, this.#joined]) {
      const [first, second] = valuesAt(root, path, indices);
      if (!second && isPresent(first?.value) && !isTooDeep(first?.value)) return first?.value;
    }
    return undefined;
  }

  valueAt(path: Path): unknown {
    const value = this.#fieldAt(path);
    if (value !== undefined) return value;
    const rules = "puzzle" in this.#task ? this.#task.puzzle.rules : undefined;
    const derived: Fields = { pegs: rules?.pegs, rule: rules?.name, ...this.#name, n: this.disks ?? this.#name.n };
    return path.text === this.labelName ? this.label : NAMED_PATHS.has(path.text) ? derived[path.text] : undefined;
  }

  fields(): Fields {
    const { format, text, fields } = this.#options;
    const { items, indices } = this.#found;
    const star = format === "json" && items.length > 0 ? text.steps.findIndex(({ key }) => key === "*") : -1;
    const own =
      star < 0
        ? without(this.#record, text.steps, indices)
        : without(items[0], text.steps.slice(star + 1), indices.slice(1));
    const named = [...fields.keys()].map((name) => [name, this.#fieldAt(readPath(name))]);
    return { ...this.#joined, ...(isFields(own) && own), ...Object.fromEntries(named) };
  }

  async grade(): Promise<Grade> {
    const { value } = this.#found;
    const ungraded = (error: Explained): Grade => ({ error, isUngraded: true });
    if (value === undefined || value === null) {
      const cause = `The row has nothing in "${this.#options.text.text}".`;
      const reason = shorten(cellText(this.#fieldAt(readPath("error.message")) ?? this.#fieldAt(readPath("error"))));
      return ungraded({ code: "missing-text", cause: reason ? `${cause} Its error is: ${reason}` : cause, advice: "" });
    }
    if (!("puzzle" in this.#task)) {
      const advice = "If the rows keep it under another name, give --field n=PATH.";
      return ungraded(this.#task.code === "missing-parameter" ? { ...this.#task, advice } : this.#task);
    }
    const text = replyText(value);
    if (Buffer.byteLength(text) > MAX_LIST_BYTES) return ungraded(TOO_LARGE);
    const grade = gradeText(text, this.#task);
    if (!("error" in grade && grade.error.code === "several-rows")) return grade;
    const advice = Array.isArray(value) ? `To grade each, give --text ${quoted(`${this.#options.text.text}.*`)}.` : "";
    return {
      error: { code: "several-rows", cause: "The row holds several replies.", advice },
      isUngraded: Array.isArray(value),
    };
  }
}
