import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { step } from "../../src/library.ts";
import { distancesTo, neighbours, pegsOf, play, recursion } from "../oracle.ts";
import { jsonOf, request, textOf } from "../support/api.ts";
import { KINDS } from "../support/arbitraries.ts";

const letter = (peg) => "ABCDEFGHI"[peg];
const REPLIES = {
  auto: ({ disk, from, to }) => `Next:\n<answer>Move disk ${disk + 1} from ${letter(from)} to ${letter(to)}</answer>`,
  triples: ({ disk, from, to }) => `moves = [[${disk + 1}, ${from}, ${to}]]`,
  judge: ({ from, to }) => `1\n${from + 1} ${to + 1}`,
  "{from}>{to}": ({ from, to }) => `${from + 1}>${to + 1}`,
};

describe.each([{ pegs: 3, rule: "classic" }, ...KINDS])("$pegs pegs, $rule", (kind) => {
  const to = "222";
  const distances = distancesTo(to, kind);
  const legalIn = (position) =>
    neighbours(position, kind).map(({ from, to }) => ({ disk: 2 - position.lastIndexOf(from), from, to }));

  test.each(Object.keys(REPLIES))("a whole game in %s, with slips, goes as the oracle plays it", (notation) => {
    let from = "000";
    for (let turn = 1; from !== to; turn++) {
      const left = (move) => distances.get(play(from, move, kind));
      const moves = legalIn(from).sort((one, other) => left(one) - left(other));
      const move = { 2: moves.at(-1), 3: { ...moves[0], to: moves[0].from } }[turn] ?? moves[0];
      const position = play(from, move, kind) ?? from;
      const { prompt, ...answer } = step(REPLIES[notation](move), { ...kind, from, to, notation });
      expect(answer).toEqual({
        position,
        played: turn === 3 ? 0 : 1,
        illegal: turn === 3 ? expect.objectContaining({ moveNumber: 1, reason: "same-peg" }) : null,
        error: null,
        done: position === to,
        remaining: BigInt(distances.get(position)),
        progress: distances.get(from) - distances.get(position),
        legal: legalIn(position),
      });
      const shown = pegsOf(position, kind.pegs).map(
        (disks) =>
          disks
            .map((disk) => disk + 1)
            .reverse()
            .join(", ") || "empty",
      );
      expect(prompt.match(/(?<=^Peg .: ).*/gm).slice(0, kind.pegs)).toEqual(shown);
      from = position;
    }
  });
});

test.each([
  [{}, ({ disk, from, to }) => `[[${disk + 1}, ${from}, ${to}]]`],
  [{}, ({ from, to }) => `${from} -> ${to}`],
  [{ pegBase: 1 }, ({ from, to }) => `${from + 1} ${to + 1}`],
])("under auto with %j, numbering %# is never guessed in a game of 7 disks", (more, write) => {
  let from = "0000000";
  for (const move of recursion(7, 0, 2)) {
    const position = play(from, move);
    expect(step(write(move), { from, ...more })).toMatchObject({ position, error: null });
    from = position;
  }
});

test("the answer of the API", async () => {
  const response = await request("/api/step?from=000", { method: "POST", body: "Move disk 1 from A to C" });
  expect(response.headers.get("Cache-Control")).toBe("no-store");
  expect(await response.text()).toMatch(
    /^\{"position":"002","played":1,"illegal":null,"error":null,"done":false,"remaining":"6","progress":1,"legal":\[\{"disk":1,"from":0,"to":1\},/,
  );
  expect(await jsonOf("/api/step?n=3", { method: "POST" })).toMatchObject({
    position: "000",
    error: null,
    progress: 0,
  });
  expect(await jsonOf("/api/step?n=3&notation={from}", { method: "POST" })).toMatchObject({ status: 400 });
});

test.each([
  ["I will move disk 1 from A to C, which frees disk 2.", { position: "002" }],
  ["The goal is to move all disks from A to C. Move disk 1 from A to C.", { position: "002", played: 1, error: null }],
  ["A C\nA B\nC B\nA C\nB A\nB C\nA C\n\nAgain:\n\nA B\nA B", { played: 0, error: { code: "other-list" } }],
  ["<think>Move disk 1 from A to B? No.</think>\n**Move disk 1 from A to C**", { position: "002" }],
  ["A C\nA B\nA B\nC B", { position: "012", played: 2, illegal: { moveNumber: 3 } }],
  ["Move disk 0 from A to C", { played: 0, illegal: { reason: "wrong-disk" } }],
  ["<think>Move disk 1 from A to C", { played: 0, error: { code: "no-moves" } }],
  ["I cannot help with that.", { played: 0, error: { code: "no-moves" } }],
  ["oak -> elm", { played: 0, error: { code: expect.any(String) } }],
  [" \n", { played: 0, error: null }],
])("the reply %j", (text, expected) => {
  expect(step(text, { from: "000" })).toMatchObject(expected);
});

test.each([
  ["step", "from=000&explain=on", "A C\nA C", '"lists":[{'],
  ["step", "from=000", "Hm.", '"error":{'],
  ["step", "from=000000000000001&pegs=4", "", '"progress":null'],
  ["check", "n=2&notation=triples&explain=on", "[[1,0,2]] or [[1,0,1]]", '"use":"draft"'],
  ["check", "n=2&notation=judge", "3 1 3 1 2 3 2", '"code":"likely-bug"'],
  ["check", "n=2&explain=on", "A B\nA C\nB C\n\nAgain:\n\nA C\nA C", '"settle":{"list":1}'],
  ["check", "n=2&notation=judge", "2 1 3", '"code":"wrong-count"'],
])("the OpenAPI document describes every member of %s?%s", async (route, query, body, member) => {
  // The published schemas are open, so that members can be added. Closed, they must still fit.
  const closed = (_, value) => (value?.properties ? { ...value, additionalProperties: false } : value);
  const { paths, components } = JSON.parse(await textOf("/api/openapi.json"), closed);
  const response = await request(`/api/${route}?${query}`, { method: "POST", body });
  const { schema } =
    paths[`/api/${route}`].post.responses[response.status].content[response.headers.get("Content-Type")];
  const text = await response.text();
  expect(text).toContain(member);
  expect(new Validator({ ...schema, components }, "2020-12").validate(JSON.parse(text)).errors).toEqual([]);
});

test("the prompt says what happened, and the same whichever move is best", () => {
  expect(step("A C\nA C", { n: 3 }).prompt).toMatch(/^You played 1 move\. Your move number 2 is illegal\./);
  expect(step("Hm.", { n: 3 }).prompt).toMatch(
    /^Your reply could not be read, so nothing was played\. No moves were found\.\n/,
  );
  for (const notation of Object.keys(REPLIES)) {
    const prompts = ["0000", "0120", "2221"].map((from) => step("", { from, notation }).prompt);
    expect(new Set(prompts.map((prompt) => prompt.replace(/^Peg .*/gm, ""))).size).toBe(1);
  }
});

test("a game that is won stays so until a move is made", () => {
  expect(step("B C", { from: "21" })).toMatchObject({ done: true, prompt: expect.stringContaining("is solved") });
  expect(step("Thank you!", { from: "22" })).toMatchObject({ done: true, played: 0, error: { code: "no-moves" } });
  expect(step("C A", { from: "22" })).toMatchObject({ done: false, position: "20", progress: -1 });
});

test("a step refuses to=any", async () => {
  const refusal = await jsonOf("/api/step?from=12&to=any", { method: "POST", body: "C B" });
  expect(refusal).toMatchObject({ status: 400, code: "goal-required", parameter: "to" });
  expect(() => step("C B", { from: "12", to: "any" })).toThrow("Name the goal");
});

test.each([
  "I could move disk 1 from A to B, or I could move disk 1 from A to C.",
  "Option 1: Move disk 1 from A to B\nOption 2: Move disk 1 from A to C",
  "Should I move disk 1 from A to B? Or move disk 1 from A to C?",
  "If I move disk 1 from A to B, then I can move disk 2 from A to C. But it is better to move disk 1 from A to C.",
])("nothing is played of %j, which weighs several moves", (text) => {
  const error = { code: expect.any(String) };
  expect(step(text, { from: "000" })).toMatchObject({ position: "000", played: 0, illegal: null, error });
});

test("a game goes on beyond the search", () => {
  const puzzle = { pegs: 4, from: "0".repeat(14) };
  const second = { pegs: 4, from: `${"0".repeat(13)}1` };
  const unknown = { remaining: null, progress: null, done: false };
  expect(step("A B", puzzle)).toMatchObject({ ...unknown, position: second.from });
  expect(step("A C", second)).toMatchObject({ ...unknown, position: `${"0".repeat(12)}21`, error: null });
  expect(step("Hm.", second)).toMatchObject({ ...unknown, error: { code: "no-moves" } });
  expect(step("B A", second)).toMatchObject({ remaining: 113n, progress: null });
});

test("any reply gets an answer and a short prompt", () => {
  const piece = fc.constantFrom(
    ..."[]{},\n\0\ufffd 0123",
    "A C",
    "Move disk 1 from ",
    "<answer>",
    "</think>",
    "[1,0,2]",
  );
  const reply = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: piece, maxLength: 40, size: "max" }));
  const property = fc.property(reply, fc.constantFrom(...Object.keys(REPLIES)), (text, notation) => {
    const { error, played, prompt } = step(text, { from: "012", notation, list: 2 - (text.length % 2) });
    expect([error ? played : 0, prompt.includes("Goal:"), prompt.length < 1500]).toEqual([0, true, true]);
  });
  return fc.assert(property, { numRuns: 400 });
});
