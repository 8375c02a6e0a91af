import { describe, expect, test } from "vitest";
import app from "../../src/index.ts";
import { check, puzzles, solve } from "../../src/library.ts";
import { distancesFrom } from "../oracle.ts";
import { jsonOf, request, textOf } from "../support/api.ts";
import { KINDS } from "../support/arbitraries.ts";
import { printed } from "../support/lists.ts";

describe.each([{ pegs: 3, rule: "classic" }, ...KINDS])("$pegs pegs, $rule", (kind) => {
  const n = kind.pegs > 5 ? 2 : 3;
  const searched = {};
  const distanceOf = ({ from, to }) => {
    searched[from] ??= distancesFrom(from, kind);
    return BigInt(searched[from].get(to));
  };
  const longest = (to) =>
    Math.max(
      ...[0, 1, 2].flatMap((from) =>
        (to === undefined ? [0, 1, 2] : [to]).map((goal) =>
          Number(distanceOf({ from: String(from).repeat(n), to: String(goal).repeat(n) })),
        ),
      ),
    );

  test.each([undefined, 0, 1])("with to=%s, every distance up to the longest is met exactly, and no other", (to) => {
    for (let distance = 1; distance <= longest(to); distance++) {
      for (const row of puzzles({ ...kind, n, to, distance, count: 4 })) {
        expect([distanceOf(row), row.shortest]).toEqual([BigInt(distance), BigInt(distance)]);
        if (to !== undefined) expect(row.to).toBe(String(to).repeat(n));
      }
    }
    for (const distance of [0, longest(to) + 1]) {
      expect(() => puzzles({ ...kind, n, to, distance })).toThrow(`distance must be from 1 to ${longest(to)}.`);
    }
  });

  test.each([0, 1])("with from=%i, the start is that tower, at every distance", (from) => {
    const start = String(from).repeat(n);
    const distances = distancesFrom(start, kind);
    const most = Math.max(...[0, 1, 2].map((peg) => distances.get(String(peg).repeat(n))));
    for (const distance of [undefined, ...Array.from({ length: most }, (_, index) => index + 1)]) {
      for (const row of puzzles({ ...kind, n, from, distance, count: 3 }))
        expect([row.from, distances.get(row.to)]).toEqual([start, distance ?? Number(row.shortest)]);
    }
    expect(() => puzzles({ ...kind, n, from, distance: most + 1 })).toThrow(`from 1 to ${most}.`);
  });

  test("a free draw is never solved already, and its prompt's own form of answer is graded", () => {
    for (const row of [...puzzles({ ...kind, n, count: 20 }), ...puzzles({ ...kind, n: 1, count: 20 })]) {
      expect([row.shortest > 0n, row.shortest]).toEqual([true, distanceOf(row)]);
      const answer = printed([...solve(row).moves()], "Move disk %d from %F to %T");
      expect(check(`${row.prompt}\n<answer>\n${answer}\n</answer>`, row)).toMatchObject({
        verdict: "optimal",
        notes: [],
      });
    }
  });
});

test("at 1,000 disks any distance is met", () => {
  for (const rule of ["classic", "adjacent", "cyclic"]) {
    const most = solve({ n: 1000, rule }).length;
    for (const distance of [1n, 10n ** 100n, most - 5n]) {
      for (const to of [undefined, 2])
        expect(solve([...puzzles({ n: 1000, rule, distance, to })][0]).length).toBe(distance);
    }
  }
});

test("a prompt states the rule and both positions", () => {
  const [{ from, to, prompt }] = puzzles({ n: 3, rule: "cyclic", to: "B", distance: 1 });
  expect([from, to]).toEqual(["110", "111"]);
  for (const part of [
    "only from A to B, from B to C, or from C to A",
    "Peg A: 1\nPeg B: 3, 2\nPeg C: empty",
    "Peg B: 3, 2, 1",
  ]) {
    expect(prompt).toContain(part);
  }
});

test.each([
  ["judge", "Peg 1: 2, 1\nPeg 2: empty", "3\n1 2\n1 3\n2 3"],
  ["triples", "Peg 0: 2, 1\nPeg 1: empty", "<answer>[[1,0,1],[2,0,2],[1,1,2]]</answer>"],
  ["{from}>{to}", 'nothing else, one on each line, in the form "{from}>{to}"', "A>B\nA>C\nB>C"],
])("a row for %s asks for it, and is graded by it", (notation, part, answer) => {
  const [row] = puzzles({ n: 2, from: "A", to: "C", notation });
  expect(row).toMatchObject({ from: "00", to: "22", shortest: 3n, notation, prompt: expect.stringContaining(part) });
  expect(check(answer, row).verdict).toBe("optimal");
  expect(() => check("A B\nA C\nB C", row)).toThrow();
});

test("whole towers need no search, and each new parameter has its own ETag", async () => {
  expect([...puzzles({ n: 15, pegs: 4, from: 0, to: 3 })][0].shortest).toBe(129n);
  const queries = ["", "&from=0", "&from=1", "&notation=auto", "&notation=judge"];
  const responses = await Promise.all(queries.map((query) => request(`/api/puzzles?n=3${query}`, { method: "HEAD" })));
  expect(new Set(responses.map(({ headers }) => headers.get("ETag"))).size).toBe(queries.length);
});

test("a smaller count gives the first of the same puzzles, another seed others, and none comes twice", async () => {
  const many = await textOf("/api/puzzles?n=4&count=200&seed=a");
  expect(many.startsWith(await textOf("/api/puzzles?n=4&count=37&seed=a"))).toBe(true);
  expect(many.startsWith(await textOf("/api/puzzles?n=4&seed=b"))).toBe(false);
  const rows = many
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(Object.keys(rows[0])).toEqual(["id", "n", "pegs", "rule", "from", "to", "shortest", "prompt"]);
  expect([rows.at(-1).id, new Set(rows.map(({ from, to }) => from + to)).size]).toEqual([200, 200]);
  expect((await request("/api/puzzles?n=1")).headers.get("Content-Type")).toBe("application/x-ndjson");
});

test.each([
  ["", 400, "missing-parameter"],
  ["n=0", 400, "out-of-range"],
  ["n=3&count=0", 400, "out-of-range"],
  ["n=3&count=10001", 400, "out-of-range"],
  ["n=3&to=012", 400, "peg-required"],
  ["n=3&from=012", 400, "peg-required"],
  ["n=3&from=A&to=0", 400, "same-peg"],
  ["n=3&from=A&to=C&distance=6", 400, "out-of-range"],
  ["n=3&notation=csv", 400, "invalid-notation"],
  [`n=3&seed=${"x".repeat(101)}`, 400, "too-long"],
  ["n=11&pegs=4", 422, "too-many-positions"],
])("%s is refused before the first byte", async (query, status, code) => {
  expect(await jsonOf(`/api/puzzles?${query}`)).toMatchObject({ status, code });
});

test.each([
  "n=3",
  "n=3&notation=judge",
  "n=3&notation={from}{to}",
  "n=6&pegs=9",
  "n=1000&rule=adjacent",
  "n=1000&rule=cyclic",
])("%s keeps to a cap on responses", async (query) => {
  const capped = (cap) => app.request(`/api/puzzles?${query}&count=5`, {}, { MAX_RESPONSE_BYTES: cap });
  const { byteLength } = await (await capped(100_000)).arrayBuffer();
  expect((await (await capped(byteLength - 1)).json()).code).toBe("too-large");
  expect((await capped(2 * byteLength)).status).toBe(200);
});
