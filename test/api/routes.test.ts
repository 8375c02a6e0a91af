import { describe, expect, test } from "vitest";
import app from "../../src/index.ts";
import { FIRST_MOVES, SHOW_HANOI } from "../facts.ts";
import { documentOf, recursion } from "../oracle.ts";
import { jsonOf, request, textOf } from "../support/api.ts";
import { FORMATS } from "../support/arbitraries.ts";

async function expectDigest(path, bytes, sha256) {
  const response = await request(path);
  const digester = new crypto.DigestStream("SHA-256");
  await response.body.pipeTo(digester);
  const hex = [...new Uint8Array(await digester.digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  expect([response.headers.get("Content-Length"), hex]).toEqual([String(bytes), sha256]);
}

describe("the article's Haskell program", () => {
  test.each(SHOW_HANOI)("show_hanoi %i", (n, ...digest) => expectDigest(`/api/moves?n=${n}`, ...digest));
  test.each(FIRST_MOVES)("test %i", (n, ...digest) => expectDigest(`/api/first-move-table?n=${n}`, ...digest));
});

test.each([
  ["n=7", '{"parity":"odd","move":{"step":"1","disk":0,"from":0,"to":2}}'],
  ["n=8&from=right&to=B", '{"parity":"even","move":{"step":"1","disk":0,"from":2,"to":0}}'],
  [`n=${"9".repeat(1000)}`, '{"parity":"odd","move":{"step":"1","disk":0,"from":0,"to":2}}'],
  ["n=0", '{"parity":"even","move":null}'],
  ["n=3&from=1&to=1", '{"parity":"odd","move":null}'],
])("first move %#", async (query, expected) => {
  expect(await textOf(`/api/first-move?${query}`)).toBe(`${expected}\n`);
});

test("the table's last line at 1,000 disks is the trace's first", async () => {
  const response = await request("/api/first-move-table?n=1000");
  const text = await response.text();
  expect(text.length).toBe(Number(response.headers.get("Content-Length")));
  expect(text.endsWith(`\n${await textOf("/api/moves?n=1000&limit=1")}`)).toBe(true);
});

describe("/api/moves", () => {
  test.each([
    ["trace", "text/plain; charset=utf-8", "[[1],[0],[]] (0 -> 1)\n[[],[0],[1]] (0 -> 2)\n", ""],
    [
      "ndjson",
      "application/x-ndjson",
      '{"step":"1","disk":0,"from":0,"to":1}\n{"step":"2","disk":1,"from":0,"to":2}\n',
      "",
    ],
    [
      "json",
      "application/json",
      '[\n{"step":"1","disk":0,"from":0,"to":1},\n{"step":"2","disk":1,"from":0,"to":2}\n]\n',
      "[\n]\n",
    ],
    ["csv", "text/csv; charset=utf-8", "step,disk,from,to\n1,0,0,1\n2,1,0,2\n", "step,disk,from,to\n"],
    ["JUDGE", "text/plain; charset=utf-8", "2\n1 2\n1 3\n", "0\n"],
  ])("%s is a whole document, whatever Accept says", async (format, type, twoMoves, noMoves) => {
    const path = `/api/moves?n=2&limit=2&format=${format}`;
    const { headers } = await request(path, { headers: { Accept: "application/xml" } });
    expect([headers.get("Content-Type"), headers.get("Hanoi-Total-Moves")]).toEqual([type, "3"]);
    expect(await textOf(path)).toBe(twoMoves);
    expect(await textOf(`/api/moves?n=0&format=${format}`)).toBe(noMoves);
  });

  test.each(FORMATS)("pages of %s follow Link to the end", async (format) => {
    const moves = [...recursion(6, 0, 2)];
    let path = `/api/moves?n=6&limit=25&format=${format}&utm_source=x`;
    for (const after of [0, 25, 50]) {
      const position = (await jsonOf(`/api/position?n=6&after=${after}`)).position;
      expect(await textOf(path)).toBe(documentOf(format, position, moves.slice(after, after + 25), BigInt(after)));
      path = /^<http:\/\/hanoi\.test(.*)>; rel="next"$/.exec((await request(path)).headers.get("Link"))?.[1];
    }
    expect(path).toBeUndefined();
  });

  test.each([
    ["from=[[2],[0,1],[]]&to=C&limit=1", '<http://hanoi.test/api/moves?from=011&to=2&limit=1&after=1>; rel="next"'],
    ["n=3&limit=0", null],
    ["n=3&limit=7", null],
    ["n=3&after=7&limit=1", null],
  ])("Link for %s", async (query, link) => {
    expect((await request(`/api/moves?${query}`)).headers.get("Link")).toBe(link);
  });

  test.each([64, 1000])("%i disks start at once, with no length and no ranges", async (n) => {
    const response = await request(`/api/moves?n=${n}&format=judge`, { headers: { Range: "bytes=5-9" } });
    const reader = response.body.getReader();
    let text = "";
    while (text.length < 400) text += new TextDecoder().decode((await reader.read()).value);
    await reader.cancel();
    expect(text.startsWith(`${2n ** BigInt(n) - 1n}\n1 2\n1 3\n2 3\n`)).toBe(true);
    expect([response.status, response.headers.get("Content-Length"), response.headers.get("Accept-Ranges")]).toEqual([
      200,
      null,
      null,
    ]);
  });

  test("the last step of 1,000 disks is reached by arithmetic", async () => {
    const last = 2n ** 1000n - 1n;
    expect(await jsonOf(`/api/moves?n=1000&after=${last - 1n}&format=json`)).toEqual([
      { step: String(last), disk: 0, from: 1, to: 2 },
    ]);
  });
});

describe("/api/position", () => {
  test("in the middle", async () => {
    expect(await textOf("/api/position?n=3&after=3")).toBe(
      '{"n":3,"total":"7","after":"3","remaining":"4","position":"011","pegs":[[2],[0,1],[]],' +
        '"last":{"step":"3","disk":0,"from":2,"to":1},"next":{"step":"4","disk":2,"from":0,"to":2},"proven":true}\n',
    );
  });

  test.each([
    ["n=3&after=0", { position: "000", pegs: [[0, 1, 2], [], []], last: null }],
    ["n=3&after=7", { position: "222", remaining: "0", next: null }],
    ["n=0", { total: "0", position: "", pegs: [[], [], []], last: null, next: null }],
    ["n=54", { total: "18014398509481983" }],
    ["from=022&to=200", { total: "5", next: { step: "1", disk: 2, from: 0, to: 1 } }],
  ])("%s", async (query, expected) => {
    expect(await jsonOf(`/api/position?${query}`)).toMatchObject(expected);
  });
});

test("the OpenAPI document has just the app's routes", async () => {
  const { paths } = await jsonOf("/api/openapi.json");
  const documented = Object.entries(paths).map(([path, methods]) => `${Object.keys(methods)[0].toUpperCase()} ${path}`);
  const routed = app.routes.flatMap(({ method, path }) =>
    method === "ALL" || path === "/api/" ? [] : `${method} ${path}`,
  );
  expect(new Set(routed)).toEqual(new Set(documented));
});
