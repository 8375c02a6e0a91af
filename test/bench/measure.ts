import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { startWorkerd } from "../support/servers.ts";

const sink = Buffer.alloc(1024 * 1024);

/** Times one request on a raw socket that reuses its buffer, so that the client is not what is measured. */
export function request({ port }, path, { range, body, mayRefuse, noObject } = {}) {
  return new Promise((resolve, reject) => {
    let head = "";
    let left = 0;
    let began = 0;
    const onData = (size) => {
      if (!head) {
        head = sink.toString("latin1", 0, sink.indexOf("\r\n\r\n") + 4);
        left = Number(/content-length: (\d+)/i.exec(head)?.[1]) + head.length;
      }
      left -= size;
      if (left > 0) return;
      const ms = performance.now() - began;
      socket.destroy();
      if (left === 0 && (mayRefuse ? /^HTTP\/1.1 (20|422)/ : /^HTTP\/1.1 20/).test(head))
        resolve({ ms, bytes: Number(/content-length: (\d+)/i.exec(head)[1]) });
      else reject(new Error(`${path.slice(0, 80)} answered\n${head}`));
    };
    const socket = connect(
      { port, host: "127.0.0.1", noDelay: true, onread: { buffer: sink, callback: onData } },
      () => {
        const lines = [`${body ? "POST" : "GET"} ${path} HTTP/1.1`, "Host: localhost"];
        if (range) lines.push(`Range: bytes=${range}`);
        if (noObject) lines.push("No-Object: true");
        if (body) lines.push(`Content-Length: ${body.length}`);
        began = performance.now();
        socket.write(`${lines.join("\r\n")}\r\n\r\n`);
        if (body) socket.write(body);
      },
    );
    socket.on("error", reject).on("end", () => reject(new Error(`${path.slice(0, 80)} was cut`)));
  });
}

/** Runs `use` on a runtime that has served nothing yet. */
export async function onFreshIsolate(use, ...flags) {
  const server = await startWorkerd("test/bench/worker.ts", { flags, objects: "together" });
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

export async function repeat(times, measure) {
  const results = [];
  for (let turn = 0; turn < times; turn++) results.push(await measure(turn));
  return results;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function spread(values, digits = 0) {
  const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)].map((x) => x.toFixed(digits));
  return `${middle} (${low} to ${high})`;
}

/** The most memory that the process has held so far, in MB. Linux only. */
export function peakMegabytes({ pid }) {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1024) / 1e6;
}

/** The CPU time of some of the process's threads so far, by default all. Linux only. */
export function cpuMs({ pid }, threads = readdirSync(`/proc/${pid}/task`)) {
  const nanoseconds = (thread) => Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10);
  return threads.reduce((sum, thread) => sum + nanoseconds(thread) / 1e6, 0);
}

export function printTable(title, header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
