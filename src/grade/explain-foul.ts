import type { Labels, Offence } from "./report.ts";

const thing = (name: string): string => (/^d\d+$/.test(name) ? `disk ${name.slice(1)}` : `peg ${name}`);

/** A sentence that names pegs and disks the way the list does. A list that names no disks hears of none. */
export function explainFoul({ foul, written, misplaced }: Offence, { pegs, diskBase }: Labels): string {
  const { disk, from, to } = written;
  if (misplaced === "from") return `Disk ${disk} does not lie directly on ${thing(from)}.`;
  if (misplaced === "to") return `Another disk lies on ${thing(to)}, so disk ${disk} cannot go there.`;
  switch (foul.reason) {
    case "no-such-peg":
      return `There is no peg ${written[foul.end]}: the pegs are ${pegs.slice(0, -1).join(", ")} and ${pegs.at(-1)}.`;
    case "same-peg":
      return `The move starts and ends on peg ${from}.`;
    case "forbidden-move":
      return `The rule allows no move from peg ${from} straight to peg ${to}.`;
    case "empty-peg":
      return `Peg ${from} is empty.`;
    case "wrong-disk":
      return `The top disk on peg ${from} is disk ${foul.top + (diskBase ?? 0)}, not disk ${disk}.`;
    case "larger-on-smaller":
      return diskBase === null
        ? `The top disk on peg ${from} is larger than the top disk on peg ${to}.`
        : `Disk ${foul.top + diskBase} from peg ${from} is larger than disk ${foul.onto + diskBase} on peg ${to}.`;
  }
}
