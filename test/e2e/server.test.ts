import { createHash } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Validator } from "@seriousme/openapi-schema-validator";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { documentOf, recursion } from "../oracle.ts";
import { FORMATS } from "../support/arbitraries.ts";
import { startWorkerd, startWrangler } from "../support/servers.ts";

const origin = inject("origin");
const open = async (url, headers) => (await once(get(url, { headers, agent: false }), "response"))[0];

test("crawlers are kept out of the API", async () => {
  expect(await (await fetch(`${origin}/robots.txt`)).text()).toContain("Disallow: /api/");
});

test("an API URL typed in a browser gets the API's answer", async () => {
  const response = await open(`${origin}/api/nothing`, { "Sec-Fetch-Mode": "navigate", Accept: "text/html" });
  expect([response.resume().statusCode, response.headers["content-type"]]).toEqual([404, "application/problem+json"]);
});

test("the OpenAPI document is valid 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate(await (await fetch(`${origin}/api/openapi.json`)).json())).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test.each(["moves?n=14", "moves?n=14&format=json", "moves?n=2", "first-move-table?n=500"])(
  "%s has its exact length on the wire, also for a client that accepts gzip",
  async (path) => {
    const response = await open(`${origin}/api/${path}`, { "Accept-Encoding": "gzip, br" });
    const { length } = Buffer.concat(await response.toArray());
    expect(response.headers).toMatchObject({ "content-length": String(length), "content-encoding": "identity" });
    expect((await fetch(`${origin}/api/${path}`, { method: "HEAD" })).headers.get("Content-Length")).toBe(
      String(length),
    );
  },
);

test("an oversized upload gets 413, with or without a Content-Length", async () => {
  const bytes = Buffer.alloc(17 * 2 ** 20, "AC\n");
  for (const body of [bytes, new Blob([bytes]).stream()]) {
    expect((await fetch(`${origin}/api/check?n=3`, { method: "POST", body, duplex: "half" })).status).toBe(413);
  }
});

test("the Worker refills its buffers, and slow and concurrent readers still get the right bytes", async () => {
  const cases = FORMATS.flatMap((format) => [1, 2].map((to) => ({ format, to, n: format === "judge" ? 21 : 18 })));
  // The runtime alone, since wrangler's proxies would take in a slow reader's backlog.
  const server = await startWorkerd("src/worker.ts");
  onTestFinished(() => server.stop());
  const digests = await Promise.all(
    cases.map(async ({ format, to, n }) => {
      const hash = createHash("sha256");
      let chunks = 0;
      for await (const chunk of await open(`${server.url}/api/moves?n=${n}&to=${to}&format=${format}`)) {
        hash.update(chunk);
        if (to === 1 && chunks++ % 8 === 0) await sleep(chunks === 1 ? 500 : 10);
      }
      return hash.digest("hex");
    }),
  );
  const expected = ({ format, to, n }) =>
    createHash("sha256")
      .update(documentOf(format, "0".repeat(n), [...recursion(n, 0, to)]))
      .digest("hex");
  expect(digests).toEqual(cases.map(expected));
});

describe("an endless download", () => {
  let server = null;
  beforeAll(async () => {
    server = await startWrangler("test/e2e/counting-worker.ts");
  });
  afterAll(() => server.stop());

  const made = async () => (await fetch(`${server.url}/made`)).json();
  const endless = () => open(`${server.url}/api/moves?n=64`);

  /** The count, once it has stopped growing. */
  async function madeAtRest() {
    let before = await made();
    for (let tries = 0; tries < 40; tries++) {
      await sleep(300);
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
    const response = (await endless()).resume();
    for (let n = 1; n <= 10; n++) expect((await fetch(`${server.url}/api/first-move?n=${n}`)).status).toBe(200);
    response.destroy();
    expect(await madeAtRest()).toBeGreaterThan(0);
  });

  test("can be abandoned many times, and the server lives on", async () => {
    for (let times = 0; times < 30; times++) (await endless()).destroy();
    await madeAtRest();
    expect(await (await fetch(`${server.url}/api/moves?n=1`)).text()).toBe("[[],[],[0]] (0 -> 2)\n");
  });

  test("is not begun by HEAD", async () => {
    const before = await madeAtRest();
    expect((await fetch(`${server.url}/api/moves?n=64`, { method: "HEAD" })).status).toBe(200);
    expect(await madeAtRest()).toBe(before);
  });
});
