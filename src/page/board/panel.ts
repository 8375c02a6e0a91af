import { letterOf } from "../../hanoi/move.ts";
import { type Position, stacksOf } from "../../hanoi/position.ts";
import type { Labels } from "../../read/naming.ts";
import { boardShapes, type Drawing, diskShapes, type Frame, MAX_ROWS, pegTag, rowsFor } from "../../write/board.ts";
import { setMarkup, setText, show, ui } from "../dom.ts";
import { isTower, type PagePuzzle } from "../state/puzzle.ts";
import type { Notice } from "../state/state.ts";
import type { Words } from "../words/words.ts";

/** What a tab wants the board to show. */
export interface Scene extends Omit<Drawing, "rules" | "diskBase"> {
  readonly notice?: Notice | null;
  /** A list's own names for things. */
  readonly labels?: Labels;
  /** For a list that is graded on another puzzle than the form's. */
  readonly puzzle?: PagePuzzle;
  /** The longest that a disk may take to get there. */
  readonly hopMs?: number;
}

const HOP_MS = 320;

export const pegButtons = (): HTMLButtonElement[] => [...ui.board.querySelectorAll("button")];

/** Lengths are percentages, so that labels keep their size on any screen. */
export const frameOf = (rows: number): Frame => ({ width: 100, height: 100, unit: "%", rows });

function diskShape(disk: number | undefined): SVGGElement | null {
  return ui.disks.querySelector(`[data-disk="${disk}"]`);
}

/** Gives a function that draws at once. If exactly one disk has moved, an animation follows it there. */
export function setUpBoard(words: Words): (puzzle: PagePuzzle, scene: Scene) => void {
  let shown: Position | undefined;

  return ({ rules, goals }, scene) => {
    const { position, notice, hopMs = HOP_MS } = scene;
    const drawing = { ...scene, rules, diskBase: scene.labels?.diskBase ?? 0 };
    const moved = onlyMoved(shown, position);
    const origin = diskShape(moved)?.getBoundingClientRect();
    shown = position;

    const { board } = ui;
    const rows = rowsFor(position.length);
    board.style.setProperty("--rows", String(rows));
    board.dataset.pegs = drawing.rules.pegs > 5 ? "many" : "few";
    board.dataset.tone = notice?.tone ?? "";
    setText(ui.playStatus, notice?.text ?? "");
    ui.disks.innerHTML = boardShapes(drawing, frameOf(rows));
    // A list may call its disks small, medium and large, or count them from the largest.
    for (const label of scene.labels?.disks ? ui.disks.querySelectorAll(".disk text, .ghost text") : []) {
      label.textContent = scene.labels?.disks?.[Number(label.textContent) - drawing.diskBase] ?? label.textContent;
    }
    diskShape(notice?.disk)?.classList.add("wrong");
    showPegs(drawing, goals, words, scene.labels);
    showGoal(drawing, goals[0]);
    if (origin && hopMs >= 50 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      hop(moved, origin, Math.min(hopMs, HOP_MS));
    }
  };
}

function showPegs(drawing: Drawing, goals: readonly Position[], words: Words, labels?: Labels): void {
  const { rules, position, lifted, diskBase = 0 } = drawing;
  const labelled = (each: Position): number[][] =>
    stacksOf(each, rules.pegs).map((stack) => stack.map((disk) => disk + diskBase));
  const stacks = labelled(position);
  const wanted = goals.map(labelled);
  for (const [peg, button] of pegButtons().entries()) {
    show(button, peg < rules.pegs);
    const stack = stacks[peg];
    if (!stack) continue;
    const goal = wanted.find((each) => each[peg]?.length)?.[peg] ?? [];
    const isWhole = goal.length > 0 && goal.length === position.length;
    const title = namePeg(button, peg, labels?.pegs[peg], isWhole ? words.goal : "");
    button.setAttribute("aria-label", words.pegLabel(title, peg, rules.pegs, stack, isWhole ? [] : goal));
    button.setAttribute("aria-pressed", String(lifted === peg));
  }
}

/** Writes the peg's number and letter, or a list's own name for it, and its role. Gives the same as one text. */
function namePeg(button: Element, peg: number, name: string | undefined, role: string): string {
  const texts = [name ? "" : `${peg} · `, name ?? letterOf(peg), role];
  for (const [at, part] of button.querySelectorAll("span, small").entries()) setText(part, texts[at] ?? "");
  return `${name ?? pegTag(peg)} ${role}`.trimEnd();
}

/** A goal that is no tower is drawn small, under the pegs. */
function showGoal({ rules, diskBase }: Drawing, goal: Position = new Uint8Array()): void {
  const tallest = Math.max(...stacksOf(goal, rules.pegs).map((stack) => stack.length));
  const rows = isTower(goal) ? 0 : Math.min(tallest, MAX_ROWS);
  show(ui.goal, rows > 0);
  ui.board.style.setProperty("--goal-rows", String(rows));
  setMarkup(ui.goalDisks, rows > 0 ? diskShapes({ rules, position: goal, diskBase }, frameOf(rows)) : "");
}

/** Up, across and down. A disk that was dragged across only settles. */
function hop(disk: number, origin: DOMRect, duration: number): void {
  const shape = diskShape(disk);
  if (!shape) return;
  const target = shape.getBoundingClientRect();
  const [x, y] = [origin.x - target.x, origin.y - target.y];
  const above = ui.disks.getBoundingClientRect().top - target.y;
  const at = (across: number, down: number): Keyframe => ({ transform: `translate(${across}px, ${down}px)` });
  const over = Math.abs(x) > ui.peg0.clientWidth / 2 ? [at(x, above), at(0, above)] : [];
  shape.animate([at(x, y), ...over, at(0, 0)], { duration, easing: "ease-in-out" });
}

/** The one disk on which two positions differ, or -1. */
function onlyMoved(before: Position | undefined, now: Position): number {
  if (before?.length !== now.length) return -1;
  const differs = (peg: number, disk: number): boolean => peg !== before[disk];
  const disk = now.findIndex(differs);
  return disk === now.findLastIndex(differs) ? disk : -1;
}
