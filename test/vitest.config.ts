import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { OFFLINE, ROOT } from "./support/servers.ts";

Object.assign(process.env, OFFLINE);

// Timeouts only catch a hang. Speed is the benchmark's business.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  root: ROOT,
  test: {
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        root: ROOT,
        test: {
          ...patience,
          name: "logic",
          include: ["test/{hanoi,reply,read,grade,write,page/logic}/*.test.ts", "test/*.test.ts"],
          setupFiles: ["test/support/seed.ts"],
          isolate: false,
        },
      },
      {
        root: ROOT,
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
        test: {
          ...patience,
          name: "workerd",
          include: ["test/api/*.test.ts"],
          isolate: false,
          setupFiles: ["test/support/seed.ts"],
        },
      },
      {
        root: ROOT,
        test: {
          ...patience,
          name: "server",
          include: ["test/{e2e,page}/*.test.ts"],
          globalSetup: ["test/support/global-setup.ts"],
          isolate: false,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
