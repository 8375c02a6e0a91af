// The graded list in the form that a report is made from.
import type { Name } from "../read/moves.ts";
import { locate, type Span } from "../read/source.ts";
import { type Key, meantAt, type Naming } from "./keys.ts";
import type { WrittenMoves } from "./likely-bug.ts";
import type { List } from "./lists.ts";
import type { Played } from "./outcome.ts";
import { Replay } from "./replay.ts";
import type { Task } from "./task.ts";

const spelling = ({ text, raw }: Name): string =>
  text.length === 1 ? text.toUpperCase() : /^-?\d/.test(text) ? text : raw;

/** `naming` is that of the block in which the list fails or ends. */
export function playedOf(
  text: string,
  key: Key,
  list: List | undefined,
  task: Task,
): Played & Naming & { written: WrittenMoves } {
  const { blocks, replay } = list ?? { blocks: [], replay: new Replay(key, task) };
  const movesRead = replay.count;
  const naming = key.namings[(replay.illegal?.block ?? blocks.at(-1))?.notation ?? "lines"];
  const labels = { pegs: naming.pegs.labels, ...naming.disks.labels };
  const indexOf = (moveNumber: number): number => {
    let left = moveNumber - 1;
    for (const { first, count } of blocks) {
      if (left < count) return first + left;
      left -= count;
    }
    return 0;
  };

  const illegalMove = (): Played["illegal"] => {
    if (!replay.illegal) return null;
    const { block: _, ...illegal } = replay.illegal;
    const { from, to } = key.log.moveAt(indexOf(replay.legal + 1));
    const { written, supports } = meantAt(key, indexOf(replay.legal + 1));
    // A planner names what a disk lies on, where most illegal moves are about the peg.
    const shown = (name: Name | null, peg: number): string =>
      name && !(supports && !illegal.misplaced && labels.pegs[peg]) ? spelling(name) : (labels.pegs[peg] ?? "");
    return { ...illegal, written: { disk: written, from: shown(from, illegal.from), to: shown(to, illegal.to) } };
  };
  const each: WrittenMoves["each"] = (visit) => {
    for (const { first, count } of blocks) {
      for (let index = first; index < first + count; index++) {
        const { from, to, written } = meantAt(key, index);
        visit(from ?? -1, to, typeof written === "number" ? written : null);
      }
    }
  };
  return {
    ...naming,
    moves: replay.moves,
    end: replay.position,
    illegal: illegalMove(),
    movesRead,
    labels,
    locate: (moveNumber) => locate(text, key.log.spans(indexOf(moveNumber), 1).next().value as Span),
    written: { count: movesRead, each },
  };
}
