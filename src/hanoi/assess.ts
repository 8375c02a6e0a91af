import { Grader } from "./grader.ts";
import { type Move, sourceOf, targetOf } from "./move.ts";
import type { Puzzle } from "./position.ts";

/** How some legal moves compare with the shortest way. */
export interface Assessment {
  readonly shortest: bigint;
  /** False where `shortest` is only the best known. */
  readonly proven: boolean;
  /** The distance from where the moves end. Null where it is beyond the search. */
  readonly remaining: bigint | null;
  /** The first move that does not shorten the distance. Null if there is none, or if that is beyond the search. */
  readonly detour: { readonly moveNumber: number; readonly best: Move | null } | null;
}

/** `moves` are packed, and legal from the start. */
export function assess(puzzle: Puzzle, moves: Uint8Array): Assessment {
  const grader = new Grader<null>(puzzle);
  for (const move of moves) grader.judge(sourceOf(move), targetOf(move), null, null);
  return { shortest: grader.shortest, proven: true, remaining: grader.conclude().remaining, detour: grader.detour };
}
