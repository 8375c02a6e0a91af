// Real listening servers on loopback, for the end-to-end tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves when the child prints `sign`. */
async function start(command, flags, port, sign, env = {}) {
  const child = spawn(command, flags, {
    cwd: ROOT,
    env: { ...process.env, ...OFFLINE, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (log = (log + data).slice(-20_000)));
  for (let waited = 0; !log.includes(sign); waited += 10) {
    if (child.exitCode !== null || waited > 60_000) {
      child.kill();
      throw new Error(`The server did not start:\n${log}`);
    }
    await sleep(10);
  }
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    await exited;
  };
  return { url: `http://127.0.0.1:${port}`, port, pid: child.pid, stop };
}

const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const START_FLAGS = scripts.start.split(" wrangler ")[1].split(" ");

/** What `npm start` runs. */
export async function startWrangler(...flags) {
  const port = await freePort();
  const script = join(ROOT, "node_modules/wrangler/wrangler-dist/cli.js");
  const address = ["--ip", "127.0.0.1", "--port", String(port), "--inspector-port", "0"];
  return start(process.execPath, [script, ...START_FLAGS, ...address, ...flags], port, "Ready on");
}

const COMPATIBILITY_DATE = /compatibility_date = (".*")/.exec(readFileSync(join(ROOT, "wrangler.toml"), "utf8"))[1];
const SCRIPT = `modules = [(name = "worker.js", esModule = embed "worker.js")], compatibilityDate = ${COMPATIBILITY_DATE}`;
const OBJECTS = `durableObjectStorage = (localDisk = "state"),
  durableObjectNamespaces = [(className = "LongRequests", uniqueKey = "test", enableSql = true)]`;

/** workerd's services, for each place in which the Durable Objects may run. */
const SERVICES = {
  none: `(name = "main", worker = (${SCRIPT}))`,
  together: `(name = "main", worker = (${SCRIPT}, ${OBJECTS}))`,
  // In an isolate of their own, as they may be on Cloudflare. The entry must pass OBJECTS on as its export.
  apart: `(name = "objects", worker = (${SCRIPT}, ${OBJECTS})),
    (name = "main", worker = (${SCRIPT}, bindings = [
      (name = "OBJECTS", durableObjectNamespace = (className = "LongRequests", serviceName = "objects")),
      (name = "OBJECTS_ISOLATE", service = "objects")]))`,
};

const bundles = new Map();

function bundleOf(entry) {
  const options = { entryPoints: [join(ROOT, entry)], bundle: true, minify: true, format: "esm", write: false };
  if (!bundles.has(entry)) bundles.set(entry, buildSync(options).outputFiles[0].text);
  return bundles.get(entry);
}

/** The runtime alone, without wrangler's proxies: one fresh process. `state` is where its objects keep their files. */
export async function startWorkerd(entry, { flags = [], env = {}, objects = "none" } = {}) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "hanoi-workerd-"));
  const state = join(folder, "state");
  mkdirSync(state);
  writeFileSync(join(folder, "worker.js"), bundleOf(entry));
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [${SERVICES[objects]}, (name = "state", disk = (path = ${JSON.stringify(state)}, writable = true))],
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")]);`,
  );
  const binary = createRequire(import.meta.url)("workerd").default;
  const serve = ["serve", join(folder, "config.capnp"), "--control-fd=1", ...flags];
  const server = await start(binary, serve, port, '"listen"', env);
  const stop = async () => {
    // On SIGTERM it would wait for endless downloads to finish.
    await server.stop("SIGKILL");
    rmSync(folder, { recursive: true });
  };
  return { ...server, state, stop };
}
