// Whether a text that was written in a notation gives its own moves back. Some templates run their values together, as
// {from}0{to} does with numbered pegs.
import { ANY_DISK } from "../hanoi/game.ts";
import { type Hop, sourceOf, targetOf } from "../hanoi/move.ts";
import { MoveBuffer, NO_SOURCE } from "./buffer.ts";
import { ListReader } from "./list.ts";
import type { Naming } from "./naming.ts";
import type { Notation } from "./notation.ts";
import { pieceReaderFor } from "./piece-reader.ts";
import { scopeOf } from "./scope.ts";
import { unlessRefused } from "./source.ts";

class Collector extends MoveBuffer {
  readonly read: Hop[] = [];

  flush(): void {
    for (const [index, move] of this.moves.subarray(0, this.count).entries()) {
      const disk = this.hasDisks ? (this.disks[index] as number) : ANY_DISK;
      this.read.push({ disk, from: sourceOf(move), to: targetOf(move) });
    }
    this.count = 0;
  }
}

export function readsBack(text: string, moves: readonly Hop[], notation: Notation, naming: Naming): boolean {
  const read = unlessRefused(() => movesIn(text, notation, naming));
  return read?.length === moves.length && read.every((each, index) => fits(each, moves[index] as Hop));
}

function movesIn(text: string, notation: Notation, naming: Naming): Hop[] {
  const { spans } = scopeOf(text);
  const collector = new Collector(0);
  if (notation.form === "list") {
    const reader = new ListReader(notation.move, naming);
    const list = reader.find(text, spans).at(-1);
    if (list) reader.read(text, list, collector);
  } else {
    const reader = pieceReaderFor(notation, naming, collector);
    for (const { start, end } of spans) reader.read(text.slice(0, end), start, true);
  }
  collector.flush();
  return collector.read;
}

/** A notation may leave out the disk or the source. */
function fits({ disk, from, to }: Hop, written: Hop): boolean {
  return to === written.to && [NO_SOURCE, written.from].includes(from) && [ANY_DISK, written.disk].includes(disk);
}
