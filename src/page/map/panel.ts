import { digitsOf, type Position } from "../../hanoi/position.ts";
import { onClick, onlyOnChange, setMarkup, setText, show, ui } from "../dom.ts";
import { withForm } from "../state/form.ts";
import { gameActionsOf } from "../state/game-actions.ts";
import { isSame, type PagePuzzle, trailOf } from "../state/puzzle.ts";
import type { State, Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";
import { counterBase, counterMarkup } from "./counter.ts";
import * as shapes from "./shapes.ts";

const ARROWS: Readonly<Record<string, shapes.Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** In pixels between points. Where they lie closer than a pointer can aim, a tap first zooms in. */
const LEAST_SPACING = { fine: 7, coarse: 16 };
const ZOOMED_SPACING = 28;

/** The map draws the answer, so homework has none. */
const hasMap = ({ tab, puzzle, hasHelp }: State): boolean =>
  hasHelp && (tab === "watch" || tab === "play") && puzzle.rules.pegs === 3;

function positionIn({ tab, attempt, puzzle, after }: State): Position {
  return tab === "play" ? attempt.position : puzzle.solution.momentAfter(after).position;
}

/** A zoom holds for one number of disks. */
const zoomIn = ({ zoom, puzzle }: State): State["zoom"] => (zoom?.at.length === puzzle.start.length ? zoom : null);

/** The map of all positions, and the counter beside it. */
export function setUpMap(store: Store, words: Words): (state: State) => void {
  const { map } = ui;
  const actions = gameActionsOf(store, words);

  /** In Watch, a point off the solution becomes the start of a new one. */
  function goTo(target: Position): void {
    const { tab, form, puzzle, embed } = store.state;
    const step = trailOf(puzzle.start, puzzle.solution.moves()).findIndex((each) => isSame(each, target));
    const newStart = { ...form, from: digitsOf(target) };
    if (tab === "play") actions.goTo(target);
    else if (step >= 0) store.update({ after: BigInt(step) });
    else if (embed !== null) store.update({ notice: { text: words.offTheWay } });
    else store.update({ ...withForm(store.state, newStart), after: 0n, notice: { text: words.newStart } });
  }

  map.addEventListener("click", (event) => {
    const toScreen = map.getScreenCTM() as DOMMatrix;
    const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(toScreen.inverse());
    const disks = store.state.puzzle.start.length;
    const spacing = shapes.spacingOf(disks) * toScreen.a;
    const target = shapes.nearestTo([x, y], disks);
    if (!zoomIn(store.state) && spacing < LEAST_SPACING[matchMedia("(pointer: coarse)").matches ? "coarse" : "fine"])
      store.receive({
        zoom: { centre: [x, y], scale: spacing / ZOOMED_SPACING, at: digitsOf(positionIn(store.state)) },
      });
    else if (target) goTo(target);
  });
  onClick(ui.zoomOut, () => {
    map.focus();
    store.receive({ zoom: null });
  });
  map.addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const target = shapes.stepToward(direction, store.state.puzzle.rules, positionIn(store.state));
    if (target) goTo(target);
  });
  onClick(ui.mapSwitch, () => store.receive({ showsMap: !store.state.showsMap }));

  // Six disks have 1,092 lines, too many to work out for every frame.
  const drawGround = onlyOnChange(({ rules, start, solution }: PagePuzzle) =>
    setMarkup(ui.mapGround, shapes.mapShapes(rules, start.length, trailOf(start, solution.moves()))),
  );

  function drawMap(state: State): void {
    const { puzzle, attempt } = state;
    const disks = puzzle.start.length;
    const isDrawn = disks > 0 && disks <= shapes.MAX_MAP_DISKS;
    const zoom = zoomIn(state);
    show(map, isDrawn);
    show(ui.mapLegend, isDrawn);
    show(ui.zoomOut, zoom !== null);
    setText(ui.mapNote, isDrawn ? (zoom ? words.zoomed : "") : words.mapLimit(shapes.MAX_MAP_DISKS));
    if (!isDrawn) return;
    drawGround(puzzle);
    const position = positionIn(state);
    const centre = zoom?.at === digitsOf(position) ? zoom.centre : shapes.pointOf(position);
    const trail = state.tab === "play" ? shapes.trailShapes(attempt.trail, attempt.moves.length) : "";
    setMarkup(ui.mapYou, trail + shapes.ringShapes(puzzle.goals, position, zoom?.scale));
    map.setAttribute("viewBox", zoom ? shapes.viewAround(centre, zoom.scale) : shapes.MAP_VIEW);
    map.setAttribute("aria-label", words.mapLabel(3 ** disks, digitsOf(position)));
  }

  return (state) => {
    const isShown = hasMap(state) && state.showsMap && !state.error;
    show(ui.mapSwitch, hasMap(state));
    ui.mapSwitch.setAttribute("aria-expanded", String(isShown));
    show(ui.figures, isShown);
    if (!isShown) return;
    drawMap(state);
    drawCounter(state, words);
  };
}

function drawCounter(state: State, words: Words): void {
  const { solution } = state.puzzle;
  const base = counterBase(solution.puzzle);
  const step = base ? stepIn(state) : null;
  const last = step === null ? null : solution.momentAfter(step).last;
  setMarkup(ui.counter, base && step !== null ? counterMarkup(step, base, solution.puzzle.start.length, last) : "");
  if (!base) setText(ui.counterNote, words.noCounter);
  else setText(ui.counterNote, step === null ? words.offCount : words.counted(step, base, last));
}

/** How far along the solution the board is, or null if the player has left it. */
function stepIn({ tab, after, attempt, puzzle: { solution } }: State): bigint | null {
  if (tab !== "play") return after;
  const step = solution.length - (attempt.rest?.length ?? 0n);
  return step >= 0n && isSame(solution.momentAfter(step).position, attempt.position) ? step : null;
}
