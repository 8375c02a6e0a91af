// Real listening servers on loopback, for the end-to-end tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** What `npm start` runs. */
export async function startWrangler(...flags) {
  const port = await freePort();
  const script = join(ROOT, "node_modules/wrangler/wrangler-dist/cli.js");
  const address = ["--ip", "127.0.0.1", "--port", String(port), "--inspector-port", "0"];
  return start(process.execPath, [script, "dev", ...address, ...flags], port, "Ready on");
}

/** The runtime alone, without wrangler's proxies: one process with one fresh isolate. */
export async function startWorkerd(entry, { flags = [], env = {} } = {}) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "hanoi-workerd-"));
  const date = /compatibility_date = (".*")/.exec(readFileSync(join(ROOT, "wrangler.toml"), "utf8"))[1];
  buildSync({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    minify: true,
    format: "esm",
    outfile: join(folder, "worker.js"),
  });
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (
        modules = [(name = "worker.js", esModule = embed "worker.js")], compatibilityDate = ${date}))],
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")]);`,
  );
  const binary = createRequire(import.meta.url)("workerd").default;
  const server = await start(
    binary,
    ["serve", join(folder, "config.capnp"), "--control-fd=1", ...flags],
    port,
    '"listen"',
    env,
  );
  rmSync(folder, { recursive: true });
  // On SIGTERM it would wait for endless downloads to finish.
  return { ...server, stop: () => server.stop("SIGKILL") };
}
