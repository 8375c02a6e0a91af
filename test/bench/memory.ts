import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/servers.ts";
import { onFreshIsolate, peakMegabytes, printTable, repeat, request } from "./measure.ts";

const MIB = 2 ** 20;

/** Gives a function that reads the isolate's heap and buffers in MB, which is what a Worker's limit counts. */
async function isolateGauge(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/main`);
  await once(socket, "open");
  return async () => {
    socket.send(JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" }));
    const { result } = JSON.parse((await once(socket, "message"))[0].data);
    return (result.usedSize + result.backingStorageSize) / 1e6;
  };
}

/** The isolate's highest sampled memory under `load`, garbage included, and the rise of the whole process's peak. */
async function peaksUnder(load) {
  const port = await freePort();
  return onFreshIsolate(async (server) => {
    const gauge = await isolateGauge(port);
    const before = peakMegabytes(server);
    let isDone = false;
    const loading = load(server).finally(() => (isDone = true));
    let peak = 0;
    do {
      await sleep(10);
      peak = Math.max(peak, await gauge());
    } while (!isDone);
    await loading;
    return `${peak.toFixed(0)} / ${(peakMegabytes(server) - before).toFixed(0)}`;
  }, `--inspector-addr=127.0.0.1:${port}`);
}

export async function memory() {
  await downloads();
  await uploads();
}

async function downloads() {
  const sources = ["trace", "csv", "judge", "ceiling"];
  const download = (server, source, bytes) =>
    source === "ceiling"
      ? request(server, `/pull/${bytes}`)
      : request(server, `/api/moves?n=40&format=${source}`, { range: `0-${bytes - 1}` });
  const loads = [
    [1, 3000],
    [50, 100],
  ];
  const rows = await repeat(loads.length, async (load) => {
    const [together, size] = loads[load];
    const all = (source) => (server) =>
      Promise.all(Array.from({ length: together }, () => download(server, source, size * MIB)));
    return [
      `${together} of ${size} MiB`,
      ...(await repeat(sources.length, (index) => peaksUnder(all(sources[index])))),
    ];
  });
  printTable("Peak MB of the isolate / rise of the process", ["Downloads at once", ...sources], rows);
}

export async function uploads() {
  const grade = (text) => (server) => request(server, "/api/check?n=20", { body: Buffer.from(text) });
  const shuttles = "AC\nCA\n".repeat(Math.floor((16 * MIB - 8) / 6));
  const untidyLines = `${"AC\nCA\n".repeat(12)}A\u200bC\nCA\u00a0\n`;
  const untidy = untidyLines.repeat(Math.floor((16 * MIB - 8) / Buffer.byteLength(untidyLines)));
  const cases = Object.entries({
    "16 MiB of `AC` lines": grade(shuttles),
    "The same after one Japanese word": grade(`手順\n${shuttles}`),
    "The same with invisible marks and odd spaces throughout": grade(`手順\n${untidy}`),
    "The same as a file in a form": async ({ url }) => {
      const body = new FormData();
      body.append("moves", new Blob([`手順\n${shuttles.slice(600)}`]));
      if (!(await fetch(`${url}/api/check?n=20`, { method: "POST", body })).ok)
        throw new Error("The form was refused.");
    },
    "16 MiB of `moves=AC&a&a…`": grade(`moves=AC${"&a".repeat(8 * MIB - 4)}`),
    "Ten stalled uploads that declare 16 MiB": stall,
  });
  const graded = await repeat(cases.length, async (index) => [cases[index][0], await peaksUnder(cases[index][1])]);
  printTable("The same for uploads", ["Upload", "MB"], graded);
}

async function stall({ port }) {
  const head = `POST /api/check?n=3 HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${16 * MIB}\r\n\r\nAC\n`;
  const sockets = Array.from({ length: 10 }, () => connect(port, "127.0.0.1").on("error", () => {}));
  for (const socket of sockets) socket.write(head);
  await sleep(1000);
  for (const socket of sockets) socket.destroy();
}
