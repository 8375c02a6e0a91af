// Paths into a row: `a.b`, `a.0`, `a[0]`, `a.-1` for a list's last item, and `a.*` for each of them.
import { isFields, jsonIn } from "../../input/json.ts";
import { refusalOfJson } from "./record.ts";

interface PathStep {
  readonly key: string;
  /** The path from here on, which may itself be a field's name, as `doc.n` is in a CSV. */
  readonly rest: string;
}

/** One of the values that a path leads to. */
export interface Found {
  readonly value: unknown;
  /** For each `*` on the way, the item that it took and that item's index. */
  readonly items: readonly unknown[];
  readonly indices: readonly number[];
  /** What each step was taken from. */
  readonly holders: readonly unknown[];
}

/** The same few paths are followed in every row. */
const knownSteps = new Map<string, readonly PathStep[]>();

export function pathSteps(path: string): readonly PathStep[] {
  const stepAt = ({ 0: key, index }: RegExpExecArray): PathStep => ({ key, rest: path.slice(index) });
  if (!knownSteps.has(path)) knownSteps.set(path, [...path.matchAll(/[^.[\]]+/g)].map(stepAt));
  return knownSteps.get(path) as PathStep[];
}

/** The index of that step, or -1. */
export const firstStar = (path: string): number => pathSteps(path).findIndex(({ key }) => key === "*");

/** A path goes on into a string that holds JSON, which is how a CSV or a data set keeps an object. */
export function parsedIfJson(value: unknown): unknown {
  const isJson = typeof value === "string" && /^\s*[[{]/.test(value) && !refusalOfJson(value);
  return (isJson ? jsonIn(value) : undefined) ?? value;
}

function memberOf(holder: unknown, key: string): unknown {
  if (Array.isArray(holder)) return /^-?\d+$/.test(key) ? holder.at(Number(key)) : undefined;
  return isFields(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** At least one, so that a row that lacks the path is still counted. A `*` with an index in `fixed` takes that item. */
export function valuesAt(root: unknown, path: string, fixed: readonly number[] = []): Generator<Found> {
  return descend({ value: root, items: [], indices: [], holders: [] }, pathSteps(path), fixed);
}

function* descend(found: Found, steps: readonly PathStep[], fixed: readonly number[]): Generator<Found> {
  const step = steps[found.holders.length];
  if (!step) return yield found;
  const holder = parsedIfJson(found.value);
  const { items, indices } = found;
  const at = (value: unknown): Found => ({ value, items, indices, holders: [...found.holders, holder] });
  if (isFields(holder) && Object.hasOwn(holder, step.rest)) return yield at(holder[step.rest]);
  if (step.key !== "*") return yield* descend(at(memberOf(holder, step.key)), steps, fixed);
  if (!Array.isArray(holder) || holder.length === 0) return yield at(undefined);
  const only = fixed[indices.length];
  for (const index of only === undefined ? holder.keys() : [only]) {
    const taken = { ...at(holder[index]), items: [...items, holder[index]], indices: [...indices, index] };
    yield* descend(taken, steps, fixed);
  }
}

export const firstAt = (root: unknown, path: string): Found => valuesAt(root, path).next().value;

export function valueAt(root: unknown, path: string): unknown {
  // Each row is asked for a dozen plain names, which need no walk.
  return isFields(root) && /^\w+$/.test(path) ? memberOf(root, path) : firstAt(root, path).value;
}

/** A copy that lacks what the path leads to. Of each list with a `*`, it keeps only the item that was taken. */
export function without(value: unknown, steps: readonly PathStep[], indices: readonly number[]): unknown {
  const [step, ...deeper] = steps;
  if (!step) return undefined;
  const holder = parsedIfJson(value);
  if (Array.isArray(holder)) {
    const taken = memberOf(holder, step.key);
    const kept =
      step.key === "*"
        ? [without(holder[indices[0] ?? 0], deeper, indices.slice(1))]
        : holder.map((item) => (item === taken ? without(item, deeper, indices) : item));
    return kept.filter((item) => item !== undefined);
  }
  if (!isFields(holder)) return value;
  if (Object.hasOwn(holder, step.rest)) return { ...holder, [step.rest]: undefined };
  return { ...holder, [step.key]: without(memberOf(holder, step.key), deeper, indices) };
}
