import type { Foul } from "../hanoi/game.ts";
import type { PegLabel, Spelling } from "./list/written.ts";
import type { Bases } from "./numbering.ts";

export function pegName(label: PegLabel): string {
  return typeof label === "string" && label.length === 1 ? label.toUpperCase() : String(label);
}

/** A sentence that names pegs and disks the way the list does. A list that names no disks hears of none. */
export function explainFoul(foul: Foul, move: Spelling, { pegBase, diskBase }: Bases, namesDisks: boolean): string {
  const from = pegName(move.from);
  const to = pegName(move.to);
  switch (foul.reason) {
    case "no-such-peg": {
      const label = move[foul.end];
      const pegs = typeof label === "string" ? "A, B and C" : `${pegBase}, ${pegBase + 1} and ${pegBase + 2}`;
      return `There is no peg ${pegName(label)}: the pegs are ${pegs}.`;
    }
    case "same-peg":
      return `The move starts and ends on peg ${from}.`;
    case "forbidden-move":
      return `The rule allows no move from peg ${from} straight to peg ${to}.`;
    case "empty-peg":
      return `Peg ${from} is empty.`;
    case "wrong-disk":
      return `The top disk on peg ${from} is disk ${foul.top + diskBase}, not disk ${move.disk}.`;
    case "larger-on-smaller":
      return namesDisks
        ? `Disk ${foul.top + diskBase} from peg ${from} is larger than disk ${foul.onto + diskBase} on peg ${to}.`
        : `The top disk on peg ${from} is larger than the top disk on peg ${to}.`;
  }
}
