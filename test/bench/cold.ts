import { setTimeout as sleep } from "node:timers/promises";
import { FREE_PLAN_BYTES } from "../../src/write/budget.ts";
import { FORMAT_NAMES } from "../../src/write/formats.ts";
import { recursion } from "../oracle.ts";
import { startWorkerd } from "../support/servers.ts";
import { cpuMs, median, printTable, repeat, request, spread } from "./measure.ts";
import { reply, sentences } from "./texts.ts";

const STARTS = 11;
const FAR = 2n ** 1000n / 3n;
const MIXED = `from=${"0221".repeat(250)}&to=${"1".padEnd(1000, "02122")}`;
const range = `0-${FREE_PLAN_BYTES - 1}`;

const CASES = [
  ["The first move", "/api/first-move?n=7"],
  ["Grade 1,023 sentences", "/api/check?n=10", { body: Buffer.from(sentences(10)) }],
  ["Grade a model's reply of 127 moves", "/api/check?n=7", { body: Buffer.from(reply(1, [...recursion(7, 0, 2)], 3)) }],
  ["Seek in 1,000 mixed disks", `/api/position?${MIXED}&after=${FAR}`],
  ...FORMAT_NAMES.map((format) => [`1 MB of \`${format}\``, `/api/moves?n=21&format=${format}`, { range }]),
];

/** CPU time to start, for a first request, and for a later one: on the request's thread, and on all threads. */
async function costsOf(entry, path, options) {
  const server = await startWorkerd(entry);
  const spent = () => [cpuMs(server, [server.pid]), cpuMs(server)];
  const spentOn = async (requests) => {
    const before = spent();
    await repeat(requests, () => request(server, path, options));
    // The compiler's threads finish after the request has.
    await sleep(100);
    return spent().map((ms, index) => (ms - before[index]) / requests);
  };
  try {
    await sleep(200);
    const [startUp, first] = [spent(), await spentOn(1)];
    await spentOn(20);
    return { startUp, first, later: await spentOn(20) };
  } finally {
    await server.stop();
  }
}

export async function cold() {
  const turns = await repeat(STARTS, async () => ({
    bare: await costsOf("test/bench/bare-worker.ts", "/"),
    costs: await repeat(CASES.length, (index) => costsOf("src/worker.ts", ...CASES[index].slice(1))),
  }));
  const bare = (when, threads) => median(turns.map((turn) => turn.bare[when][threads]));
  const beyond = (index, when, threads) =>
    spread(
      turns.map(({ costs }) => costs[index][when][threads] - bare(when, threads)),
      1,
    );
  printTable(
    "CPU ms beyond a bare Worker's",
    ["Work", "First, on its thread", "First, on all threads", "Warm"],
    [
      [
        "The bare Worker, in all",
        ...[
          ["first", 0],
          ["first", 1],
          ["later", 1],
        ].map((which) => bare(...which).toFixed(1)),
      ],
      ["Start-up", beyond(0, "startUp", 0), beyond(0, "startUp", 1), ""],
      ...CASES.map(([name], index) => [
        name,
        beyond(index, "first", 0),
        beyond(index, "first", 1),
        beyond(index, "later", 1),
      ]),
    ],
  );
}
