import { expect, test } from "vitest";
import app from "../../src/index.ts";

const get = (query) => app.request(`/api/${query}&format=svg`);
const textOf = async (query) => (await get(query)).text();
const labelsIn = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, label]) => label);

test.each(["position", "moves"])("%s takes labels, in the drawing and in its title", async (route) => {
  const svg = await textOf(`${route}?from=001&rule=cyclic&diskBase=1&pegNames=Big Oak， 中 ,elm`);
  expect(labelsIn(svg)).toEqual(["2", "3", "1", "Big Oak", "中", "elm"]);
  expect(svg).toContain("Peg Big Oak: 2, 3. Peg 中: 1. Peg elm: empty. A disk may move only from Big Oak to 中,");
});

test.each(["a,b", "a,b,c,d", "a,A,b", "a,,b", "a,b,%00", "a,b,c%EF%BF%BF", `a,b,${"c".repeat(41)}`])(
  "pegNames=%s is refused",
  async (names) => {
    const problem = await (await get(`position?n=1&pegNames=${names}`)).json();
    expect(problem).toMatchObject({ status: 400, code: "invalid-names", parameter: "pegNames" });
  },
);

test.each(["moves?n=1&diskBase=1", "moves?n=1&format=csv&pegNames=a,b,c", "position?n=1&diskBase=0"])(
  "%s is refused, since only a picture has labels",
  async (query) => {
    const problem = await (await app.request(`/api/${query}`)).json();
    expect(problem).toMatchObject({ status: 400, code: "unknown-parameter", detail: expect.stringContaining("svg") });
  },
);

test("an animation of over 255 moves is refused with the limit that fits, and its pages link on", async () => {
  expect((await get("moves?n=8")).status).toBe(200);
  expect((await get("moves?n=9&after=256&limit=999")).status).toBe(200);
  for (const query of ["n=9", "n=1000", "n=9&limit=256"]) {
    expect(await (await get(`moves?${query}`)).json()).toMatchObject({ status: 422, code: "too-large", limit: "255" });
  }
  const { headers } = await get("moves?n=9&limit=255&pegNames=x,y,z");
  expect(headers.get("Link")).toContain("pegNames=x%2Cy%2Cz&format=svg&after=255");
});

test.each(["position", "moves"])("the ETag of %s follows its labels", async (route) => {
  const responses = await Promise.all(["", "&diskBase=1", "&pegNames=a,b,c"].map((more) => get(`${route}?n=2${more}`)));
  expect(new Set(responses.map(({ headers }) => headers.get("ETag"))).size).toBe(3);
});

test.each([
  ["position?n=2&format=svg", null],
  ["moves?n=2&format=SVG", null],
  ["position?n=2", "SAMEORIGIN"],
  ["moves?n=9&format=svg", "SAMEORIGIN"],
])("%s has X-Frame-Options %s, also when it is revalidated", async (query, value) => {
  for (const headers of [{}, { "If-None-Match": "*" }]) {
    expect((await app.request(`/api/${query}`, { headers })).headers.get("X-Frame-Options")).toBe(value);
  }
});
