import type { Hop, Peg } from "../../hanoi/move.ts";
import type { Position } from "../../hanoi/position.ts";
import type { Solution } from "../../hanoi/solution.ts";
import type { Words } from "../words/words.ts";
import type { Attempt } from "./attempt.ts";
import { isSame, nearest } from "./puzzle.ts";
import type { Notice, Store } from "./state.ts";

export interface GameActions extends Record<"undo" | "redo" | "restart" | "hint" | "solveOne", () => void> {
  press(peg: Peg): void;
  /** A drag begins. `disk` is the one that the pointer came down on, if any. */
  grab(peg: Peg, disk: number | undefined): void;
  /** Null when the disk is let go away from the pegs. */
  drop(peg: Peg | null): void;
  goTo(target: Position): void;
}

/** All that a player can do, as changes of the state. */
export function gameActionsOf(store: Store, words: Words): GameActions {
  function press(peg: Peg): void {
    if (store.state.lifted === null) grab(peg, undefined);
    else drop(peg);
  }

  function grab(peg: Peg, disk: number | undefined): void {
    const { attempt, lifted, puzzle } = store.state;
    const top = attempt.position.indexOf(peg);
    // A drag from an empty peg is a tap that slid, so a disk in hand stays there.
    if ((lifted !== null && top < 0) || !mayTouch() || attempt.isSolved) return;
    if (top < 0) warn(words.emptyPeg(peg, puzzle.rules.pegs));
    else if (disk !== undefined && disk > top) warn(words.buried(disk), disk);
    else store.update({ lifted: peg, notice: { text: words.lifted(top) } });
  }

  function drop(to: Peg | null): void {
    const { attempt, lifted: from, puzzle } = store.state;
    if (from === null) return;
    if (to === null || to === from) {
      store.update({ notice: { text: words.putBack } });
      return;
    }
    const illegal = attempt.whyIllegal(from, to);
    const disk = attempt.position.indexOf(from);
    if (!illegal) advance(attempt.played({ from, to }));
    else if (illegal.reason === "larger-on-smaller") warn(words.tooLarge(disk, illegal.onto), disk);
    else warn(words.rules[puzzle.rules.name], disk);
  }

  function undo(): void {
    const { attempt } = store.state;
    const action = attempt.lastAction;
    if (!action) return;
    const text = action === "move" ? words.undoneMove(attempt.moves.at(-1) as Hop) : words.undone[action];
    store.update({ attempt: attempt.undone(), notice: { text } });
  }

  function redo(): void {
    const { attempt } = store.state;
    if (attempt.canRedo) advance(attempt.redone());
  }

  function restart(): void {
    advance(store.state.attempt.restarted());
  }

  function hint(): void {
    const { attempt } = store.state;
    if (attempt.rest) store.update({ attempt: attempt.hinted() });
    else warn(words.beyondSearch);
  }

  function solveOne(): void {
    const { attempt, isSolving } = store.state;
    const next = attempt.rest?.next;
    if (!next) {
      warn(words.beyondSearch);
      return;
    }
    const after = isSolving ? attempt.playedOnFor(next) : attempt.playedFor([next]);
    const goesOn = !after.isSolved;
    store.update({
      attempt: after,
      motion: goesOn ? "running" : null,
      isSolving: goesOn,
      notice: { text: words.moved(next) },
    });
  }

  /** Along the trail, to a neighbour by a move, and anywhere else with the computer's help. */
  function goTo(target: Position): void {
    const { attempt, puzzle } = store.state;
    if (isSame(attempt.position, target)) return;
    const moves = [...(nearest({ ...puzzle, start: attempt.position }, [target]) as Solution).moves()];
    const stepped = moves.length === 1 ? attempt.played(moves[0] as Hop) : null;
    const visit = attempt.revisited(target);
    const isForward = visit !== null && visit.moves.length > attempt.moves.length;
    // A single step forward is the player's own move, unless that would lose the rest of the trail.
    const keepsTrail = isForward && stepped?.trail.length === visit.trail.length;
    advance((keepsTrail ? stepped : visit) ?? stepped ?? attempt.playedFor(moves));
  }

  /** Outside Play, a touch starts the game only if the board already shows it. Otherwise it pauses, and says how. */
  function mayTouch(): boolean {
    const { tab, motion, after, attempt } = store.state;
    if (tab === "play") return true;
    const showsGame = tab === "watch" && !motion && after === 0n && attempt.moves.length === 0;
    store.update(showsGame ? { tab: "play" } : { notice: { text: words.choosePlay } });
    return showsGame;
  }

  /** To the attempt after one more action. */
  function advance(attempt: Attempt): void {
    store.update({ attempt, notice: noticeOf(attempt) });
  }

  function noticeOf(attempt: Attempt): Notice | null {
    const { attempt: before, hasHelp } = store.state;
    const action = attempt.lastAction;
    if (action === "hint") return null;
    if (action === "restart") return { text: words.restarted };
    if (action === "visit") return { text: words.revisited(attempt.moves.length) };
    if (action === "jump") return { text: words.jumped(attempt.moves.length - before.moves.length) };
    const move = attempt.moves.at(-1) as Hop;
    const lost =
      hasHelp && before.rest?.proven && attempt.rest?.proven && attempt.rest.length + 1n - before.rest.length;
    return lost ? { text: words.detour(move, lost), tone: "warning" } : { text: words.moved(move) };
  }

  function warn(text: string, disk?: number): void {
    store.update({ notice: { text, tone: "warning", disk } });
  }

  return { press, grab, drop, undo, redo, restart, hint, solveOne, goTo };
}
