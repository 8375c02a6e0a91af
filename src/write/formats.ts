import type { Hop } from "../hanoi/move.ts";
import { type Position, stacksOf } from "../hanoi/position.ts";

export const FORMAT_NAMES = ["trace", "ndjson", "json", "csv", "judge"] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

/** Released bytes never change, because resumed downloads rely on them. All text is ASCII. */
export interface Format {
  readonly name: FormatName;
  readonly mediaType: string;
  readonly extension: string;
  /** What makes lines differ in length: the step and the disk's label, the pegs, or nothing. */
  readonly shows: "numbers" | "pegs" | "nothing";
  /** The text of one move. `position` is where things stand after it. */
  line(step: string, move: Hop, position: Position, pegs: number): string;
  head(count: bigint): string;
  tail(count: bigint): string;
  /** The bytes of a separator that opens every line but the first. */
  readonly separatorLength: number;
}

const jsonMove = (step: string, { disk, from, to }: Hop): string =>
  `{"step":"${step}","disk":${disk},"from":${from},"to":${to}}`;

const unframed = { head: (): string => "", tail: (): string => "", separatorLength: 0 };

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  trace: {
    ...unframed,
    name: "trace",
    mediaType: "text/plain",
    extension: "txt",
    shows: "pegs",
    line: (_step, { from, to }, position, pegs) => `${JSON.stringify(stacksOf(position, pegs))} (${from} -> ${to})\n`,
  },
  ndjson: {
    ...unframed,
    name: "ndjson",
    mediaType: "application/x-ndjson",
    extension: "ndjson",
    shows: "numbers",
    line: (step, move) => `${jsonMove(step, move)}\n`,
  },
  json: {
    name: "json",
    mediaType: "application/json",
    extension: "json",
    shows: "numbers",
    // The comma leads, so that the last line is no special case.
    line: (step, move) => `,\n${jsonMove(step, move)}`,
    separatorLength: 2,
    head: () => "[\n",
    tail: (count) => (count > 0n ? "\n]\n" : "]\n"),
  },
  csv: {
    ...unframed,
    name: "csv",
    mediaType: "text/csv",
    extension: "csv",
    shows: "numbers",
    line: (step, { disk, from, to }) => `${step},${disk},${from},${to}\n`,
    head: () => "step,disk,from,to\n",
  },
  judge: {
    ...unframed,
    name: "judge",
    mediaType: "text/plain",
    extension: "txt",
    shows: "nothing",
    line: (_step, { from, to }) => `${from + 1} ${to + 1}\n`,
    head: (count) => `${count}\n`,
  },
};
