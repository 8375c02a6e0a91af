import type { MiddlewareHandler } from "hono";
import type { Parameters } from "../service/parameters.ts";
import { type Query, readQuery } from "../service/query.ts";
import type { Bindings } from "./cap.ts";

/** What shared links pick up on their way. */
const TRACKING = /^(?:utm_|fbclid$)/;

/** A choice takes only its own values. Anything else may be sent as a string or as a number. */
type Sendable<Value> = string extends Value ? string | number : Value extends string ? Value : string | number | bigint;

/** The query as `hc` takes it. */
type Sent<Defined extends Parameters> = { [Name in keyof Defined]?: Sendable<ReturnType<Defined[Name]["read"]>> } & {
  [Name in keyof Defined as Defined[Name] extends { required: true } ? Name : never]: string | number | bigint;
};

/** Reads the parameters into `c.req.valid("query")`, or throws. `Body` tells `hc` what else a call may send. */
export function query<Defined extends Parameters, Body extends object = object>(
  defined: Defined,
): MiddlewareHandler<
  { Bindings: Bindings },
  string,
  { in: (keyof Defined extends never ? object : { query: Sent<Defined> }) & Body; out: { query: Query<Defined> } }
> {
  return (c, next) => {
    c.req.addValidatedData("query", queryIn(c.req.url, defined));
    return next();
  };
}

export function queryIn<Defined extends Parameters>(url: string, defined: Defined): Query<Defined> {
  const given = [...new URL(url).searchParams].filter(([name]) => !TRACKING.test(name));
  return readQuery(given, defined);
}
