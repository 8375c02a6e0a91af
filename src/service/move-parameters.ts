// The parameters of the questions about a solution.
import { MAX_DIGITS, readNumber } from "../input/number.ts";
import { readPeg } from "../input/place.ts";
import { FORMAT_NAMES } from "../write/formats.ts";
import { BIG_NUMBER, choice, option, type Parameters, PLACE, PUZZLE, TEXT } from "./parameters.ts";

const after = {
  description: "Moves to skip, at most the total.",
  schema: { ...BIG_NUMBER, default: "0" },
  read: readNumber,
};

export const FIRST_MOVE = {
  n: {
    description: `The number of disks, of up to ${MAX_DIGITS} digits.`,
    schema: BIG_NUMBER,
    required: true,
    read: readNumber,
  },
  from: {
    description: "The peg that the tower stands on: 0, 1, 2, A, B, C, left, middle or right.",
    schema: { ...PLACE.schema, default: "0" },
    read: readPeg,
  },
  to: { description: "The peg that it goes to.", schema: { ...PLACE.schema, default: "2" }, read: readPeg },
} satisfies Parameters;

export const FIRST_MOVE_TABLE = {
  n: { ...PUZZLE.n, description: "The tallest tower.", required: true },
} satisfies Parameters;

export const PICTURE_LABELS = {
  diskBase: choice<0 | 1>([0, 1], "The number of the smallest disk: by default 0 in a picture, and 1 in a notation."),
  pegNames: {
    ...TEXT,
    description: "For a picture or a notation: the pegs' names, left to right, such as oak,ash,elm.",
  },
} satisfies Parameters;

export const MOVES = {
  ...PUZZLE,
  after,
  limit: { description: "The most moves to write. By default, all that remain.", schema: BIG_NUMBER, read: readNumber },
  format: option([...FORMAT_NAMES, "svg"], "How the moves are written, or animated"),
  notation: {
    ...TEXT,
    description: "In place of a format: judge, triples, or a template such as {from} -> {to} or [({disk}, {to}), ...].",
  },
  pegBase: choice<0 | 1>([0, 1], "For a notation: write pegs as numbers, from 0 or from 1."),
  ...PICTURE_LABELS,
} satisfies Parameters;

export const POSITION = {
  ...PUZZLE,
  after,
  format: option(["json", "svg"], "Figures or a picture"),
  ...PICTURE_LABELS,
} satisfies Parameters;
