import type { Hop, Peg } from "../../hanoi/move.ts";
import type { Position } from "../../hanoi/position.ts";
import type { Solution } from "../../hanoi/solution.ts";
import type { Intents } from "../gestures.ts";
import type { Words } from "../words/words.ts";
import type { Attempt } from "./attempt.ts";
import { isSame, nearest } from "./puzzle.ts";
import type { Notice, State, Store } from "./state.ts";

/** All that a player can do, as changes of the state. */
export class Player implements Intents {
  readonly #store: Store;
  readonly #words: Words;

  constructor(store: Store, words: Words) {
    this.#store = store;
    this.#words = words;
  }

  press(peg: Peg): void {
    if (this.#store.state.lifted === null) this.grab(peg, undefined);
    else this.drop(peg);
  }

  grab(peg: Peg, disk: number | undefined): void {
    const { attempt, lifted, posed } = this.#store.state;
    const words = this.#words;
    const top = attempt.position.indexOf(peg);
    // A drag from an empty peg is a tap that slid, so a disk in hand stays there.
    if ((lifted !== null && top < 0) || !this.#mayTouch() || attempt.isSolved) return;
    if (top < 0) this.#warn(words.emptyPeg(peg, posed.solution.puzzle.rules.pegs));
    else if (disk !== undefined && disk > top) this.#warn(words.buried(disk), disk);
    else this.#store.update({ lifted: peg, notice: { text: words.lifted(top) } });
  }

  drop(to: Peg | null): void {
    const { attempt, lifted: from, posed } = this.#store.state;
    if (from === null) return;
    if (to === null || to === from) {
      this.#store.update({ notice: { text: this.#words.putBack } });
      return;
    }
    const illegal = attempt.whyIllegal(from, to);
    const disk = attempt.position.indexOf(from);
    if (!illegal) this.#advance(attempt.played({ from, to }));
    else if (illegal.reason === "larger-on-smaller") this.#warn(this.#words.tooLarge(disk, illegal.onto), disk);
    else this.#warn(this.#words.rules[posed.solution.puzzle.rules.name], disk);
  }

  undo(): void {
    const { attempt } = this.#store.state;
    const action = attempt.lastAction;
    if (!action) return;
    const text = action === "move" ? this.#words.undoneMove(attempt.moves.at(-1) as Hop) : this.#words.undone[action];
    this.#store.update({ attempt: attempt.undone(), notice: { text } });
  }

  redo(): void {
    const { attempt } = this.#store.state;
    if (attempt.canRedo) this.#advance(attempt.redone());
  }

  restart(): void {
    this.#advance(this.#store.state.attempt.restarted());
  }

  hint(): void {
    const { attempt } = this.#store.state;
    if (attempt.rest) this.#store.update({ attempt: attempt.hinted() });
    else this.#warn(this.#words.beyondSearch);
  }

  solveOne(): void {
    const { attempt } = this.#store.state;
    const next = attempt.rest?.next;
    const after = next && attempt.playedFor([next]);
    if (after) this.#advance(after, after.isSolved ? null : "running");
    else this.#warn(this.#words.beyondSearch);
  }

  /** Along the trail by undo or redo, to a neighbour by a move, and anywhere else with the computer's help. */
  goTo(target: Position): void {
    const { attempt, posed, hasHelp } = this.#store.state;
    if (isSame(attempt.position, target)) return;
    const moves = [...(nearest({ ...posed.solution.puzzle, start: attempt.position }, [target]) as Solution).moves()];
    const step = moves.length === 1 ? moves[0] : undefined;
    const visit = attempt.revisited(target);
    // A single step is the player's own, even where the computer went before.
    if (visit && !(step && visit.help.computerMoves > attempt.help.computerMoves)) {
      this.#store.update({ attempt: visit, notice: { text: this.#words.revisited(visit.moves.length) } });
    } else if (step) this.#advance(attempt.played(step));
    else if (hasHelp) this.#advance(attempt.playedFor(moves));
    else this.#warn(this.#words.tooFar);
  }

  /** Outside Play, a touch starts the game only if the board already shows it. Otherwise it pauses, and says how. */
  #mayTouch(): boolean {
    const { tab, motion, after, attempt } = this.#store.state;
    if (tab === "play") return true;
    const showsGame = tab === "watch" && !motion && after === 0n && attempt.moves.length === 0;
    this.#store.update(showsGame ? { tab: "play" } : { notice: { text: this.#words.choosePlay } });
    return showsGame;
  }

  /** To the attempt after one more action. */
  #advance(attempt: Attempt, motion: State["motion"] = null): void {
    this.#store.update({ attempt, motion, notice: this.#noticeOf(attempt) });
  }

  #noticeOf(attempt: Attempt): Notice | null {
    const { attempt: before, hasHelp } = this.#store.state;
    const action = attempt.lastAction;
    if (action === "hint") return null;
    if (action === "restart") return { text: this.#words.restarted };
    if (action === "jump") return { text: this.#words.jumped(attempt.moves.length - before.moves.length) };
    const move = attempt.moves.at(-1) as Hop;
    const lost =
      hasHelp && before.rest?.proven && attempt.rest?.proven && attempt.rest.length + 1n - before.rest.length;
    return lost ? { text: this.#words.detour(move, lost), tone: "warning" } : { text: this.#words.moved(move) };
  }

  #warn(text: string, disk?: number): void {
    this.#store.update({ notice: { text, tone: "warning", disk } });
  }
}
