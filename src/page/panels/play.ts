import { letterOf } from "../../hanoi/move.ts";
import { pegNamed } from "../../input/place.ts";
import { fold } from "../../input/text.ts";
import type { Scene } from "../board.ts";
import { copyFrom, enable, onClick, reveal, setText, setValue, show } from "../dom.ts";
import { listenToPegs } from "../gestures.ts";
import { headingLine } from "../lists/heading.ts";
import { fitsInLink, linkTo } from "../state/address.ts";
import { playerOf } from "../state/player.ts";
import type { Notice, State, Store } from "../state/state.ts";
import { tickWhileRunning } from "../state/ticker.ts";
import type { Words } from "../words/words.ts";

const SOLVING_MOVES_PER_SECOND = 2.5;

export function setUpPlay(store: Store, words: Words): (state: State) => Scene {
  const player = playerOf(store, words);
  listenToPegs(player);

  onClick("undo", player.undo);
  onClick("redo", player.redo);
  onClick("restart", player.restart);
  onClick("hint", () => {
    player.hint();
    reveal("board");
  });
  onClick("finish", () => store.update({ motion: store.state.motion ? null : "running" }));
  tickWhileRunning(store, "play", () => SOLVING_MOVES_PER_SECOND, player.solveOne);

  addEventListener("keydown", (event) => {
    const { tab, error, posed } = store.state;
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (tab !== "play" || error || isTyping || event.altKey) return;
    const key = fold(event.key);
    const isChord = event.ctrlKey || event.metaKey;
    if (isChord && key === "z") {
      // The browser would also undo the last edit of the form.
      event.preventDefault();
      if (event.shiftKey) player.redo();
      else player.undo();
    } else if (!isChord && !event.repeat) {
      const peg = key.length === 1 ? pegNamed(key, posed.solution.puzzle.rules.pegs) : undefined;
      if (peg !== undefined) player.press(peg);
      if (key === "escape") player.drop(null);
    }
  });

  async function copy(text: string): Promise<void> {
    setValue("my-moves", text);
    show("my-moves", true);
    setText("copy-status", (await copyFrom("my-moves")) ? words.copied : words.copyByHand);
  }
  onClick("copy-moves", () => copy(movesText(store.state)));
  onClick("copy-game", () => {
    if (fitsInLink(store.state.attempt)) copy(linkTo({ ...store.state, isEmbedded: false }));
    else setText("copy-status", words.gameTooLong);
  });

  store.onChange((state, before) => {
    const { attempt, posed, notice, motion, isEmbedded } = state;
    if (before.tab !== "play" || posed !== before.posed) return;
    const hasWon = attempt !== before.attempt && attempt.isSolved;
    if (hasWon || notice?.tone || (motion && !before.motion)) reveal("board");
    if (hasWon && isEmbedded) {
      const helped = attempt.help.hints + attempt.help.computerMoves > 0;
      const figures = { moves: attempt.moves.length, shortest: Number(posed.solution.length), helped };
      parent.postMessage({ type: "hanoi:solved", ...figures }, "*");
    }
  });

  return (state) => {
    const { attempt, hasHelp, lifted } = state;
    const { position, moves, isSolved } = attempt;
    const best = hasHelp && attempt.lastAction === "hint" ? attempt.rest?.next : null;
    setText("play-score", words.made(moves.length) + (hasHelp && !isSolved ? ` · ${words.toGo(attempt.rest)}` : ""));
    setText("play-help", words.helped(attempt.help));
    setText("finish", state.motion ? words.stop : words.finish);
    setText("copy-status", "");
    show("my-moves", false);
    enable("undo", attempt.lastAction !== null);
    enable("redo", attempt.canRedo);
    for (const id of ["restart", "copy-moves"]) enable(id, moves.length > 0);
    for (const id of ["hint", "finish"]) enable(id, !isSolved);
    return { position, lifted, ghosts: best ? [best] : [], notice: noticeOf(state, best && words.hint(best), words) };
  };
}

/** A win and a hint stay, while other messages come and go. */
function noticeOf({ attempt, posed, notice }: State, hint: string | null | undefined, words: Words): Notice {
  if (attempt.isSolved) {
    const text = words.sentences([words.solvedIn(attempt.moves.length, posed.solution), words.helped(attempt.help)]);
    return { text, tone: "won" };
  }
  return hint ? { text: hint } : (notice ?? { text: words.begin });
}

/** With lettered pegs, so that no reader can mistake their numbering. */
function movesText({ posed, attempt }: State): string {
  const lines = attempt.moves.map(
    ({ disk, from, to }) => `Move disk ${disk} from ${letterOf(from)} to ${letterOf(to)}\n`,
  );
  return headingLine({ query: posed.query, help: attempt.help }) + lines.join("");
}
