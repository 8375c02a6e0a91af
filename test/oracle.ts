// The puzzle by the book, sharing no code with src/. A position is a string of peg digits, largest disk first.
// A kind is { pegs, rule }.

const CLASSIC = { pegs: 3, rule: "classic" };
const ARCS = { adjacent: ["01", "10", "12", "21"], cyclic: ["01", "12", "20"] };

export const PEG_PAIRS = [
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 2],
  [2, 0],
  [2, 1],
];

export function* recursion(n, from, to) {
  if (n === 0) return;
  const via = [0, 1, 2].find((peg) => peg !== from && peg !== to);
  yield* recursion(n - 1, from, via);
  yield { disk: n - 1, from, to };
  yield* recursion(n - 1, via, to);
}

/** Top disk first. */
export function pegsOf(position, count = 3) {
  const pegs = Array.from({ length: count }, () => []);
  [...position].forEach((digit, index) => void pegs[digit].unshift(position.length - 1 - index));
  return pegs;
}

/** The position after a move, or null if the move is illegal. */
export function play(position, { disk, from, to }, { pegs = 3, rule = "classic" } = CLASSIC) {
  const top = position.lastIndexOf(from);
  const isAllowed = from !== to && to >= 0 && to < pegs && (ARCS[rule]?.includes(`${from}${to}`) ?? true);
  const isLegal = top >= 0 && isAllowed && position.lastIndexOf(to) < top;
  if (!isLegal || (disk !== undefined && disk !== position.length - 1 - top)) return null;
  return position.slice(0, top) + to + position.slice(top + 1);
}

export function allPositions(n, pegs = 3) {
  return Array.from({ length: pegs ** n }, (_, index) => index.toString(pegs).padStart(n, "0"));
}

export function neighbours(position, kind = CLASSIC) {
  const found = [];
  for (let from = 0; from < kind.pegs; from++) {
    for (let to = 0; to < kind.pegs; to++) {
      const next = play(position, { from, to }, kind);
      if (next) found.push({ from, to, next });
    }
  }
  return found;
}

/** Breadth-first search: the distance from `start` to every position. */
export function distancesFrom(start, kind = CLASSIC) {
  const distances = new Map([[start, 0]]);
  for (const [position, distance] of distances) {
    for (const { next } of neighbours(position, kind)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** The distance from every position to `goal`. Backwards, a cyclic move is a forward one between mirrored pegs. */
export function distancesTo(goal, kind = CLASSIC) {
  if (kind.rule !== "cyclic") return distancesFrom(goal, kind);
  const mirrored = (position) => position.replace(/[02]/g, (digit) => 2 - digit);
  return new Map(
    [...distancesFrom(mirrored(goal), kind)].map(([position, distance]) => [mirrored(position), distance]),
  );
}

export function shortestPaths(position, distances, kind = CLASSIC) {
  if (distances.get(position) === 0) return [[]];
  return neighbours(position, kind)
    .filter(({ next }) => distances.get(next) < distances.get(position))
    .flatMap(({ from, to, next }) => shortestPaths(next, distances, kind).map((rest) => [{ from, to }, ...rest]));
}

/** Frame and Stewart's count, by trying every split. */
export function frameStewart(disks, pegs) {
  let fewer = Array.from({ length: disks + 1 }, (_, n) => 2 ** n - 1);
  for (let count = 4; count <= pegs; count++) {
    const best = [0, 1];
    for (let n = 2; n <= disks; n++) best[n] = Math.min(...best.map((moves, top) => 2 * moves + fewer[n - top]));
    fewer = best;
  }
  return fewer[disks];
}

/** The document for `moves`, played from `position` after `after` earlier moves. */
export function documentOf(format, position, moves, after = 0n, kind = CLASSIC) {
  let now = position;
  const lines = moves.map(({ disk, from, to }, index) => {
    const step = String(after + BigInt(index + 1));
    if (format === "judge") return `${from + 1} ${to + 1}`;
    if (format === "csv") return [step, disk, from, to].join();
    if (format === "trace") {
      now = play(now, { disk, from, to }, kind);
      return `[${pegsOf(now, kind.pegs).map((peg) => `[${peg}]`)}] (${from} -> ${to})`;
    }
    return JSON.stringify({ step, disk, from, to }) + (format === "json" && index < moves.length - 1 ? "," : "");
  });
  const head = { json: ["["], csv: ["step,disk,from,to"], judge: [moves.length] }[format] ?? [];
  return [...head, ...lines, ...(format === "json" ? ["]"] : [])].map((line) => `${line}\n`).join("");
}
