// Every way of turning a list's names and numbers into pegs and disks that its text allows. Nothing is played here.
import type { Block } from "../read/blocks.ts";
import { DISK_NAME, type MoveLog, type Name, type Notation, type Written } from "../read/moves.ts";
import type { Region } from "../read/region.ts";
import { type DiskReading, diskReadings } from "./disks.ts";
import { NO_PEG, type PegReading, pegReadings } from "./pegs.ts";
import type { Doubt } from "./report.ts";
import type { Task } from "./task.ts";

/** What a reading had to guess. A pass is no better than its guesses. */
export type Guess = Omit<Doubt, "line">;

/** What a written move means. */
export interface Meant {
  /** Null where it is to be found from the disk. */
  readonly from: number | null;
  readonly to: number;
  readonly disk: number | null;
  /** For a planner's move: the disks that it is said to lie on before and after, or null for the floor. */
  readonly supports: readonly (number | null)[] | null;
  /** The disk in the list's own terms. */
  readonly written: Written["disk"];
}

/** How one notation names things. */
export interface Naming {
  readonly pegs: PegReading;
  readonly disks: DiskReading;
}

export interface Key {
  readonly log: MoveLog;
  readonly namings: Readonly<Record<Notation, Naming>>;
  /** By the log's ids. */
  readonly moves: readonly Meant[];
}

/** What some blocks show. */
export interface Evidence {
  /** Each different move with how often it is used, in the order of first use. */
  readonly uses: ReadonlyMap<Written, number>;
  /** The first moves in turn, and the last two backwards. */
  readonly opening: readonly Written[];
  readonly closing: readonly Written[];
  /** It is a planner's, which names the disk under a disk in place of its peg. */
  readonly isPlan: boolean;
}

const OPENING_MOVES = 64;

export const meantAt = ({ log, moves }: Key, index: number): Meant => moves[log.idAt(index)] as Meant;
export const joinsPegs = ({ from, to }: Meant): boolean => from !== NO_PEG && to !== NO_PEG && from !== to;
const supportIn = (name: Name | null): number | null =>
  name && DISK_NAME.test(name.text) ? Number(name.text.slice(1)) : null;

/** The likeliest first. */
export function keysFor({ log, blocks }: Region, task: Task): Key[] {
  const whole = evidenceIn(log, blocks);
  const notations = [...new Set(blocks.map(({ notation }) => notation))];
  const options = new Map(
    (notations.length > 0 ? notations : (["lines"] as const)).map((notation) => {
      const own =
        notations.length < 2
          ? whole
          : evidenceIn(
              log,
              blocks.filter((block) => block.notation === notation),
            );
      const allDisks = diskReadings(own, task);
      return [
        notation,
        pegReadings(own, whole, task).flatMap((pegs) => allDisks.map((disks) => ({ pegs, disks, isPlan: own.isPlan }))),
      ];
    }),
  );
  const [likeliest = []] = options.values();
  return Array.from({ length: Math.max(...[...options.values()].map(({ length }) => length)) }, (_, choice) => {
    const pick = (notation: Notation): Naming & { isPlan: boolean } => {
      const own = options.get(notation) ?? likeliest;
      return (own[choice] ?? own[0]) as Naming & { isPlan: boolean };
    };
    const namings = { lines: pick("lines"), brackets: pick("brackets"), table: pick("table") };
    const moves = log.distinct.map((move): Meant => {
      const { pegs, disks, isPlan } = namings[move.notation];
      const written = disks.writtenIn(move);
      const supports = isPlan ? [move.from, move.to].map((name) => disks.diskOf(supportIn(name))) : null;
      return {
        from: move.from && pegs.pegOf(move.from),
        to: pegs.pegOf(move.to),
        disk: disks.diskOf(written),
        supports,
        written,
      };
    });
    return { log, namings, moves };
  });
}

/** What prose mentions is evidence only where there is nothing better. */
function evidenceIn(log: MoveLog, all: readonly Block[]): Evidence {
  const isPlayed = ({ role, isTouching }: Block): boolean =>
    role === "moves" || role === "maybe" || (role === "sentence" && isTouching);
  const blocks =
    [all.filter(isPlayed), all.filter(({ role }) => role === "sentence")].find(({ length }) => length > 0) ?? all;
  const counts = new Int32Array(log.distinct.length);
  const [ids, opening, closing]: [number[], Written[], Written[]] = [[], [], []];
  for (const { first, count } of blocks) {
    const end = first + count;
    for (let index = first; index < end; index++) {
      const id = log.idAt(index);
      if ((counts[id] as number)++ === 0) ids.push(id);
    }
    for (let index = first; index < end && opening.length < OPENING_MOVES; index++) opening.push(log.moveAt(index));
    for (let index = Math.max(first, end - 2); index < end; index++)
      closing.splice(0, 2, log.moveAt(index), ...closing.slice(0, 1));
  }
  const uses = new Map(ids.map((id) => [log.distinct[id] as Written, counts[id] as number]));
  return {
    uses,
    opening,
    closing,
    isPlan: opening.some(({ from, to }) => (supportIn(from) ?? supportIn(to)) !== null),
  };
}
