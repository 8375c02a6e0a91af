import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { recursion } from "../oracle.ts";
import { commandEnvironment, expectExamplesToHold, folderWith, parsedLines, run } from "../support/command.ts";
import { blocksIn, readDoc } from "../support/docs.ts";
import { printed, solutionOf } from "../support/lists.ts";

const has = (tool) => spawnSync(tool, ["--version"]).status === 0;
const [BUILD, HOMEWORK] = blocksIn(readDoc("docs/programs.md"), "sh");

const TREES = ["oak", "ash", "elm"];
const PYTHON = `def hanoi(n, source, target, spare):
    if n == 0: return
    hanoi(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)
hanoi(int(input()), "A", "C", "B")
`;
const JAVASCRIPT = `const hanoi = (n, a, b, c) => n && (hanoi(n - 1, a, c, b), console.log(a, "->", b), hanoi(n - 1, c, b, a));
hanoi(Number(process.argv[2]), "A", "C", "B");`;
const C = `#include <stdio.h>
void hanoi(int n, int a, int b) { if (n) { hanoi(n - 1, a, 6 - a - b); printf("%d %d\\n", a, b); hanoi(n - 1, 6 - a - b, b); } }
int main(void) { int n; if (scanf("%d", &n) != 1) return 1; hanoi(n, 1, 3); return 0; }`;

/** A process that has been killed but not yet reaped is not running. */
async function isRunning(pid) {
  if (existsSync("/proc/self")) return /\) [^Z] /.test((await run(`cat /proc/${pid}/stat`)).stdout);
  return (await run(`kill -0 ${pid}`)).status === 0;
}
const pidIn = (folder, name) => Number(readFileSync(join(folder, name), "utf8"));

describe.skipIf(process.platform === "win32").concurrent("test", async () => {
  // Alone, because its programs have the default two seconds.
  test.skipIf(!has("python3"))("the examples in the docs give what they show", { concurrent: false }, async () => {
    const folder = folderWith({
      "class/1.py": PYTHON,
      "class/2.py": PYTHON.replace("spare, target, source", "spare, source, target"),
      "class/3.py": PYTHON.replace(/.*return\n/, ""),
      "mixed/4.py": PYTHON,
      "mixed/5.js": JAVASCRIPT,
    });
    await expectExamplesToHold("docs/programs.md", folder);
    expect(readFileSync(join(folder, "grades.csv"), "utf8")).toMatch(
      /^\ufefffile,n,verdict,.*\nclass\/1.py,3,optimal,.*\n.*,illegal,.*,likely-bug,.*\n.*,crashed,/,
    );
  });

  test("a class as beginners write it gets each true cause", async () => {
    const program = ({
      prompt = "",
      n = 'Number(fs.readFileSync("/dev/stdin", "utf8"))',
      pegs = '"A", "C", "B"',
      line = "a + ' ' + b",
      stop = 0,
      title = "",
    }) =>
      `const fs = require("fs"), out = (text) => fs.writeFileSync("/dev/stdout", text); out("${prompt}${title}");
      const hanoi = (n, a, b, c) => n > ${stop} && (hanoi(n - 1, a, c, b), out(${line} + "\\n"), hanoi(n - 1, c, b, a));
      hanoi(${n}, ${pegs}); out("Fine.\\n");`;
    const CLASS = [
      [{ prompt: "Numero di dischi: " }, /✓ +✓ +✓ +✓$/],
      [{ prompt: "Sisesta kettaid ", line: "'Ketas ' + n + ' ' + a + ' ' + b" }, /✓ +✓ +✓ +✓$/],
      [{ prompt: "いくつ？", pegs: "0, 2, 1" }, /✓ +✓ +✓ +✓$/],
      [{ n: 3 }, /N +N +✓ +N +n=1: .* same 7 moves for every n, which is right for n = 3\./],
      [{ n: 3, pegs: '"A", "B", "C"' }, /n=1: .*would be right for n = 3\..*--to B/],
      [{ pegs: "1, 2, 3", prompt: "N? " }, /✗ +✗ +✗ +✗ +n=1: The tower ends whole on peg 2.*--to B/],
      [{ stop: 1 }, /n=1: .*base case seems to return at n = 1/],
      [{ stop: 1, title: "Ziel: A -> C\\n", line: "a + ' -> ' + b" }, /^[^✓]*$/],
    ];
    const folder = folderWith(Object.fromEntries(CLASS.map(([change], at) => [`${at}.cjs`, program(change)])));
    const { stdout } = await run('hanoi-stream test --n 1..4 --timeout 60 --run "node {}" .', folder);
    expect(stdout.split("\n").slice(1, CLASS.length + 1)).toEqual(CLASS.map(([, line]) => expect.stringMatching(line)));
    expect(stdout).not.toContain("<answer>");
  });

  test("a doubted pass and a doubted failure have different marks, and neither passes", async () => {
    const lines = (moves) => moves.map(({ from, to }) => `echo '${TREES[from]} -> ${TREES[to]}'\n`).join("");
    const moves = [...recursion(3, 0, 2)];
    const folder = folderWith({ "right.sh": lines(moves), "wrong.sh": lines(moves.toSpliced(3, 1)) });
    const { status, stdout } = await run('hanoi-stream test --n 3 --timeout 20 --run "sh {}" .', folder);
    expect(stdout).toMatch(/right\.sh +\? .*\n.*wrong\.sh +! [\s\S]*0 of 2 passed/);
    expect(status).toBe(1);
  });

  test.skipIf(!has("cc"))("the docs run compiled programs", async () => {
    const folder = folderWith({ "sources/a.c": C, "sources/b.c": C.replace("n, 1, 3", "n, 1, 2") });
    expect((await run(BUILD, folder)).stdout).toMatch(/built\/a +✓ +✓ +✓ +✓\nbuilt\/b +✗ +✗ +✗ +✗ +n=1: .*give --to B/);
  });

  test("the docs grade outputs and set homework", async () => {
    const folder = folderWith({
      "submissions/1.txt": printed(solutionOf(4), "Scheibe %d von %F nach %T"),
      "submissions/2.txt": printed([...recursion(4, 0, 1)], "%F %T"),
    });
    const written = (name) => readFileSync(join(folder, name), "utf8");
    expect((await run(HOMEWORK, folder)).stderr).toBe("");
    expect(written("outputs.csv")).toMatch(/^\ufefffile,.*\n.*1.txt,optimal,true,15,15,15,0.*\n.*2.txt,unfinished/);
    expect(written("homework.jsonl").match(/"shortest":"10"/g)).toHaveLength(30);
    expect(written("board.svg")).toMatch(/^<svg/);
  });

  // Every one of these programs ends by itself, in case the command fails to stop it.
  test("a program that loops, floods, crashes or starts children is stopped whole, and stops nothing else", async () => {
    const leave = has("setsid") ? "setsid" : "";
    const folder = folderWith({
      "c/1-loops.sh": `trap "" TERM; sleep 20 & echo $! > child; ${leave} sleep 20 & echo $! > leaver; wait`,
      "c/2-floods.sh": "yes 'A C' | head -c 50000000",
      "c/3-floods-errors.sh": "yes oops | head -c 50000000 >&2",
      "c/4-crashes.sh": String.raw`echo A C; printf 'Traceback:\n  File "x"\nValueError: \033[31mno\n  at x\n' >&2; exit 3`,
      "c/5-signal.sh": "kill -USR1 $$",
      "c/6-leaves-a-child.sh": "sleep 20 & echo $! > orphan; echo A C",
      "c/7-right.sh": "echo A C",
    });
    const { status, stdout } = await run(
      "hanoi-stream test --n 1 --timeout 1.5 --run 'sh {}' c --format ndjson",
      folder,
    );
    expect([status, ...parsedLines(stdout).map(({ report, error }) => report?.verdict ?? error)]).toEqual([
      1,
      { code: "timeout", detail: expect.stringMatching(/^The program was still running after 1.5 s.*--timeout/) },
      { code: "too-much-output", detail: "The program printed more than 1 MiB." },
      { code: "too-much-output", detail: "The program printed more than 1 MiB." },
      { code: "crashed", detail: "The program exited with status 3: ValueError: no" },
      { code: "crashed", detail: "The program was ended by SIGUSR1." },
      "optimal",
      "optimal",
    ]);
    for (const name of ["child", "leaver", "orphan"]) expect(await isRunning(pidIn(folder, name)), name).toBe(false);
  });

  test("right moves with a stray exit status fail, and the pupil hears that only the status is wrong", async () => {
    const folder = folderWith({ "c/1.sh": "echo A C; exit 33", "c/2.sh": "echo A B; exit 33" });
    const { stdout } = await run("hanoi-stream test --n 1 --run 'sh {}' c --format ndjson", folder);
    expect(parsedLines(stdout).map(({ error }) => error)).toEqual([
      { code: "crashed", detail: expect.stringMatching(/^The moves are right, but .* status 33\..*return 0/) },
      { code: "crashed", detail: "The program exited with status 33." },
    ]);
  });

  test.for([
    ["SIGINT", 130],
    ["SIGQUIT", 131],
  ])("%s stops the programs too", async ([signal, status], { expect }) => {
    const folder = folderWith({ "a.sh": "echo $$ > new; mv new pid; exec sleep 20" });
    const words = ["test", "--n", "1", "--timeout", "20", "--run", "sh {}", "a.sh"];
    const command = spawn("hanoi-stream", words, { cwd: folder, env: commandEnvironment() });
    await expect.poll(() => existsSync(join(folder, "pid"))).toBe(true);
    command.kill(signal);
    expect((await once(command, "exit"))[0]).toBe(status);
    await expect.poll(() => isRunning(pidIn(folder, "pid")), { timeout: 5000 }).toBe(false);
  });

  test("programs run several at a time", async () => {
    // Each waits, for at most five seconds, until the other has started.
    const waiting = (own, other) =>
      `touch ${own}; for i in $(seq 100); do [ -e ${other} ] && echo A C && exit; sleep 0.05; done`;
    const folder = folderWith({ "c/a.sh": waiting("a", "b"), "c/b.sh": waiting("b", "a") });
    expect((await run("hanoi-stream test --n 1 --jobs 2 --timeout 20 --run 'sh {}' c", folder)).status).toBe(0);
  });

  test("a file's name is only ever a name, and the grading flags apply", async () => {
    const script = "#!/bin/sh\nprintf '2\\n1 2\\n2 3\\n'";
    const folder = folderWith({ "$(touch ran); {n} $&.sh": script, "-c": script });
    if (process.platform === "linux")
      writeFileSync(Buffer.from(`${folder}/\x8e\x52.sh`, "latin1"), script, { mode: 0o755 });
    const flags = "--n 1 --notation judge --require optimal --run '.sh=./{}' --run 'sh {}' --format ndjson";
    const { status, stdout } = await run(`hanoi-stream test ${flags} .`, folder);
    expect(new Set(parsedLines(stdout).map(({ report }) => report?.verdict))).toEqual(new Set(["longer"]));
    expect([status, existsSync(join(folder, "ran"))]).toEqual([1, false]);
  });

  test.each([
    ["--n 8..1 --run 'sh {}'", "such as --n 1..8"],
    ["--n 1 --run sh", "lacks {}"],
    ["--n 1 --run 'cc {} && ./a.out'", "only a shell knows"],
    [`--n 1 --run 'sh -c "cat {}"'`, "puts a file's name into a script"],
    ["--n 1 --run 'no-such-tool {}'", "Cannot start no-such-tool"],
    ["--n 1 --run '.py=python3 {}'", "No --run is for a.sh"],
  ])("%s is a wrong call, and no pupil's fault", async (flags, message) => {
    const result = await run(`hanoi-stream test ${flags} a.sh`, folderWith({ "a.sh": "echo A C" }));
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
