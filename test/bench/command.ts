import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { solve } from "../../src/library.ts";
import { FORMAT_NAMES } from "../../src/write/formats.ts";
import { ROOT } from "../support/servers.ts";
import { printTable, repeat, spread } from "./measure.ts";
import { reply } from "./texts.ts";

const node = `"${process.execPath}"`;
const command = `${node} "${join(ROOT, "dist/hanoi-stream.cjs")}"`;

/** For each script, what `figure` makes of its output and its time in each turn. */
async function inTurns(turns, scripts, figure) {
  const once = (script) => {
    const began = performance.now();
    const output = execSync(script, { encoding: "utf8" });
    return figure(performance.now() - began, output);
  };
  const all = await repeat(turns, () => Object.values(scripts).map(once));
  return Object.keys(scripts).map((name, index) => [name, spread(all.map((turn) => turn[index]))]);
}

function replies(count) {
  return Array.from({ length: count }, (_, index) => {
    const puzzle = { n: 3 + (index % 5), pegs: 3 + (index % 2) };
    return { ...puzzle, text: reply(index, [...solve(puzzle).moves()], puzzle.pegs) };
  });
}

export async function cli() {
  execSync(`${node} scripts/build-package.js`, { cwd: ROOT });
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  const [baseline, empty, rows, sheet, one] = ["baseline.js", "empty.js", "rows.jsonl", "rows.csv", "one.txt"].map(
    (name) => join(folder, name),
  );
  buildSync({ entryPoints: [join(ROOT, "test/bench/cached-recursion.ts")], outfile: baseline });
  writeFileSync(empty, "");
  const all = replies(10_000);
  const cells = all.map(({ n, pegs, text }) => `${n},${pegs},"${text.replaceAll('"', '""')}"\n`);
  writeFileSync(rows, all.map((row) => `${JSON.stringify(row)}\n`).join(""));
  writeFileSync(sheet, `n,pegs,text\n${cells.join("")}`);
  writeFileSync(one, "A B\nA C\nB C\n");

  const writers = {
    "`head -c` from /dev/zero": `head -c ${2 ** 30} /dev/zero`,
    ...Object.fromEntries(
      FORMAT_NAMES.map((format) => [
        `\`${format}\``,
        `${command} moves --n ${{ judge: 28, csv: 26 }[format] ?? 24} --format ${format}`,
      ]),
    ),
    "A recursion that caches sub-towers": `${node} "${baseline}" 26`,
  };
  const piped = Object.fromEntries(Object.entries(writers).map(([name, script]) => [name, `${script} | wc -c`]));
  printTable("Into a pipe", ["Writer", "MB/s"], await inTurns(5, piped, (ms, bytes) => Number(bytes) / ms / 1000));

  const small = {
    "An empty Node script": `${node} "${empty}"`,
    "`moves --n 3`": `${command} moves --n 3`,
    "`check` of three moves": `${command} check --n 2 "${one}"`,
  };
  const batch = {
    "10,000 replies as JSON Lines": `${command} check --rows "${rows}" | tail -1`,
    "The same as CSV": `${command} check --rows "${sheet}" | tail -1`,
  };
  printTable(
    "Whole calls",
    ["Call", "ms"],
    [...(await inTurns(21, small, (ms) => ms)), ...(await inTurns(3, batch, (ms) => ms))],
  );
  rmSync(folder, { recursive: true });
}
