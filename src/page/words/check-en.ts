// What Check says in English. It is loaded with that tab, so that the first view stays small.

import type { LikelyBug } from "../../grade/likely-bug.ts";
import { PROBLEMS, problemOf } from "../../grade/problems.ts";
import type { ListEntry, Markup, Note, Quoted, Report, Settlement } from "../../grade/report.ts";
import { explainIllegalMove } from "../../grade/sentences.ts";
import type { Hop } from "../../hanoi/move.ts";
import type { ErrorData } from "../../input/error-data.ts";
import { explain, sentencesOf } from "../../input/explain.ts";
import type { Labels } from "../../read/naming.ts";
import { counted, english, moves } from "./en.ts";
import { arrow, type ClassCounts, grouped, listNames } from "./format.ts";

const { sentences, solvedIn } = english;

const VERDICTS = {
  optimal: "Optimal",
  longer: "Solved, with detours",
  unfinished: "Unfinished",
  illegal: "Illegal move",
};
const USES = {
  answer: "Graded",
  copy: "Set aside as a copy",
  draft: "Set aside as a draft",
  thought: "Set aside as a thought",
  mention: "Only a mention",
};
const SLIPS: Readonly<Record<LikelyBug["bug"], string>> = {
  "top-call": "the outermost call has its pegs in the wrong order",
  "first-call": "the first recursive call has its pegs in the wrong order",
  "second-call": "the second recursive call has its pegs in the wrong order",
  "both-calls": "both recursive calls have their pegs in the wrong order",
  "printed-pegs": "the print statement names the wrong pegs",
  "base-case": "the base case is wrong",
  order: "the move is not printed between the two calls",
};

const NOT_TEXT = "This file is not text: it may be a picture or a PDF. Save the moves as plain text, and open that.";

function textError(found: ErrorData): string {
  switch (found.code) {
    case "invalid-names":
      return `Under “Peg names”, give ${found.pegs} different names from left to right, with commas between them.`;
    case "ambiguous-names":
      return `Nothing shows which peg is which among ${found.names.join(", ")}. List them from left to right under “Peg names”.`;
    case "ambiguous-numbering":
      return "This list could count its pegs from 0 or from 1. Choose under “Peg numbers”.";
    case "names-need-template":
      return `In the notation “${found.notation}”, pegs are numbers. Leave “Peg names” empty, or give a template.`;
    case "not-text":
      return NOT_TEXT;
    case "no-moves":
    case "unreadable-line":
      return sentencesOf(explain({ ...found, isOneLine: false }));
    default:
      return english.error(found);
  }
}

function outcome(
  { solved, verdict, legalMoves, shortest: length, remaining, proven }: Report,
  hasHelp: boolean,
): string {
  if (solved) return solvedIn(legalMoves, { length, proven });
  if (verdict === "optimal" || verdict === "longer")
    return `As read, its ${moves(legalMoves)} reach the goal. It does not count as solved until the doubt is settled.`;
  const distance =
    remaining === null ? "The distance to the goal is beyond the search." : `The goal is ${moves(remaining)} away.`;
  return sentences([`${moves(legalMoves)} kept to the rules.`, hasHelp ? distance : ""]);
}

/** The report's own `detail` names parameters, where the page has buttons. */
function note(found: Note, { pegs }: Labels): string {
  const line = "line" in found ? grouped(found.line) : "";
  const problem = "settle" in found && problemOf(found.rule);
  if (problem) return PROBLEMS[problem](line);
  switch (found.code) {
    case "other-size":
      return `This list seems to be for ${counted(found.n, "disk")}.`;
    case "other-goal":
      return `The tower ends whole on peg ${pegs[found.peg]}, which is not the goal.`;
    case "wrong-count":
      return `The count on line ${line} is not the number of moves.`;
    case "likely-bug":
      return `The textbook’s recursion prints exactly these moves when ${SLIPS[found.bug]}.`;
    case "skipped-line":
      return `Line ${line} names two pegs, but was taken for prose.`;
    case "guessed-numbering":
      return `Nothing says how the list at line ${line} counts. Counted another way, its verdict would differ.`;
    case "guessed-names":
      return `The pegs were taken to be ${pegs.join(", ")}, from left to right, by the parts that they play. In another order, the verdict would differ.`;
    default:
      return `The moves from line ${line} were not graded, and they could change the verdict.`;
  }
}

function settle({ list, pegBase, diskBase, pegNames }: Settlement): string {
  const choices = [
    list !== undefined && `list ${grouped(list)}`,
    pegNames !== undefined && `pegs ${pegNames}`,
    pegBase !== undefined && `pegs counted from ${pegBase}`,
    diskBase !== undefined && `disks counted from ${diskBase}`,
  ];
  return `Check ${list === undefined ? "with " : ""}${choices.filter(Boolean).join(", ")}`;
}

export const englishCheck = {
  ...english,
  error: textError,
  verdict: ({ verdict, certain }: Report): string => (certain ? "" : "In doubt: ") + VERDICTS[verdict],
  notGraded: "Not graded",
  outcome,
  note,
  settle,
  editLine: (line: number): string => `Edit line ${grouped(line)}`,
  showLine: (line: number): string => `Show line ${grouped(line)} of the reply`,
  checkWithDisks: (disks: number): string => `Check with ${counted(disks, "disk")}`,
  readWith: (settings: string): string => `Read with: ${settings}.`,
  programLines: { slip: "slip", fix: "fix" },
  illegalMove: explainIllegalMove,
  mistake: (kind: "detour" | "illegal", { moveNumber, line }: Quoted): string =>
    `First ${kind === "detour" ? "detour" : "illegal move"}: move ${grouped(moveNumber)}, on line ${grouped(line)}`,
  mistakeTags: { firstDetour: "first detour", firstIllegal: "illegal" },
  best: (best: Hop | null, { pegs }: Labels): string =>
    best ? `Best was ${arrow(best, pegs)}.` : "The puzzle was solved already.",
  showOnBoard: "Show on the board",
  boardBefore: (moveNumber: number): string => `The moment before move ${grouped(moveNumber)}.`,
  boardAtEnd: "This is where the list ends.",
  howRead: ({ movesRead, read }: Report): string =>
    sentences([
      `Read ${moves(movesRead)}, from line ${grouped(read.line)}.`,
      read.pegBase === null ? "" : `Pegs count from ${read.pegBase}.`,
      read.diskBase === null ? "" : `Disks count from ${read.diskBase}.`,
      read.cut ? "The list is cut short." : "",
    ]),
  listAt: ({ list, line, verdict }: Markup["lists"][number]): string =>
    `List ${list}, from line ${grouped(line)}${verdict ? `: ${VERDICTS[verdict]}` : ""}`,
  listLabel: ({ use, movesRead, verdict }: ListEntry): string =>
    USES[use] + (verdict ? ` · ${moves(movesRead)} · ${VERDICTS[verdict]}` : ""),
  gradeThis: "Check this list",
  earlier: "Show earlier text",
  later: "Show later text",
  itsAnswer: "The text’s own answer",
  oneOfLists: (line: number, lists: number): string =>
    `Of ${grouped(lists)} lists, the one from line ${grouped(line)} was graded.`,
  pageErrors: {
    "too-large": "This list is over 16 MiB, the most that can be checked.",
    "unreadable-file": "No file could be read. Choose it again.",
    "wrong-encoding": "This file is in another encoding. Choose which, in the menu for files that are not UTF-8.",
    "not-text": NOT_TEXT,
    "not-stored": "This file was too long to keep when the page was reloaded. Add it again.",
    "other-puzzle": "These moves were played on another puzzle.",
    "no-worker": "The checker could not be loaded. Check your connection, and try again.",
    crashed: "The checker broke down on this text. That is a bug in the checker, and says nothing about the moves.",
  },
  readBy: "Read by the notation ",
  howToRead: (scope: "row" | "class" | "text", settings: string): string =>
    `How to read ${{ row: "this file", class: "every file", text: "this text" }[scope]}${settings && `: ${settings}`}`,
  gradedOn: (settings: string): string => `Graded on: ${settings}.`,
  ownOptions: (settings: string): string => `Its own options: ${settings}.`,
  edited: (name: string): string => `${name} (edited)`,
  wasEdited: "Edited here.",
  changed: {
    added: (files: number, replaced: readonly string[]): string =>
      replaced.length > 0 ? `Replaced ${listNames(replaced)}.` : `Added ${counted(files, "file")}.`,
    removed: (files: number): string => `Removed ${counted(files, "file")}.`,
    edited: (name: string): string => `Edited ${name}.`,
    reading: "Changed how to read.",
  },
  notShown: "This file is too long to edit here.",
  playedOn: (query: string, gradedOn: "own" | "form"): string =>
    `Played on ${query}, ${gradedOn === "own" ? "and graded on that puzzle" : "but graded on the class’s puzzle"}.`,
  grading: (files: number): string => `Checking ${counted(files, "file")}…`,
  classSummary: ({ files, solved, optimal, doubted, ungraded }: ClassCounts): string =>
    `${grouped(solved)} of ${grouped(files)} solved, ${grouped(optimal)} optimal` +
    (doubted ? `, ${grouped(doubted)} in doubt` : "") +
    (ungraded ? `, ${grouped(ungraded)} not graded` : ""),
};
