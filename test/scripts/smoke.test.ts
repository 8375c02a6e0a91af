import { execFile } from "node:child_process";
import { expect, inject, test } from "vitest";
import { cuttingProxy } from "../support/cutting-proxy.ts";
import { freePort, ROOT } from "../support/servers.ts";

const origin = inject("origin");

function smoke(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, ["scripts/smoke.js", ...args], { cwd: ROOT }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, lines: stdout.trimEnd().split("\n"), stderr }),
    );
  });
}

test("the smoke check passes under npm start", async () => {
  expect(await smoke(origin)).toMatchObject({
    status: 0,
    lines: [
      "ok    the page",
      "ok    the first move (worker)",
      "ok    20 disks, whole (durable-object)",
      "ok    a range (durable-object)",
      "ok    a long list to grade (durable-object)",
    ],
  });
});

test("it fails behind a proxy that cuts bodies", async () => {
  const { status, lines } = await smoke((await cuttingProxy(origin, 1e6)).url);
  expect([status, ...lines.map((line) => line.split(" ")[0])]).toEqual([1, "ok", "ok", "FAIL", "FAIL", "ok"]);
  expect(lines[2]).toMatch(/the body was cut after \d+ of 70257595 bytes/);
});

test("it names a server that is not there, and a missing URL", async () => {
  const { status, lines } = await smoke(`http://127.0.0.1:${await freePort()}`);
  expect([status, lines]).toEqual([1, Array(5).fill(expect.stringMatching(/^FAIL.*ECONNREFUSED/))]);
  expect(await smoke()).toMatchObject({ status: 2, stderr: expect.stringContaining("npm run smoke -- https://") });
});
