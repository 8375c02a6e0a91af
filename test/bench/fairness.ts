import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMs, median, onFreshIsolate, printTable, repeat, request, spread } from "./measure.ts";

const ORDERS = [
  ["n=5", 1000],
  ["n=64", 1000],
  ["n=1000", 100],
  ["n=6&pegs=4", 300],
  ["n=10&pegs=4", 30],
  ["n=10&pegs=4&distance=49", 30],
];

const open = async ({ url }, path) => (await once(get(url + path, { agent: false }), "response"))[0].resume();

/** The CPU time of the request's own thread. */
async function costOf(server, path) {
  const before = cpuMs(server, [server.pid]);
  await once(await open(server, path), "end");
  return cpuMs(server, [server.pid]) - before;
}

/** How long small requests take, each on a new connection, while `path` is being read. */
async function waitsBeside(server, path) {
  const response = await open(server, path);
  const waits = await repeat(15, async () => {
    await sleep(7);
    return (await request(server, "/api/first-move?n=3")).ms;
  });
  response.destroy();
  return spread(waits, 1);
}

export async function fairness() {
  const rows = await repeat(ORDERS.length, async (index) => {
    const [query, count] = ORDERS[index];
    const path = (count) => `/api/puzzles?${query}&count=${count}`;
    const first = await repeat(5, () => onFreshIsolate((server) => costOf(server, path(1))));
    return onFreshIsolate(async (server) => {
      const each = await repeat(3, async () => (await costOf(server, path(count))) / count);
      return [query, spread(first, 1), median(each).toFixed(2), await waitsBeside(server, path(10_000))];
    });
  });
  const beside = await onFreshIsolate((server) => waitsBeside(server, "/api/moves?n=64&format=csv"));
  printTable(
    "Puzzles, in ms",
    ["Request", "CPU for one, on a fresh isolate", "CPU for each of many", "Another request waits"],
    [...rows, ["An endless download of moves", "", "", beside]],
  );
}
