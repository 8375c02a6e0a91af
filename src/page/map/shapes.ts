// Every position of three pegs as a point, and every move as a line: the Sierpiński graph.
import { Game } from "../../hanoi/game.ts";
import { letterOf, PEGS } from "../../hanoi/move.ts";
import { type Position, pegOf } from "../../hanoi/position.ts";
import type { Rules } from "../../hanoi/rules.ts";

export const MAX_MAP_DISKS = 6;
const VIEW = { left: -28, top: -28, width: 356, height: 310 };
export const MAP_VIEW = Object.values(VIEW).join(" ");

export type Point = readonly [x: number, y: number];

const SIDE = 300;
/** Where each peg's whole tower lies. */
const CORNERS: readonly Point[] = [
  [0, 260],
  [SIDE / 2, 0],
  [SIDE, 260],
];
/** How near a click must be to a point, on a map so dense that a finger covers several. */
const LEAST_REACH = 16;

export const spacingOf = (disks: number): number => SIDE / (2 ** disks - 1);

/** A part of the map: `scale` of its width, around a point. */
export function viewAround([x, y]: Point, scale: number): string {
  const [width, height] = [VIEW.width * scale, VIEW.height * scale];
  const within = (at: number, least: number, whole: number): number =>
    Math.min(Math.max(at, least), least + whole * (1 - scale));
  const [left, top] = [within(x - width / 2, VIEW.left, VIEW.width), within(y - height / 2, VIEW.top, VIEW.height)];
  return [left, top, width, height].join(" ");
}

/** The largest disk picks a third of the triangle. Within it the other two pegs swap corners, and so on down. */
export function pointOf(position: Position): Point {
  let corners = CORNERS;
  let [x, y] = [0, 0];
  for (let disk = position.length - 1; disk >= 0; disk--) {
    const peg = pegOf(position, disk);
    const share = 2 ** disk / (2 ** position.length - 1);
    const [cornerX, cornerY] = corners[peg] as Point;
    [x, y] = [x + share * cornerX, y + share * cornerY];
    corners = corners.map((corner, each, all) => (each === peg ? corner : (all[3 - peg - each] as Point)));
  }
  return [x, y];
}

function allPositions(disks: number): Position[] {
  return Array.from({ length: 3 ** disks }, (_, number) =>
    new Uint8Array(disks).map((_, disk) => Math.floor(number / 3 ** disk) % 3),
  );
}

function neighboursOf(rules: Rules, position: Position): Position[] {
  return PEGS.flatMap((from) =>
    PEGS.flatMap((to) => {
      const game = new Game(rules, position);
      return game.play(from, to) ? [] : [game.position];
    }),
  );
}

/** The position at a point of the map, if there is one near. */
export function nearestTo([x, y]: Point, disks: number): Position | undefined {
  const reach = Math.max(spacingOf(disks) / 2, LEAST_REACH);
  return bestOf(allPositions(disks), ([atX, atY]) => reach - Math.hypot(atX - x, atY - y));
}

/** The neighbour that lies most nearly in a direction, if any lies that way at all. Of two that lie as far to
 * one side, the lower is taken, since only the upper has another key. */
export function stepToward([across, down]: Point, rules: Rules, position: Position): Position | undefined {
  const [x, y] = pointOf(position);
  return bestOf(neighboursOf(rules, position), ([toX, toY]) => (toX - x) * across + (toY - y) * (down || 0.01) - 0.1);
}

/** The position whose point scores highest, if above 0. */
function bestOf(positions: Position[], score: (point: Point) => number): Position | undefined {
  const scores = positions.map((position) => score(pointOf(position)));
  return positions[scores.indexOf(Math.max(...scores, Number.MIN_VALUE))];
}

const spell = (position: Position): string =>
  pointOf(position)
    .map((length) => Number(length.toFixed(1)))
    .join(" ");

function line(name: string, runs: readonly Position[][], width: number): string {
  const path = runs.map((run) => `M${run.map(spell).join("L")}`).join("");
  return path && `<path class="${name}" stroke-width="${width.toFixed(1)}" d="${path}"/>`;
}

function ring(name: string, position: Position, radius: number): string {
  const [x, y] = spell(position).split(" ");
  return `<circle class="${name}" cx="${x}" cy="${y}" r="${radius.toFixed(1)}"/>`;
}

/** The thickness of a way, which must leave the gaps between points open. */
const widthFor = (disks: number): number => Math.min(7, spacingOf(disks) / 2.2);

/** A small triangle halfway along each one-way move. */
function arrowheads(moves: readonly Position[][], size: number): string {
  const heads = moves.map((move) => {
    const [[x, y], [toX, toY]] = move.map(pointOf) as [Point, Point];
    const angle = Math.atan2(toY - y, toX - x);
    return [0, 2.4, -2.4].map((turn) => [
      ((x + toX) / 2 + size * Math.cos(angle + turn)).toFixed(1),
      ((y + toY) / 2 + size * Math.sin(angle + turn)).toFixed(1),
    ]);
  });
  return `<path class="map-arrows" d="${heads.map((corners) => `M${corners.join("L")}z`).join("")}"/>`;
}

/** All that stays the same while a puzzle is played. */
export function mapShapes(rules: Rules, disks: number, way: Position[]): string {
  const positions = allPositions(disks);
  const width = widthFor(disks);
  // Each line once: a one-way move from its source, and any other from the end that comes first.
  const moves = positions.flatMap((position) =>
    neighboursOf(rules, position)
      .filter((next) => rules.name === "cyclic" || next.join() > position.join())
      .map((next) => [position, next]),
  );
  const names = CORNERS.map(
    ([x, y], peg) => `<text x="${x + (peg - 1) * 19}" y="${peg === 1 ? y - 13 : y + 17}">${letterOf(peg)}</text>`,
  );
  const points = positions.map((position) => [position, position]);
  return [
    line("map-moves", moves, Math.min(1.5, width / 3)),
    line("map-way", way.length > 1 ? [way] : [], width * 1.5),
    line("map-points", points, width * 0.9),
    rules.name === "cyclic" ? arrowheads(moves, Math.min(8, spacingOf(disks) / 4.5)) : "",
    ...names,
  ].join("");
}

/** A player's trail, of which the first `played` moves are not undone. */
export function trailShapes(trail: Position[], played: number): string {
  const part = (name: string, run: Position[]): string =>
    run.length > 1 ? line(name, [run], widthFor((run[0] as Position).length) * 0.6) : "";
  return part("map-undone", trail.slice(played)) + part("map-trail", trail.slice(0, played + 1));
}

/** Rings that keep their size on the screen when only `scale` of the map is shown. */
export function ringShapes(goals: readonly Position[], here: Position | null, scale = 1): string {
  const rings = goals.map((goal) => ring("map-goal", goal, widthFor(goal.length) + 4 * scale));
  return rings.join("") + (here ? ring("map-here", here, widthFor(here.length) / 2 + 3.5 * scale) : "");
}
