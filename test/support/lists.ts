import { check, InputError } from "../../src/library.ts";
import { recursion } from "../oracle.ts";

export const solutionOf = (n) => [...recursion(n, 0, 2)];

/**
 * Fills in a pattern for each move: %s step, %z step from 0, %d disk from 1, %e disk from 0, %f %t pegs from 0,
 * %g %u pegs from 1, %F %T their names, %V the third peg's name, and %a %b %c each peg's disks after the move.
 */
export function printed(moves, pattern, { separator = "\n", names = "ABCDEFGHI", n = 3 } = {}) {
  const stacks = [Array.from({ length: n }, (_, index) => n - index), [], [], []];
  const line = ({ disk, from, to }, index) => {
    if (stacks[from]?.length > 0) stacks[to]?.push(stacks[from].pop());
    const [a, b, c] = stacks.map((stack) => stack.join(", "));
    const [F, T, V] = [from, to, 3 - from - to].map((peg) => names[peg] ?? "Q");
    const values = {
      s: index + 1,
      z: index,
      d: disk + 1,
      e: disk,
      f: from,
      t: to,
      g: from + 1,
      u: to + 1,
      F,
      T,
      V,
      a,
      b,
      c,
    };
    return pattern.replace(/%(.)/g, (_, key) => values[key]);
  };
  return moves.map(line).join(separator);
}

/** The shortest solution for three disks. */
export const spelled = (pattern, separator = "\n") => printed(solutionOf(3), pattern, { separator });

export const fenced = (text) => `\`\`\`text\n${text}\n\`\`\`\n`;

/** The report, or else the refusal. */
export function outcome(text, puzzle = { n: 3 }) {
  try {
    return check(text, puzzle);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...error.data, message: error.message };
  }
}

/** Whether a report that claims to be certain differs from `truth`. A doubt or a refusal misleads nobody. */
export const misleads = (report, truth) =>
  Boolean(report.certain) && Object.keys(truth).some((field) => report[field] !== truth[field]);
