import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, run } from "../support/command.ts";
import { scratchFolder } from "../support/docs.ts";
import { ROOT } from "../support/servers.ts";

test("a tool gets its arguments untouched, and gives its exit code", () => {
  const script = "console.log(process.argv[1]); process.exit(7)";
  const launch = spawnSync(process.execPath, [join(ROOT, "scripts/launch.js"), "node", "-e", script, "a & $b"], {
    encoding: "utf8",
  });
  expect([launch.status, launch.stdout]).toEqual([7, "a & $b\n"]);
});

test("with an old Node and no micromamba, one line says what to install", () => {
  const folder = scratchFolder();
  for (const file of ["scripts/launch.js", "package.json", ".node-version"])
    cpSync(join(ROOT, file), join(folder, file));
  const oldNode = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "22.18.0" })';
  const flags = ["--import", oldNode, join(folder, "scripts/launch.js"), "wrangler"];
  const launch = spawnSync(process.execPath, flags, { encoding: "utf8", env: { PATH: folder } });
  expect(launch.status).toBe(1);
  expect(launch.stderr).toMatch(/^This needs Node 22\.19 or later, not 22\.18\.0: install Node 24 .*micromamba\.\n$/);
});

test.skipIf(process.platform === "win32")("two launches at once install once, one after the other", async () => {
  const folder = folderWith({
    "scripts/launch.js": readFileSync(join(ROOT, "scripts/launch.js")),
    "package.json": '{"type":"module"}',
    "package-lock.json": "{}",
    // Left by a launch that was killed.
    ".wrangler/install.lock": String(spawnSync("true").pid),
    "bin/npm":
      "#!/bin/sh\necho install >> log; sleep 1; mkdir -p node_modules/wrangler; touch node_modules/.package-lock.json\n",
    "bin/node": `#!/bin/sh\nexec "${process.execPath}" "$@"\n`,
  });
  // The launcher puts its own Node's folder first on the path, so that is made the folder of the mock npm.
  const ownNode = `data:text/javascript,process.execPath="${join(folder, "bin/node")}"`;
  const launch = `node --import '${ownNode}' scripts/launch.js node -p 1`;
  expect((await run(`${launch} & sleep 0.4; ${launch}; wait; cat log`, folder)).stdout).toBe("1\n1\ninstall\n");
});
