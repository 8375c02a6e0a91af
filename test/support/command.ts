import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, expect, inject } from "vitest";
import { blocksIn, readDoc } from "./docs.ts";

// Tests that run at the same time cannot tell which of them has finished, so their folders go together.
const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true });
});

/** A scratch folder that holds these files. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-test-"));
  folders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

/** An environment that has the installed `hanoi-stream` on its path. */
export function commandEnvironment() {
  const PATH = [join(inject("installed"), "node_modules/.bin"), dirname(process.execPath), process.env.PATH];
  // Loading extra certificates can take Node longer than the command does.
  const { NO_COLOR: _no, FORCE_COLOR: _force, CI: _ci, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
  return { ...env, PATH: PATH.join(delimiter), TERM: "xterm", NODE_COMPILE_CACHE: join(inject("installed"), "cache") };
}

/** Runs a script in a shell of that environment. */
export function run(script, cwd, input = "") {
  const options = { cwd, env: commandEnvironment(), maxBuffer: 2 ** 26, timeout: 100_000 };
  return new Promise((resolve) => {
    const child = execFile("bash", ["-c", script], options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    // A script need not read its input.
    child.stdin.on("error", () => {}).end(input);
  });
}

export const jsonLines = (rows, end = "\n") => rows.map((row) => JSON.stringify(row) + end).join("");

export const parsedLines = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Each line's verdict, or else its error's code. */
export const verdicts = (stdout) => parsedLines(stdout).map(({ report, error }) => report?.verdict ?? error.code);

/** Runs a page's console examples in a folder. Each must print what the page shows, where … stands for any text. */
export async function expectExamplesToHold(page, folder) {
  const examples = blocksIn(readDoc(page), "console").flatMap((block) => block.split(/^\$ /m).slice(1));
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const [, command, shown] = /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(example);
    const literals = shown.split("…").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const { stdout, stderr } = await run(command, folder);
    expect(stdout + stderr, command).toMatch(new RegExp(`^${literals.join("[^]*")}$`));
  }
}
