// Which list a text means, and under which key.
import type { Block } from "../read/blocks.ts";
import type { Reading } from "../read/read.ts";
import type { Region } from "../read/region.ts";
import { keysFor } from "./keys.ts";
import { type Division, divide, type List } from "./lists.ts";
import type { Task } from "./task.ts";

export interface Judged extends Division {
  readonly answer: List | undefined;
  /** It may raise a doubt, but never grades. */
  readonly isFallback: boolean;
  /** The same text under the other keys that it allows. */
  readonly rivals: readonly Judged[];
}

/** Words such as "Final answer:" mark the list that follows them. Otherwise the last list counts. */
export function judge(region: Region, task: Task, mark: Reading["mark"] = null): Judged {
  const readings = keysFor(region, task).map((key): Judged => {
    const division = divide(region.blocks, key, task, mark !== null);
    const isFallback = Object.values(key.namings).some(({ disks }) => disks.isFallback);
    return { ...division, answer: division.lists.at(mark === "words" ? 0 : -1), isFallback, rivals: [] };
  });
  // Where the numbers themselves do not tell, the reading that stays legal longest. Any pass that it makes is doubted.
  const meritOf = ({ answer, isFallback }: Judged): number =>
    isFallback ? -2 : 2 * (answer?.replay.legal ?? 0) - (answer?.replay.illegal?.reason === "no-such-peg" ? 1 : 0);
  const best = readings.reduce((one, other) => (meritOf(other) > meritOf(one) ? other : one));
  return { ...best, rivals: readings.filter((reading) => reading !== best) };
}

/** The blocks from a list's first to its last, with those that stand right against either end. */
export function extentOf({ blocks }: Judged, list: List): Block[] {
  const [first, last] = [blocks.indexOf(list.blocks[0]), blocks.lastIndexOf(list.blocks.at(-1) as Block)];
  const next = blocks[last + 1];
  return blocks.slice(
    first > 0 && blocks[first]?.isTouching ? first - 1 : first,
    last + (next?.isTouching || next?.role === "garbled" ? 2 : 1),
  );
}
