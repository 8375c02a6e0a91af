// Whole texts around a known list. What each must be graded as comes from here and the oracle, never from the grader.
import * as fc from "fast-check";
import { play, recursion } from "../oracle.ts";
import { fenced, printed } from "./lists.ts";

/** The oracle's grade of some moves from a tower on the first peg. A move with no source starts where its disk lies. */
export function gradeOf(moves, n, namesDisks) {
  let [position, legalMoves] = ["0".repeat(n), 0];
  for (const { disk, from, to } of moves) {
    const source = from ?? Number(position[n - 1 - disk]);
    const next = play(position, { disk: namesDisks ? disk : undefined, from: source, to });
    if (!next) break;
    [position, legalMoves] = [next, legalMoves + 1];
  }
  const solved = legalMoves === moves.length && position === "2".repeat(n);
  const best = moves.length === 2 ** n - 1 ? "optimal" : "longer";
  const verdict = legalMoves < moves.length ? "illegal" : solved ? best : "unfinished";
  return { verdict, solved, movesRead: moves.length, legalMoves, position };
}

/** Ways to get a list wrong, or long, at one of its moves. */
export const SLIPS = {
  dropped: (moves, at) => moves.toSpliced(at, 1),
  doubled: (moves, at) => moves.toSpliced(at, 0, moves[at]),
  "another target": (moves, at) => moves.with(at, { ...moves[at], to: 3 - moves[at].from - moves[at].to }),
  "another source": (moves, at) => moves.with(at, { ...moves[at], from: 3 - moves[at].from - moves[at].to }),
  "one peg twice": (moves, at) => moves.with(at, { ...moves[at], to: moves[at].from }),
  backwards: (moves, at) => moves.with(at, { ...moves[at], from: moves[at].to, to: moves[at].from }),
  "another disk": (moves, at) => moves.with(at, { ...moves[at], disk: moves[at].disk + 1 }),
};

const MORE_SLIPS = {
  ...SLIPS,
  "one move more": (moves, at) => [...moves, moves[at]],
  "stops early": (moves, at) => moves.slice(0, Math.max(3, at)),
  "always the largest disk": (moves) => moves.map((move) => ({ ...move, disk: moves[moves.length >> 1].disk })),
};

const LETTERED = [
  "Move disk %d from %F to %T",
  "%s. Move disk %d from peg %F to peg %T.",
  "%F -> %T (%d)",
  "Move D%d from %F to %T",
  "- Disk %d: %F → %T",
  "Step %s: %F -> %T",
  "%F %T",
  "Bewege Scheibe %d von %F nach %T",
  "円盤%dを%Fから%Tへ移動",
];
const NUMBERED = ["Move disk %d from Peg %g to Peg %u", "%g -> %u", "%d %g %u", "%g %u"];

const CONTAINERS = {
  lines: (moves, pattern) => printed(moves, pattern),
  fence: (moves, pattern) => fenced(printed(moves, pattern)).trimEnd(),
  table: (moves, pattern) => {
    const pegs = pattern.includes("%F") ? "| %F | %T |" : "| %g | %u |";
    const [head, row] = pattern.includes("%d") ? ["| Disk | From | To |", `| %d ${pegs}`] : ["| From | To |", pegs];
    return `${head}\n${head.replace(/\w+/g, "---")}\n${printed(moves, row)}`;
  },
  brackets: (moves, pattern) => {
    const pegs = pattern.includes("%F") ? '"%F", "%T"' : "%g, %u";
    return `[${printed(moves, pattern.includes("%d") ? `[%d, ${pegs}]` : `[${pegs}]`, { separator: ", " })}]`;
  },
};

const PROSE = [
  "Here is how I would do it.",
  "The shortest way takes 2^n - 1 moves.",
  "2^3 - 1\n= 8 - 1\n= 7",
  "Check: 4 - 1 = 3 disks are left.",
  "All disks go from A to C, by way of B.",
  "Goal: A -> C",
  "Peg A holds the large disk, and peg B is free.",
  "   |      |      |\n  ===     |      |\n =====    |      |",
  "A: [3, 2, 1]\nB: []\nC: []",
];
const BREAKS = ["\n\n", "\n\n### Next phase\n\n", "\n\nThat part is done.\n\n", "\n\nThen:\n\n", "\n\n-- more --\n\n"];

/** What stands round the list that counts. `other` is another attempt, and `run(k)` the right list for k disks. */
const FRAMES = {
  alone: ({ list }) => list,
  "after a thought": ({ list, other }) => `<think>\n${other}\n</think>\n${list}`,
  "in tags after a draft": ({ list, other }) => `${other}\n\n<answer>\n${list}\n</answer>`,
  "in tags before an afterthought": ({ list, other }) => `<answer>${list}</answer>\n\nOr else:\n${other}`,
  "as a correction": ({ list, other }) => `${other}\n\nThat was a mistake. Corrected:\n\n${list}`,
  "after smaller runs": ({ list, run, n }) => `n = 1\n${run(1)}\n\nn = 2\n${run(2)}\n\nn = ${n}\n${list}`,
};

const slipOf = (slips) => fc.tuple(fc.constantFrom(...Object.values(slips)), fc.nat(999));
const withSlip = (moves, slip) => (slip ? slip[0](moves, slip[1] % moves.length) : moves);
const proseOrNone = fc.option(fc.constantFrom(...PROSE), { freq: 2 });

/** Gives `{ text, n, truth }`. */
export const documents = fc
  .record({
    n: fc.integer({ min: 3, max: 5 }),
    pattern: fc.constantFrom(...LETTERED, ...NUMBERED),
    slip: fc.option(slipOf(MORE_SLIPS), { freq: 2 }),
    otherSlip: fc.option(slipOf(SLIPS), { freq: 2 }),
    parts: fc.array(
      fc.record({
        at: fc.nat(999),
        container: fc.constantFrom("lines", ...Object.keys(CONTAINERS)),
        gap: fc.constantFrom(...BREAKS),
        prose: fc.option(fc.constantFrom(...PROSE), { freq: 2 }),
      }),
      { minLength: 1, maxLength: 3 },
    ),
    before: proseOrNone,
    after: proseOrNone,
    frame: fc.constantFrom("alone", "alone", ...Object.keys(FRAMES)),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  })
  .map(({ n, pattern, slip, otherSlip, parts, before, after, frame, lineEnd }) => {
    const solution = (disks) => [...recursion(disks, 0, 2)];
    const moves = withSlip(solution(n), slip);
    const starts = [...new Set([0, ...parts.slice(1).map(({ at }) => at % moves.length)])].sort((a, b) => a - b);
    const pieces = starts.map((start, index) => {
      const { container, gap, prose } = parts[index];
      const piece = CONTAINERS[container](moves.slice(start, starts[index + 1]), pattern);
      return index === 0 ? piece : `${prose ? `\n\n${prose}` : ""}${gap}${piece}`;
    });
    const list = [before, pieces.join(""), after].filter(Boolean).join("\n\n");
    const other = printed(withSlip(solution(n), otherSlip), pattern);
    const text = FRAMES[frame]({ list, other, n, run: (disks) => printed(solution(disks), pattern) });
    return { text: text.replaceAll("\n", lineEnd), n, truth: gradeOf(moves, n, pattern.includes("%d")) };
  });
