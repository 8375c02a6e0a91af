import { InputError } from "../input/error.ts";
import { shorten } from "../input/text.ts";
import type { Parameters } from "./parameters.ts";

export type Query<Defined extends Parameters> = {
  [Name in keyof Defined]:
    | ReturnType<Defined[Name]["read"]>
    | (Defined[Name] extends { required: true } ? never : undefined);
};

/** Names and values as they were typed, from a URL, a command line or a row. */
export type Given = Iterable<readonly [name: string, text: string]>;

/** A blank value counts as absent. */
export function readQuery<Defined extends Parameters>(given: Given, defined: Defined): Query<Defined> {
  const query: Record<string, unknown> = {};
  for (const [name, text] of given) {
    const definition = Object.hasOwn(defined, name) ? defined[name] : undefined;
    if (!definition) {
      throw new InputError({ code: "unknown-parameter", parameter: shorten(name), accepted: Object.keys(defined) });
    }
    if (text.trim() === "") continue;
    if (name in query) throw new InputError({ code: "repeated-parameter", parameter: name });
    query[name] = definition.read(text, name);
  }
  for (const [name, { required }] of Object.entries(defined)) {
    if (required && !(name in query)) throw new InputError({ code: "missing-parameter", parameter: name });
  }
  return query as Query<Defined>;
}

export function isParameter(defined: Parameters, name: string, value: unknown): boolean {
  if (!Object.hasOwn(defined, name) || value === undefined || value === null) return false;
  const ownValues = defined[name]?.ownValues;
  return !ownValues || (typeof value !== "object" && ownValues.test(String(value).trim()));
}

/** The members of an object that are parameters, as if they had been typed. Others are passed over. */
export function givenIn(fields: object, defined: Parameters): [name: string, text: string][] {
  return Object.entries(fields)
    .filter(([name, value]) => isParameter(defined, name, value))
    .map(([name, value]) => [
      name,
      name === "explain" && typeof value === "boolean" ? (value ? "on" : "off") : asTyped(name, value),
    ]);
}

export function asTyped(parameter: string, value: unknown): string {
  // A number beyond 2^53 has already lost digits, so it is refused and not rounded.
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER) {
    throw new InputError({ code: "out-of-range", parameter, max: BigInt(Number.MAX_SAFE_INTEGER) });
  }
  const isFlatList = Array.isArray(value) && value.every((item) => typeof item !== "object");
  return typeof value === "object" && !isFlatList ? JSON.stringify(value) : String(value);
}
