import type { Move } from "../../hanoi/move.ts";
import type { Scene } from "../board/panel.ts";
import { create, enable, onClick, onInput, selectOnFocus, setText, setValue, showError, ui } from "../dom.ts";
import { readStep } from "../state/puzzle.ts";
import type { State, Store } from "../state/state.ts";
import { tickWhileRunning } from "../ticker.ts";
import { brief, grouped } from "../words/format.ts";
import type { Words } from "../words/words.ts";

/** A native slider counts in doubles, so it has this many notches at most, and the step field is exact. */
const NOTCHES = 1000n;
const LIST_ROWS = 5;

const clamp = (value: bigint, low: bigint, high: bigint): bigint => (value < low ? low : value > high ? high : value);

export function setUpWatch(store: Store, words: Words): (state: State) => Scene {
  const { after: field, scrub: slider } = ui;
  const total = (): bigint => store.state.puzzle.solution.length;
  const seek = (step: bigint, motion: State["motion"] = null): void =>
    store.update({ after: clamp(step, 0n, total()), motion });
  const drawList = setUpList(words, seek);

  onClick(ui.start, () => seek(0n));
  onClick(ui.back, () => seek(store.state.after - 1n));
  onClick(ui.forward, () => seek(store.state.after + 1n));
  onClick(ui.end, () => seek(total()));
  onClick(ui.run, () => {
    const { motion, after } = store.state;
    if (motion === "running") seek(after);
    else seek(after === total() ? 0n : after, "running");
  });
  onInput(ui.speed, ({ value }) => store.update({ speed: Number(value), motion: store.state.motion }));
  const speed = (): number => store.state.speed;
  tickWhileRunning(store, "watch", speed, (beats) => {
    const step = store.state.after + BigInt(beats);
    seek(step, step < total() ? "running" : null);
  });

  onInput(ui.scrub, ({ value, max }) => {
    // Rounded up, so that the step falls back on the same notch.
    const notches = BigInt(max);
    seek((total() * BigInt(value) + notches - 1n) / notches, "scrubbing");
  });
  slider.addEventListener("change", () => seek(store.state.after));

  const isStep = (text: string): boolean => readStep(text, store.state.puzzle).error === null;
  for (const type of ["focus", "click", "change"])
    field.addEventListener(type, () => isStep(field.value) && seek(store.state.after));
  selectOnFocus(field);
  onInput(field, ({ value: text }) => {
    const { puzzle, after, typedStep } = store.state;
    const fallback = typedStep?.fallback ?? after;
    store.update({
      after: (text.trim() ? readStep(text, puzzle).value : null) ?? fallback,
      typedStep: { text, fallback },
    });
  });

  return (state) => {
    const { puzzle, after, motion, typedStep } = state;
    const { length } = puzzle.solution;
    const { position, last, next } = puzzle.solution.momentAfter(after);
    const isRunning = motion === "running";

    setText(ui.run, isRunning ? words.pause : words.run);
    enable([ui.run], length > 0n);
    enable([ui.start, ui.back], after > 0n);
    enable([ui.forward, ui.end], after < length);
    const notches = clamp(length, 0n, NOTCHES);
    slider.max = String(notches);
    slider.value = String(length === 0n ? 0n : (after * notches) / length);
    slider.setAttribute("aria-valuetext", `${brief(after)} ${words.ofTotal(length)}`);

    const { error } = readStep(typedStep?.text ?? "", puzzle);
    setValue(ui.after, typedStep?.text ?? String(after));
    setValue(ui.speed, String(state.speed));
    field.style.setProperty("--digits", String(Math.max(String(length).length, field.value.length)));
    showError(field, ui.afterError, error ? words.error(error) : "");
    setText(ui.total, words.ofTotal(length));
    if (!motion) setText(ui.watchStatus, words.atStep(after, last));
    drawList(state);
    return isRunning ? { position, hopMs: 800 / state.speed } : { position, ghosts: next ? [next] : [] };
  };
}

/** The moves around the step. Its rows are kept and refilled, so that one can hold the focus while the list slides. */
function setUpList(words: Words, seek: (step: bigint) => void): (state: State) => void {
  const rows = Array.from({ length: LIST_ROWS }, () =>
    create("button", { type: "button" }, create("span"), " ", create("span")),
  );
  ui.moves.append(...rows.map((row) => create("li", {}, row)));
  // By the second click of a double click, another step has slid under the pointer.
  for (const row of rows) row.addEventListener("click", ({ detail }) => detail < 2 && seek(BigInt(row.value)));

  return ({ puzzle: { solution }, after }) => {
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
