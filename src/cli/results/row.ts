// One reply of a results file, with the fields around it.
import { type Task, type TaskName, taskNamed } from "../../grade/task.ts";
import { MAX_LIST_BYTES } from "../../input/decode.ts";
import { InputError } from "../../input/error.ts";
import { shorten } from "../../input/text.ts";
import { cellText, type Entry, type Fields, type Grade } from "../entry.ts";
import { type Explained, explained, quoted } from "../explain.ts";
import { gradeText, TOO_LARGE } from "../grader.ts";
import type { Join } from "./join.ts";
import { type Found, firstStar, isFields, isTooDeep, stepsOf, valuesAt, without } from "./path.ts";
import { ROW_FIELDS, replyText, taskNameOf } from "./reply.ts";

export interface RowOptions {
  readonly labelName: "line" | "row";
  /** In one JSON document, the row is the item that the first `*` takes, since the rest holds all the other rows. */
  readonly isSplit: boolean;
  readonly text: string;
  /** Those of `--field`, by name. */
  readonly fields: ReadonlyMap<string, string>;
  readonly join: Join | undefined;
  /** They supply what a row lacks. */
  readonly flags: TaskName;
}

export function rowOf(options: RowOptions, number: number, record: unknown, { value, items, indices }: Found): Entry {
  const { labelName, text, fields, join, flags } = options;
  const roots = [record];

  /** A path starts at the item that the text's last `*` took, or else further out, or else in the joined row. */
  function fieldAt(named: string): unknown {
    const path = fields.get(named) ?? named;
    for (const root of firstStar(path) < 0 ? [...items.filter(isFields).reverse(), ...roots] : roots) {
      const [first, second] = valuesAt(root, path, indices);
      if (!second && (first?.value ?? "") !== "" && !isTooDeep(first?.value)) return first?.value;
    }
    return undefined;
  }

  const key = join ? cellText(fieldAt(join.on)) : "";
  const joined = join?.rows.get(key);
  if (joined) roots.push(joined);
  let name = flags;
  let task: Task | undefined;
  let error: Explained | undefined;
  try {
    const detail = `No row of ${join?.name} matches the ${join?.on} "${shorten(key)}".`;
    if (join && !joined) throw new InputError({ code: "no-match", detail });
    name = taskNameOf(fieldAt, flags);
    task = taskNamed(name);
  } catch (thrown) {
    error = explained(thrown);
    if (error.code === "missing-parameter") error = { ...error, advice: "Or find it with --field n=PATH or --join." };
  }

  function valueAt(path: string): unknown {
    // These are as they were understood, so that 3 and "3.0" fall into one group.
    const { start, rules } = task?.puzzle ?? {};
    if (rules && path === "n") return start?.length;
    if (rules && path === "pegs") return rules.pegs;
    if (rules && path === "rule") return rules.name;
    const fallback = ROW_FIELDS.includes(path) ? (name as Fields)[path] : undefined;
    return fieldAt(path) ?? (path === labelName ? number : fallback);
  }

  function handedOn(): Fields {
    const own =
      options.isSplit && items.length > 0
        ? without(items[0], stepsOf(text).slice(firstStar(text) + 1), indices.slice(1))
        : without(record, stepsOf(text), indices);
    const named = [...fields.keys()].map((field) => [field, fieldAt(field)]);
    return { ...joined, ...(isFields(own) && own), ...Object.fromEntries(named) };
  }

  function grade(): Grade {
    const ungraded = (reason: Explained): Grade => ({ error: reason, isUngraded: true });
    if (value === undefined || value === null) {
      const reason = shorten(cellText(fieldAt("error.message") ?? fieldAt("error")));
      const cause = `The row has nothing in "${text}".${reason && ` Its error is: ${reason}`}`;
      return ungraded({ code: "missing-text", cause, advice: "" });
    }
    if (!task) return ungraded(error as Explained);
    const reply = replyText(value);
    if (Buffer.byteLength(reply) > MAX_LIST_BYTES) return ungraded(TOO_LARGE);
    const graded = gradeText(reply, task);
    if (!("error" in graded && graded.error.code === "several-rows")) return graded;
    const isList = Array.isArray(value);
    const advice = isList ? `To grade each, give --text ${quoted(`${text}.*`)}.` : "";
    return { error: { code: "several-rows", cause: "The row holds several replies.", advice }, isUngraded: isList };
  }

  return { label: String(number), labelName, valueAt, fields: handedOn, grade: grade() };
}

export function unreadRow({ labelName }: RowOptions, number: number, error: InputError): Entry {
  return {
    label: String(number),
    labelName,
    fields: () => ({ [labelName]: number }),
    valueAt: (path) => (path === labelName ? number : undefined),
    grade: { error: explained(error), isUngraded: true },
  };
}
