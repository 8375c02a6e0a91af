import { letterOf } from "../../hanoi/move.ts";
import { pegNamed } from "../../input/place.ts";
import { fold } from "../../input/text.ts";
import { listenToPegs } from "../board/gestures.ts";
import type { Scene } from "../board/panel.ts";
import { copyFrom, enable, onClick, reveal, setText, setValue, show, ui } from "../dom.ts";
import { linkTo } from "../history.ts";
import { fitsInLink } from "../state/address.ts";
import { type GameActions, gameActionsOf } from "../state/game-actions.ts";
import { headingLine } from "../state/heading.ts";
import type { Notice, State, Store } from "../state/state.ts";
import { tickWhileRunning } from "../ticker.ts";
import type { Words } from "../words/words.ts";

const SOLVING_MOVES_PER_SECOND = 2.5;

export function setUpPlay(store: Store, words: Words): (state: State) => Scene {
  const actions = gameActionsOf(store, words);
  listenToPegs(actions);

  onClick(ui.undo, actions.undo);
  onClick(ui.redo, actions.redo);
  onClick(ui.restart, actions.restart);
  onClick(ui.hint, () => {
    actions.hint();
    reveal(ui.board);
  });
  onClick(ui.finish, () => store.update({ motion: store.state.motion ? null : "running" }));
  tickWhileRunning(store, "play", () => SOLVING_MOVES_PER_SECOND, actions.solveOne);

  addEventListener("keydown", (event) => {
    const { tab, error, puzzle } = store.state;
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (tab !== "play" || error || isTyping || event.altKey) return;
    if (event.ctrlKey || event.metaKey) onChord(event, actions);
    else if (!event.repeat) onKey(fold(event.key), puzzle.rules.pegs, actions);
  });

  async function copy(text: string): Promise<void> {
    store.update({ copy: { text, status: "" } });
    store.update({ copy: { text, status: (await copyFrom(ui.myMoves)) ? words.copied : words.copyByHand } });
  }
  onClick(ui.copyMoves, () => copy(movesText(store.state)));
  onClick(ui.copyGame, () => {
    if (fitsInLink(store.state.attempt)) copy(linkTo({ ...store.state, embed: null }));
    else store.update({ copy: { text: "", status: words.gameTooLong } });
  });

  store.onChange((state, before) => {
    const { attempt, puzzle, notice, motion, embed } = state;
    if (before.tab !== "play" || puzzle !== before.puzzle) return;
    // Undo and redo leave the entries as they are, and a win that they bring back is no new one.
    const hasWon = attempt.isSolved && !before.attempt.isSolved && attempt.entries !== before.attempt.entries;
    if (hasWon || (notice?.tone && notice !== before.notice) || (motion && !before.motion)) reveal(ui.board);
    if (hasWon && embed !== null) {
      const helped = attempt.help.hints + attempt.help.computerMoves > 0;
      const figures = { moves: attempt.moves.length, shortest: Number(puzzle.solution.length), helped };
      parent.postMessage({ type: "hanoi:solved", puzzle: puzzle.query, ...figures }, "*");
    }
  });

  return (state) => {
    const { attempt, hasHelp, lifted } = state;
    const { position, moves, isSolved } = attempt;
    const best = hasHelp && attempt.lastAction === "hint" ? attempt.rest?.next : null;
    setText(ui.playScore, words.made(moves.length) + (hasHelp && !isSolved ? ` · ${words.toGo(attempt.rest)}` : ""));
    setText(ui.playHelp, words.helped(attempt.help));
    setText(ui.finish, state.motion ? words.stop : words.finish);
    setText(ui.copyStatus, state.copy?.status ?? "");
    setValue(ui.myMoves, state.copy?.text ?? "");
    show(ui.myMoves, Boolean(state.copy?.text));
    enable([ui.undo], attempt.lastAction !== null);
    enable([ui.redo], attempt.canRedo);
    enable([ui.copyMoves], moves.length > 0);
    enable([ui.restart], moves.length + attempt.help.hints > 0);
    enable([ui.hint, ui.finish], !isSolved);
    return { position, lifted, ghosts: best ? [best] : [], notice: noticeOf(state, best && words.hint(best), words) };
  };
}

/** A win and a hint stay, while other messages come and go. */
function noticeOf({ attempt, puzzle, notice }: State, hint: string | null | undefined, words: Words): Notice {
  if (attempt.isSolved) {
    const text = words.sentences([words.solvedIn(attempt.moves.length, puzzle.solution), words.helped(attempt.help)]);
    return { text, tone: "won" };
  }
  return hint ? { text: hint } : (notice ?? { text: words.begin });
}

/** With lettered pegs, so that no reader can mistake their numbering. */
function movesText({ puzzle, attempt }: State): string {
  const lines = attempt.moves.map(
    ({ disk, from, to }) => `Move disk ${disk} from ${letterOf(from)} to ${letterOf(to)}\n`,
  );
  return headingLine({ query: puzzle.query, help: attempt.help }) + lines.join("");
}

function onChord(event: KeyboardEvent, actions: GameActions): void {
  if (fold(event.key) !== "z") return;
  // The browser would also undo the last edit of the form.
  event.preventDefault();
  if (event.shiftKey) actions.redo();
  else actions.undo();
}

function onKey(key: string, pegs: number, actions: GameActions): void {
  const peg = key.length === 1 ? pegNamed(key, pegs) : undefined;
  if (peg !== undefined) actions.press(peg);
  if (key === "escape") actions.drop(null);
}
