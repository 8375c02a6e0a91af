// One reply of a results file, with the fields around it.
import { type Task, type TaskName, taskNamed } from "../../grade/task.ts";
import { InputError } from "../../input/error.ts";
import { type Fields, isFields } from "../../input/json.ts";
import { shorten } from "../../input/text.ts";
import { cellText, type Entry } from "../entry.ts";
import { type Explained, explained } from "../errors.ts";
import { gradeAt } from "./grade-row.ts";
import type { Join } from "./join.ts";
import { ROW_FIELDS, taskNameOf } from "./parameters.ts";
import { type Found, firstStar, pathSteps, valuesAt, without } from "./path.ts";

export interface RowOptions {
  readonly text: string;
  /** Those of `--field`, by name. */
  readonly fields: ReadonlyMap<string, string>;
  readonly join: Join | undefined;
  /** They supply what a row lacks. */
  readonly flags: TaskName;
}

/** Where a row stands. */
export interface RowPlace {
  /** Only where there are several. */
  readonly file: string | undefined;
  readonly unit: "line" | "row";
  readonly number: number;
  /** In one JSON document, the row is the item that the first `*` takes, since the rest holds all the other rows. */
  readonly isSplit: boolean;
  readonly length: number;
  readonly separator: string | undefined;
}

/** These are given as they were understood, so that 3 and "3.0" fall into one group. */
const PUZZLE_FIELDS: Readonly<Record<string, (puzzle: Task["puzzle"]) => unknown>> = {
  n: ({ start }) => start.length,
  pegs: ({ rules }) => rules.pegs,
  rule: ({ rules }) => rules.name,
};

export function rowOf(
  { text, fields, join, flags }: RowOptions,
  place: RowPlace,
  record: unknown,
  found: Found,
): Entry {
  const { items, indices } = found;
  const roots = [record];

  /** A path starts at the item that the text's last `*` took, or else further out, or else in the joined row. */
  function fieldAt(named: string): unknown {
    const path = fields.get(named) ?? named;
    for (const root of firstStar(path) < 0 ? [...items.filter(isFields).reverse(), ...roots] : roots) {
      const [first, second] = valuesAt(root, path, indices);
      if (!second && (first?.value ?? "") !== "") return first?.value;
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

  // The row's own `file` is kept under another name.
  const files = place.file && { file: place.file, own_file: fieldAt("file") };

  function valueAt(path: string): unknown {
    if (files && (path === "file" || path === "own_file") && !fields.has(path)) return files[path];
    if (task && Object.hasOwn(PUZZLE_FIELDS, path)) return PUZZLE_FIELDS[path]?.(task.puzzle);
    const fallback = ROW_FIELDS.includes(path) ? (name as Fields)[path] : undefined;
    return fieldAt(path) ?? (path === place.unit ? place.number : fallback);
  }

  function handedOn(): Fields {
    const own =
      place.isSplit && items.length > 0
        ? without(items[0], pathSteps(text).slice(firstStar(text) + 1), indices.slice(1))
        : without(record, pathSteps(text), indices);
    const named = [...fields.keys()].map((field) => [field, fieldAt(field)]);
    return {
      ...joined,
      ...(isFields(own) && own),
      ...Object.fromEntries(named),
      ...files,
    };
  }

  const grade = gradeAt(found, text, task ?? (error as Explained));
  const { unit, number, length, separator } = place;
  return { label: String(number), labelName: unit, valueAt, fields: handedOn, grade, length, separator };
}

export function unreadRow({ file, unit, number }: RowPlace, error: InputError): Entry {
  const fields: Fields = { ...(file && { file }), [unit]: number };
  return {
    label: String(number),
    labelName: unit,
    fields: () => fields,
    valueAt: (path) => fields[path],
    grade: { error: explained(error) },
  };
}
