// The words that set a puzzle. They are part of what a seed gives, so they are promised for good.
import { letterOf } from "../hanoi/move.ts";
import { type Position, type Puzzle, stacksOf } from "../hanoi/position.ts";
import type { RuleName } from "../hanoi/rules.ts";

const WHERE: Readonly<Record<RuleName, string>> = {
  classic: "A disk may move between any two pegs.",
  adjacent: "A disk may move only between neighbouring pegs: between A and B, or between B and C.",
  cyclic: "A disk may move only from A to B, from B to C, or from C to A.",
};

/** Pegs have letters, so that no answer's numbering can be mistaken. */
export function promptFor({ rules, start, goal }: Puzzle): string {
  const board = (position: Position): string =>
    stacksOf(position, rules.pegs)
      .map(
        (stack, peg) =>
          `Peg ${letterOf(peg)}: ${
            stack
              .reverse()
              .map((disk) => disk + 1)
              .join(", ") || "empty"
          }`,
      )
      .join("\n");
  return `Solve this Tower of Hanoi puzzle in as few moves as you can.

It has ${rules.pegs} pegs, A to ${letterOf(rules.pegs - 1)}, and ${start.length} ${start.length === 1 ? "disk" : "disks"}. Disks are numbered by size, and 1 is the smallest.
Move one disk at a time, always the top one of its peg, and never onto a smaller disk.
${WHERE[rules.name]}

Start (each peg from bottom to top):
${board(start)}

Goal:
${board(goal)}

Give all your moves between <answer> and </answer>, one on each line, in the form "Move disk 1 from A to B".`;
}
