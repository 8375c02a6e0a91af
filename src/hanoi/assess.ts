import { positionAfter } from "./game.ts";
import type { Move } from "./move.ts";
import type { Position } from "./position.ts";
import { numbered, Solution } from "./solution.ts";

/** The first move that does not shorten the distance. `best` is null if it left the goal. */
export interface Detour {
  readonly moveNumber: number;
  readonly best: Move | null;
}

/** How some legal moves compare with the shortest way. Each is null where it would take too large a search. */
export interface Assessment {
  readonly remaining: bigint | null;
  readonly detour: Detour | null;
}

/** `moves` are packed, and lead from the solution's start to `end`. */
export function assess(solution: Solution, moves: Uint8Array, end: Position): Assessment {
  const remaining = Solution.of({ ...solution.puzzle, start: end })?.length ?? null;
  const hasStrayed = remaining !== null && remaining + BigInt(moves.length) > solution.length;
  return { remaining, detour: hasStrayed ? firstDetour(solution, moves) : null };
}

/** Shortest ways are many, but a move once lost is never made up, so the first loss is found by bisection. */
function firstDetour(solution: Solution, moves: Uint8Array): Detour | null {
  const { puzzle, length } = solution;
  let [sound, strayed] = [0, Math.min(moves.length, Number(length) + 1)];
  let rest = solution;
  while (strayed - sound > 1) {
    const middle = (sound + strayed) >> 1;
    const start = positionAfter(puzzle.rules, rest.puzzle.start, moves.subarray(sound, middle));
    const onward = Solution.of({ ...puzzle, start });
    if (!onward) return null;
    if (onward.length + BigInt(middle) > length) strayed = middle;
    else [sound, rest] = [middle, onward];
  }
  // Where the solution itself went this far, its own next move is the best one to name.
  const own = solution.momentAfter(BigInt(sound));
  const isOnIt = own.position.every((peg, disk) => peg === rest.puzzle.start[disk]);
  return { moveNumber: strayed, best: isOnIt ? own.next : numbered(rest.cursorAfter(0n).nextMove(), BigInt(strayed)) };
}
