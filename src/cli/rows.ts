import { type TaskName, taskNamed } from "../grade/task.ts";
import { decoderFor, MAX_LIST_BYTES } from "../input/decode.ts";
import { shorten } from "../input/text.ts";
import { CHECK } from "../service/grading.ts";
import { givenIn, readQuery } from "../service/query.ts";
import { UsageError } from "./call.ts";
import { type Entry, type Fields, fieldIn, Refusal, tooLarge } from "./entry.ts";
import { bytesOf } from "./files.ts";

/** Room for the largest list, escaped, and for the rest of its row. */
const MAX_ROW_LENGTH = 4 * MAX_LIST_BYTES;

/** The rows of a JSON Lines file, one at a time. `flags` supply what a row lacks. */
export async function* rowEntries(path: string, textField: string, flags: TaskName): AsyncGenerator<Entry, void> {
  let line = 0;
  for await (const text of linesOf(path)) {
    line++;
    if (text?.trim() === "") continue;
    const row = text === null ? undefined : objectIn(text);
    if (row) {
      yield entryOf(row, line, textField, flags);
    } else {
      const refusal =
        text === null
          ? tooLarge()
          : new Refusal("invalid-row", `Line ${line} is not one JSON object: ${shorten(text)}`);
      yield { label: String(line), fields: { line }, extras: {}, load: () => Promise.reject(refusal) };
    }
  }
}

/** Null for a line too long to hold. */
async function* linesOf(path: string): AsyncGenerator<string | null, void> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let open: string | null = "";
  let isAfterReturn = false;
  try {
    for await (const chunk of bytesOf(path)) {
      decoder ??= decoderFor(chunk);
      const text = decoder.decode(chunk, { stream: true });
      const pieces = (isAfterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
      isAfterReturn = text.endsWith("\r");
      for (const [index, piece] of pieces.entries()) {
        open = open === null || open.length > MAX_ROW_LENGTH ? null : open + piece;
        if (index === pieces.length - 1) break;
        yield open;
        open = "";
      }
    }
  } catch (error) {
    throw new UsageError(`Cannot read the rows: ${(error as Error).message}`);
  }
  yield open;
}

/** An id or a seed beyond 2^53 would be handed on rounded. */
function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  const isRounded = source && Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded ? (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(source) : value;
}

function objectIn(line: string): Fields | undefined {
  try {
    // Trimming also drops the byte-order mark of a file that was joined on.
    const value = JSON.parse(line.trim(), /[:,[]\s*-?\d{16}/.test(line) ? keepDigits : undefined);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function entryOf(row: Fields, line: number, textField: string, flags: TaskName): Entry {
  const { list: _list, ...named } = without(row, textField);
  const gym = gymPuzzleIn(row);
  return {
    label: String(line),
    fields: without(row, textField),
    extras: { line, pegs: 3, rule: "classic", ...flags, ...gym },
    async load() {
      const text = fieldIn(row, textField);
      if (text === undefined || text === null) {
        const fields = shorten(Object.keys(row).join(", "));
        throw new Refusal(
          "missing-text",
          `The row has nothing in "${textField}". Name the answer's field with --text: ${fields}.`,
        );
      }
      const answer = typeof text === "string" ? text : JSON.stringify(text);
      if (Buffer.byteLength(answer) > MAX_LIST_BYTES) throw tooLarge();
      const read = (fields: Fields): TaskName => readQuery(givenIn(fields, CHECK), CHECK);
      const base = Object.keys(gym).length > 0 ? ({ pegBase: 1 } as const) : {};
      return { text: answer, task: taskNamed({ ...base, ...flags, ...read(gym), ...read(named) }) };
    },
  };
}

/** reasoning-gym's `metadata`, whose pegs count from 1. */
function gymPuzzleIn(row: Fields): Fields {
  const given = (name: string): unknown => fieldIn(row.metadata, name) ?? undefined;
  const peg = (name: string): number | undefined => (given(name) === undefined ? undefined : Number(given(name)) - 1);
  const puzzle = { n: given("num_disks"), pegs: given("num_pegs"), from: peg("start_peg"), to: peg("target_peg") };
  return Object.fromEntries(Object.entries(puzzle).filter(([, value]) => value !== undefined));
}

function without(fields: Fields, path: string): Fields {
  const [name = "", ...deeper] = Object.hasOwn(fields, path) ? [path] : path.split(".");
  const { [name]: inner, ...rest } = fields;
  if (deeper.length === 0) return rest;
  if (typeof inner !== "object" || inner === null) return fields;
  const pruned = without(inner as Fields, deeper.join("."));
  return { ...fields, [name]: Array.isArray(inner) ? Object.values(pruned) : pruned };
}
