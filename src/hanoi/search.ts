// Breadth-first search over any number of pegs. A position is numbered by reading its pegs as digits.
import { type Leg, moveLeg } from "./leg.ts";
import type { Peg } from "./move.ts";
import { largestMisplaced, type Position, pegOf, towerOn } from "./position.ts";
import type { Rules } from "./rules.ts";

export const MAX_POSITIONS = 2 ** 20;

/** The most disks that can be searched. */
export function searchableDisks(pegs: number): number {
  let disks = 0;
  while (isSearchable(pegs, disks + 1)) disks++;
  return disks;
}

export function isSearchable(pegs: number, disks: number): boolean {
  return pegs ** disks <= MAX_POSITIONS;
}

/** All positions of some disks. */
class Graph {
  readonly size: number;
  /** Filled by `findNeighbours`. */
  readonly neighbours: Int32Array;
  readonly #pegs: number;
  readonly #disks: number;

  constructor(pegs: number, disks: number) {
    this.size = (pegs ** disks) | 0;
    this.neighbours = new Int32Array(pegs * pegs);
    this.#pegs = pegs;
    this.#disks = disks;
  }

  numberOf(position: Position): number {
    return position.reduceRight((number, peg) => number * this.#pegs + peg, 0);
  }

  positionOf(number: number): Position {
    return new Uint8Array(this.#disks).map((_, disk) => Math.floor(number / this.#pegs ** disk) % this.#pegs);
  }

  /** Returns how many there are. A disk may leave a peg that has no smaller one, for any other such peg. */
  findNeighbours(number: number): number {
    const { neighbours } = this;
    const pegs = this.#pegs;
    let open = (1 << pegs) - 1;
    let count = 0;
    for (let rest = number, weight = 1; weight < this.size && open & (open - 1); weight *= pegs) {
      const higher = (rest / pegs) | 0;
      const from = rest - higher * pegs;
      rest = higher;
      if (!(open & (1 << from))) continue;
      open ^= 1 << from;
      for (let left = open; left; left &= left - 1) {
        neighbours[count++] = number + (31 - Math.clz32(left & -left) - from) * weight;
      }
    }
    return count;
  }
}

/** The positions around an origin, a layer at a time. */
class Search {
  /** For each position, its distance plus 1, or 0 if the search has not reached it. */
  readonly marks: Uint8Array;
  layer: number[];
  readonly #graph: Graph;

  constructor(graph: Graph, origin: Position) {
    this.#graph = graph;
    this.marks = new Uint8Array(graph.size);
    this.layer = [graph.numberOf(origin)];
    this.marks[graph.numberOf(origin)] = 1;
  }

  /** Adds a layer. It stops at the first position that the other search has reached, and returns that. */
  expand(other?: Search): number | undefined {
    const { marks } = this;
    const { neighbours } = this.#graph;
    const layer: number[] = [];
    for (const number of this.layer) {
      const count = this.#graph.findNeighbours(number);
      for (let index = 0; index < count; index++) {
        const next = neighbours[index] as number;
        if (marks[next] !== 0) continue;
        marks[next] = (marks[number] as number) + 1;
        if (other?.marks[next]) return next;
        layer.push(next);
      }
    }
    this.layer = layer;
    return undefined;
  }

  /** The positions from one that the search has reached back to its origin. */
  pathFrom(number: number): Position[] {
    const { marks } = this;
    const graph = this.#graph;
    const path = [number];
    for (let at = number; marks[at] !== 1; path.push(at)) {
      const nearer = (marks[at] as number) - 1;
      at = graph.neighbours.subarray(0, graph.findNeighbours(at)).find((next) => marks[next] === nearer) as number;
    }
    return path.map((each) => graph.positionOf(each));
  }
}

/** A shortest way, searched from both ends. Which one it finds is part of the released bytes. */
export function search(pegs: number, start: Position, goal: Position): Leg[] {
  const graph = new Graph(pegs, start.length);
  const [out, back] = [new Search(graph, start), new Search(graph, goal)];
  let meeting: number | undefined;
  while (meeting === undefined) {
    const [smaller, other] = out.layer.length <= back.layer.length ? [out, back] : [back, out];
    meeting = smaller.expand(other);
  }
  const path = [...out.pathFrom(meeting).reverse(), ...back.pathFrom(meeting).slice(1)];
  return path.slice(1).map((position, index) => {
    const before = path[index] as Position;
    const disk = largestMisplaced(before, position);
    return moveLeg(disk, pegOf(before, disk), pegOf(position, disk));
  });
}

export function samplerAtDistanceOf(pegs: number, disks: number, peg: Peg): ReturnType<Rules["samplerAtDistance"]> {
  const graph = new Graph(pegs, disks);
  const fromTower = new Search(graph, towerOn(peg, disks));
  const layers = [fromTower.layer];
  return (distance, choose) => {
    while (layers.length <= distance) {
      fromTower.expand();
      layers.push(fromTower.layer);
    }
    return graph.positionOf(choose(layers[Number(distance)] as number[]));
  };
}
