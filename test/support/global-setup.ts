import { rmSync } from "node:fs";
import { browserPath } from "./find-browser.ts";
import { installPackage } from "./install.ts";
import { startWrangler } from "./servers.ts";

export default async function setUp(project) {
  project.provide("browserPath", browserPath());
  const installed = installPackage();
  project.provide("installed", installed);
  const server = await startWrangler();
  project.provide("origin", server.url);
  return async () => {
    await server.stop();
    rmSync(installed, { recursive: true });
  };
}
