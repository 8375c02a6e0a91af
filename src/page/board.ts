import { PEGS, type Peg } from "../hanoi/move.ts";
import { type Position, stacksOf } from "../hanoi/position.ts";
import { byId } from "./dom.ts";
import { boardShapes, goalCaption, type Scene } from "./markup/board.ts";
import type { Words } from "./words/words.ts";

/** What the player wants. The board knows no rules. */
export interface Intents {
  press(peg: Peg): void;
  lift(peg: Peg): void;
  /** Null when the disk is let go away from the pegs. */
  drop(peg: Peg | null): void;
}

/** A pointer that travels less than this many pixels is tapping. */
const DRAG_PIXELS = 8;
const HOP_MS = 320;

export class Board {
  readonly #svg = byId<SVGSVGElement>("disks");
  readonly #buttons = PEGS.map((peg) => byId<HTMLButtonElement>(`peg-${peg}`));
  readonly #words: Words;
  #shown: Position | undefined;

  constructor(words: Words) {
    this.#words = words;
  }

  /** The state changes first. If exactly one disk has moved, an animation follows it for up to `maxMs`. */
  show(scene: Scene, goal: Position, maxMs = HOP_MS): void {
    const { position } = scene;
    const disk = onlyMoved(this.#shown, position);
    const origin = this.#shape(disk)?.getBoundingClientRect();
    this.#shown = position.slice();
    this.#svg.innerHTML = boardShapes(scene);

    const goals = stacksOf(goal, 3);
    stacksOf(position, 3).forEach((stack, peg) => {
      const button = this.#buttons[peg] as HTMLButtonElement;
      const caption = goalCaption(goals[peg] as number[], goal.length, this.#words);
      (button.lastElementChild as Element).textContent = caption;
      button.setAttribute("aria-label", this.#words.pegLabel(peg as Peg, caption, stack));
      button.setAttribute("aria-pressed", String(scene.lifted === peg));
    });
    if (origin && maxMs >= 50 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#hop(disk, origin, Math.min(maxMs, HOP_MS));
    }
  }

  reveal(): void {
    this.#svg.scrollIntoView({ block: "nearest" });
  }

  listen(intents: Intents): void {
    let hasDragged = false;
    this.#buttons.forEach((button, index) => {
      const peg = index as Peg;
      // A keyboard's click has no detail. A pointer's click also follows the end of a drag.
      button.addEventListener("click", ({ detail }) => (detail === 0 || !hasDragged) && intents.press(peg));
      button.addEventListener("pointerdown", (down) => {
        if (down.button !== 0) return;
        hasDragged = false;
        button.setPointerCapture(down.pointerId);
        const gesture = new AbortController();
        const follow = (move: PointerEvent): void => {
          if (!hasDragged && Math.hypot(move.x - down.x, move.y - down.y) < DRAG_PIXELS) return;
          if (!hasDragged) intents.lift(peg);
          hasDragged = true;
          this.#carry(move);
        };
        const finish = (up: PointerEvent): void => {
          gesture.abort();
          if (hasDragged) intents.drop(up.type === "pointerup" ? this.#pegUnder(up) : null);
        };
        button.addEventListener("pointermove", follow, gesture);
        button.addEventListener("pointerup", finish, gesture);
        button.addEventListener("pointercancel", finish, gesture);
      });
    });
  }

  #shape(disk: number): SVGGElement | null {
    return this.#svg.querySelector(`[data-disk="${disk}"]`);
  }

  #carry({ x, y }: PointerEvent): void {
    const shape = this.#svg.querySelector<SVGGElement>(".lifted");
    if (!shape) return;
    shape.style.transform = "";
    const { left, top, width, height } = shape.getBoundingClientRect();
    shape.style.transform = `translate(${x - left - width / 2}px, ${y - top - height / 2}px)`;
  }

  #pegUnder({ x, y }: PointerEvent): Peg | null {
    const under = document.elementsFromPoint(x, y);
    return PEGS.find((peg) => under.includes(this.#buttons[peg] as Element)) ?? null;
  }

  /** Up, across and down. A disk that was dragged across only settles. */
  #hop(disk: number, origin: DOMRect, duration: number): void {
    const shape = this.#shape(disk);
    if (!shape) return;
    const target = shape.getBoundingClientRect();
    const [x, y] = [origin.x - target.x, origin.y - target.y];
    const above = this.#svg.getBoundingClientRect().top - target.y;
    const over =
      Math.abs(x) > this.#svg.clientWidth / 6
        ? [
            [x, above],
            [0, above],
          ]
        : [];
    const path = [[x, y], ...over, [0, 0]].map(([across, down]) => ({
      transform: `translate(${across}px, ${down}px)`,
    }));
    shape.animate(path, { duration, easing: "ease-in-out" });
  }
}

/** The one disk on which two positions differ, or -1. */
function onlyMoved(before: Position | undefined, now: Position): number {
  if (before?.length !== now.length) return -1;
  const differs = (peg: number, disk: number): boolean => peg !== before[disk];
  const disk = now.findIndex(differs);
  return disk === now.findLastIndex(differs) ? disk : -1;
}
