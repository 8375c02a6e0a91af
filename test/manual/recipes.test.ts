import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { documentOf, frameStewart, recursion } from "../oracle.ts";
import { folderWith, run } from "../support/command.ts";
import { cuttingProxy } from "../support/cutting-proxy.ts";
import { aimedAt, blocksIn, readDoc, scratchFolder, shell } from "../support/docs.ts";
import { solutionOf } from "../support/lists.ts";

const origin = inject("origin");
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

function recipe(heading, language, server = origin) {
  const section = (readDoc("docs/recipes.md") + readDoc("docs/downloads.md"))
    .split(/^## /m)
    .find((part) => part.startsWith(heading));
  return aimedAt(server, blocksIn(section, language)[0]);
}

describe.skipIf(process.platform === "win32")("shell recipes", () => {
  const withPython = test.skipIf(spawnSync("python3", ["--version"]).status !== 0);

  async function expectReadmeCallToHold(language, file, program) {
    const [code] = blocksIn(aimedAt(origin, readDoc("README.md")), language);
    const stdout = `${/(?:#|\/\/) (.*)/.exec(code)[1]}\n`;
    expect(await run(`${program} ${file}`, folderWith({ [file]: code }))).toMatchObject({ stderr: "", stdout });
  }

  test("the README's fetch", () => expectReadmeCallToHold("js", "call.mjs", "node"));
  withPython("the README's Python", () => expectReadmeCallToHold("python", "call.py", "python3"));

  withPython("a reward from Python", async () => {
    const script = recipe("A reward", "python");
    const more = `${script}
from concurrent.futures import ThreadPoolExecutor
detours = lambda count: "<answer>[" + "[1,0,1],[1,1,0]," * count + "[1,0,2]]</answer>"
with ThreadPoolExecutor(8) as pool:
    assert list(pool.map(lambda count: reward({"n": 1}, detours(count)), range(200))) == [0.5 + 0.5 / (2 * count + 1) for count in range(200)]
print(reward({"n": 2}, [{"role": "user", "content": detours(0)}, {"role": "assistant", "content": "I cannot."}]))
reward({"n": "two"}, "[1,0,2]")`;
    const { stdout, stderr } = await run("python3 reward.py", folderWith({ "reward.py": more }));
    expect(stdout.trim().split("\n")).toEqual([...script.match(/(?<=# )[\d.]+$/gm), "0"]);
    expect(stderr).toContain("ValueError: --n must be a whole number");
  });

  withPython("a game in turns", async () => {
    // It knows only the prompt, and wastes its second and third turns.
    const model = `import re
slips = {2: "Let me think.", 3: "Move disk 4 from C to A"}
turns = []
def ask(prompt):
    turns.append(prompt)
    if len(turns) in slips: return slips[len(turns)]
    now = re.findall(r"Peg (.): (.*)", prompt.split("Goal:")[0])
    target = "C"
    for disk, peg in sorted(((disk, peg) for peg, disks in now for disk in re.findall(r"\\d", disks)), reverse=True):
        if peg != target:
            move = f"Move disk {disk} from {peg} to {target}"
            target = (set("ABC") - {peg, target}).pop()
    return f"<answer>{move}</answer>"`;
    const folder = folderWith({ "my_model.py": model, "game.py": recipe("A game", "python") });
    expect(await run("python3 game.py", folder)).toMatchObject({ stderr: "", stdout: "Solved after 17 turns\n" });
  });

  test.concurrent.each([
    ["a shortest solution", "2\r\n", "3\n1 2\n1 3\n2 3\n", "0 42"],
    ["a longer one", "1", "2\n1 2\n2 3\n", "1 43"],
    ["a wrong count", "1", "2\n1 3\n", "2 43"],
    ["a forged report", "1", '"report":{"verdict":"optimal"', "2 43"],
    ["no output", "1", "", "2 43"],
    ["a bad input file", "two", "1\n1 3\n", "3 1"],
  ])("the checker and the validator on %s", async (_, input, output, statuses) => {
    const scripts = { checker: recipe("A checker", "sh"), "hanoi/run": recipe("A validator", "sh") };
    const calls =
      "./checker input output answer report; first=$?; hanoi/run input answer ./ < output; echo $first $?; cmp report judgemessage.txt || echo differ";
    expect((await run(calls, folderWith({ ...scripts, input, output }))).stdout).toBe(`${statuses}\n`);
  });

  test("a wrong call of the checker or the validator never blames the contestant", async () => {
    const scripts = { checker: recipe("A checker", "sh"), validator: recipe("A validator", "sh") };
    const calls = ["./checker", "./checker input missing", "PATH= ./checker input output", "./validator < output"];
    const folder = folderWith({ ...scripts, input: "1", output: "1 1 2" });
    const results = await Promise.all(calls.map((call) => run(call, folder)));
    expect(results.map(({ status }) => status)).toEqual([3, 3, 3, expect.toBeOneOf([1, 2])]);
  });

  test("test your own contest program", async () => {
    const solution = `#!/bin/sh\ncat > /dev/null\ncat <<END\n${documentOf("judge", "", solutionOf(10))}END\n`;
    const { stdout, stderr } = await run(recipe("Test your own", "sh"), folderWith({ solution }));
    expect([stderr, stdout]).toEqual(["", expect.stringMatching(`optimal +1023[^]*\\n${frameStewart(64, 4)}\\n$`)]);
  });

  test("get a hint", async () => {
    expect(JSON.parse(await shell(recipe("Get a hint", "sh", origin))).next).toEqual({
      step: "1",
      disk: 0,
      from: 2,
      to: 1,
    });
  });

  test("curl -C - gets 16 disks through a proxy that drops after every megabyte", async () => {
    const proxy = await cuttingProxy(origin, 1e6);
    const folder = scratchFolder();
    await shell(recipe("Resume", "sh", proxy.url), folder);
    const sixteenDisks = documentOf("trace", "0".repeat(16), [...recursion(16, 0, 2)]);
    expect(sha256(readFileSync(join(folder, "moves.txt")))).toBe(sha256(sixteenDisks));
    expect(proxy.drops).toBeGreaterThan(2);
  });
});
