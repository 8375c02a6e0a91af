// `step`: plays one reply, or answers each row as it arrives, which lets another program keep it as a coprocess.
import type { TaskName } from "../grade/task.ts";
import { MAX_LIST_BYTES } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { readQuery } from "../service/query.ts";
import { playTurn, type Turn, turnNamed } from "../service/step.ts";
import type { Call } from "./call.ts";
import { STEP_FLAGS } from "./commands.ts";
import { errorFields, jsonLine } from "./describe.ts";
import { explained, FLAG_DIALECT, wrongCall } from "./errors.ts";
import { chunksOf, oneFileNamed } from "./files.ts";
import { readAtMost, TOO_LARGE } from "./grader.ts";
import { FAILED, isOutputClosed, print } from "./output.ts";
import { recordsIn } from "./results/file.ts";
import { taskNameOf } from "./results/parameters.ts";
import { firstAt, firstStar, valueAt } from "./results/path.ts";
import { replyAt } from "./results/reply.ts";

export async function step({ given, repeated, operands }: Call): Promise<void> {
  const { text, encoding, ...flags } = readQuery(given, STEP_FLAGS);
  const [name = "-", other] = [...(repeated.rows ?? []), ...operands];
  if (other !== undefined) throw wrongCall("Give either --rows or one file.");
  const file = oneFileNamed(name, "step");
  if (!repeated.rows) {
    if (text !== undefined) throw wrongCall("--text is about rows, so it needs --rows.");
    const turn = turnNamed(flags);
    return print(jsonLine(answerTo(await readAtMost(MAX_LIST_BYTES, chunksOf(file), encoding), turn)));
  }
  const path = text ?? "text";
  if (firstStar(path) >= 0) throw wrongCall("A turn has one reply, so --text may have no *.");
  for await (const { value } of recordsIn(file, { format: "jsonl", encoding, path, columns: [] })) {
    await print(jsonLine(answerToRow(value, path, flags)));
    if (isOutputClosed()) return;
  }
}

/** A reply too large to read is part of the game, like any other bad reply. */
function answerTo(reply: unknown, turn: Turn): object {
  if (typeof reply === "string" && reply.length <= MAX_LIST_BYTES) return playTurn(reply, turn, FLAG_DIALECT);
  return { ...playTurn("", turn), ...errorFields(explained(TOO_LARGE)) };
}

const textOf = (reply: unknown): string =>
  typeof reply === "string" ? reply : typeof reply === "object" && reply ? JSON.stringify(reply) : "";

/** A row that names no turn gets an answer too, with only its `id` and an `error`. */
function answerToRow(row: unknown, path: string, flags: TaskName): object {
  const id = valueAt(row, "id");
  try {
    if (row instanceof InputError) throw row;
    const turn = turnNamed(taskNameOf((name) => valueAt(row, name), flags));
    return { id, ...answerTo(textOf(replyAt(firstAt(row, path))), turn) };
  } catch (error) {
    process.exitCode = FAILED;
    return { id, ...errorFields(explained(error)) };
  }
}
