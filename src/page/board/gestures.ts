import type { Peg } from "../../hanoi/move.ts";
import { ui } from "../dom.ts";
import type { GameActions } from "../state/game-actions.ts";
import { pegButtons } from "./panel.ts";

/** A pointer that travels less than this is tapping. A child's tap slides by up to about 15. */
const DRAG_PIXELS = 20;
/** A finger hides what it touches, so it may miss the pegs by these pixels. */
const DROP_SLACK = 48;

export function listenToPegs(actions: GameActions): void {
  const buttons = pegButtons();
  /** Ends the gesture that is under way. */
  let cancel: (() => void) | undefined;
  /** A tap is taken when the pointer lifts, as one that slides gets no click. The click that may follow is spent. */
  let isClickSpent = false;

  function follow(down: PointerEvent, peg: Peg): void {
    const disk = diskUnder(down);
    const button = buttons[peg] as HTMLElement;
    const mayScroll = down.pointerType !== "mouse" && getComputedStyle(button).touchAction.includes("pan-y");
    const listening = new AbortController();
    let isDragging = false;
    const end = (target: Peg | null): void => {
      listening.abort();
      cancel = undefined;
      if (isDragging) actions.drop(target);
    };
    const move = (event: PointerEvent): void => {
      const [across, upward] = [Math.abs(event.x - down.x), Math.abs(event.y - down.y)];
      if (!isDragging && Math.hypot(across, upward) < DRAG_PIXELS) return;
      // The browser says that it is scrolling only after the first of its moves.
      if (!isDragging && mayScroll && upward >= across) {
        end(null);
        return;
      }
      if (!isDragging) actions.grab(peg, disk);
      isDragging = true;
      carry(event);
    };
    const lift = (event: PointerEvent): void => {
      const target = buttons.findIndex((each) => isUnder(each, event, DROP_SLACK));
      isClickSpent = true;
      end(target < 0 ? null : target);
      if (!isDragging) actions.press(peg);
    };
    cancel = () => end(null);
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
      if (detail === 0 || !isClickSpent) actions.press(peg);
      isClickSpent = false;
    });
  });
}

type Point = Pick<PointerEvent, "x" | "y">;

function isUnder(element: Element, { x, y }: Point, slack = 0): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top - slack && y < bottom + slack;
}

function diskUnder(point: Point): number | undefined {
  const shapes = [...ui.disks.querySelectorAll<SVGGElement>(".disk")];
  const shape = shapes.find((each) => isUnder(each, point));
  return shape && Number(shape.dataset.disk);
}

function carry({ x, y }: PointerEvent): void {
  const shape = ui.disks.querySelector<SVGGElement>(".lifted");
  if (!shape) return;
  shape.style.transform = "";
  const { left, top, width, height } = shape.getBoundingClientRect();
  shape.style.transform = `translate(${x - left - width / 2}px, ${y - top - height / 2}px)`;
}
