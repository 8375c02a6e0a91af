import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { inject } from "vitest";
import { scratchFolder } from "./docs.ts";

/** A scratch folder that holds these files. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

/** Runs a script in a shell that has the installed `hanoi-stream` on its path. */
export function run(script, cwd, input = "") {
  const PATH = [join(inject("installed"), "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(
    delimiter,
  );
  const { NO_COLOR: _no, FORCE_COLOR: _force, CI: _ci, ...env } = process.env;
  const options = { cwd, input, env: { ...env, PATH, TERM: "xterm" }, encoding: "utf8", maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], options);
  return { status, stdout, stderr };
}
