import type { Store, Tab } from "./state/state.ts";

/**
 * While `tab` is running, calls back at a steady pace with the number of beats that have passed. The first beat comes
 * with the next frame, and none comes while the browser hides the page.
 */
export function tickWhileRunning(store: Store, tab: Tab, perSecond: () => number, act: (beats: number) => void): void {
  let frame: number | undefined;
  let last = 0;
  let due = 0;

  function tick(): void {
    frame = requestAnimationFrame(tick);
    const now = performance.now();
    // A long gap is a pause, not a debt.
    due += (Math.min(now - last, 100) * perSecond()) / 1000;
    last = now;
    const beats = Math.floor(due);
    due -= beats;
    if (beats > 0) act(beats);
  }

  store.onChange((state) => {
    const isRunning = state.motion === "running" && state.tab === tab;
    if (isRunning && frame === undefined) {
      last = performance.now();
      due = 1;
      frame = requestAnimationFrame(tick);
    } else if (!isRunning && frame !== undefined) {
      cancelAnimationFrame(frame);
      frame = undefined;
    }
  });
}
