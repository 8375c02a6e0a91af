// The grade of what a row's path leads to. A failure of the model counts against it, and one of the harness does not.
import { templateOpeningOf } from "../../grade/check.ts";
import type { Task } from "../../grade/task.ts";
import { InputError } from "../../input/error.ts";
import { isFields } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { type Reply, replyInJson } from "../../reply/reply.ts";
import type { Grade } from "../entry.ts";
import { type Explained, explained, quoted } from "../errors.ts";
import { gradeReply, gradeText } from "../grader.ts";
import type { Found } from "./path.ts";
import { hasPlaceForReply, isCutAround, refusalAround, replyAt, requestFailure } from "./reply.ts";

/** In place of the task comes why the row names none. */
export function gradeAt(found: Found, path: string, task: Task | Explained): Grade {
  if (!hasPlaceForReply(found, path)) return { error: noReply("missing-text", found, path) };
  if ("code" in task) return { error: task };
  const grade = gradeOfValue(found, path, task);
  if (!isCutAround(found)) return grade;
  if ("error" in grade) return { ...grade, isCut: true };
  return { ...grade, report: { ...grade.report, read: { ...grade.report.read, cut: true } } };
}

function gradeOfValue(found: Found, path: string, task: Task): Grade {
  const value = replyAt(found);
  if (typeof value === "string" && /\S/.test(value)) return gradeText(value, task);
  const reply = replyOrRefusal(value, task);
  const isBlank = reply instanceof InputError ? reply.code === "no-moves" : !/\S/.test(reply.text);
  if (isBlank && requestFailure(found)) return { error: noReply("missing-text", found, path) };
  if (reply instanceof InputError)
    return isFaultOfPath(reply, value) ? { error: wrongPath(reply, path) } : { error: explained(reply), task };
  return isBlank ? { error: noReply("no-moves", found, path), task } : gradeReply(reply, task);
}

function replyOrRefusal(value: unknown, task: Task): Reply | InputError {
  try {
    return replyInJson(value, templateOpeningOf(task));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The path stops at several replies, or at an object with several names for one. */
function isFaultOfPath({ code, data }: InputError, value: unknown): boolean {
  return code === "several-rows" || ("names" in data && isFields(value) && data.names.every((name) => name in value));
}

function noReply(code: string, found: Found, path: string): Explained {
  const said = requestFailure(found) ?? refusalAround(found);
  return { code, cause: `The row has no reply in "${path}".${said ? ` It says: ${shorten(said)}` : ""}`, advice: "" };
}

function wrongPath(error: InputError, path: string): Explained {
  const advice =
    error.code === "several-rows"
      ? `To grade each, give --text ${quoted(`${path}.*`)}.`
      : "Point --text at the reply itself.";
  return { ...explained(error), advice };
}
