// Paths into a row: `a.b`, `a.0`, `a[0]`, `a.-1` for a list's last item, and `a.*` for each of them.
import type { Fields } from "../entry.ts";

interface Step {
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
}

/** The same few paths are followed in every row. */
const knownSteps = new Map<string, readonly Step[]>();

export function stepsOf(path: string): readonly Step[] {
  const stepAt = ({ 0: key, index }: RegExpExecArray): Step => ({ key, rest: path.slice(index) });
  if (!knownSteps.has(path)) knownSteps.set(path, [...path.matchAll(/[^.[\]]+/g)].map(stepAt));
  return knownSteps.get(path) as Step[];
}

/** The index of that step, or -1. */
export const firstStar = (path: string): number => stepsOf(path).findIndex(({ key }) => key === "*");

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Writing a value as JSON takes a stack frame for each level. */
export const MAX_DEPTH = 500;

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((member) => isTooDeep(member, depth + 1));
}

/** A path goes on into a string that holds JSON, which is how a CSV or a data set keeps an object. */
export function parsedIfJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    const parsed = JSON.parse(value);
    return isTooDeep(parsed) ? value : parsed;
  } catch {
    return value;
  }
}

function memberOf(holder: unknown, key: string): unknown {
  if (Array.isArray(holder)) return /^-?\d+$/.test(key) ? holder.at(Number(key)) : undefined;
  return isFields(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** At least one, so that a row that lacks the path is still counted. A `*` with an index in `fixed` takes that item. */
export function valuesAt(root: unknown, path: string, fixed: readonly number[] = []): Found[] {
  const steps = stepsOf(path);
  const descend = (found: Found, at: number): Found[] => {
    const step = steps[at];
    if (!step) return [found];
    const { items, indices } = found;
    const holder = parsedIfJson(found.value);
    if (isFields(holder) && Object.hasOwn(holder, step.rest)) return [{ value: holder[step.rest], items, indices }];
    if (step.key !== "*") return descend({ value: memberOf(holder, step.key), items, indices }, at + 1);
    if (!Array.isArray(holder) || holder.length === 0) return [{ value: undefined, items, indices }];
    const only = fixed[indices.length];
    return (only === undefined ? [...holder.keys()] : [only]).flatMap((index) =>
      descend({ value: holder[index], items: [...items, holder[index]], indices: [...indices, index] }, at + 1),
    );
  };
  return descend({ value: root, items: [], indices: [] }, 0);
}

export const valueAt = (root: unknown, path: string): unknown => valuesAt(root, path)[0]?.value;

/** A copy that lacks what the path leads to. Of each list with a `*`, it keeps only the item that was taken. */
export function without(value: unknown, steps: readonly Step[], indices: readonly number[]): unknown {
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
