// Usage: npm run smoke -- URL
// Tries a deployment as its users would. It prints a line for each check, and exits with 1 if one fails.
import { createHash } from "node:crypto";

const TIME_LIMIT_MS = 5 * 60 * 1000;
/** What the article's Haskell program prints for `show_hanoi 20`. */
const TWENTY_DISKS = {
  bytes: 70_257_595,
  sha256: "92883f1545858640559b54c43c07fc3538387a82b27d4ed9767fec8c150f5f8f",
  lastLine: `[[],[],[${Array.from({ length: 20 }, (_, disk) => disk)}]] (1 -> 2)\n`,
};

const CHECKS = {
  "the page": checkPage,
  "the first move": checkFirstMove,
  "20 disks, whole": checkWholeSolution,
  "a range": checkRange,
  "a long list to grade": checkGrading,
};

async function checkPage(call) {
  const page = await (await call("")).text();
  expectSame("a form", page.includes("<form"), true);
  expectSame("the page's end", page.trimEnd().endsWith("</html>"), true);
}

async function checkFirstMove(call) {
  const { move } = await (await call("api/first-move?n=7")).json();
  expectSame("the peg", move?.to, 2);
}

async function checkWholeSolution(call) {
  const response = await call("api/moves?n=20");
  const hash = createHash("sha256");
  let bytes = 0;
  try {
    for await (const chunk of response.body) {
      hash.update(chunk);
      bytes += chunk.length;
    }
  } catch (error) {
    throw new Error(`the body was cut after ${bytes} of ${TWENTY_DISKS.bytes} bytes`, { cause: error });
  }
  expectSame("the number of bytes", bytes, TWENTY_DISKS.bytes);
  expectSame("the SHA-256", hash.digest("hex"), TWENTY_DISKS.sha256);
}

async function checkRange(call) {
  const { bytes, lastLine } = TWENTY_DISKS;
  const length = 2_000_000;
  const response = await call("api/moves?n=20", { headers: { Range: `bytes=${bytes - length}-` } }, 206);
  const text = await response.text();
  expectSame("the number of bytes", text.length, length);
  expectSame("the last line", text.slice(-lastLine.length), lastLine);
}

async function checkGrading(call) {
  const report = await (await call("api/check?n=16", { method: "POST", body: sentences(16, "A", "C", "B") })).json();
  expectSame("the verdict", report.verdict, "optimal");
  expectSame("the moves read", report.movesRead, 65_535);
}

function sentences(disks, from, to, spare) {
  if (disks === 0) return "";
  const move = `Move disk ${disks} from ${from} to ${to}\n`;
  return sentences(disks - 1, from, spare, to) + move + sentences(disks - 1, spare, to, from);
}

function expectSame(what, found, expected) {
  if (found !== expected)
    throw new Error(`${what}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(found)}`);
}

/** Runs one check, prints its line, and says whether it passed. */
async function passes(name, check, base) {
  let place = null;
  const call = async (path, init = {}, status = 200) => {
    const headers = { "User-Agent": "hanoi-stream-smoke", ...init.headers };
    const response = await fetch(new URL(path, base), { ...init, headers, signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    place = response.headers.get("Hanoi-Served-By");
    if (response.status === status) return response;
    throw new Error(`status ${response.status}: ${JSON.stringify((await response.text()).trim().slice(0, 300))}`);
  };
  const label = () => (place ? `${name} (${place})` : name);
  try {
    await check(call);
    console.log(`ok    ${label()}`);
    return true;
  } catch (error) {
    console.log(`FAIL  ${label()}: ${[error.message, error.cause?.message].filter(Boolean).join(": ")}`);
    return false;
  }
}

const [address = "", ...rest] = process.argv.slice(2);
if (!/^https?:\/\//i.test(address) || !URL.canParse(address) || rest.length > 0) {
  console.error("Give the deployment's URL, as in: npm run smoke -- https://hanoi-stream.example.workers.dev");
  process.exit(2);
}
const base = new URL(address);
if (!base.pathname.endsWith("/")) base.pathname += "/";

let failures = 0;
for (const [name, check] of Object.entries(CHECKS)) if (!(await passes(name, check, base))) failures++;
// A body that a failed check left unread would keep the process alive.
process.exit(failures > 0 ? 1 : 0);
