import { createHash } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Validator } from "@seriousme/openapi-schema-validator";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { FORMATS } from "../support/arbitraries.ts";
import { scratchFolder, shell } from "../support/docs.ts";
import { startWorkerd } from "../support/servers.ts";

const origin = inject("origin");
const open = async (url, headers) => (await once(get(url, { headers, agent: false }), "response"))[0];

/** SHA-256 of the oracle's text for 18 disks, or 21 as judge, to pegs 1 and 2. The oracle takes 15 s to write them. */
const DIGESTS = {
  trace: ["f3bf463e0408dcdb", "65c6fd46c41b4caa"],
  ndjson: ["191d9948ed436b09", "39692bd0eda29480"],
  json: ["295b4b2f1a8f2176", "1a52720e42ac0979"],
  csv: ["94e2f6cebad9c91a", "7a1e05ace65a9b80"],
  judge: ["b5ce581144643bcb", "52a1e1d0805f8ab6"],
};
const sha256 = (chunks) => createHash("sha256").update(Buffer.concat(chunks)).digest("hex").slice(0, 16);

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

test("a client that sends a long body with an early invalid byte hears why it is refused", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "moves.txt"), Buffer.alloc(15 * 2 ** 20, "AC\n").fill(0xff, 9, 10));
  for (let tries = 0; tries < 4; tries++)
    expect(await shell(`curl "${origin}/api/check?n=3" --data-binary @moves.txt`, folder)).toContain("wrong-encoding");
});

describe.each([{}, { WORKERD_ALL_AUTOGATES: "1" }])("in a runtime with the environment %j", (env) => {
  // The runtime alone, since wrangler's proxies would take in a slow reader's backlog.
  async function start(entry, objects) {
    const server = await startWorkerd(entry, { env, objects });
    onTestFinished(() => server.stop());
    return server.url;
  }

  test.each(["none", "together"])(
    "with the objects %s, slow and concurrent readers get the right bytes",
    async (objects) => {
      const cases = FORMATS.flatMap((format) => [1, 2].map((to) => ({ format, to, n: format === "judge" ? 21 : 18 })));
      const url = await start("src/worker.ts", objects);
      const received = await Promise.all(
        cases.map(async ({ format, to, n }) => {
          const chunks = [];
          for await (const chunk of await open(`${url}/api/moves?n=${n}&to=${to}&format=${format}`)) {
            chunks.push(chunk);
            if (to === 1 && chunks.length % 8 === 1) await sleep(chunks.length === 1 ? 500 : 10);
          }
          return sha256(chunks);
        }),
      );
      expect(received).toEqual(cases.map(({ format, to }) => DIGESTS[format][to - 1]));
    },
  );

  test("code that wraps the Worker gets the right bytes, however it reads them", async () => {
    const url = await start("test/worker/wrapping-worker.ts");
    const digestBy = async (way) => {
      const response = await open(`${url}/api/moves?n=18&to=1&format=csv`, { Way: way });
      return [way, sha256(await response.toArray()) === DIGESTS.csv[0]];
    };
    const results = await Promise.all(["clone", "tee", "pipe", "keep", "bytes", "rewrap", "evade"].map(digestBy));
    // The last goes behind the Worker's back, and so shows that the buffer is in fact lent.
    expect(results.filter(([, isRight]) => !isRight)).toEqual([["evade", false]]);
  });

  test("code that wraps the Worker gets the right bytes from an object too", async () => {
    const url = await start("test/worker/wrapping-worker.ts", "together");
    for (const way of ["clone", "tee", "pipe", "keep", "bytes", "rewrap"]) {
      const response = await open(`${url}/api/moves?n=18&to=1&format=csv`, { Way: way });
      expect(sha256(await response.toArray()), way).toBe(DIGESTS.csv[0]);
    }
  });
});
