import { expect, test } from "vitest";
import app from "../../src/index.ts";
import { documentOf, recursion } from "../oracle.ts";
import { jsonOf, post, textOf } from "../support/api.ts";

const letter = (peg) => "ABC"[peg];
const linesOf = (items) => items.map((item) => `${item}\n`).join("");
const listOf = (items) => `[${items.join(",\n ")}]\n`;
const tree = (peg) => ["oak", "ash", "elm"][peg];

const SPELLINGS = [
  [
    { notation: "{step}. Move disk {disk} from {from} to {to}" },
    ({ step, disk, from, to }) => `${step}. Move disk ${disk + 1} from ${letter(from)} to ${letter(to)}`,
    linesOf,
  ],
  [{ notation: "{disk}{to}" }, ({ disk, to }) => `${disk + 1}${letter(to)}`, linesOf],
  [{ notation: "{disk}:{to}", pegBase: 0, diskBase: 0 }, ({ disk, to }) => `${disk}:${to}`, linesOf],
  [{ notation: "{from} > {to}", pegNames: "oak,ash,elm" }, ({ from, to }) => `${tree(from)} > ${tree(to)}`, linesOf],
  [{ notation: "triples" }, ({ disk, from, to }) => `[${disk + 1}, ${from}, ${to}]`, listOf],
  [{ notation: "[({disk}, {to}), ...]", pegBase: 1 }, ({ disk, to }) => `(${disk + 1}, ${to + 1})`, listOf],
];

test.each(SPELLINGS)("/api/moves writes %j, and /api/check reads it back", async (parameters, write, join) => {
  const query = new URLSearchParams({ n: 6, ...parameters });
  const items = [...recursion(6, 0, 2)].map((move, index) => write({ ...move, step: index + 1 }));
  const text = await textOf(`/api/moves?${query}`);
  expect(text).toBe(join(items));
  expect(await textOf(`/api/moves?${query}&after=9&limit=5`)).toBe(join(items.slice(9, 14)));
  expect(await post(query, text)).toMatchObject({ verdict: "optimal", solved: true, movesRead: items.length });
});

test("the notation judge is the format judge", async () => {
  expect(await textOf("/api/moves?n=4&notation=judge")).toBe(documentOf("judge", "0000", [...recursion(4, 0, 2)]));
});

test("the start of a huge solution comes at once", async () => {
  const [first] = recursion(64, 0, 2);
  expect(await textOf("/api/moves?n=64&notation={from}{to}&limit=1")).toBe(`A${letter(first.to)}\n`);
});

test.each([
  ["notation={from}{to}&format=csv", "conflicting-parameters", "notation and format"],
  ["notation=auto", "invalid-notation", "judge, triples or a template"],
  ["notation={from}", "invalid-notation", "lacks {to}"],
  ["notation={to}", "invalid-notation", "lacks {from}"],
  ["notation={from} {dest}", "invalid-notation", "{dest}"],
  ["notation={from}0{to}&pegBase=0", "invalid-notation", "cannot be read back"],
])("%s is refused with its cause", async (query, code, cause) => {
  const detail = expect.stringContaining(cause);
  expect(await jsonOf(`/api/moves?n=3&${query}`)).toMatchObject({ status: 400, code, parameter: "notation", detail });
});

test("a template that looks like a form is read back, raw or in a form", async () => {
  const query = new URLSearchParams({ n: 1, notation: "moves={from}{to}" });
  const text = await textOf(`/api/moves?${query}`);
  for (const body of [text, new URLSearchParams({ moves: text })])
    expect((await post(query, body)).verdict).toBe("optimal");
});

test.each(["{step}. {from} {to}", "[({step}, {from}, {to}), ...]"])(
  "steps of 300 digits are read back under %s",
  async (notation) => {
    const after = 2n ** 999n;
    const text = await textOf(`/api/moves?${new URLSearchParams({ n: 1000, notation, after, limit: 40 })}`);
    // Just after the largest disk has crossed, the others stand on the middle peg.
    const report = await post(new URLSearchParams({ from: "2".padEnd(1000, "1"), notation }), text);
    expect([text.includes(String(after + 40n)), report.legalMoves]).toEqual([true, 40]);
  },
);

test.each([
  ["{to}{disk}", "p5,q,p"],
  ["{to} {disk}", "p5,q,p"],
  ["{from}{to}", "a,ab,b"],
  ["{disk}{to}", "1a,2a,3a"],
  ["{from}-{to}", "x,x-y,y"],
])("%s is refused with the names %s, which would run together", async (notation, pegNames) => {
  const query = new URLSearchParams({ n: 5, notation, pegNames });
  for (const problem of [await jsonOf(`/api/moves?${query}`), await post(query, "p1")])
    expect(problem).toMatchObject({ status: 400, code: "invalid-notation" });
});

test("a cap on responses refuses a notation only where the body is too long", async () => {
  const statusAt = async (bytes) =>
    (await app.request("/api/moves?n=17&notation=judge", { method: "HEAD" }, { MAX_RESPONSE_BYTES: bytes })).status;
  const length = "131071\n".length + 131_071 * "1 3\n".length;
  expect([await statusAt(length), await statusAt(length - 1)]).toEqual([200, 422]);
});
