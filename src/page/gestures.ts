import type { Peg } from "../hanoi/move.ts";
import { MAX_PEGS } from "../hanoi/rules.ts";
import { byId } from "./dom.ts";

/** What the player wants. The gestures know no rules. */
export interface Intents {
  press(peg: Peg): void;
  /** A drag begins. `disk` is the one that the pointer came down on, if any. */
  grab(peg: Peg, disk: number | undefined): void;
  /** Null when the disk is let go away from the pegs. */
  drop(peg: Peg | null): void;
}

/** A pointer that travels less than this is tapping. A child's tap slides by up to about 15. */
const DRAG_PIXELS = 20;

export function listenToPegs(intents: Intents): void {
  const buttons = Array.from({ length: MAX_PEGS }, (_, peg) => byId(`peg-${peg}`));
  /** Ends the gesture that is under way. */
  let cancel: (() => void) | undefined;
  /** A tap is taken when the pointer lifts, as one that slides gets no click. The click that may follow is spent. */
  let isClickSpent = false;

  function follow(down: PointerEvent, peg: Peg): void {
    const disk = diskUnder(down);
    const listening = new AbortController();
    let isDragging = false;
    const end = (target: Peg | null): void => {
      listening.abort();
      cancel = undefined;
      if (isDragging) intents.drop(target);
    };
    const move = (event: PointerEvent): void => {
      if (!isDragging && Math.hypot(event.x - down.x, event.y - down.y) < DRAG_PIXELS) return;
      if (!isDragging) intents.grab(peg, disk);
      isDragging = true;
      carry(event);
    };
    const lift = (event: PointerEvent): void => {
      const target = buttons.findIndex((button) => isUnder(button, event));
      isClickSpent = true;
      end(target < 0 ? null : target);
      if (!isDragging) intents.press(peg);
    };
    cancel = () => end(null);
    const button = buttons[peg] as HTMLElement;
    button.setPointerCapture(down.pointerId);
    button.addEventListener("pointermove", move, listening);
    button.addEventListener("pointerup", lift, listening);
    button.addEventListener("pointercancel", cancel, listening);
  }

  // A second finger, wherever it lands, puts the disk back.
  addEventListener("pointerdown", () => cancel?.(), { capture: true });
  buttons.forEach((button, peg) => {
    button.addEventListener("pointerdown", (down) => {
      isClickSpent = !down.isPrimary;
      if (down.isPrimary && down.button === 0) follow(down, peg);
    });
    // A keyboard's click has no detail, and a screen reader's may come with no pointer.
    button.addEventListener("click", ({ detail }) => {
      if (detail === 0 || !isClickSpent) intents.press(peg);
      isClickSpent = false;
    });
  });
}

function isUnder(element: Element, { x, y }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

function diskUnder(event: PointerEvent): number | undefined {
  const shape = [...byId("disks").querySelectorAll<SVGGElement>(".disk")].find((each) => isUnder(each, event));
  return shape && Number(shape.dataset.disk);
}

function carry({ x, y }: PointerEvent): void {
  const shape = byId("disks").querySelector<SVGGElement>(".lifted");
  if (!shape) return;
  shape.style.transform = "";
  const { left, top, width, height } = shape.getBoundingClientRect();
  shape.style.transform = `translate(${x - left - width / 2}px, ${y - top - height / 2}px)`;
}
