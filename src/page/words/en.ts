import type { Parity } from "../../hanoi/first-move.ts";
import { type Hop, letterOf, type Peg } from "../../hanoi/move.ts";
import type { RuleName } from "../../hanoi/rules.ts";
import type { ErrorData } from "../../input/error-data.ts";
import { explain, sentencesOf } from "../../input/explain.ts";
import { listDisks } from "../../write/board.ts";
import type { Help, Rest } from "../state/attempt.ts";
import { arrow, type Best, brief, grouped, tightTag } from "./format.ts";

const SIDES = ["left", "middle", "right"];
const SUBJECTS: Readonly<Record<string, string>> = {
  from: "The start",
  to: "The goal",
  rule: "The rule",
  pegBase: "The first peg’s number",
  diskBase: "The smallest disk’s number",
  notation: "The notation",
  answer: "The choice of answer",
};

export const counted = (count: bigint | number, noun: string): string =>
  `${brief(BigInt(count))} ${noun}${Number(count) === 1 ? "" : "s"}`;
export const moves = (count: bigint | number): string => counted(count, "move");

function sentences(all: readonly string[]): string {
  return all.flatMap((each) => (each ? each.replace(/(?<=\w)$/, ".") : [])).join(" ");
}

function solvedIn(played: number, { length, proven }: Best): string {
  const best = `The ${proven ? "shortest" : "best known"} takes ${brief(length)}.`;
  const tie = proven ? "No solution is shorter." : "No known solution is shorter.";
  return `Solved in ${moves(played)}. ${played > length ? best : tie}`;
}

const numberedPeg = (which: Peg): string => `peg ${tightTag(which)}`;
const peg = (which: Peg, pegs = 3): string =>
  pegs === 3 ? `${SIDES[which]} peg (${tightTag(which)})` : numberedPeg(which);
const move = ({ disk, from, to }: Hop): string => `disk ${disk} from ${letterOf(from)} to ${letterOf(to)}`;
/** The API's own sentence serves wherever it names no parameter that the page lacks. */
function error(found: ErrorData): string {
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
    default:
      return sentencesOf(
        explain("parameter" in found ? { ...found, parameter: SUBJECTS[found.parameter] ?? "This" } : found),
      );
  }
}

const RULE_NAMES = { classic: "Classic", adjacent: "Neighbours only", cyclic: "One way round" };

/** Each parameter of a puzzle or of Check, with its value. */
const SETTINGS: Readonly<Record<string, (text: string) => string>> = {
  n: (text) => counted(Number(text) || 0, "disk"),
  pegs: (text) => `${text} pegs`,
  rule: (text) => RULE_NAMES[text as RuleName] ?? text,
  from: (text) => `start ${text}`,
  to: (text) => (text === "any" ? "any goal" : `goal ${text}`),
  pegBase: (text) => `pegs from ${text}`,
  diskBase: (text) => `disks from ${text}`,
  pegNames: (text) => `pegs ${text}`,
  notation: (text) => `notation ${text}`,
  answer: (text) => `${text} answer`,
  list: (text) => `list ${text}`,
};

export const english = {
  sentences,
  solvedIn,
  changedPuzzle: "Changed the puzzle.",
  name: "Tower of Hanoi",
  goal: "goal",
  spare: "spare",
  pegLabel: (title: string, which: Peg, pegs: number, stack: readonly number[], goal: readonly number[]): string =>
    `${title}${pegs === 3 ? `, ${SIDES[which]} peg` : ""}: ${
      stack.length > 1 ? `disks ${listDisks(stack)}, from the top` : stack.length > 0 ? `disk ${stack[0]}` : "empty"
    }${goal.length > 0 ? `. Goal: ${listDisks(goal)}` : ""}`,
  error,
  ruleNames: RULE_NAMES,
  settings: SETTINGS,
  comma: ", ",
  badSwitch: (name: string): string => `In this link, “${name}” must be “on” or “off”.`,
  badStep: (total: bigint): string => `The step in this link must be from 0 to ${brief(total)}.`,
  notLoaded: "This tab could not be loaded. Check your connection, and reload the page.",
  badGame: "The game in this link is damaged, or is not for this puzzle.",
  gameElsewhere: "This game was too long for a link. It stays in the browser tab where it was played.",

  towerAnswer: (to: Peg, disks: string, parity: Parity): string =>
    `The smallest disk goes first to the <strong>${peg(to)}</strong>, because ${disks} is ${parity}.`,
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
  noBoard: (most: string): string =>
    `The board and the moves stop at ${most} disks. The first move needs only the last digit.`,
  stream: (limit: number | null): string =>
    limit === null ? "Stream every move" : `Stream the first ${grouped(limit)} moves`,
  bringBackGame: (puzzle: string, played: number): string => `Bring back the game: ${puzzle}, ${moves(played)} made`,
  bringBackWork: (files: number, text: string): string =>
    `Bring back ${[files > 0 && `the class of ${counted(files, "file")}`, text && `the text “${text}”`].filter(Boolean).join(" and ") || "the text"}`,
  leaveWhileWriting: "A file is still being written. Change the language, and lose it?",
  nothingToMove: "There is nothing to move, so the solution takes 0 moves.",
  rules: {
    classic: "Move one disk at a time, and never put a larger disk on a smaller one.",
    adjacent: "A disk may move only to a neighbouring peg, and never onto a smaller disk.",
    cyclic: "A disk may move only A → B, B → C or C → A, and never onto a smaller disk.",
  },

  run: "Animate",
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
  jumped: (count: number): string => `The computer made ${moves(count)} to get here. One Undo takes them back.`,
  revisited: (count: number): string => `Your game after ${moves(count)}.`,
  undoneMove: (played: Hop): string => `Took back ${move(played)}.`,
  undone: {
    jump: "Took back the computer’s moves.",
    visit: "Took back the jump.",
    hint: "The hint is hidden.",
    restart: "Your game is back.",
  },
  restarted: "Back at the start. Undo brings your game back.",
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
  newStart: "This point is now the start. Your browser’s Back button restores the puzzle.",
  zoomed: "Zoomed in. Now choose a point.",
  offTheWay: "Choose a point on the shortest way.",
  counted: (step: bigint, base: number, last: Hop | null): string =>
    `Step ${brief(step)} in ${base === 2 ? "binary" : "ternary"}. ${last ? `Digit ${last.disk} went up, so disk ${last.disk} moved.` : "Each disk has its own digit."}`,
  offCount: "The counter follows the shortest way, and you have left it.",
  noCounter: "The counter follows a whole tower: under the classic rule, or from an end peg between neighbours.",

  level: (height: number): string => `Move ${counted(height, "disk")}`,
  descend: "Go down a level",
  ascend: "Back to the top",
  descentStep: (height: number): string =>
    `Before ${grouped(height)} disks can reach their goal, the top ${height === 2 ? "disk" : `${height - 1} disks`} must go to the spare peg. So one level down, the two pegs swap roles.`,
  descentEnd: (swaps: number, to: Peg): string =>
    `${swaps > 0 ? `After ${counted(swaps, "swap")} only the smallest disk is left` : "There is only the smallest disk"}, and its goal is the ${peg(to)}. That is the first move.`,
};
