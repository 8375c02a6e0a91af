import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "./servers.ts";

/** Packs the package and installs it in a new folder. Its dependencies are copied, so that no network is needed. */
export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-installed-"));
  const run = (command, cwd) => execSync(command, { cwd, stdio: "pipe" });
  run(`npm pack --pack-destination "${folder}"`, ROOT);
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  const copies = Object.keys(manifest.dependencies)
    .map((name) => `"${join(ROOT, "node_modules", name)}"`)
    .join(" ");
  writeFileSync(join(folder, "package.json"), "{}");
  run(`npm install --offline --install-links --ignore-scripts --no-audit ./${tarball} ${copies}`, folder);
  return folder;
}
