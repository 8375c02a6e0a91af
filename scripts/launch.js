// Usage: node scripts/launch.js TOOL [ARGUMENTS]
// Runs a development tool under a Node that is new enough, after installing what is missing.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const isWindows = process.platform === "win32";
const PACKAGE_OF_TOOL = { biome: "@biomejs/biome", tsc: "typescript" };
// Installers write to standard error, so that a tool's own output can be piped.
const installing = { cwd: root, stdio: ["ignore", 2, 2] };

function fail(message) {
  console.error(message);
  process.exit(1);
}

function findNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 19)) return process.execPath;

  const prefix = join(root, ".node");
  const node = isWindows ? join(prefix, "node.exe") : join(prefix, "bin", "node");
  if (existsSync(node)) return node;

  const wanted = readFileSync(join(root, ".node-version"), "utf8").trim();
  const advice = `This needs Node 22.19 or later, not ${process.versions.node}: install Node ${wanted} from https://nodejs.org`;
  if (spawnSync("micromamba", ["--version"]).status !== 0) fail(`${advice}, or install micromamba.`);
  console.error(`Getting Node ${wanted} from conda-forge into .node/`);
  const create = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  if (spawnSync("micromamba", [...create, `nodejs=${wanted}`], installing).status !== 0) fail(`${advice}.`);
  return node;
}

function installPackages() {
  const installed = statSync(join(root, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  const isCurrent = installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs;
  if (isCurrent && existsSync(join(root, "node_modules", "wrangler"))) return;
  // A shell, because npm is a .cmd file on Windows.
  if (spawnSync("npm ci --include=dev", { ...installing, shell: true }).status !== 0) fail("npm ci failed.");
}

/** A tool's script is run directly, so that no shell reads the arguments. */
function scriptOf(tool) {
  const folder = join(root, "node_modules", PACKAGE_OF_TOOL[tool] ?? tool);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[tool]);
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

/** Two installs at once would delete each other's files. A lock whose owner has died is taken over. */
async function alone(install) {
  const lock = join(root, ".wrangler", "install.lock");
  mkdirSync(dirname(lock), { recursive: true });
  for (let tries = 0; ; tries++) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    await sleep(100);
    const owner = Number(readFileSync(lock, { encoding: "utf8", flag: "a+" }));
    if (!owner || !isRunning(owner)) rmSync(lock, { force: true });
    else if (tries === 10) console.error(`Waiting for process ${owner} to finish installing.`);
  }
  try {
    return install();
  } finally {
    rmSync(lock, { force: true });
  }
}

const node = await alone(() => {
  const found = findNode();
  process.env.PATH = dirname(found) + delimiter + process.env.PATH;
  installPackages();
  return found;
});

const [tool, ...rest] = process.argv.slice(2);
// The package's own command reads its user's files, so it runs where npm was called.
const isCommand = tool === "hanoi-stream";
const script = isCommand ? [join(root, "src/cli/main.ts")] : tool === "node" ? [] : [scriptOf(tool)];
const cwd = isCommand ? (process.env.INIT_CWD ?? process.cwd()) : root;
const child = spawn(node, [...script, ...rest], { cwd, stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
