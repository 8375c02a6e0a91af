// `step`: plays one reply, or answers each row as it arrives, which lets another program keep it as a coprocess.
import type { TaskName } from "../grade/task.ts";
import { MAX_LIST_BYTES } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { readQuery } from "../service/query.ts";
import { playTurn, type Turn, turnNamed } from "../service/step.ts";
import type { Call } from "./call.ts";
import { STEP_FLAGS } from "./commands.ts";
import { errorFields, jsonLine } from "./describe.ts";
import type { Fields } from "./entry.ts";
import { explained, FLAG_DIALECT, wrongCall } from "./explain.ts";
import { chunksOf, oneFileNamed } from "./files.ts";
import { TOO_LARGE, textOf } from "./grader.ts";
import { FAILED, isOutputClosed, print } from "./output.ts";
import { firstStar, valueAt } from "./results/path.ts";
import { recordsIn } from "./results/records.ts";
import { replyText, taskNameOf } from "./results/reply.ts";

export async function step({ given, operands }: Call): Promise<void> {
  const { rows, text, ...flags } = readQuery(given, STEP_FLAGS);
  if (operands.length > (rows === undefined ? 1 : 0)) throw wrongCall("Give either --rows or one file.");
  if (rows === undefined) {
    if (text !== undefined) throw wrongCall("--text is about rows, so it needs --rows.");
    const turn = turnNamed(flags);
    return print(jsonLine(answerTo(await textOf(chunksOf(oneFileNamed(operands[0] ?? "-", "step"))), turn)));
  }
  const path = text ?? "text";
  if (firstStar(path) >= 0) throw wrongCall("A turn has one reply, so --text may have no *.");
  for await (const { value } of recordsIn(oneFileNamed(rows, "--rows"), "jsonl", path, [])) {
    await print(jsonLine(answerToRow(value, path, flags)));
    if (isOutputClosed()) return;
  }
}

/** Null stands for a reply too large to read, which is part of the game like any other bad reply. */
function answerTo(reply: string | null, turn: Turn): object {
  return { ...playTurn(reply ?? "", turn, FLAG_DIALECT), ...(reply === null && errorFields(TOO_LARGE)) };
}

/** A row that names no turn gets an answer too, with only its `id` and an `error`. */
function answerToRow(row: unknown, path: string, flags: TaskName): object {
  let id: unknown;
  try {
    if (row instanceof InputError) throw row;
    const fields = row as Fields;
    id = fields.id;
    const turn = turnNamed(taskNameOf((name) => fields[name], flags));
    const reply = replyText(valueAt(row, path));
    return { id, ...answerTo(Buffer.byteLength(reply) > MAX_LIST_BYTES ? null : reply, turn) };
  } catch (error) {
    process.exitCode = FAILED;
    return { id, ...errorFields(explained(error)) };
  }
}
