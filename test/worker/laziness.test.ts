// A move is made only when a client reads it. These tests use real sockets, and count the bytes that the server makes.
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startWorkerd } from "../support/servers.ts";

describe.each([
  ["a Durable Object", "object", "real"],
  ["a Worker with no object", "worker", "none"],
])("an endless download from %s", (_name, maker, objects) => {
  let server = null;
  beforeAll(async () => {
    server = await startWorkerd("test/worker/counting-worker.ts", { objects: "apart" });
  });
  afterAll(() => server.stop());

  const headers = { Objects: objects };
  const made = async () => (await (await fetch(`${server.url}/${maker}`)).json()).made;
  const endless = async () =>
    (await once(get(`${server.url}/api/moves?n=64`, { headers, agent: false }), "response"))[0];

  /** The count, once it has stopped growing. */
  async function madeAtRest() {
    let before = await made();
    for (let tries = 0; tries < 80; tries++) {
      await sleep(150);
      const now = await made();
      if (now === before) return now;
      before = now;
    }
    throw new Error("The server keeps making moves that nobody reads.");
  }

  test("stops when its reader stalls, and goes on when the reader does", async () => {
    const start = await madeAtRest();
    const response = await endless();
    const stalled = await madeAtRest();
    // Socket buffers on the way hold some megabytes.
    expect(stalled - start).toBeLessThan(64e6);
    response.resume();
    await expect.poll(made).toBeGreaterThan(stalled + 64e6);
    response.destroy();
  });

  test("lets other requests through, and stops when its reader leaves", async () => {
    const start = await madeAtRest();
    const response = (await endless()).resume();
    for (let n = 1; n <= 10; n++) expect((await fetch(`${server.url}/api/first-move?n=${n}`)).status).toBe(200);
    response.destroy();
    expect(await madeAtRest()).toBeGreaterThan(start);
  });

  test("can be abandoned many times, and the server lives on", async () => {
    for (let times = 0; times < 30; times++) (await endless()).destroy();
    await madeAtRest();
    expect(await (await fetch(`${server.url}/api/moves?n=1`)).text()).toBe("[[],[],[0]] (0 -> 2)\n");
  });

  test("is not begun by HEAD", async () => {
    const before = await madeAtRest();
    expect((await fetch(`${server.url}/api/moves?n=999`, { method: "HEAD", headers })).status).toBe(200);
    expect(await madeAtRest()).toBe(before);
  });
});
