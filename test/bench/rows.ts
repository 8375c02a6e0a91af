// The memory that `check --rows` takes for files whose rows are at their limits, or past them.
import { execFileSync, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { MAX_EXACT_VALUES, MAX_ROW_BYTES, MAX_ROW_VALUES } from "../../src/cli/results/record.ts";
import { ROOT } from "../support/servers.ts";
import { printTable } from "./measure.ts";

const ROWS = 4;
const PRINT_PEAK =
  "data:text/javascript,import fs from 'node:fs';process.on('exit',()=>console.error(fs.readFileSync('/proc/self/status','utf8')))";

const row = (extra, text = '"A C"') => `{"n":1,"text":${text},"extra":${extra}}`;
const listOf = (count, item) => `[${Array.from({ length: count }, (_, index) => item(index))}]`;
const padding = (opening, length) => `"${opening.padEnd(length - 100, "x")}"`;
const FITTING = MAX_ROW_VALUES - 100;

const JSON_ROWS = {
  "millions of empty objects": () => row(listOf(8e6, () => "{}")),
  "as many empty objects as fit": () => row(listOf(FITTING / 2, () => "{}")),
  "as many names as fit": () => row(`{${Array.from({ length: FITTING / 3 }, (_, index) => `"k${index}":{}`)}}`),
  "as many long ids as fit": () => row(listOf(MAX_EXACT_VALUES - 100, (index) => `1234567890123456789${index}`)),
  "as many strings as fit": () => row(listOf(FITTING, (index) => `"${String(index).padEnd(21, "x")}"`)),
  "one long string": () => row(padding("", MAX_ROW_BYTES)),
  "one long Japanese string": () => row(padding("あ", MAX_ROW_BYTES / 2)),
  "a string past the limit": () => row(padding("あ", 4 * MAX_ROW_BYTES)),
  "the longest list, and a long string": () =>
    row(padding("", MAX_ROW_BYTES * 0.1), JSON.stringify("AC\nCA\n".repeat(2.79e6))),
  "a long list with invisible marks and odd spaces": () =>
    row(0, JSON.stringify(`手\n${`${"AC\nCA\n".repeat(6)}A\u200bC\nCA\u00a0\n`.repeat(2e5)}`)),
  "objects in a string": () => `{"n":1,"text":"A C","metadata":"{\\"a\\":${listOf(8e6, () => "{}")}}"}`,
};

/** Each file's name, its pieces, and the path of its replies. */
function* files() {
  for (const [name, make] of Object.entries(JSON_ROWS)) {
    const text = make();
    yield [name, "rows.jsonl.gz", Array(ROWS).fill(`${text}\n`), "text"];
    const fitting = Array(Math.min(ROWS, Math.floor(2.6e8 / text.length))).fill(`${text},`);
    yield [name, "log.json.gz", ['{"samples":[', ...fitting, row(0), "]}"], "samples.*.text"];
  }
  const scrambled = (count) =>
    `${row(listOf(count, (index) => `"${hash("md5", `${index}`, "base64").slice(0, 21)}"`))},`;
  const growing = [...Array(40).fill(scrambled(40_000)), ...Array(8).fill(scrambled(FITTING))];
  const document = ['{"samples":[', ...growing, row(0), "]}"];
  yield ["strings that do not compress, after many smaller rows", "log.json.gz", document, "samples.*.text"];
  for (const cell of [padding("", MAX_ROW_BYTES), `"${"\n".repeat(MAX_ROW_BYTES - 100)}"`])
    yield ["one long cell", "sheet.csv.gz", ["n,text,extra\n", ...Array(ROWS).fill(`1,A C,${cell}\n`)], "text"];
}

export async function rows() {
  execFileSync(process.execPath, ["scripts/build-package.js"], { cwd: ROOT });
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  const lines = [];
  for (const [name, file, pieces, path] of files()) {
    const packed = new Map([...new Set(pieces)].map((piece) => [piece, gzipSync(piece, { level: 1 })]));
    writeFileSync(join(folder, file), Buffer.concat(pieces.map((piece) => packed.get(piece))));
    const costs = ["summary", "ndjson"].map((format) => {
      const flags = ["check", "--rows", join(folder, file), "--text", path, "--format", format];
      const began = performance.now();
      const command = ["--import", PRINT_PEAK, join(ROOT, "dist/hanoi-stream.cjs"), ...flags];
      const { stderr } = spawnSync(process.execPath, command, { stdio: ["ignore", "ignore", "pipe"] });
      const megabytes = (/VmHWM:\s*(\d+)/.exec(stderr)[1] * 1024) / 1e6;
      return `${megabytes.toFixed(0)} / ${((performance.now() - began) / 1000).toFixed(1)}`;
    });
    lines.push([name, file, ...costs]);
  }
  rmSync(folder, { recursive: true });
  printTable("Files of large rows: peak MB / seconds", ["Each row has", "File", "summary", "ndjson"], lines);
}
