import { Grader } from "../hanoi/grader.ts";
import { digitsOf, type Puzzle } from "../hanoi/position.ts";
import { InputError } from "./error.ts";
import type { MoveList, PegLabel, WrittenMove } from "./list/written.ts";
import { PEG_NAMES } from "./place.ts";

export type Base = 0 | 1;

export interface Numbering {
  readonly pegBase?: Base | undefined;
  readonly diskBase?: Base | undefined;
}

export interface Bases {
  readonly pegBase: Base;
  readonly diskBase: Base;
}

/** A list as graded under one numbering. */
export interface Reading extends Bases {
  readonly grader: Grader<WrittenMove>;
}

const NO_PEG = -1;

/** What a list numbers. A base that it has no use for need not be tried both ways. */
interface Numbered {
  readonly pegs: boolean;
  readonly disks: boolean;
}

export interface Graded {
  readonly reading: Reading;
  readonly numbered: Numbered;
  readonly movesRead: number;
  readonly last: WrittenMove | undefined;
  readonly cut: boolean;
}

export function readingOf(puzzle: Puzzle, { pegBase, diskBase }: Bases): Reading {
  return { pegBase, diskBase, grader: new Grader<WrittenMove>(puzzle) };
}

/**
 * Grades a list under all its possible numberings in one pass. The first move shows which those are, and a list
 * that only later turns to numbers is graded again, with `known` set.
 */
export function gradeList(list: MoveList | null, puzzle: Puzzle, given: Numbering, known?: Numbered): Graded {
  const numbered = { pegs: false, disks: false };
  let tried = known;
  let readings: Reading[] | undefined;
  let movesRead = 0;
  let last: WrittenMove | undefined;
  const outcome = list?.read((move) => {
    const { disk, from, to, isZeroBased } = move.spelling;
    numbered.pegs ||= typeof from === "number" || typeof to === "number";
    numbered.disks ||= disk !== null;
    tried ??= { ...numbered };
    readings ??= openReadings(puzzle, given, isZeroBased ? undefined : tried);
    for (const reading of readings) judgeUnder(reading, move);
    movesRead++;
    last = move;
  });
  if (tried && (tried.pegs !== numbered.pegs || tried.disks !== numbered.disks)) {
    return gradeList(list, puzzle, given, numbered);
  }
  const reading = bestReading(readings ?? openReadings(puzzle, given));
  return { reading, numbered, movesRead, last, cut: outcome?.cut ?? false };
}

/** The preferred numbering comes first. */
function openReadings(puzzle: Puzzle, given: Numbering, open?: Numbered): Reading[] {
  const bases = (base: Base | undefined, isOpen = false): Base[] =>
    base === undefined && isOpen ? [0, 1] : [base ?? 0];
  return bases(given.pegBase, open?.pegs).flatMap((pegBase) =>
    bases(given.diskBase, open?.disks).map((diskBase) => readingOf(puzzle, { pegBase, diskBase })),
  );
}

export function judgeUnder({ pegBase, diskBase, grader }: Reading, move: WrittenMove): void {
  if (grader.illegal) return;
  const { disk, from, to } = move.spelling;
  grader.judge(pegAt(from, pegBase), pegAt(to, pegBase), disk === null ? null : disk - diskBase, move);
}

export function pegAt(label: PegLabel, base: Base): number {
  return typeof label === "number" ? label - base : (PEG_NAMES.get(label) ?? NO_PEG);
}

/** The numbering under which the list stays legal longest. */
function bestReading(readings: Reading[]): Reading {
  const longest = Math.max(...readings.map(({ grader }) => grader.legalMoves));
  const tied = readings.filter(({ grader }) => grader.legalMoves === longest);
  const first = tied[0] as Reading;
  if (tied.some(({ grader }) => digitsOf(grader.position) !== digitsOf(first.grader.position))) {
    throw new InputError({ code: "ambiguous-numbering" });
  }
  return tied.find(({ grader }) => grader.illegal?.foul.reason !== "no-such-peg") ?? first;
}
