// A file of moves: a whole solution, or as much of it as fits.
import type { Solution } from "../../hanoi/solution.ts";
import { excerptOf } from "../../write/excerpt.ts";
import type { Format } from "../../write/formats.ts";
import { lengthOf, limitWithin } from "../../write/length.ts";
import { queryOf, queryWith } from "../state/puzzle.ts";

/** The browser holds a file whole until it is saved, and a phone has little room. */
export const MAX_FILE_BYTES = 300_000_000;

export interface Part {
  readonly solution: Solution;
  readonly format: Format;
  readonly after: bigint;
  readonly count: bigint;
  readonly isCut: boolean;
  readonly bytes: number;
  /** Asks `/api/moves` for the same bytes. */
  readonly query: string;
  readonly fileName: string;
}

export function partOf(solution: Solution, format: Format, after: bigint, maxBytes = MAX_FILE_BYTES): Part {
  const rest = excerptOf(solution, format, after);
  const count = BigInt(limitWithin(rest, maxBytes));
  const isCut = count < rest.count;
  return {
    solution,
    format,
    after,
    count,
    isCut,
    bytes: lengthOf({ ...rest, count }) as number,
    query: movesQuery(solution, format, after, isCut ? count : null),
    fileName: fileNameOf(solution, format, after, count),
  };
}

/** Saves every move that follows `after`. */
export function curlLine(endpoint: string, solution: Solution, format: Format, after: bigint): string {
  const fileName = fileNameOf(solution, format, after, solution.length - after);
  return `curl "${endpoint}?${movesQuery(solution, format, after, null)}" -o ${fileName}`;
}

function movesQuery({ puzzle }: Solution, format: Format, after: bigint, limit: bigint | null): string {
  const stretch = { after: after > 0n && String(after), format: format.name, limit: limit !== null && String(limit) };
  return queryWith(queryOf(puzzle), stretch);
}

function fileNameOf(solution: Solution, format: Format, after: bigint, count: bigint): string {
  return `${stemOf(solution)}-${format.name}${stepsOf(solution, after, count)}.${format.extension}`;
}

/** By their keys in storage. */
type Stored = Readonly<Record<string, string>>;

const keyOf = ({ puzzle }: Solution, { name }: Format): string => `part?${queryOf(puzzle)}&format=${name}`;

/** The step at which the parts of this format have stopped so far, or 0. */
export function savedUpTo(kept: Stored, solution: Solution, format: Format): bigint {
  const step = BigInt(/^\d+$/.exec(kept[keyOf(solution, format)] ?? "")?.[0] ?? 0);
  return step < solution.length ? step : 0n;
}

/** Only a part that carries on from that step moves it. An earlier or a later stretch leaves it alone. */
export function withPartSaved(kept: Stored, { solution, format, after, count, isCut }: Part): Stored {
  const reached = savedUpTo(kept, solution, format);
  const carriesOn = reached === 0n || (after <= reached && after + count > reached);
  return carriesOn ? { ...kept, [keyOf(solution, format)]: isCut ? String(after + count) : "" } : kept;
}

/** Such as `hanoi-3-cyclic-to-1`. A long position is named by its start and a checksum. */
export function stemOf({ puzzle }: Solution): string {
  const name = queryOf(puzzle)
    .replace("n=", "hanoi-")
    .replace(/pegs=(\d)/, "$1-pegs")
    .replace("rule=", "");
  const shortened = (digits: string): string =>
    `${digits.slice(0, 12)}_${(BigInt(digits) % 999_999_937n).toString(36)}`;
  return name.replace(/[&=]/g, "-").replace(/\d{21,}/g, shortened);
}

/** Nothing for a whole solution. */
export function stepsOf({ length }: Solution, after: bigint, count: bigint): string {
  return count < length ? `-steps-${shortStep(after + 1n)}-${shortStep(after + count)}` : "";
}

/** A step may have 478 digits, and a file's name may not. */
export const shortStep = (step: bigint): string => String(step).replace(/^(\d{6})\d{7,}(\d{12})$/, "$1_$2");
