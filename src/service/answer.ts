// What the API sends and the command prints.
import type { Body } from "../write/body.ts";
import { jsonText } from "../write/json.ts";

export const SVG = "image/svg+xml";

interface Representation<Data> {
  readonly mediaType: string;
  /** What it holds where it is JSON, which gives a typed client its type. */
  readonly data?: Data;
}

export interface Short<Data = never> extends Representation<Data> {
  readonly text: string;
}

export interface Download<Data = never> extends Representation<Data> {
  readonly body: Body;
  /** All that decides its bytes, however the request spelled it. */
  readonly cacheKey: readonly unknown[];
  /** For a body without a length: what it cannot exceed. */
  readonly mostBytes?: number;
  /** The moves of the whole solution. */
  readonly total?: bigint;
  /** The parameters of the next page. */
  readonly next?: [name: string, text: string][] | undefined;
  /** A `limit` under which the body fits in so many bytes. */
  readonly limitWithin?: (bytes: number) => number;
}

export type Answer<Data = unknown> = Short<Data> | Download<Data>;

export const jsonAnswer = <Data>(data: Data): Short<Data> => ({ mediaType: "application/json", text: jsonText(data) });
