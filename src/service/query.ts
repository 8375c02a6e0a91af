import { InputError } from "../read/error.ts";
import { shorten } from "../read/text.ts";
import type { Parameters } from "./parameters.ts";

export type Query<Defined extends Parameters> = {
  [Name in keyof Defined]:
    | ReturnType<Defined[Name]["read"]>
    | (Defined[Name] extends { required: true } ? never : undefined);
};

/** What shared links pick up on their way. */
const TRACKING = /^(?:utm_|fbclid$)/;

export function readQuery<Defined extends Parameters>(url: string, defined: Defined): Query<Defined> {
  const query: Record<string, unknown> = {};
  for (const [name, text] of new URL(url).searchParams) {
    if (TRACKING.test(name)) continue;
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
