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
    // By default, a machine with two cores would use only one.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Istanbul, because workerd has no V8 coverage. What runs only in a browser or as a command is not measured.
    coverage: {
      provider: "istanbul",
      include: ["src/{hanoi,input,reply,read,grade,write,service,api,page/state}/**/*.ts", "src/library.ts"],
      exclude: ["**/*.d.ts"],
      reporter: [["text", { skipFull: true }], "html"],
      reportsDirectory: ".generated/coverage",
    },
    projects: [
      {
        root: ROOT,
        test: {
          ...patience,
          name: "logic",
          include: ["test/{hanoi,input,reply,read,grade,write,page/*}/*.test.ts", "test/*.test.ts"],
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
          include: ["test/{worker,cli,page,scripts,manual}/*.test.ts"],
          globalSetup: ["test/support/global-setup.ts"],
          isolate: false,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
