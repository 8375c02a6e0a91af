import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { documentOf, recursion } from "../oracle.ts";
import { startWorkerd } from "../support/servers.ts";

const origin = inject("origin");
const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const servedBy = (response) => response.headers.get("Hanoi-Served-By");
const open = async (url) => (await once(get(url, { agent: false }), "response"))[0];
const wholeTower = (format, n) => documentOf(format, "0".repeat(n), [...recursion(n, 0, 2)]);
const posted = (body) => ({ method: "POST", body });

async function startForTest(entry, objects) {
  const server = await startWorkerd(entry, { objects });
  onTestFinished(() => server.stop());
  return server;
}

describe("under npm start", () => {
  test.each([
    [`first-move?n=${"9".repeat(100)}`, "worker"],
    ["first-move-table?n=7", "worker"],
    ["first-move-table?n=1000", "durable-object"],
    ["moves?n=7", "worker"],
    ["moves?n=12", "durable-object"],
    ["moves?n=64&limit=10", "worker"],
    ["moves?n=12&after=4090", "worker"],
    ["moves?n=1000&limit=1", "durable-object"],
    ["moves?n=30&rule=cyclic&limit=1", "durable-object"],
    ["moves?n=3&format=svg", "worker"],
    ["moves?n=7&format=svg", "durable-object"],
    ["moves?n=7&notation=triples", "durable-object"],
    ["moves?n=20", "worker", { headers: { Range: "bytes=5000-5999" } }],
    ["moves?n=14", "durable-object", { headers: { Range: "bytes=5000-" } }],
    ["moves?n=14", "durable-object", { headers: { Range: "bytes=0-9", "If-Range": '"stale"' } }],
    ["moves?n=20", "worker", { method: "HEAD" }],
    ["moves?n=nine", "worker"],
    ["position?n=64&after=1000000", "worker"],
    ["position?from=01230123&to=3&pegs=4", "durable-object"],
    ["puzzles?n=5", "worker"],
    ["puzzles?n=5&count=100", "durable-object"],
    ["puzzles?n=8&pegs=4", "durable-object"],
    ["check?n=2", "worker", posted("A B\nA C\nB C\n")],
    ["check?n=10", "durable-object", posted(wholeTower("judge", 10))],
    ["check?n=2", "durable-object", { ...posted(new Blob(["A B\n"]).stream()), duplex: "half" }],
    ["step?n=3", "worker", posted("A C")],
    ["step?from=00000001&pegs=4", "durable-object", posted("A C")],
    ["nothing", "worker"],
  ])("%s comes from the %s", async (path, place, init) => {
    const response = await fetch(`${origin}/api/${path}`, init);
    await response.arrayBuffer();
    expect([servedBy(response), response.status < 500]).toEqual([place, true]);
  });
});

describe("with the Worker and its objects in isolates of their own", () => {
  let server = null;
  beforeAll(async () => {
    server = await startWorkerd("test/worker/counting-worker.ts", { objects: "apart" });
  });
  afterAll(() => server.stop());

  const countsOf = async (isolate) => (await fetch(`${server.url}/${isolate}`)).json();
  const call = (objects, path, init = {}) =>
    fetch(`${server.url}/api/${path}`, { ...init, headers: { ...init.headers, Objects: objects } });

  async function summaryOf(response) {
    const { "hanoi-served-by": place, date: _, ...headers } = Object.fromEntries(response.headers);
    return { place, status: response.status, headers, body: sha256(await response.bytes()) };
  }

  test.each([
    ["moves?n=14"],
    ["moves?n=14&format=csv&after=5&limit=9000"],
    ["moves?n=20&format=json", { headers: { Range: "bytes=1000000-1999999" } }],
    ["moves?n=999&limit=1", { headers: { Range: "bytes=9999999-" } }],
    ["moves?n=999", { method: "HEAD" }],
    ["moves?n=14", { headers: { "If-None-Match": "*" } }],
    ["moves?n=9&notation=triples"],
    ["puzzles?n=9&count=20"],
    ["check?n=10", posted(wholeTower("judge", 10))],
    ["check?n=10", posted("No moves here. ".repeat(100))],
  ])("%s has the same status, headers and bytes from either", async (path, init) => {
    const fromObject = await summaryOf(await call("real", path, init));
    expect(fromObject.place).toBe("durable-object");
    expect(await summaryOf(await call("none", path, init))).toEqual({ ...fromObject, place: "worker" });
  });

  test("every chunk of a long body is made in the object", async () => {
    const before = await Promise.all(["worker", "object"].map(countsOf));
    const expected = wholeTower("csv", 16);
    expect(sha256(await (await call("real", "moves?n=16&format=csv")).text())).toBe(sha256(expected));
    const after = await Promise.all(["worker", "object"].map(countsOf));
    expect(after.map(({ made }, isolate) => made - before[isolate].made)).toEqual([0, expected.length]);
  });

  test("no timer keeps an object active once its client has read all, or has left", async () => {
    const timeLimits = async () => (await countsOf("object")).timeLimits;
    await (await call("real", "moves?n=14")).bytes();
    const endless = await open(`${server.url}/api/moves?n=64`);
    await expect.poll(timeLimits).toBe(1);
    endless.destroy();
    await expect.poll(timeLimits).toBe(0);

    const upload = connect(server.port, "127.0.0.1");
    upload.write("POST /api/check?n=3 HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000\r\n\r\nA C\n");
    await expect.poll(timeLimits).toBe(1);
    upload.destroy();
    await expect.poll(timeLimits).toBe(0);
  });

  test("when no object can be had, a long request gets 503 and a short one its answer", async () => {
    for (const [path, init] of [["moves?n=20"], ["check?n=10", posted(wholeTower("judge", 10))]]) {
      const response = await call("spent", path, init);
      expect([response.status, (await response.json()).code]).toEqual([503, "unavailable"]);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        "retry-after": "60",
        "cache-control": "no-store",
        "access-control-allow-origin": "*",
      });
    }
    expect(await (await call("spent", "moves?n=3")).text()).toBe(wholeTower("trace", 3));
  });

  /** Sends all of a body before it reads anything, as Python's urllib does. */
  async function statusAfterSending(query, megabytes, header = "Objects: real") {
    const body = Buffer.alloc(megabytes * 2 ** 20, "A C\n");
    const socket = connect(server.port, "127.0.0.1").pause();
    onTestFinished(() => void socket.destroy());
    socket.write(
      `POST /api/${query} HTTP/1.1\r\nHost: localhost\r\n${header}\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    await new Promise((resolve, reject) =>
      socket.on("error", reject).write(body, (error) => (error ? reject(error) : resolve())),
    );
    return Number(String((await once(socket.resume(), "data"))[0]).split(" ")[1]);
  }

  test.each([
    [400, "check?n=nine", 8],
    [400, "check?n=nine", 8, "Objects: none"],
    [404, "nothing", 8],
    [405, "moves?n=3", 8],
    [413, "check?n=3", 24],
    [415, "check?n=3", 8, "Content-Encoding: gzip"],
    [422, "check?from=01230123012301230123&pegs=4", 8],
    [503, "check?n=3", 8, "Objects: spent"],
  ])("a %i for %s reaches a client that is still sending", async (status, ...request) => {
    expect(await statusAfterSending(...request)).toBe(status);
  });
});

test("a stream whose reader stalls ends at its time limit, and no other does", async () => {
  const { url } = await startForTest("test/worker/counting-worker.ts", "apart");
  const patient = await open(`${url}/api/moves?n=20`);
  await fetch(`${url}/object?timeLimitMs=200`);
  const stalled = await open(`${url}/api/moves?n=20`);
  await sleep(1000);
  await expect(stalled.toArray()).rejects.toThrow("aborted");
  expect(Buffer.concat(await patient.toArray()).length).toBe(Number(patient.headers["content-length"]));
});

test("a config with no object serves everything from the Worker", async () => {
  const { url } = await startForTest("src/worker.ts", "none");
  const response = await fetch(`${url}/api/moves?n=14`);
  expect([servedBy(response), await response.text()]).toEqual(["worker", wholeTower("trace", 14)]);
});

test("local state does not pile up", async () => {
  const { url, state } = await startForTest("src/worker.ts", "together");
  const objectsWithFiles = () =>
    readdirSync(state, { recursive: true }).filter((name) => /[\da-f]{64}\.sqlite$/.test(name));
  for (let times = 0; times < 40; times++) {
    const response = await fetch(`${url}/api/moves?n=12`);
    expect([servedBy(response), (await response.bytes()).length > 0]).toEqual(["durable-object", true]);
  }
  expect(objectsWithFiles().length).toBeOneOf([1, 2, 3]);
});
