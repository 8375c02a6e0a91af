// What a request costs the Worker on a fresh isolate. Each case is the dearest that we found within WORKER_LIMITS.
import { setTimeout as sleep } from "node:timers/promises";
import { WORKER_LIMITS as LIMITS } from "../../src/worker/cost.ts";
import { recursion } from "../oracle.ts";
import { startWorkerd } from "../support/servers.ts";
import { cpuMs, printTable, repeat, spread } from "./measure.ts";

const STARTS = 11;

const mixed = (disks) => `from=${"".padEnd(disks, "0221")}&to=${"1".padEnd(disks, "02122")}`;
const farInto = (disks) => `${mixed(disks)}&after=${2n ** BigInt(disks) / 3n}`;
const DEEP = `n=${LIMITS.disks}&after=${2n ** BigInt(LIMITS.disks) / 3n}&limit=${LIMITS.movesMeasured}`;
const SEARCHED = "from=0123&to=3201&pegs=4";
const FEW = LIMITS.disksSolvedOften;
const RANGE = { headers: { Range: `bytes=1000000-${1000000 + LIMITS.bytesOfMoves - 1}` } };

/** As many moves as an upload to the Worker may hold. */
function upload(lineOf, opening = "") {
  const lines = [opening];
  for (const move of recursion(FEW, 0, 2)) {
    const line = lineOf(move, lines.length);
    if (Buffer.byteLength(lines.join("") + line) > LIMITS.uploadBytes) break;
    lines.push(line);
  }
  return { method: "POST", body: lines.join("") };
}

const peg = (index) => "ABC"[index];
const PAIRS = upload(({ from, to }) => `${peg(from)} ${peg(to)}\n`);
const REPLY = upload(
  ({ disk, from, to }, step) => `${step}. **Move disk ${disk + 1}** from ${peg(from)} → ${peg(to)}\n`,
  "Here is my plan, in 3 stages:\n\n",
);
const JAPANESE = upload(({ disk, from, to }) => `円盤${disk + 1}を${peg(from)}から${peg(to)}へ移動\n`);

const CASES = [
  ["The first move", `/api/first-move?n=${"9".repeat(1000)}`],
  ["The table of first moves", `/api/first-move-table?n=${LIMITS.disks}`],
  ["Moves, as `trace`", `/api/moves?${DEEP}`, RANGE],
  ["Moves, under `cyclic`", `/api/moves?${mixed(FEW)}&rule=cyclic&limit=180`],
  ["Moves, as `json`", `/api/moves?${DEEP}&format=json`, RANGE],
  ["Moves, on nine pegs", `/api/moves?n=${LIMITS.disks}&pegs=9&format=csv&limit=600`],
  ["Moves, after a search", `/api/moves?${SEARCHED}`],
  ["Moves, in a notation", `/api/moves?${mixed(FEW)}&limit=${LIMITS.slowMoves}&notation={step}.{disk}:{from}-{to}`],
  ["Moves, as an animation", `/api/moves?${mixed(FEW)}&limit=${LIMITS.slowMoves}&format=svg`],
  ["A position", `/api/position?${farInto(LIMITS.disks)}&rule=cyclic`],
  ["A position, as a picture", `/api/position?${mixed(LIMITS.disks)}&format=svg`],
  ["Puzzles", `/api/puzzles?n=${FEW}&distance=500&count=${LIMITS.puzzles}&notation=triples`],
  ["Grade pairs of pegs", `/api/check?n=${FEW}`, PAIRS],
  ["Grade a reply", `/api/check?n=${FEW}&explain=on`, REPLY],
  ["Grade Japanese, under `cyclic`", `/api/check?${mixed(FEW)}&rule=cyclic`, JAPANESE],
  ["A step", `/api/step?n=${FEW}`, REPLY],
  ["The OpenAPI document", "/api/openapi.json"],
  ["The guide", "/api"],
];

/** CPU time to start, and for a first request: on the request's thread, and on all threads. */
async function costsOf(entry, path, options) {
  const server = await startWorkerd(entry, { objects: entry === "src/worker.ts" ? "together" : "none" });
  const spent = () => [cpuMs(server, [server.pid]), cpuMs(server)];
  try {
    await sleep(200);
    const startUp = spent();
    const response = await fetch(server.url + path, options);
    await response.arrayBuffer();
    if (!response.ok || response.headers.get("Hanoi-Served-By") === "durable-object")
      throw new Error(`The Worker did not answer ${path.slice(0, 80)} itself.`);
    // The compiler's threads finish after the request has.
    await sleep(100);
    return { startUp, first: spent().map((ms, threads) => ms - startUp[threads]) };
  } finally {
    await server.stop();
  }
}

export async function cold() {
  const turns = await repeat(STARTS, async () => ({
    bare: await costsOf("test/bench/bare-worker.ts", "/"),
    handed: await costsOf("test/bench/handing-worker.ts", `/api/moves?${DEEP}`),
    costs: await repeat(CASES.length, (index) => costsOf("src/worker.ts", ...CASES[index].slice(1))),
  }));
  const row = (name, costOf) => [
    name,
    ...[0, 1].map((threads) =>
      spread(
        turns.map((turn) => costOf(turn)[threads]),
        1,
      ),
    ),
  ];
  printTable(
    "CPU ms on a fresh isolate",
    ["Work", "On its thread", "On all threads"],
    [
      row("A bare Worker's start-up", ({ bare }) => bare.startUp),
      row("Start-up", ({ costs }) => costs[0].startUp),
      row("A bare Worker's first request", ({ bare }) => bare.first),
      ...CASES.map(([name], index) => row(name, ({ costs }) => costs[index].first)),
      row("To decide and hand over", ({ handed }) => handed.first),
    ],
  );
}
