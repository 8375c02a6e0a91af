import type { Move } from "../../hanoi/move.ts";
import type { Scene } from "../board.ts";
import { byId, create, enable, onClick, onInput, selectOnFocus, setText, setValue, showError } from "../dom.ts";
import { readStep, type State, type Store } from "../state/state.ts";
import { tickWhileRunning } from "../state/ticker.ts";
import { brief, grouped, type Words } from "../words/words.ts";

/** A native slider counts in doubles, so it has this many notches at most, and the step field is exact. */
const NOTCHES = 1000n;
const LIST_ROWS = 5;

const clamp = (value: bigint, low: bigint, high: bigint): bigint => (value < low ? low : value > high ? high : value);

const speed = (): number => Number(byId<HTMLSelectElement>("speed").value);

export function setUpWatch(store: Store, words: Words): (state: State) => Scene {
  const field = byId<HTMLInputElement>("after");
  const slider = byId<HTMLInputElement>("scrub");
  const total = (): bigint => store.state.posed.solution.length;
  const seek = (step: bigint, motion: State["motion"] = null): void =>
    store.update({ after: clamp(step, 0n, total()), motion });
  const drawList = setUpList(words, seek);

  onClick("start", () => seek(0n));
  onClick("back", () => seek(store.state.after - 1n));
  onClick("forward", () => seek(store.state.after + 1n));
  onClick("end", () => seek(total()));
  onClick("run", () => {
    const { motion, after } = store.state;
    if (motion === "running") seek(after);
    else seek(after === total() ? 0n : after, "running");
  });
  tickWhileRunning(store, "watch", speed, (beats) => {
    const step = store.state.after + BigInt(beats);
    seek(step, step < total() ? "running" : null);
  });

  onInput("scrub", ({ value, max }) => {
    // Rounded up, so that the step falls back on the same notch.
    const notches = BigInt(max);
    seek((total() * BigInt(value) + notches - 1n) / notches, "scrubbing");
  });
  slider.addEventListener("change", () => seek(store.state.after));

  /** Where the board goes back to if the typing ends up naming no step. */
  let beforeTyping = 0n;
  for (const type of ["focus", "click", "change"]) {
    field.addEventListener(type, () => {
      beforeTyping = store.state.after;
      if (store.state.motion || field.value.trim() === "") seek(beforeTyping);
    });
  }
  selectOnFocus("after");
  onInput("after", ({ value }) => {
    const step = value.trim() ? readStep(value, store.state.posed).value : null;
    store.update({ after: step ?? clamp(beforeTyping, 0n, total()), typedStep: value });
  });

  return (state) => {
    const { posed, after, motion, typedStep } = state;
    const { length } = posed.solution;
    const { position, last, next } = posed.solution.momentAfter(after);
    const isRunning = motion === "running";

    setText("run", isRunning ? words.pause : words.run);
    enable("run", length > 0n);
    for (const id of ["start", "back"]) enable(id, after > 0n);
    for (const id of ["forward", "end"]) enable(id, after < length);
    const notches = clamp(length, 0n, NOTCHES);
    slider.max = String(notches);
    slider.value = String(length === 0n ? 0n : (after * notches) / length);
    slider.setAttribute("aria-valuetext", `${brief(after)} ${words.ofTotal(length)}`);

    const { error } = readStep(typedStep ?? "", posed);
    setValue("after", typedStep ?? String(after));
    field.style.setProperty("--digits", String(Math.max(String(length).length, field.value.length)));
    showError("after", error ? words.error(error) : "");
    setText("total", words.ofTotal(length));
    if (!motion) setText("watch-status", words.atStep(after, last));
    drawList(state);
    return isRunning ? { position, hopMs: 800 / speed() } : { position, ghosts: next ? [next] : [] };
  };
}

/** The moves around the step. Its rows are kept and refilled, so that one can hold the focus while the list slides. */
function setUpList(words: Words, seek: (step: bigint) => void): (state: State) => void {
  const rows = Array.from({ length: LIST_ROWS }, () =>
    create("button", { type: "button" }, create("span"), " ", create("span")),
  );
  byId("moves").append(...rows.map((row) => create("li", {}, row)));
  // By the second click of a double click, another step has slid under the pointer.
  for (const row of rows) row.addEventListener("click", ({ detail }) => detail < 2 && seek(BigInt(row.value)));

  return ({ posed: { solution }, after }) => {
    const lastFirst = solution.length + 1n - BigInt(LIST_ROWS);
    const first = clamp(after - BigInt(LIST_ROWS >> 1), 0n, lastFirst > 0n ? lastFirst : 0n);
    const moves = solution.moves(first > 0n ? first - 1n : 0n);
    const hadFocus = rows.some((row) => row === document.activeElement);
    rows.forEach((row, index) => {
      const step = first + BigInt(index);
      (row.parentElement as HTMLElement).hidden = step > solution.length;
      if (step > solution.length) return;
      const text = step === 0n ? words.startRow : words.moveRow(moves.next().value as Move);
      row.value = String(step);
      Object.assign(row.firstChild as Node, { title: grouped(step), textContent: brief(step, 13) });
      (row.lastChild as Node).textContent = text;
      row.setAttribute("aria-current", step === after ? "step" : "false");
      if (hadFocus && step === after) row.focus();
    });
  };
}
