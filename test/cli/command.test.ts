import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { describe, expect, inject, test } from "vitest";
import manifest from "../../package.json";
import { readCall } from "../../src/cli/call.ts";
import { COMMANDS, helpFor } from "../../src/cli/commands.ts";
import { play, recursion } from "../oracle.ts";
import {
  commandEnvironment,
  expectExamplesToHold,
  folderWith,
  jsonLines,
  parsedLines,
  run,
  verdicts,
} from "../support/command.ts";
import { printed, solutionOf } from "../support/lists.ts";
import { ROOT } from "../support/servers.ts";

const RIGHT = printed(solutionOf(2), "Move disk %d from %F to %T");

describe.skipIf(process.platform === "win32").concurrent("the installed command", () => {
  test.each([
    "moves?n=16",
    "moves?n=70&pegs=4&format=json&after=3&limit=20000",
    "position?from=0121&after=2",
    "position?n=4&format=svg",
    "first-move?n=7",
    "first-move-table?n=9",
    "puzzles?n=4&count=50&seed=x&rule=cyclic",
  ])("prints the same bytes as /api/%s", async (path) => {
    const { status, stdout, stderr } = await run(`hanoi-stream ${path.replace(/[?&]/g, " --").replaceAll("=", " ")}`);
    const expected = await (await fetch(`${inject("origin")}/api/${path}`)).text();
    expect([status, stderr, stdout === expected]).toEqual([0, "", true]);
  });

  test("the examples in the docs give what they show", async () => {
    const folder = folderWith({
      "outputs/1.txt": RIGHT,
      "outputs/2.txt": "A B\nA C",
      "outputs/3.txt": "A B\nC A",
      "draft.txt": "First I tried:\nA -> C\nA -> B\n<answer>\nA -> B\nC -> A\n</answer>\n",
    });
    await expectExamplesToHold("docs/command.md", folder);
  });

  test("has a version, and help whose examples are all right calls", async () => {
    expect((await run("hanoi-stream --version")).stdout).toBe(`${manifest.version}\n`);
    const folder = folderWith({
      "output.txt": RIGHT,
      "reply.txt": "A B",
      "submissions/a.txt": RIGHT,
      "class/a.js": 'console.log("A C")',
      "replies.jsonl": jsonLines([{ model: "m", n: 2, text: RIGHT }]),
      "turns.jsonl": jsonLines([{ n: 2 }]),
    });
    const commands = (await run("hanoi-stream --help")).stdout.match(/(?<=^ {2}hanoi-stream )\S+/gm);
    expect(commands).toEqual(Object.keys(COMMANDS));
    for (const command of commands) {
      for (const example of helpFor(command).match(/(?<=^ {2})hanoi-stream .*/gm)) {
        expect(await run(example, folder), example).toMatchObject({ status: expect.toBeOneOf([0, 1]), stderr: "" });
      }
    }
    expect((await run("hanoi-stream check --help")).stdout).toContain("--chart ");
  });

  test.each([
    ["", "A command is needed"],
    ["solve", '"solve" is no command'],
    ["moves 3", "takes only flags"],
    ["moves --n", "--n needs a value"],
    ["moves --disks 3", "has no flag --disks"],
  ])("%j is not read as a call", (words, message) => {
    expect(() => readCall(words.match(/\S+/g) ?? [])).toThrow(message);
  });

  test.each([
    ["moves", "such as --n 3"],
    ["moves --n 'a n=3'", 'not "a n=3"'],
    ["check --n 3 --n 4", "--n is given more than once"],
    ["check --n 3 --text reply", "needs --rows"],
    ["check --n 3 --notation '{from}'", "--notation lacks {to}"],
    ["moves --n 3 --notation '{from}'", "--notation lacks {to}"],
    ["moves --n 3 --notation triples --format csv", "--notation and --format cannot both be given"],
    ["step --from 000 --to any", "Name the goal"],
  ])("%j is a wrong call", async (flags, message) => {
    expect(await run(`hanoi-stream ${flags}`)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test("exits with 0 only if the list is solved, or optimal where that is required", async () => {
    const calls = [
      ["", "A B\nB C"],
      ["--require optimal", "A B\nB C"],
      ["--require optimal", "A C"],
      ["", "A B"],
      ["", "nothing"],
    ];
    const results = await Promise.all(
      calls.map(([flags, text]) => run(`hanoi-stream check --n 1 ${flags}`, ROOT, text)),
    );
    expect(results.map(({ status }) => status)).toEqual([0, 1, 0, 1, 1]);
  });

  test("a doubted pass exits with 1, and the summary does not count it", async () => {
    const text = "oak -> ash\noak -> elm\nash -> elm";
    const check = (flags) => run(`hanoi-stream check --n 2 ${flags}`, ROOT, text);
    expect(await check("")).toMatchObject({ status: 1, stdout: expect.stringMatching(/optimal\? .* 0\.0% /s) });
    expect((await check("--require optimal")).status).toBe(1);
    expect((await check("--format summary")).stdout).toMatch(
      /^rows,solved,share,low,high,uncertain,.*\n1,0,0,0,[\d.]+,1,/,
    );
    expect((await check("--pegNames oak,ash,elm")).status).toBe(0);
  });

  test("moves --notation writes what check --notation reads, and --explain shows an inferred one", async () => {
    const flags = "--n 5 --notation 'Disk {disk} to {to}'";
    const { stdout } = await run(`hanoi-stream moves ${flags}`);
    const lines = [...recursion(5, 0, 2)].map(({ disk, to }) => `Disk ${disk + 1} to ${"ABC"[to]}\n`);
    expect(stdout).toBe(lines.join(""));
    expect((await run(`hanoi-stream check ${flags}`, ROOT, stdout)).status).toBe(0);
    expect((await run("hanoi-stream check --n 5 --explain", ROOT, stdout)).stdout).toContain(
      "Read by the notation: Disk {disk} to {to}\n",
    );
  });

  test("a closed pipe ends moves quietly, and hides no later failure from the exit status", async () => {
    const head = (command, input) => run(`set -o pipefail; hanoi-stream ${command} | head -1`, ROOT, input);
    expect(await head("moves --n 64 --format judge")).toEqual({ status: 0, stdout: `${2n ** 64n - 1n}\n`, stderr: "" });
    const rows = jsonLines(Array(600).fill({ n: 1, text: "A C" }));
    const inputs = [rows, rows + jsonLines([{ n: 1, text: "A B" }])];
    const results = await Promise.all(inputs.map((input) => head("check --rows - --format ndjson", input)));
    expect(results.map(({ status }) => status)).toEqual([0, 1]);
  });

  test("grades a folder in order, past a bad file, and expands wildcards itself", async () => {
    const folder = folderWith({
      "class/10.txt": Buffer.from(`\ufeff${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"),
      "class/2.txt": "A B\nA B",
      "class/3.bin": Buffer.from([0, 159, 146, 150]),
      "class/.DS_Store": "x",
      "class/late/1.txt": "A C",
      "more/[1].txt": RIGHT,
      "more/[1].md": RIGHT,
    });
    const { stdout } = await run("hanoi-stream check --n 2 class gone.txt 'm?re/[*.txt' --format ndjson", folder);
    expect(parsedLines(stdout).map(({ file }, index) => `${file} ${verdicts(stdout)[index]}`)).toEqual([
      "class/2.txt illegal",
      "class/3.bin not-text",
      "class/10.txt optimal",
      "class/late/1.txt unfinished",
      "gone.txt unreadable-file",
      "more/[1].txt optimal",
    ]);
  });

  test.runIf(process.platform === "linux")(
    "opens files whose names are not UTF-8, in a folder or as arguments",
    async () => {
      const folder = folderWith({});
      writeFileSync(Buffer.from(`${folder}/\x8e.txt`, "latin1"), RIGHT);
      writeFileSync(Buffer.from(`${folder}/\x8f.txt`, "latin1"), "A B");
      for (const operand of [".", "*"]) {
        const { stdout } = await run(`hanoi-stream check --n 2 ${operand} --format csv`, folder);
        expect(stdout).toMatch(/^file,.*\n\\x8e.txt,optimal,.*\n\\x8f.txt,unfinished,.*\n$/);
      }
    },
  );

  test("file names and quoted text become neither formulas nor escapes", async () => {
    const folder = folderWith({
      '=cmd("x"),1': RIGHT,
      "a\x1b[31m\u009b\nb": "A B\nA -> \x1b]0;title\x07\u202e\nB C",
      c: "\x1b[2JHi\n\nA B",
    });
    const [table, csv, ndjson] = await Promise.all(
      ["--explain on", "--format csv", "--format ndjson"].map((flags) =>
        run(`hanoi-stream check --n 2 --by file ${flags} -- *`, folder),
      ),
    );
    for (const { stdout, stderr } of [table, csv, ndjson])
      expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(table.stdout).toContain("┃ A B");
    expect(csv.stdout).toContain(`\n"'=cmd(""x""),1",optimal,true,3,3,3,0,`);
    expect(parsedLines(ndjson.stdout).map(({ file }) => file)).toContain("a\x1b[31m\u009b\nb");
  });

  test("the table and the CSV show a doubt, with the flag that settles it", async () => {
    const text = `${RIGHT}\n\nAgain:\n\nMove disk 1 from A to C\nMove disk 2 from A to C`;
    expect((await run("hanoi-stream check --n 2", ROOT, text)).stdout).toMatch(/illegal\? .*Not certain\..*--list 1/);
    expect((await run("hanoi-stream check --n 2 --format csv", ROOT, text)).stdout).toMatch(
      /other-list.*--list 1.*,false,0\n$/,
    );
  });

  test("a list beyond 16 MiB is told about --notation, with which it passes through a heap of 16 MB", async () => {
    const moves = "hanoi-stream moves --n 22 --format judge";
    expect((await run(`${moves} | hanoi-stream check --n 22`)).stdout).toMatch(/at most 16 MiB.*--notation judge/);
    const check = "NODE_OPTIONS=--max-old-space-size=16 hanoi-stream check --n 22 --notation judge";
    expect((await run(`${moves} | ${check}`)).stdout).toMatch(/optimal +4194303 /);
  });

  test("step --rows - answers each line before the next is sent, and a bad row too", async ({ onTestFinished }) => {
    const child = spawn("hanoi-stream", ["step", "--rows", "-", "--notation", "triples"], {
      env: commandEnvironment(),
    });
    onTestFinished(() => void child.stdin.end());
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    const ask = async (line) => {
      child.stdin.write(`${line}\n`);
      return JSON.parse((await answers.next()).value);
    };
    expect(await ask("{oops")).toEqual({ error: { code: "invalid-row", detail: expect.stringContaining("Line 1") } });
    expect(await ask('{"id":"a","n":3}')).toMatchObject({ id: "a", position: "000", played: 0, error: null });
    expect(await ask('{"n":3,"text":"No idea."}')).toMatchObject({ position: "000", error: { code: "no-moves" } });
    let from = "000";
    for (const move of solutionOf(3)) {
      const { position, done } = await ask(JSON.stringify({ from, text: printed([move], "[[%d,%f,%t]]") }));
      from = play(from, move);
      expect([position, done]).toEqual([from, from === "222"]);
    }
  });

  const hasScript = spawnSync("script", ["--version"]).status === 0;
  test.skipIf(!hasScript)("on a terminal it has colour, and shows progress when the work is long", async () => {
    const folder = folderWith({ "slow.sh": "sleep 1.1; echo A C" });
    const { stdout } = await run(
      `script -qec 'hanoi-stream test --n 1 --timeout 20 --run "sh {}" slow.sh' /dev/null`,
      folder,
    );
    for (const sign of ["\x1b[32m✓", "Graded 1 of 1"]) expect(stdout).toContain(sign);
  });

  test("in a clone, the npm script reads files from where it is called", async () => {
    const folder = folderWith({ "mine.txt": RIGHT });
    expect(await run(`npm --prefix "${ROOT}" run -s cli -- check --n 2 mine.txt`, folder)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("optimal"),
    });
  });
});
