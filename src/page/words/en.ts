import { explainFoul } from "../../grade/explain-foul.ts";
import type { Report } from "../../grade/report.ts";
import type { Parity } from "../../hanoi/first-move.ts";
import type { Foul } from "../../hanoi/game.ts";
import type { Peg } from "../../hanoi/move.ts";
import { explainFault } from "../../read/explain.ts";
import type { Fault } from "../../read/fault.ts";
import { brief, grouped, listDisks, pegLetter, pegTag, type Said } from "./words.ts";

const SIDES = ["left", "middle", "right"];

const peg = (which: Peg): string => `${SIDES[which]} peg (${pegTag(which).replaceAll(" ", "\u00a0")})`;
const moves = (count: bigint | number): string => `${brief(BigInt(count))} ${Number(count) === 1 ? "move" : "moves"}`;
const move = ({ disk, from, to }: Said): string => `disk ${disk} from ${pegLetter(from)} to ${pegLetter(to)}`;

function fault(found: Fault): string {
  switch (found.code) {
    case "missing-parameter":
      return "Enter the number of disks, from 0 to 1,000.";
    case "invalid-number":
      return "Enter a whole number, such as 7.";
    case "out-of-range":
      return `Enter a number from 0 to ${brief(found.max)}.`;
    case "invalid-position":
      return "Enter a peg (A, B, C or 0, 1, 2), or a position such as 011 or [[2],[0,1],[]].";
    case "size-mismatch":
      return `This position has ${found.disks} disks, but ${found.other === "n" ? "the number of disks is" : "the start has"} ${found.otherDisks}.`;
    case "ambiguous-numbering":
      return "This list could count its pegs from 0 or from 1. Choose under “Peg numbers”.";
    case "no-moves":
    case "unreadable-line":
      return explainFault({ ...found, damage: found.damage === "encoding" ? "encoding" : null });
    default:
      return explainFault({
        ...found,
        parameter: found.code === "too-many-digits" ? "This number" : "This position",
      } as Fault);
  }
}

function verdict({ verdict, legalMoves, shortest, remaining }: Report): readonly [title: string, detail: string] {
  if (verdict === "optimal") return ["Optimal", `Solved in ${moves(legalMoves)}. No solution is shorter.`];
  if (verdict === "longer")
    return ["Solved, with detours", `It took ${moves(legalMoves)}. The shortest takes ${brief(shortest)}.`];
  const rest = `After ${moves(legalMoves)} by the rules, the goal is ${remaining === null ? "some way" : moves(remaining)} away.`;
  return [verdict === "illegal" ? "Illegal move" : "Unfinished", rest];
}

export const english = {
  goal: "goal",
  spare: "spare",
  pegLabel: (which: Peg, caption: string, stack: readonly number[]): string =>
    `${[pegTag(which), caption].join(" ").trim()}, ${SIDES[which]} peg: ${
      stack.length === 0
        ? "empty"
        : stack.length === 1
          ? `disk ${stack[0]}`
          : `disks ${listDisks(stack, 13)}, from the top`
    }`,
  fault,

  towerAnswer: (to: Peg, disks: number, parity: Parity): string =>
    `The smallest disk goes first to the <strong>${peg(to)}</strong>, because ${grouped(disks)} is ${parity}.`,
  towerReason: (parity: Parity): string =>
    `An ${parity} tower opens on the ${parity === "odd" ? "goal" : "spare"} peg.`,
  mixedAnswer: ({ disk, from, to }: Said): string =>
    `Disk ${disk} goes first, from the ${peg(from)} to the <strong>${peg(to)}</strong>.`,
  mixedReason: ({ disk }: Said, largest: number): string =>
    disk === largest
      ? "It is the largest disk out of place, and its way is clear."
      : `That starts to clear the way for disk ${largest}, the largest out of place.`,
  takes: (count: string, length: bigint): string =>
    `The shortest solution takes ${count} ${length === 1n ? "move" : "moves"}.`,
  nothingToMove: "There is nothing to move, so the solution takes 0 moves.",

  run: "Play moves",
  pause: "Pause",
  startRow: "Start",
  moveRow: ({ disk, from, to }: Said): string =>
    `disk ${disk}: ${pegLetter(from)} → ${pegLetter(to)} (${from} → ${to})`,
  ofTotal: (total: bigint): string => `of ${brief(total)}`,
  atStep: (step: bigint, last: Said | null): string => (last ? `Step ${brief(step)}: ${move(last)}.` : "The start."),

  score: (played: number, remaining: bigint): string => `${moves(played)} made · ${brief(remaining)} to go at best`,
  begin: "Choose a peg to lift its top disk.",
  lifted: (disk: number): string => `Disk ${disk} is lifted. Choose where it goes.`,
  putBack: "The disk is back where it was.",
  moved: (played: Said): string => `Moved ${move(played)}.`,
  detour: (played: Said, lost: bigint): string =>
    `Moved ${move(played)}. That was a detour: it costs ${moves(lost)} more.`,
  undone: (played: Said): string => `Took back ${move(played)}.`,
  solved: (played: number, shortest: bigint): string =>
    `Solved in ${moves(played)}. ${BigInt(played) === shortest ? "No solution is shorter." : `The shortest takes ${brief(shortest)}.`}`,
  hint: (best: Said): string => `Hint: move ${move(best)}.`,
  refused: (foul: Foul, from: Peg): string =>
    foul.reason === "larger-on-smaller"
      ? `Disk ${foul.top} cannot go on disk ${foul.onto}: a larger disk never rests on a smaller one.`
      : `The ${peg(from)} is empty: there is no disk to lift.`,
  finish: "Solve from here",
  stop: "Stop solving",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it from there.",

  verdict,
  foul: explainFoul,
  mistake: (kind: "detour" | "illegal", moveNumber: number, line: number): string =>
    `First ${kind === "detour" ? "detour" : "illegal move"}: move ${grouped(moveNumber)}, on line ${grouped(line)}`,
  best: (best: Said | null): string =>
    best ? `Best was ${pegLetter(best.from)} → ${pegLetter(best.to)}.` : "The puzzle was solved already.",
  showOnBoard: "Show on the board",
  boardBefore: (moveNumber: number): string => `The board shows the moment before move ${grouped(moveNumber)}.`,
  boardAtEnd: "The board shows where the legal moves end.",
  howRead: ({ movesRead, read }: Report): string =>
    [
      `Read ${moves(movesRead)}, from line ${grouped(read.line)}.`,
      read.lists > 1 ? `The text holds ${read.lists} lists, and only this one counts.` : "",
      read.pegBase === null ? "" : `Pegs count from ${read.pegBase}.`,
      read.diskBase === null
        ? ""
        : `Disks count from ${read.diskBase}${read.diskBase === 1 ? ", and from 0 on the board" : ""}.`,
      read.cut ? "The list is cut short." : "",
    ].join(" "),
  tooBig: "This list is over 16 MiB, the most that can be checked.",
  notShown: (name: string): string => `${name} is too long to show here.`,

  fromStep: (after: bigint): string => `Start after step ${brief(after)}`,
  whole: (count: bigint, size: string): string => `${moves(count)}, ${size}`,
  firstOf: (count: bigint, size: string): string => `first ${moves(count)}, ${size}`,
  limited: (size: string): string =>
    `The whole solution is a large download, so each format that passes ${size} is limited to the moves that fit. For the rest, go to a later step and download from there, or follow the Link header from a script.`,

  level: (height: number): string => (height === 1 ? "Move 1 disk" : `Move ${height} disks`),
  descend: "Go down a level",
  ascend: "Back to the top",
  descentStep: (height: number): string =>
    `Before ${height} disks can reach their goal, the top ${height - 1} must go to the spare peg. So one level down, the two pegs swap roles.`,
  descentEnd: (disks: number, to: Peg): string =>
    `After ${disks - 1} ${disks === 2 ? "swap" : "swaps"} only the smallest disk is left, and its goal is the ${peg(to)}. That is the first move.`,
};
