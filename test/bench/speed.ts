import { readFileSync } from "node:fs";
import { FORMAT_NAMES } from "../../src/write/formats.ts";
import { startWorkerd, startWrangler } from "../support/servers.ts";
import { cpuMs, median, printTable, repeat, request, spread } from "./measure.ts";

const STARTS = 5;
const ROUNDS = 3;
const BYTES = 256 * 1024 * 1024;
const range = `0-${BYTES - 1}`;
const DEEP = "n=64&after=12345678901234567890&limit=1000000000";

const KINDS = { "4 pegs": "n=300&pegs=4", "5 pegs": "n=1000&pegs=5", adjacent: "n=18&rule=adjacent" };

const CASES = [
  ...["pull", "batch"].map((means) => ({ name: `ceiling, ${means}`, path: `/${means}/${BYTES}` })),
  ...FORMAT_NAMES.flatMap((format) => [
    { name: `${format}, 27 disks`, path: `/api/moves?n=27&format=${format}`, range },
    { name: `${format}, 27 disks, no object`, path: `/api/moves?n=27&format=${format}`, range, noObject: true },
    { name: `${format}, deep in 64`, path: `/api/moves?${DEEP}&format=${format}`, range },
  ]),
  ...["trace", "csv", "judge"].flatMap((format) =>
    Object.entries(KINDS).map(([kind, query]) => ({
      name: `${format}, ${kind}`,
      path: `/api/moves?${query}&format=${format}`,
      range,
    })),
  ),
];

/** wrangler runs the Worker and its proxy as child processes. */
function treeCpuMs(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + treeCpuMs(child), cpuMs({ pid }));
}

/** For each case, its median MB/s and CPU time for each MB on one fresh server. The cases take turns, so that noise falls on all alike. */
async function measureOneStart(startServer) {
  const server = await startServer();
  try {
    const rounds = await repeat(ROUNDS, () =>
      repeat(CASES.length, async (index) => {
        const before = treeCpuMs(server.pid);
        const { bytes, ms } = await request(server, CASES[index].path, CASES[index]);
        return { speed: bytes / ms / 1000, cpu: (treeCpuMs(server.pid) - before) / (bytes / 1e6) };
      }),
    );
    const medians = (key) => CASES.map((_, index) => median(rounds.map((round) => round[index][key])));
    return { speeds: medians("speed"), cpus: medians("cpu") };
  } finally {
    await server.stop();
  }
}

async function report(title, startServer) {
  const measured = await repeat(STARTS, () => measureOneStart(startServer));
  const starts = measured.map(({ speeds }) => speeds);
  const ceilingOf = (speeds) => Math.max(...speeds.filter((_, index) => CASES[index].name.startsWith("ceiling")));
  const rows = CASES.map(({ name }, index) => {
    const speeds = starts.map((start) => start[index]);
    const shares = starts.map((start) => (100 * start[index]) / ceilingOf(start));
    const cpu = median(measured.map(({ cpus }) => cpus[index])).toFixed(2);
    return [name, spread(speeds), cpu, `${median(shares).toFixed(0)}%`, `${Math.min(...shares).toFixed(0)}%`];
  });
  printTable(title, ["Case", "MB/s", "CPU ms for each MB", "Of the ceiling", "Worst start"], rows);

  const shareOfWorker = (format) => {
    const at = CASES.findIndex(({ name }) => name === `${format}, 27 disks`);
    return spread(starts.map((speeds) => (100 * speeds[at]) / speeds[at + 1]));
  };
  const shares = FORMAT_NAMES.map((format) => [format, shareOfWorker(format)]);
  printTable("Through an object", ["Format", "% of the speed from the Worker"], shares);
}

export const speed = () =>
  report("Speed through wrangler dev", () => startWrangler("--config", "test/bench/wrangler.toml"));
export const bare = () =>
  report("Speed on bare workerd", () => startWorkerd("test/bench/worker.ts", { objects: "together" }));
