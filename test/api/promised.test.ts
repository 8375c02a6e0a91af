import { expect, test } from "vitest";
import { request } from "../support/api.ts";

// A request, its ETag, and the start of its body's SHA-256. Resumed downloads and published seeds rely on these,
// so a change that alters one is a break. The first seven are the first release's own.
test.each([
  ["moves?n=3", "7tal01-vzhv81", "2ee081b29ec45d5a"],
  ["moves?n=20&format=csv&after=1000&limit=50000", "1wsdgy3-p9rr19", "e5eaf9eb27f3357c"],
  ["moves?from=0122101&to=2100122&format=json", "1l47avg-1j3mopu", "69e702b6af146d62"],
  ["moves?n=64&format=judge&limit=100000", "er7omt-1mcmig1", "9eee9b7355cde0eb"],
  ["moves?n=1000&limit=300", "1icz7g3-t47vs0", "a46525f058aa06eb"],
  ["first-move?n=7", "1kmxafg-7wwqga", "d342da2b3fd1673e"],
  ["first-move-table?n=40", "q1lfap-ecazg3", "0b2d41885d77009a"],
  ["moves?n=15&pegs=4", "1wx3h2n-gkv8t8", "6f7139edc4111a5f"],
  ["moves?n=200&pegs=6&format=csv&from=4&to=1", "2pub9a-1ooq2mu", "43adc7021cb84055"],
  ["moves?from=0312031&to=2210333&pegs=4", "lh2zwf-fcq6m", "a335a62cb3040f25"],
  ["moves?from=01234&to=43210&pegs=7", "3y4dip-4zgqus", "2f58b939ad80eb7f"],
  ["moves?n=6&rule=adjacent", "2fdlda-122dzz0", "e6f2614f6e8f8b9e"],
  ["moves?n=6&rule=cyclic", "4kx6xd-gmcebb", "f8744005a4f229b6"],
  ["puzzles?n=5&count=40", "5p4bh0-1gz41p4", "a5e62c6b3eaf2b9f"],
  ["puzzles?n=5&count=40&seed=クラス&to=1&distance=20", "1eb89e6-1dvyifk", "fc462dfb2a97669c"],
  ["puzzles?n=100&count=9&rule=cyclic&distance=99999", "mq3fs7-jloxhi", "aeda9d0cf8de1e1c"],
  ["puzzles?n=4&count=40&rule=adjacent&distance=79", "lvone9-1qn3kdc", "b6466ad7bfec5d38"],
  ["puzzles?n=5&count=40&pegs=4&seed=x&distance=13", "1ubrumd-xgogqg", "c38ca494dc39865f"],
  ["puzzles?n=4&count=40&pegs=6&to=0&distance=5", "1lvyjvh-ortt2q", "ad330bfe86aa0966"],
  ["puzzles?n=2&count=200&pegs=9", "137rsth-1bdwam0", "a52eb641635cf486"],
  ["puzzles?n=5&count=40&from=0", "1mycnql-jv924f", "051321a328e7a025"],
  ["puzzles?n=5&count=40&seed=x&from=B&distance=20", "t2dn2-1f3i7th", "421b178f6854c70c"],
  ["puzzles?n=6&count=3&pegs=4&from=0&to=3", "116uzqn-juqsi", "e0650c4e8a1a1b07"],
  ["puzzles?n=4&count=40&rule=cyclic&from=2", "l3kwml-1n67o4", "6016a4fffaf219d6"],
  ["puzzles?n=4&count=9&notation=auto", "1c493qs-1yn4aw3", "28e93cf3098cc3dc"],
  ["puzzles?n=4&count=9&notation=judge", "atm7tw-hway2", "ec4e4cf726a30133"],
  ["puzzles?n=4&count=9&pegs=5&notation=triples", "1f5nano-citpz2", "2296d8a8a186e2a3"],
  ["puzzles?n=4&count=9&rule=adjacent&notation={step}. {disk}: {from}>{to}", "jmb4k9-73itn0", "afb58739fa79899f"],
])("%s keeps its ETag and its bytes", async (path, etag, digest) => {
  const response = await request(`/api/${path}`);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  const hex = Array.from(hash.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
  expect([response.headers.get("ETag"), hex]).toEqual([`"${etag}"`, digest]);
});
