import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { FREE_PLAN_BYTES } from "../../src/write/budget.ts";
import { documentOf, frameStewart, recursion } from "../oracle.ts";
import { folderWith, run } from "../support/command.ts";
import { aimedAt, blocksIn, readDoc, scratchFolder, shell } from "../support/docs.ts";
import { printed, solutionOf } from "../support/lists.ts";
import { startWrangler } from "../support/servers.ts";

const origin = inject("origin");
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

function recipe(heading, language, server) {
  const section = readDoc("docs/recipes.md")
    .split(/^## /m)
    .find((part) => part.startsWith(heading));
  return aimedAt(server, blocksIn(section, language)[0]);
}

/** A loopback proxy that drops each connection after so many bytes. */
async function flakyProxy(target, bytes) {
  const proxy = { drops: 0 };
  const server = createServer((client) => {
    const upstream = connect(new URL(target).port, "127.0.0.1");
    let left = bytes;
    client.pipe(upstream);
    upstream.on("data", (data) => {
      client.write(data.subarray(0, left));
      left -= data.length;
      if (left > 0) return;
      proxy.drops++;
      upstream.destroy();
      client.end();
    });
    upstream.on("error", () => client.destroy());
    client.on("error", () => upstream.destroy()).on("close", () => upstream.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}

describe.skipIf(process.platform === "win32")("shell recipes", () => {
  let capped = null;
  let eighteenDisks = "";
  beforeAll(async () => {
    capped = await startWrangler("--var", `MAX_RESPONSE_BYTES:${FREE_PLAN_BYTES}`);
    eighteenDisks = sha256(documentOf("trace", "0".repeat(18), [...recursion(18, 0, 2)]));
  });
  afterAll(() => capped.stop());

  async function download(heading, server) {
    const folder = scratchFolder();
    await shell(recipe(heading, "sh", server), folder);
    return sha256(readFileSync(join(folder, "moves.txt")));
  }

  test("for a teacher", () => {
    const folder = folderWith({
      "submissions/ann.txt": `Anzahl: ${printed([...recursion(4, 0, 1)], "Scheibe %d von %F nach %T")}`,
      "submissions/bob.txt": printed(solutionOf(4).toSpliced(3, 1), "%g %u"),
    });
    const { stdout, stderr } = run(recipe("For a teacher", "sh", origin), folder);
    const written = (name) => readFileSync(join(folder, name), "utf8");
    expect([stderr, stdout]).toEqual(["", expect.stringMatching(/ann.txt +optimal.*\n.*bob.txt +illegal.*50.0%/s)]);
    expect(written("grades.csv")).toContain("submissions/ann.txt,optimal,true,15,15,15,0");
    expect(written("homework.jsonl").match(/"shortest":"10"/g)).toHaveLength(30);
    expect(written("board.svg")).toMatch(/^<svg/);
  });

  test.skipIf(spawnSync("python3", ["--version"]).status !== 0)("for a researcher", () => {
    // It knows only the prompt, and gives up beyond five disks.
    const model = `import re
def ask(prompt):
    boards = [{int(disk): peg for peg, disks in re.findall(r"Peg (.): (.*)", part) for disk in re.findall(r"\\d+", disks)} for part in prompt.split("Goal:")]
    start, goal = [tuple(peg for _, peg in sorted(board.items())) for board in boards]
    if len(start) > 5: return "That is too long."
    ways = {start: ""}
    queue = [start]
    for at in queue:
        for disk, peg in enumerate(at):
            for to in "ABC":
                after = at[:disk] + (to,) + at[disk + 1:]
                if peg not in at[:disk] and to not in at[:disk] and after not in ways:
                    ways[after] = ways[at] + f"Move disk {disk + 1} from {peg} to {to}\\n"
                    queue.append(after)
    return f"<answer>\\n{ways[goal]}</answer>"`;
    const { stdout, stderr } = run(recipe("For a researcher", "sh", origin), folderWith({ "my_model.py": model }));
    expect([stderr, stdout]).toEqual([
      "",
      expect.stringMatching(/mine +3 +20 +20 .*100.0%.*\nmine +5 +20 +20 .*\nmine +7 .* 0.0%/),
    ]);
  });

  test("for a contest programmer", () => {
    const solution = `#!/bin/sh\ncat > /dev/null\ncat <<END\n${documentOf("judge", "", solutionOf(10))}END\n`;
    const { stdout, stderr } = run(recipe("For a contest", "sh", origin), folderWith({ solution }));
    expect([stderr, stdout]).toEqual([
      "",
      expect.stringMatching(new RegExp(`^same\\n[^]*optimal +1023[^]*\\n${frameStewart(64, 4)}\\n$`)),
    ]);
  });

  test("get a hint", async () => {
    expect(JSON.parse(await shell(recipe("Get a hint", "sh", origin))).next).toEqual({
      step: "1",
      disk: 0,
      from: 2,
      to: 1,
    });
  });

  test("curl -C - gets 18 disks through a proxy that drops after every megabyte", async () => {
    const proxy = await flakyProxy(origin, 1e6);
    expect(await download("Resume", proxy.url)).toBe(eighteenDisks);
    expect(proxy.drops).toBeGreaterThan(10);
  });

  test("the capped server refuses the whole, so the next two recipes stay within the budget", async () => {
    expect((await fetch(`${capped.url}/api/moves?n=18`)).status).toBe(422);
    expect(new Set(readDoc("docs/recipes.md").match(/(?<=budget=)\d+/g))).toEqual(new Set([String(FREE_PLAN_BYTES)]));
  });

  test("bounded ranges, even when they are cut", async () => {
    const proxy = await flakyProxy(capped.url, 0.7 * FREE_PLAN_BYTES);
    expect(await download("Download a large", proxy.url)).toBe(eighteenDisks);
    expect(proxy.drops).toBeGreaterThan(10);
  });

  test("pages by Link", async () => {
    expect(await download("Page through", capped.url)).toBe(eighteenDisks);
  });
});
