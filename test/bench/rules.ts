import { solve } from "../../src/library.ts";
import { fairness } from "./fairness.ts";
import { median, onFreshIsolate, peakMegabytes, printTable, repeat, request } from "./measure.ts";

const KINDS = [
  { rule: "classic" },
  { rule: "adjacent" },
  { rule: "cyclic" },
  ...[4, 5, 6, 7, 8, 9].map((pegs) => ({ pegs })),
];
const SEARCH_LIMITS = { 4: 10, 5: 8, 6: 7, 7: 7, 8: 6, 9: 6 };

async function seeks() {
  const paths = KINDS.map((kind) => {
    const after = (solve({ n: 1000, ...kind }).length * 1000n) / 1618n;
    return `/api/moves?${new URLSearchParams({ n: 1000, ...kind, after, limit: 1 })}`;
  });
  const rounds = await onFreshIsolate((server) =>
    repeat(400, () => repeat(paths.length, async (index) => (await request(server, paths[index])).ms)),
  );
  const times = paths.map((_, index) => median(rounds.slice(100).map((round) => round[index])));
  const rows = KINDS.map(({ rule, pegs }, index) => [
    rule ?? `${pegs} pegs`,
    times[index].toFixed(2),
    (times[index] / times[0]).toFixed(2),
  ]);
  printTable("A warm seek in 1,000 disks", ["Puzzle", "ms", "Of the classic one's"], rows);
}

/** From nearly a tower to nearly another is about as far as a search can go. */
async function searches() {
  const limits = Object.entries(SEARCH_LIMITS);
  const rows = await repeat(limits.length, async (index) => {
    const [pegs, n] = limits[index];
    const runs = await repeat(5, () =>
      onFreshIsolate(async (server) => {
        await request(server, "/api/first-move?n=1");
        const before = peakMegabytes(server);
        const { ms } = await request(server, `/api/position?pegs=${pegs}&from=${"0".repeat(n - 1)}1&to=2`);
        return [ms, peakMegabytes(server) - before];
      }),
    );
    return [pegs, n, ...[0, 1].map((column) => median(runs.map((run) => run[column])).toFixed(0))];
  });
  printTable("An isolate's first search, at the limit", ["Pegs", "Disks", "ms", "Rise of the process, MB"], rows);
}

export async function rules() {
  await seeks();
  await searches();
  await fairness();
}
