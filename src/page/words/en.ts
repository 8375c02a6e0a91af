import { explainIllegalMove } from "../../grade/explain.ts";
import type { Labels, Note, Quoted, Report } from "../../grade/report.ts";
import type { Parity } from "../../hanoi/first-move.ts";
import { type Hop, letterOf, type Peg } from "../../hanoi/move.ts";
import type { Solution } from "../../hanoi/solution.ts";
import type { ErrorData } from "../../input/error.ts";
import { explain, sentencesOf } from "../../input/explain.ts";
import { listDisks } from "../../write/board.ts";
import type { Help, Rest } from "../state/attempt.ts";
import { arrow, brief, grouped, tightTag } from "./words.ts";

type Count = bigint | number;
type Best = Pick<Solution, "length" | "proven">;

const SIDES = ["left", "middle", "right"];
const SUBJECTS: Readonly<Record<string, string>> = {
  from: "The start",
  to: "The goal",
  rule: "The rule",
  pegBase: "The first peg’s number",
  diskBase: "The smallest disk’s number",
};

const numberedPeg = (which: Peg): string => `peg ${tightTag(which)}`;
const peg = (which: Peg, pegs = 3): string =>
  pegs === 3 ? `${SIDES[which]} peg (${tightTag(which)})` : numberedPeg(which);
const counted = (count: Count, noun: string): string =>
  `${brief(BigInt(count))} ${noun}${Number(count) === 1 ? "" : "s"}`;
const moves = (count: Count): string => counted(count, "move");
const move = ({ disk, from, to }: Hop): string => `disk ${disk} from ${letterOf(from)} to ${letterOf(to)}`;
const sentences = (all: readonly string[]): string =>
  all
    .filter(Boolean)
    .map((each) => each.replace(/(?<=\w)$/, "."))
    .join(" ");

/** The API's own sentence serves wherever it names no parameter that the page lacks. */
function fault(found: ErrorData): string {
  switch (found.code) {
    case "missing-parameter":
      return "Enter the number of disks, from 0 to 1,000.";
    case "invalid-number":
      return "Enter a whole number, such as 7.";
    case "out-of-range":
      if (found.parameter === "list") return `The text has only ${counted(found.max, "list")}.`;
      return `Enter a number${found.parameter === "pegs" ? " of pegs" : ""} from ${found.min ?? 0} to ${brief(found.max)}.`;
    case "invalid-position":
      return `${found.parameter === "from" ? "Start" : "Goal"}: Enter a peg (A to ${letterOf(found.pegs - 1)}, or 0 to ${found.pegs - 1}), or a position such as 011 or [[2],[0,1]${",[]".repeat(found.pegs - 2)}].`;
    case "size-mismatch":
      return `${SUBJECTS[found.parameter]} has ${counted(found.disks, "disk")}, but ${found.other === "n" ? "the number of disks is" : "the start has"} ${found.otherDisks}.`;
    case "rule-needs-three-pegs":
      return "This rule needs three pegs.";
    case "invalid-names":
      return `Under “Peg names”, give ${found.pegs} different names from left to right, with commas between them.`;
    case "ambiguous-names":
      return `Nothing shows which peg is which among ${found.names.join(", ")}. List them from left to right under “Peg names”.`;
    case "ambiguous-numbering":
      return "This list could count its pegs from 0 or from 1. Choose under “Peg numbers”.";
    case "no-moves":
    case "unreadable-line":
      return sentencesOf(explain({ ...found, likelyCause: found.likelyCause === "encoding" ? "encoding" : null }));
    default:
      return sentencesOf(
        explain("parameter" in found ? { ...found, parameter: SUBJECTS[found.parameter] ?? "This" } : found),
      );
  }
}

function outcome({ verdict, legalMoves, shortest: length, remaining, proven }: Report): string {
  if (verdict === "optimal" || verdict === "longer") return solvedIn(legalMoves, { length, proven });
  const distance =
    remaining === null ? "The distance to the goal is beyond the search." : `The goal is ${moves(remaining)} away.`;
  return `${moves(legalMoves)} kept to the rules. ${distance}`;
}

function solvedIn(played: number, { length, proven }: Best): string {
  const best = `The ${proven ? "shortest" : "best known"} takes ${brief(length)}.`;
  const tie = proven ? "No solution is shorter." : "No known solution is shorter.";
  return `Solved in ${moves(played)}. ${played > length ? best : tie}`;
}

function note(found: Note, { pegs }: Labels): string {
  switch (found.code) {
    case "other-size":
      return `This list seems to be for ${counted(found.n, "disk")}.`;
    case "other-goal":
      return `The tower ends whole on peg ${pegs[found.peg]}, which is not the goal.`;
    case "wrong-count":
      return `The count on line ${grouped(found.line)} is not the number of moves.`;
    case "skipped-line":
      return `Line ${grouped(found.line)} names two pegs, but was taken for prose.`;
    case "likely-bug":
    case "other-list":
    case "guessed-numbering":
    case "unchecked-numbers":
      return found.detail;
    case "guessed-names":
      return `The pegs were taken to be ${pegs.join(", ")}, from left to right, by the parts that they play.`;
  }
}

export const english = {
  name: "Tower of Hanoi",
  goal: "goal",
  spare: "spare",
  pegLabel: (title: string, which: Peg, pegs: number, stack: readonly number[], goal: readonly number[]): string =>
    `${title}${pegs === 3 ? `, ${SIDES[which]} peg` : ""}: ${
      stack.length > 1 ? `disks ${listDisks(stack)}, from the top` : stack.length > 0 ? `disk ${stack[0]}` : "empty"
    }${goal.length > 0 ? `. Goal: ${listDisks(goal)}` : ""}`,
  sentences,
  fault,
  badSwitch: (name: string): string => `In this link, “${name}” must be “on” or “off”.`,
  badGame: "The game in this link is damaged, or is not for this puzzle.",
  gameElsewhere: "This game was too long for a link. It stays in the browser tab where it was played.",

  towerAnswer: (to: Peg, disks: number, parity: Parity): string =>
    `The smallest disk goes first to the <strong>${peg(to)}</strong>, because ${grouped(disks)} is ${parity}.`,
  towerReason: (parity: Parity): string =>
    `An ${parity} tower opens on the ${parity === "odd" ? "goal" : "spare"} peg (<a href="#proof">proof</a>).`,
  threePegAnswer: ({ disk, from, to }: Hop): string =>
    `${disk === 0 ? "The smallest disk" : `Disk ${disk}`} goes first, from the ${peg(from)} to the <strong>${peg(to)}</strong>.`,
  possibleAnswer: ({ disk, from, to }: Hop): string =>
    `${disk === 0 ? "The smallest disk" : `Disk ${disk}`} can go first, from ${numberedPeg(from)} to <strong>${numberedPeg(to)}</strong>.`,
  mixedReason: ({ disk }: Hop, largest: number): string =>
    disk === largest
      ? "It is the largest disk out of place, and its way is clear."
      : `That starts to clear the way for disk ${largest}, the largest out of place.`,
  frameStewart: "This is Frame and Stewart’s method. Another opening may do as well.",
  searched: "A search found this way. Another opening may do as well.",
  anyGoal: (to: Peg): string => `A tower on any other peg will do. This way leads to ${letterOf(to)}.`,
  takes: (count: string, { length, proven }: Best): string =>
    `The ${proven ? "shortest" : "best known"} solution takes ${count} ${length === 1n ? "move" : "moves"}.`,
  nothingToMove: "There is nothing to move, so the solution takes 0 moves.",
  rules: {
    classic: "Move one disk at a time, and never put a larger disk on a smaller one.",
    adjacent: "A disk may move only to a neighbouring peg, and never onto a smaller disk.",
    cyclic: "A disk may move only A → B, B → C or C → A, and never onto a smaller disk.",
  },

  run: "Play moves",
  pause: "Pause",
  startRow: "Start",
  moveRow: (hop: Hop): string => `disk ${hop.disk}: ${arrow(hop)} (${hop.from} → ${hop.to})`,
  ofTotal: (total: bigint): string => `of ${brief(total)}`,
  atStep: (step: bigint, last: Hop | null): string => (last ? `Step ${brief(step)}: ${move(last)}.` : "The start."),
  choosePlay: "To move the disks yourself, choose Play.",

  made: (played: number): string => `${moves(played)} made`,
  toGo: (rest: Rest | null): string =>
    rest
      ? `${brief(rest.length)} to go ${rest.proven ? "at best" : "by the best known way"}`
      : "the rest is beyond the search",
  helped: ({ hints, computerMoves }: Help): string =>
    hints + computerMoves === 0
      ? ""
      : `Help: ${[hints && counted(hints, "hint"), computerMoves && `${moves(computerMoves)} by the computer`].filter(Boolean).join(" and ")}.`,
  begin: "Choose a peg to lift its top disk.",
  lifted: (disk: number): string => `Disk ${disk} is lifted. Choose where it goes.`,
  putBack: "The disk is back where it was.",
  moved: (played: Hop): string => `Moved ${move(played)}.`,
  detour: (played: Hop, lost: bigint): string =>
    `Moved ${move(played)}. That was a detour: it costs ${moves(lost)} more.`,
  undone: (played: Hop): string => `Took back ${move(played)}.`,
  restarted: "Back at the start. Undo brings your game back.",
  restored: "Your game is back.",
  solvedIn,
  hint: (best: Hop): string => `Hint: move ${move(best)}.`,
  beyondSearch: "The best move from here is beyond the search. Undo until the moves to go show again.",
  emptyPeg: (which: Peg, pegs: number): string =>
    `There is no disk to lift: ${pegs === 3 ? "the " : ""}${peg(which, pegs)} is empty.`,
  buried: (disk: number): string => `Disk ${disk} lies under another. Only a top disk can move.`,
  tooLarge: (disk: number, onto: number): string =>
    `Disk ${disk} cannot go on disk ${onto}: a larger disk never rests on a smaller one.`,
  finish: "Solve from here",
  stop: "Stop solving",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it from there.",
  gameTooLong: "This game is too long for a link. Use “Copy my moves”.",

  mapLabel: (points: number, here: string): string =>
    `Map of all ${points} positions. The board shows ${here}. The arrow keys go to a neighbouring point.`,
  mapLimit: (most: number): string => `The map is drawn for 1 to ${most} disks.`,
  tooFar: "Help is off. Choose a neighbouring point, or one on your trail.",
  counted: (step: bigint, base: number, last: Hop | null): string =>
    `Step ${brief(step)} in ${base === 2 ? "binary" : "ternary"}. ${last ? `Digit ${last.disk} went up, so disk ${last.disk} moved.` : "Each disk has its own digit."}`,
  offCount: "The counter follows the shortest way, and you have left it.",
  noCounter: "The counter follows a whole tower: under the classic rule, or from an end peg between neighbours.",

  verdicts: {
    optimal: "Optimal",
    longer: "Solved, with detours",
    unfinished: "Unfinished",
    illegal: "Illegal move",
    unreadable: "Not graded",
  },
  outcome,
  note,
  foul: explainIllegalMove,
  mistake: (kind: "detour" | "illegal", { moveNumber, line }: Quoted): string =>
    `First ${kind === "detour" ? "detour" : "illegal move"}: move ${grouped(moveNumber)}, on line ${grouped(line)}`,
  best: (best: Hop | null, { pegs }: Labels): string =>
    best ? `Best was ${arrow(best, pegs)}.` : "The puzzle was solved already.",
  showOnBoard: "Show on the board",
  boardBefore: ({ moveNumber }: Quoted): string => `The moment before move ${grouped(moveNumber)}.`,
  boardAtEnd: "This is where the list ends.",
  howRead: ({ movesRead, read }: Report): string =>
    sentences([
      `Read ${moves(movesRead)}, from line ${grouped(read.line)}.`,
      read.pegBase === null ? "" : `Pegs count from ${read.pegBase}.`,
      read.diskBase === null ? "" : `Disks count from ${read.diskBase}.`,
      read.cut ? "The list is cut short." : "",
    ]),
  listAt: (list: number, line: number): string => `List ${list}, from line ${grouped(line)}`,
  itsAnswer: "The text’s own answer",
  oneOfLists: (list: number, lists: number): string => `List ${grouped(list)} of ${grouped(lists)} was graded.`,
  troubles: {
    "too-large": "This list is over 16 MiB, the most that can be checked.",
    "unreadable-file": "No file could be read. Choose it again.",
    "no-worker": "That did not work. Check your connection, and try again.",
  },
  notShown: "This list is too long to show here.",
  forOtherPuzzle: "These moves were played on another puzzle.",
  grading: (files: number): string => `Checking ${counted(files, "file")}…`,
  classSummary: (files: number, solved: number, optimal: number): string =>
    `${grouped(solved)} of ${grouped(files)} solved, ${grouped(optimal)} optimal`,

  fromStep: (after: bigint): string => `Start after step ${brief(after)}`,
  whole: (count: bigint, size: string): string => `${moves(count)}, ${size}`,
  firstOf: (count: bigint, size: string): string => `first ${moves(count)}, ${size}`,
  inParts: (size: string): string =>
    `A file stops at ${size}, as your browser must hold it whole. Once it is saved you can ask for the next part.`,
  limited: (size: string): string =>
    `Each curl line is limited to ${size}, which any server can afford. Its Link header leads to the next part.`,
  writing: (name: string): string => `Writing ${name}…`,
  written: (name: string): string => `${name} is with your browser’s downloads.`,
  cancelled: "Cancelled. Nothing was saved.",

  level: (height: number): string => `Move ${counted(height, "disk")}`,
  descend: "Go down a level",
  ascend: "Back to the top",
  descentStep: (height: number): string =>
    `Before ${grouped(height)} disks can reach their goal, the top ${height - 1} must go to the spare peg. So one level down, the two pegs swap roles.`,
  descentEnd: (swaps: number, to: Peg): string =>
    `${swaps > 0 ? `After ${counted(swaps, "swap")} only the smallest disk is left` : "There is only the smallest disk"}, and its goal is the ${peg(to)}. That is the first move.`,
};
