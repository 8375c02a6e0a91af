// The first move is computed in constant time. These tests hold it against a plain recursion and the real stream.
import { expect, test } from "vitest";
import app from "../../src/index.ts";
import { firstMove, solve } from "../../src/library.ts";
import { PEG_PAIRS, recursion } from "../oracle.ts";

test("the constant-time first move is the recursion's, up to 1,000 disks", () => {
  for (let n = 1; n <= 1000; n++) {
    for (const [from, to] of n <= 50 ? PEG_PAIRS : [PEG_PAIRS[(n >> 1) % 6]]) {
      const expected = { step: 1n, ...recursion(n, from, to).next().value };
      expect([firstMove(n, from, to), solve({ n, from, to }).moveAt(1)]).toEqual([expected, expected]);
    }
  }
});

/** Reads a body only as far as its first line, and cancels the rest. */
async function firstLineOf(response) {
  let text = "";
  for await (const chunk of response.body) {
    text += Buffer.from(chunk.subarray(0, 8192));
    if (text.includes("\n")) return text.slice(0, text.indexOf("\n"));
  }
  throw new Error("The stream ended before its first line.");
}

test("the first move is the first line of the unlimited stream, up to 1,000 disks", async () => {
  for (let n = 1; n <= 1000; n++) {
    const [from, to] = PEG_PAIRS[(n >> 1) % 6];
    const query = `n=${n}&from=${from}&to=${to}`;
    const expected = { step: "1", ...recursion(n, from, to).next().value };
    expect((await (await app.request(`/api/first-move?${query}`)).json()).move).toEqual(expected);
    expect(JSON.parse(await firstLineOf(await app.request(`/api/moves?${query}&format=ndjson`)))).toEqual(expected);
  }
});

test.each([20, 21, 64, 999, 1000])("the article's trace of %i disks opens with the first move", async (n) => {
  const { from, to } = firstMove(n);
  expect([from, to]).toEqual([0, n % 2 ? 2 : 1]);
  expect(await firstLineOf(await app.request(`/api/moves?n=${n}`))).toMatch(new RegExp(`\\(${from} -> ${to}\\)$`));
});
