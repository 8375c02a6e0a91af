import { Validator } from "@cfworker/json-schema";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import app from "../../src/index.ts";
import { documentOf, recursion } from "../oracle.ts";
import { jsonOf, request, textOf } from "../support/api.ts";
import { FORMATS } from "../support/arbitraries.ts";

const GETS = [
  "/api",
  "/api/openapi.json",
  "/api/first-move?n=3",
  "/api/first-move-table?n=3",
  "/api/moves?n=9",
  "/api/position?n=3",
  "/api/position?n=3&format=svg",
];
const etagOf = async (path) => (await request(path, { method: "HEAD" })).headers.get("ETag");

describe.each(GETS)("%s", (path) => {
  test("is cacheable for a day, and answers 304 to its ETag", async () => {
    const { headers } = await request(path);
    expect(headers.get("Cache-Control")).toBe("public, max-age=86400, no-transform");
    expect(headers.get("ETag")).toMatch(/^"[\w-]+"$/);
    const statusFor = async (tags) => (await request(path, { headers: { "If-None-Match": tags } })).status;
    expect(await statusFor(`"other", W/${headers.get("ETag")}`)).toBe(304);
    expect(await statusFor('"other"')).toBe(200);
  });

  test("answers 412 unless If-Match names its ETag strongly", async () => {
    const etag = await etagOf(path);
    const statusFor = async (tags) => (await request(path, { headers: { "If-Match": tags } })).status;
    const statuses = await Promise.all([`"other", ${etag}`, "*", '"other"', `W/${etag}`].map(statusFor));
    expect(statuses).toEqual([200, 200, 412, 412]);
  });

  test("answers HEAD with the headers of GET, whatever its Range", async () => {
    const [head, get] = [await request(path, { method: "HEAD", headers: { Range: "bytes=1-2" } }), await request(path)];
    const headersOf = (response) => [...response.headers].filter(([name]) => name !== "hanoi-served-by");
    expect(headersOf(head)).toEqual(headersOf(get));
    expect(head.body).toBeNull();
    expect(Number(head.headers.get("Content-Length"))).toBe((await get.arrayBuffer()).byteLength);
  });
});

test("an ETag follows the meaning of a request, not its spelling", async () => {
  const tag = await etagOf("/api/moves?n=3");
  expect(await etagOf("/api/moves?from=aaa&to=right&format=TRACE&after=0&limit=99")).toBe(tag);
  const others = await Promise.all(
    ["n=4", "n=3&to=1", "n=3&after=1", "n=3&limit=6", "n=3&format=csv"].map((query) => etagOf(`/api/moves?${query}`)),
  );
  expect(new Set([tag, ...others]).size).toBe(6);
});

test.each([
  ["GET", "/api/moves?n=3", 200, null],
  ["GET", "/api/moves?n=x", 400, null],
  ["GET", "/api/nothing", 404, null],
  ["POST", "/api/moves?n=3", 405, "GET, HEAD, OPTIONS"],
  ["GET", "/api/check?n=3", 405, "POST, OPTIONS"],
  ["POST", "/api/check?n=3", 422, null],
])("%s %s is a %i that any origin may read", async (method, path, status, allow) => {
  const { headers, status: actual } = await request(path, { method });
  expect([actual, headers.get("Allow")]).toEqual([status, allow]);
  expect(Object.fromEntries(headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "x-content-type-options": "nosniff",
  });
  expect(headers.get("Access-Control-Expose-Headers").split(",")).toEqual(
    expect.arrayContaining(["Link", "Hanoi-Total-Moves", "ETag", "Content-Range"]),
  );
  expect(headers.has("Strict-Transport-Security")).toBe(false);
});

test("a preflight allows the headers that it is asked about", async () => {
  const { status, headers } = await request("/api/moves", {
    method: "OPTIONS",
    headers: { "Access-Control-Request-Headers": "if-range" },
  });
  expect([status, headers.get("Access-Control-Allow-Headers")]).toEqual([204, "if-range"]);
});

describe.each(["/api/moves?n=3", "/api/moves?n=8&format=json", "/api/first-move-table?n=40"])(
  "ranges of %s",
  (path) => {
    test.each([
      ["10-19", 10, 20],
      ["100-", 100],
      ["-7", -7],
      ["150-999999999999999999999", 150],
      ["-99999999", 0],
    ])("bytes=%s", async (range, ...slice) => {
      const whole = await textOf(path);
      const part = whole.slice(...slice);
      const start = slice[0] < 0 ? whole.length + slice[0] : slice[0];
      const response = await request(path, { headers: { Range: `bytes=${range}`, "If-Range": await etagOf(path) } });
      expect([response.status, await response.text()]).toEqual([206, part]);
      expect(response.headers.get("Content-Range")).toBe(`bytes ${start}-${start + part.length - 1}/${whole.length}`);
      expect(response.headers.get("Content-Length")).toBe(String(part.length));
    });

    test("one outside the body is a 416", async () => {
      const { length } = await textOf(path);
      for (const range of [`${length}-`, "-0"]) {
        const response = await request(path, { headers: { Range: `bytes=${range}` } });
        expect([response.status, response.headers.get("Content-Range")]).toEqual([416, `bytes */${length}`]);
      }
    });

    test.each([
      { Range: "bytes=0-1,5-6" },
      { Range: "bytes=9-3" },
      { Range: "moves=1-2" },
      { Range: "bytes=1-2", "If-Range": '"stale"' },
    ])("%j gets the whole", async (headers) => expect(await textOf(path, { headers })).toBe(await textOf(path)));
  },
);

describe("MAX_RESPONSE_BYTES", () => {
  const capped = (path, headers, cap = "5,000") => app.request(path, { headers }, { MAX_RESPONSE_BYTES: cap });

  test.each(FORMATS)("names a limit and a range of %s that fit", async (format) => {
    const path = `/api/moves?n=20&after=9990&format=${format}`;
    const { status, code, limit, range, detail } = await (await capped(path)).json();
    expect([status, code, range]).toEqual([422, "too-large", "bytes=0-4999"]);
    expect(detail).toContain(`limit=${limit}`);
    const page = await capped(`${path}&limit=${limit}`);
    expect([page.status, (await page.arrayBuffer()).byteLength > 4900]).toEqual([200, true]);
    expect((await capped(path, { Range: range })).status).toBe(206);
    expect((await (await capped(path, { Range: "bytes=100-5100" })).json()).range).toBe("bytes=100-5099");
  });

  test("offers only what the body allows", async () => {
    const wholeLines = documentOf("trace", "0".repeat(64), [...recursion(64, 0, 2).take(30)])
      .slice(0, 5000)
      .match(/\n/g).length;
    expect(await (await capped("/api/moves?n=64")).json()).toMatchObject({ limit: String(wholeLines), range: null });
    expect(await (await capped("/api/first-move-table?n=100")).json()).toMatchObject({
      limit: null,
      range: "bytes=0-4999",
    });
  });

  test("takes a number, and is not ignored when it is unreadable", async () => {
    expect((await capped("/api/moves?n=3", {}, 167)).status).toBe(200);
    expect((await capped("/api/moves?n=3", {}, 166)).status).toBe(422);
    expect((await (await capped("/api/moves?n=3", {}, "1MB")).json()).code).toBe("bad-configuration");
  });
});

test("mounted under a prefix, the app links within it and leaves its host alone", async () => {
  const host = new Hono().route("/hanoi", app).get("/hanoi/own", (c) => c.text("own"));
  const own = await host.request("/hanoi/own");
  expect([await own.text(), own.headers.has("Access-Control-Allow-Origin")]).toEqual(["own", false]);
  expect(await (await host.request("/elsewhere")).text()).toBe("404 Not Found");
  expect(await (await host.request("/hanoi/api/no/api/thing")).json()).toMatchObject({
    code: "not-found",
    detail: expect.stringContaining("The routes are /hanoi/api/first-move, /hanoi/api/first-move-table,"),
  });
  expect((await (await host.request("/hanoi/api/check")).json()).detail).toBe(
    "/hanoi/api/check accepts POST, OPTIONS.",
  );
  expect((await (await host.request("/hanoi/api/moves?n=x")).json()).code).toBe("invalid-number");
  expect((await host.request("/hanoi/api/moves?n=3&limit=1")).headers.get("Link")).toContain(
    "<http://localhost/hanoi/api/moves?",
  );
  expect(await (await host.request("/hanoi/api")).text()).toContain("http://localhost/hanoi/api/moves?n=4");
  expect((await (await host.request("/hanoi/api/openapi.json")).json()).servers).toEqual([
    { url: "http://localhost/hanoi" },
  ]);
});

test.each([
  ["/api/first-move", "n=3"],
  ["/api/first-move", "n=0"],
  ["/api/position", "n=3&after=2"],
  ["/api/moves", "n=3&format=json"],
  ["/api/moves", "n=-1"],
  ["/api/position", "n=20&pegs=9&after=30"],
  ["/api/puzzles", "n=3&pegs=4"],
  ["/api/check", "n=20&pegs=5", "9\nleft right"],
  ["/api/check", "n=2&rule=cyclic", "A C"],
  ["/api/check", "n=2", "1 0 2\n2 0 2"],
  ["/api/check", "n=2", "A B C D ->"],
])("the OpenAPI document describes %s?%s", async (path, query, body) => {
  const { paths, components } = await jsonOf("/api/openapi.json");
  const method = body ? "post" : "get";
  const response = await request(`${path}?${query}`, { method, body });
  const { schema } = paths[path][method].responses[response.status].content[response.headers.get("Content-Type")];
  const validator = new Validator({ ...schema, components }, "2020-12");
  expect(validator.validate(await response.json()).errors).toEqual([]);
  expect(validator.validate({ unrelated: true }).valid).toBe(false);
});

test("the OpenAPI document lists every route, its headers and its body, and asks for no key", async () => {
  const { paths, security } = await jsonOf("/api/openapi.json");
  expect(security).toEqual([]);
  expect((await jsonOf("/api/nothing")).detail).toContain(Object.keys(paths).join(", "));
  const headers = paths["/api/moves"].get.parameters.filter((parameter) => parameter.in === "header");
  expect(headers.map(({ name }) => name).sort()).toEqual(["If-Match", "If-None-Match", "If-Range", "Range"]);
  expect(paths["/api/check"].post.requestBody.required).toBe(true);
});

test.each([
  ["http://localhost/", "text/html", /^n must be a whole number.*\n\nGo back/],
  ["http://localhost/ja/", "text/html", /^この入力では解けません。/],
  ["http://elsewhere.test/", "text/html", /^\{"type"/],
  ["http://localhost/", "*/*", /^\{"type"/],
])("a refusal for a visitor from %s who accepts %s is %s", async (Referer, Accept, body) => {
  expect(await (await app.request("/api/moves?n=x", { headers: { Referer, Accept } })).text()).toMatch(body);
});
