// The words that set a puzzle, or a turn of one. A puzzle's are part of what a seed gives, so they are promised for good.

import { type Position, stacksOf } from "../hanoi/position.ts";
import type { Puzzle, Rules } from "../hanoi/rules.ts";

/** What a prompt calls things, and how it asks for the moves. */
export interface AnswerForm {
  readonly kind: "auto" | "judge" | "triples" | "lines" | "list";
  /** For all but `judge` and `triples`. */
  readonly template: string;
  readonly pegs: readonly string[];
  readonly diskBase: 0 | 1;
  readonly isMarked: boolean;
}

/** What came of the last reply. */
export interface News {
  readonly played: number;
  readonly illegal: { readonly moveNumber: number; readonly detail: string } | null;
  /** Why it could not be read. */
  readonly cause: string | null;
  readonly isCut: boolean;
  readonly done: boolean;
}

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

function rulesText(rules: Rules, disks: number, { pegs, diskBase }: AnswerForm): string {
  const [a, b, c] = pegs;
  const where = {
    classic: "A disk may move between any two pegs.",
    adjacent: `A disk may move only between neighbouring pegs: between ${a} and ${b}, or between ${b} and ${c}.`,
    cyclic: `A disk may move only from ${a} to ${b}, from ${b} to ${c}, or from ${c} to ${a}.`,
  };
  return `It has ${rules.pegs} pegs, ${a} to ${pegs.at(-1)}, and ${counted(disks, "disk")}. Disks are numbered by size, and ${diskBase} is the smallest.
Move one disk at a time, always the top one of its peg, and never onto a smaller disk.
${where[rules.name]}`;
}

function boardText(position: Position, { pegs, diskBase }: AnswerForm): string {
  const bottomFirst = (stack: number[]): number[] => stack.reverse().map((disk) => disk + diskBase);
  return stacksOf(position, pegs.length)
    .map((stack, peg) => `Peg ${pegs[peg]}: ${bottomFirst(stack).join(", ") || "empty"}`)
    .join("\n");
}

/** The form is given with placeholders, since an example would be a move, and might be the best one. */
function request(moves: string, { kind, template, pegs, isMarked }: AnswerForm): string {
  const line = `one on each line, in the form "${template}", with a value for each name in braces`;
  const form = {
    auto: pegs[0] === "A" ? `${line}. Call the pegs by their letters: as numbers, they would count from 0` : line,
    lines: line,
    list: `as one list in the form "${template}", with a value for each name in braces`,
    judge: "as their number on the first line, and then a line for each with its source peg and its target peg",
    triples: "as one list in the form [[disk, source peg, target peg], ...]",
  }[kind];
  return isMarked
    ? `Give ${moves} between <answer> and </answer>, ${form}.`
    : `Give ${moves} and nothing else, ${form}.`;
}

const OPENING = "Solve this Tower of Hanoi puzzle in as few moves as you can.";

/** Under `auto` pegs have letters, so that no answer's numbering can be mistaken. */
export function promptFor({ rules, start, goal }: Puzzle, form: AnswerForm): string {
  return `${OPENING}

${rulesText(rules, start.length, form)}

Start (each peg from bottom to top):
${boardText(start, form)}

Goal:
${boardText(goal, form)}

${request("all your moves", form)}`;
}

/**
 * It stands alone, for a player who is not shown the earlier turns. The puzzle starts at the present position.
 * It quotes nothing of the reply, so that it holds no move.
 */
export function turnPrompt(puzzle: Puzzle, form: AnswerForm, news: News): string {
  const { played, illegal, cause, isCut, done } = news;
  const sentences = [
    cause !== null && `Your reply could not be read, so nothing was played. ${cause}`,
    (played > 0 || illegal) && `You played ${counted(played, "move")}.`,
    illegal && `Your move number ${illegal.moveNumber} is illegal. ${illegal.detail}`,
    illegal && "Play stopped before it.",
    isCut && "Your reply was cut off inside its list.",
  ].filter(Boolean);
  return [
    sentences.join(" "),
    done ? "The puzzle is solved." : `${OPENING}\n\n${rulesText(puzzle.rules, puzzle.start.length, form)}`,
    `Now (each peg from bottom to top):\n${boardText(puzzle.start, form)}`,
    `Goal:\n${boardText(puzzle.goal, form)}`,
    !done && request("your next move or moves", form),
  ]
    .filter(Boolean)
    .join("\n\n");
}
