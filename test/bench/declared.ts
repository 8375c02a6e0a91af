import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../support/servers.ts";
import { cpuMs, onFreshIsolate, printTable, repeat, request, spread } from "./measure.ts";
import { sentences } from "./texts.ts";

const DISKS = 26;
const node = `"${process.execPath}"`;
const command = `${node} "${join(ROOT, "dist/hanoi-stream.cjs")}"`;
const build = () => execSync(`${node} scripts/build-package.js`, { cwd: ROOT });

/** The CPU seconds of a checker on all its threads, without those of the writer that feeds it. It must exit 0. */
function checking(checker) {
  const script = `TIMEFORMAT="%U %S"; ${command} moves --n ${DISKS} --format judge | { time ${checker}; }`;
  const { status, stderr } = spawnSync("bash", ["-c", script], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${checker} failed: ${stderr}`);
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { seconds: user + system, megabytes: Number(/^peak (.*)/m.exec(stderr)?.[1]) };
}

export async function judge() {
  build();
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  const [compiled, peak] = ["checker", "peak.cjs"].map((name) => join(folder, name));
  writeFileSync(peak, 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS * 1024e-6))');
  const hasCompiler = spawnSync("cc", ["-O2", "-o", compiled, join(ROOT, "test/bench/checker.c")]).status === 0;
  if (!hasCompiler) console.log("There is no C compiler, so the baseline is `wc -w`, which only counts the numbers.");
  const baseline = hasCompiler ? `"${compiled}" ${DISKS}` : "wc -w";
  const ours = `${command.replace(node, `${node} -r "${peak}"`)} check --n ${DISKS} --notation judge`;
  const turns = await repeat(5, () => [ours, baseline].map(checking));
  const column = (figure, digits) => spread(turns.map(figure), digits);
  printTable(
    `Checking ${(2 ** DISKS - 1).toLocaleString("en")} moves from a pipe`,
    ["Checker", "CPU s", "Times as fast", "Peak MB"],
    [
      [
        "`check --notation judge`",
        column(([own]) => own.seconds, 2),
        column(([own, other]) => other.seconds / own.seconds, 1),
        column(([own]) => own.megabytes),
      ],
      [hasCompiler ? "C with `scanf`, -O2" : "`wc -w`", column(([, other]) => other.seconds, 2), "1", ""],
    ],
  );
  rmSync(folder, { recursive: true });
}

/** The CPU ms of a runtime's first request, on the thread that serves it. */
async function firstRequest(server, path, body) {
  await sleep(200);
  const before = cpuMs(server, [server.pid]);
  await request(server, path, { body: Buffer.from(body), mayRefuse: path.startsWith("/api/check") });
  return cpuMs(server, [server.pid]) - before;
}

export async function template() {
  const rows = await repeat(2, async (isNumbered) => {
    const notation = `${isNumbered ? "{step}. " : ""}Move disk {disk} from {from} to {to}`;
    // A template that fails on the first line costs only the upload.
    const paths = [notation, null, "x{from}{to}"].map((each) =>
      each ? `/api/check?${new URLSearchParams({ n: 18, notation: each })}` : "/strict/18",
    );
    const body = sentences(18, isNumbered);
    const turns = await repeat(7, () =>
      repeat(3, (index) => onFreshIsolate((server) => firstRequest(server, paths[index], body))),
    );
    const ratios = turns.map(([own, strict]) => strict / own);
    return [
      `\`${notation}\``,
      ...[0, 1, 2].map((index) => spread(turns.map((turn) => turn[index]))),
      spread(ratios, 1),
    ];
  });
  printTable(
    "262,143 sentences on a fresh isolate, CPU ms",
    ["Template", "Ours", "A strict scorer", "Our upload alone", "Ratio"],
    rows,
  );
}

/** Seven-disk games of one move a turn, each turn waiting for its answer. Prints the turns a second. */
const PLAYER = `
import json, subprocess, sys, time
game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
def step(position, text):
    print(json.dumps({"from": position, "text": text}), file=game.stdin, flush=True)
    return json.loads(game.stdout.readline())
lines = sys.stdin.read().splitlines()
step("0000000", "")
began = time.perf_counter()
for _ in range(40):
    turn = {"position": "0000000"}
    for line in lines: turn = step(turn["position"], line)
    assert turn["done"]
print(40 * len(lines) / (time.perf_counter() - began))`;

export async function step() {
  build();
  const coprocess = [process.execPath, join(ROOT, "dist/hanoi-stream.cjs"), "step", "--rows", "-", "--notation"];
  const speeds = await repeat(2, async (index) => {
    const notation = ["auto", "Move disk {disk} from {from} to {to}"][index];
    const play = () => Number(execFileSync("python3", ["-c", PLAYER, ...coprocess, notation], { input: sentences(7) }));
    return [`\`${notation}\``, spread(await repeat(5, play))];
  });
  printTable("`step --rows -` from Python", ["Notation", "Turns a second"], speeds);
}
