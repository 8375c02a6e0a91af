import { expect, test } from "vitest";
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
