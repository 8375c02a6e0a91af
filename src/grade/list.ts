// What a notation, declared or inferred, makes of a text: lists that are ready to be played.
import type { Position } from "../hanoi/position.ts";
import type { MoveBuffer } from "../read/buffer.ts";
import type { Naming } from "../read/naming.ts";
import type { Span } from "../read/source.ts";
import { Player } from "./player.ts";
import type { ListEntry, NoteData, Report } from "./report.ts";
import { isGoal, type Task } from "./task.ts";

export interface List extends Span {
  readonly notation: Report["read"]["notation"];
  readonly template: string | null;
  readonly naming: Naming;
  readonly isCut: boolean;
  read(buffer: MoveBuffer): void;
  /** Once it has been played: its doubts and other notes. Throws if the text must be refused after all. */
  review(played: Played, lists: readonly List[]): NoteData[];
}

export interface FoundLists {
  /** Those that the parameter `list` counts. */
  readonly lists: readonly List[];
  readonly answer: List | undefined;
  /** For `explain`: what else holds moves. */
  others(): { readonly list: List; readonly use: ListEntry["use"] }[];
  /** The row that comes nearest to a move, to quote where there is no list. */
  readonly likeliest?: Span | undefined;
}

/** How a list stands after its moves. */
export interface Played {
  readonly player: Player;
  readonly reachesGoal: boolean;
}

const ILLEGAL = Symbol("an illegal move");

interface TrialOptions {
  readonly start?: Position;
  /** Reading stops soon after an illegal move, so `movesRead` is then not the list's length. */
  readonly stopsAtFault?: boolean;
}

/** Plays moves only to see where they lead. */
export function trial(read: List["read"], task: Task, options: TrialOptions = {}): Played {
  const { start = task.puzzle.start, stopsAtFault } = options;
  const player: Player = new Player(task.puzzle.rules, start, 0, () => {
    if (player.fault && stopsAtFault) throw ILLEGAL;
  });
  try {
    read(player);
  } catch (error) {
    if (error !== ILLEGAL) throw error;
  }
  player.play();
  return { player, reachesGoal: !player.fault && isGoal(player.position, task) };
}
