import { digitsOf, type Position } from "../../hanoi/position.ts";
import { byId, onClick, setMarkup, setText, show } from "../dom.ts";
import { counterBase, counterMarkup } from "../figures/counter.ts";
import {
  MAP_VIEW,
  MAX_MAP_DISKS,
  mapShapes,
  nearestTo,
  type Point,
  pointOf,
  ringShapes,
  spacingOf,
  stepToward,
  trailShapes,
  viewAround,
} from "../figures/map.ts";
import { playerOf } from "../state/player.ts";
import { isSame, type Posed, trailOf } from "../state/puzzle.ts";
import type { State, Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** In pixels between points. Where they lie closer than a pointer can aim, a tap first zooms in. */
const LEAST_SPACING = { fine: 7, coarse: 16 };
const ZOOMED_SPACING = 28;

const hasMap = ({ tab, posed }: State): boolean =>
  (tab === "watch" || tab === "play") && posed.solution.puzzle.rules.pegs === 3;

function positionIn({ tab, attempt, posed, after }: State): Position {
  return tab === "play" ? attempt.position : posed.solution.momentAfter(after).position;
}

/** The map of all positions, and the counter beside it. */
export function setUpMap(store: Store, words: Words): (state: State) => void {
  const map = byId<SVGSVGElement>("map");
  const player = playerOf(store, words);

  /** The part that is shown, which follows the board. */
  let zoom: { centre: Point; readonly scale: number } | null = null;

  /** In Watch, a point off the solution becomes the start of a new one. */
  function goTo(target: Position): void {
    const { tab, form, posed } = store.state;
    const { solution } = posed;
    const step = trailOf(solution.puzzle.start, solution.moves()).findIndex((each) => isSame(each, target));
    if (tab === "play") player.goTo(target);
    else if (step >= 0) store.update({ after: BigInt(step) });
    else
      store.update({
        ...store.withForm({ ...form, from: digitsOf(target) }),
        after: 0n,
        notice: { text: words.newStart },
      });
  }

  map.addEventListener("click", ({ x, y }) => {
    const toScreen = map.getScreenCTM() as DOMMatrix;
    const point = new DOMPoint(x, y).matrixTransform(toScreen.inverse());
    const disks = store.state.attempt.position.length;
    const spacing = spacingOf(disks) * toScreen.a;
    const target = nearestTo([point.x, point.y], disks);
    if (!zoom && spacing < LEAST_SPACING[matchMedia("(pointer: coarse)").matches ? "coarse" : "fine"]) {
      zoom = { centre: [point.x, point.y], scale: spacing / ZOOMED_SPACING };
      drawMap(store.state);
    } else if (target) goTo(target);
  });
  onClick("zoom-out", () => {
    zoom = null;
    map.focus();
    drawMap(store.state);
  });
  map.addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const target = stepToward(direction, store.state.posed.solution.puzzle.rules, positionIn(store.state));
    if (target) goTo(target);
  });
  onClick("map-switch", () => store.update({ showsMap: !store.state.showsMap, motion: store.state.motion }));
  for (const id of ["see-map", "see-counter"]) {
    onClick(id, () => {
      const { form, error, posed } = store.state;
      const { start, rules } = posed.solution.puzzle;
      const fits = !error && rules.pegs === 3 && start.length <= MAX_MAP_DISKS;
      const rule = error ? "" : (form.rule ?? "");
      store.update({ ...(fits ? {} : store.withForm({ n: "4", rule })), tab: "watch", showsMap: true });
      byId("figures").scrollIntoView({ block: "center" });
      map.focus({ preventScroll: true });
    });
  }

  /** The puzzle whose graph is drawn. Six disks have 1,092 lines, too many to work out for every frame. */
  let graphed: Posed | undefined;
  let shown: Position = new Uint8Array();

  function drawMap(state: State): void {
    const { posed, hasHelp, attempt } = state;
    const { rules, start } = posed.solution.puzzle;
    const isDrawn = start.length > 0 && start.length <= MAX_MAP_DISKS;
    show("map", isDrawn);
    show("map-legend", isDrawn);
    setText("map-note", isDrawn ? "" : words.mapLimit(MAX_MAP_DISKS));
    if (start.length !== shown.length) zoom = null;
    show("zoom-out", zoom !== null);
    if (!isDrawn) return;

    if (posed !== graphed) {
      const way = hasHelp ? trailOf(start, posed.solution.moves()) : [];
      setMarkup("map-ground", mapShapes(rules, start.length, way));
      graphed = posed;
    }
    const position = positionIn(state);
    if (zoom && !isSame(position, shown)) zoom.centre = pointOf(position);
    shown = position;
    const trail = state.tab === "play" ? trailShapes(attempt.trail, attempt.moves.length) : "";
    setMarkup("map-you", trail + ringShapes(posed.goals, position, zoom?.scale));
    map.setAttribute("viewBox", zoom ? viewAround(zoom.centre, zoom.scale) : MAP_VIEW);
    map.setAttribute("aria-label", words.mapLabel(3 ** start.length, digitsOf(position)));
  }

  return (state) => {
    const isShown = hasMap(state) && state.showsMap && !state.error;
    show("map-switch", hasMap(state));
    byId("map-switch").setAttribute("aria-expanded", String(isShown));
    show("figures", isShown);
    if (!isShown) return;
    drawMap(state);
    drawCounter(state, words);
  };
}

function drawCounter(state: State, words: Words): void {
  const { solution } = state.posed;
  const base = counterBase(solution.puzzle);
  const step = base ? stepIn(state) : null;
  const last = step === null ? null : solution.momentAfter(step).last;
  show("counting", state.hasHelp);
  setMarkup("counter", base && step !== null ? counterMarkup(step, base, solution.puzzle.start.length, last) : "");
  if (!base) setText("counter-note", words.noCounter);
  else setText("counter-note", step === null ? words.offCount : words.counted(step, base, last));
}

/** How far along the solution the board is, or null if the player has left it. */
function stepIn({ tab, after, attempt, posed: { solution } }: State): bigint | null {
  if (tab !== "play") return after;
  const step = solution.length - (attempt.rest?.length ?? 0n);
  return step >= 0n && isSame(solution.momentAfter(step).position, attempt.position) ? step : null;
}
