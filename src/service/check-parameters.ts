import { readEncoding } from "../input/decode.ts";
import { choice, count, option, type Parameter, type Parameters, PUZZLE, TEXT } from "./parameters.ts";

const base = (things: string): Parameter<0 | 1> =>
  choice<0 | 1>(
    [0, 1],
    `Whether the list's ${things} count from 0 or 1. By default, as the notation says or the whole list shows.`,
  );

export const NOTATION = {
  ...TEXT,
  description:
    "The form of the moves: auto (the default), judge (the count, then pairs of pegs from 1), triples " +
    "([[disk, from, to], …], with disks from 1 and pegs from 0), or a template of a line or a list, " +
    "such as {from} -> {to} or [({disk}, {to}), ...].",
};

export const CHECK = {
  ...PUZZLE,
  to: { ...PUZZLE.to, description: `${PUZZLE.to.description} With any, a whole tower on any other peg will do.` },
  pegBase: base("pegs"),
  diskBase: base("disks"),
  pegNames: { ...TEXT, description: "The list's names for the pegs, left to right, such as oak,ash,elm." },
  list: {
    ...count(1, 2 ** 31 - 1, "Which of the text's lists to grade, from 1. By default, its answer."),
    ownValues: /^-?[\d.]*$/,
  },
  notation: NOTATION,
  answer: {
    ...option(["any", "marked"], "Whether the answer must be marked, as by <answer> tags"),
    ownValues: /^(?:any|mar[a-z]*)$/i,
  },
  explain: option(["off", "on"], "Whether to add lists, which says what was made of each part of the text"),
  encoding: {
    ...TEXT,
    description:
      "The text's encoding, such as shift_jis or windows-1252. By default UTF-8. A byte-order mark outranks it.",
    read: readEncoding,
  },
} satisfies Parameters;
