// Resumed downloads and published seeds rely on these digests, so a change that alters one is a break.
import { expect, test } from "vitest";
import { textOf } from "../support/api.ts";

/** The start of a text's SHA-256. */
async function digestOf(text) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(hash.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

test.each([
  ["moves?n=3", "2ee081b29ec45d5a"],
  ["moves?n=20&format=csv&after=1000&limit=50000", "e5eaf9eb27f3357c"],
  ["moves?from=0122101&to=2100122&format=json", "69e702b6af146d62"],
  ["moves?n=64&format=judge&limit=100000", "9eee9b7355cde0eb"],
  ["moves?n=1000&limit=300", "a46525f058aa06eb"],
  ["first-move-table?n=40", "0b2d41885d77009a"],
  ["moves?n=15&pegs=4", "6f7139edc4111a5f"],
  ["moves?n=200&pegs=6&format=csv&from=4&to=1", "43adc7021cb84055"],
  ["moves?from=0312031&to=2210333&pegs=4", "a335a62cb3040f25"],
  ["moves?from=01234&to=43210&pegs=7", "2f58b939ad80eb7f"],
  ["moves?n=6&rule=adjacent", "e6f2614f6e8f8b9e"],
  ["moves?n=6&rule=cyclic", "f8744005a4f229b6"],
])("%s keeps its bytes", async (path, digest) => {
  expect(await digestOf(await textOf(`/api/${path}`))).toBe(digest);
});

test.each([
  ["n=5&count=40", "59cb2a3b0878be05"],
  ["n=5&count=40&seed=クラス&to=1&distance=20", "6ccd0085f4585104"],
  ["n=100&count=9&rule=cyclic&distance=99999", "0eddda5beb7cc8ce"],
  ["n=4&count=40&rule=adjacent&distance=79", "028b8bf728361328"],
  ["n=5&count=40&pegs=4&seed=x&distance=13", "12b21b8051d6bcb7"],
  ["n=4&count=40&pegs=6&to=0&distance=5", "261ba814395794b9"],
  ["n=2&count=200&pegs=9", "80e127a036750980"],
  ["n=5&count=40&from=0", "125b845476e9b1b4"],
  ["n=5&count=40&seed=x&from=B&distance=20", "609610c1122412b5"],
  ["n=6&count=3&pegs=4&from=0&to=3", "68ba95385246fe00"],
  ["n=4&count=40&rule=cyclic&from=2", "feddb2187dec4108"],
  ["n=4&count=9&notation=judge", "c6748c8cf3e37bb4"],
  ["n=4&count=9&pegs=5&notation=triples", "c55881b1a4e25f9b"],
])("puzzles?%s keeps its positions", async (query, digest) => {
  const lines = (await textOf(`/api/puzzles?${query}`)).trimEnd().split("\n");
  const ends = lines.map((line) => JSON.parse(line)).map(({ from, to }) => `${from} ${to}`);
  expect(await digestOf(ends.join("\n"))).toBe(digest);
});
