import { spawnSync } from "node:child_process";
import { describe, expect, inject, test } from "vitest";
import manifest from "../../package.json";
import { folderWith, run } from "../support/command.ts";
import { printed, solutionOf } from "../support/lists.ts";
import { ROOT } from "../support/servers.ts";

const RIGHT = printed(solutionOf(2), "Move disk %d from %F to %T");
const jsonLines = (rows, end = "\n") => rows.map((row) => JSON.stringify(row) + end).join("");
const parsed = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const verdicts = (stdout) => parsed(stdout).map(({ report, error }) => report?.verdict ?? error.code);

describe.skipIf(process.platform === "win32")("the installed command", () => {
  test.each([
    "moves?n=16",
    "moves?n=70&pegs=4&format=json&after=3&limit=20000",
    "position?from=0121&after=2",
    "position?n=4&format=svg",
    "first-move?n=7",
    "first-move-table?n=9",
    "puzzles?n=4&count=50&seed=x&rule=cyclic",
  ])("prints the same bytes as /api/%s", async (path) => {
    const { status, stdout, stderr } = run(`hanoi-stream ${path.replace(/[?&]/g, " --").replaceAll("=", " ")}`);
    const expected = await (await fetch(`${inject("origin")}/api/${path}`)).text();
    expect([status, stderr, stdout === expected]).toEqual([0, "", true]);
  });

  test("ends quietly at a closed pipe", () => {
    expect(run("set -o pipefail; hanoi-stream moves --n 64 --format judge | head -1")).toEqual({
      status: 0,
      stdout: `${2n ** 64n - 1n}\n`,
      stderr: "",
    });
  });

  test("has a version, and help whose examples all run", () => {
    expect(run("hanoi-stream --version").stdout).toBe(`${manifest.version}\n`);
    const folder = folderWith({
      "output.txt": RIGHT,
      "submissions/a.txt": RIGHT,
      "class/a.js": 'console.log("A C")',
      "replies.jsonl": jsonLines([{ model: "m", n: 2, text: RIGHT }]),
    });
    const commands = run("hanoi-stream --help").stdout.match(/(?<=^ {2}hanoi-stream )\S+/gm);
    expect(commands).toHaveLength(7);
    for (const command of commands) {
      const examples = run(`hanoi-stream ${command} --help`).stdout.match(/(?<=^ {2})hanoi-stream .*/gm);
      for (const example of examples)
        expect(run(example, folder), example).toMatchObject({ status: expect.toBeOneOf([0, 1]), stderr: "" });
    }
  });

  test.each([
    ["", "A command is needed"],
    ["solve", '"solve" is no command'],
    ["moves", "such as --n 3"],
    ["moves 3", "takes only flags"],
    ["moves --n", "--n needs a value"],
    ["moves --n 3 --n 4", "more than once"],
    ["moves --disks 3", "has no flag --disks"],
    ["moves --n -1", "whole number"],
    ["check a.txt", "n is required"],
    ["check --n 3 --text reply", "needs --rows"],
    ["check --rows nowhere.jsonl", "Cannot read the rows"],
    ["check --rows -", "no rows"],
  ])("%j is a wrong call", (flags, message) => {
    expect(run(`hanoi-stream ${flags}`)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test("grades standard input, and exits with 0 only if it is solved", () => {
    const statuses = [RIGHT, "A C", "nothing"].map((text) => run("hanoi-stream check --n 2", ROOT, text).status);
    expect(statuses).toEqual([0, 1, 1]);
  });

  test("grades a folder in order, past a bad file", () => {
    const folder = folderWith({
      "class/10.txt": Buffer.from(`\ufeff${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"),
      "class/2.txt": "A B\nA B",
      "class/3.bin": Buffer.from([0, 159, 146, 150]),
      "class/.DS_Store": "x",
      "class/late/1.txt": "A C",
    });
    const { stdout } = run("hanoi-stream check --n 2 class gone.txt --format ndjson", folder);
    expect(parsed(stdout).map(({ file }) => file)).toEqual([
      "class/2.txt",
      "class/3.bin",
      "class/10.txt",
      "class/late/1.txt",
      "gone.txt",
    ]);
    expect(verdicts(stdout)).toEqual(["illegal", "no-moves", "optimal", "unfinished", "unreadable-file"]);
  });

  test("file names and quoted text become neither formulas nor escapes", () => {
    const folder = folderWith({ '=cmd("x"),1': RIGHT, "a\x1b[31m\u009b\nb": "A B\nA -> \x1b]0;title\x07\u202e\nB C" });
    const [table, csv, ndjson] = ["table", "csv", "ndjson"].map((format) =>
      run(`hanoi-stream check --n 2 --by file --format ${format} -- *`, folder),
    );
    for (const { stdout, stderr } of [table, csv, ndjson])
      expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(csv.stdout).toContain(`\n"'=cmd(""x""),1",optimal,true,3,3,3,0,`);
    expect(parsed(ndjson.stdout).map(({ file }) => file)).toContain("a\x1b[31m\u009b\nb");
  });

  describe("rows", () => {
    const ROWS = [
      { id: "é", n: 2, text: RIGHT },
      { id: 2, from: "01", to: 1, text: "B C\nA B\nC B" },
      { id: 3, text: [[1, 0, 2]] },
      { id: 4, n: 2 },
      { id: 5, n: "two", text: RIGHT },
    ];
    const GRADES = ["optimal", "optimal", "unfinished", "missing-text", "invalid-number"];

    test.each([
      ["plain", jsonLines(ROWS)],
      ["blank rows, a mark and CRLF", `\ufeff\r\n${jsonLines(ROWS, "\r\n \r\n")}`],
      ["UTF-16", Buffer.from(`\ufeff${jsonLines(ROWS, "\r\n")}`, "utf16le")],
      ["no last line end", jsonLines(ROWS).trimEnd()],
    ])("%s", (_name, content) => {
      const { stdout } = run(
        "hanoi-stream check --rows rows.jsonl --n 2 --format ndjson",
        folderWith({ "rows.jsonl": content }),
      );
      expect(verdicts(stdout)).toEqual(GRADES);
      expect(Object.entries(parsed(stdout)[0]).slice(0, -1)).toEqual([
        ["id", "é"],
        ["n", 2],
      ]);
    });

    test("a line that is no object is named, a long id is kept, and the answer may be in any field", () => {
      const input = `{"id":12345678901234567890,"n":1,"reply":{"text":"A C","tokens":2}}\n{oops\n`;
      const { stdout } = run("hanoi-stream check --rows - --text reply.text --format ndjson", ROOT, input);
      expect(stdout).toMatch(
        /^\{"id":12345678901234567890,"n":1,"reply":\{"tokens":2\},"report":\{"verdict":"optimal".*\n\{"line":2,"error":\{"code":"invalid-row"/,
      );
    });

    test("reasoning-gym's metadata counts pegs from 1", () => {
      const metadata = { num_disks: 1, num_pegs: 4, start_peg: 2, target_peg: 4 };
      const rows = ["Move disk 1 from Peg 2 to Peg 4", "Move disk 1 from Peg 1 to Peg 3"].map((answer) => ({
        answer,
        metadata,
      }));
      expect(
        verdicts(run("hanoi-stream check --rows - --text answer --format ndjson", ROOT, jsonLines(rows)).stdout),
      ).toEqual(["optimal", "illegal"]);
    });

    test("the summary gives the share solved and the median first illegal move, by any fields", () => {
      const texts = { a: [RIGHT, "B A", "A C\nC B\nB A\nC A", "?"], b: [RIGHT, "A B\nB C\nC B\nA C\nB C"] };
      const rows = Object.entries(texts).flatMap(([model, all]) => all.map((text) => ({ model, n: 2, text })));
      const { stdout } = run("hanoi-stream check --rows - --by model,n", ROOT, jsonLines(rows));
      expect(
        stdout
          .trimEnd()
          .split("\n")
          .slice(-3)
          .map((line) => line.split(/ +/).join(" ")),
      ).toEqual([
        "a 2 4 1 0 0 2 1 25.0% 2.5 4.6% to 69.9% 0 0",
        "b 2 2 1 1 0 0 0 100.0% - 34.2% to 100.0% 0 0",
        "all 6 2 1 0 2 1 50.0% 2.5 18.8% to 81.2% 0 0",
      ]);
      // The list has a detour at move 1, but the move that makes it illegal is the fourth.
      expect(stdout).toMatch(/illegal +4 +3 +Move 4, line 4: Peg C is empty/);
    });
  });

  const hasScript = spawnSync("script", ["--version"]).status === 0;
  test.skipIf(!hasScript)("on a terminal it has colour, and shows progress when the work is long", () => {
    const folder = folderWith({ "row.jsonl": jsonLines([{ n: 2, text: RIGHT }]) });
    const slowly = "(cat row.jsonl; sleep 2; cat row.jsonl) | hanoi-stream check --rows -";
    const { stdout } = run(`script -qec '${slowly}' /dev/null`, folder);
    for (const sign of ["\x1b[32moptimal", "Graded 2"]) expect(stdout).toContain(sign);
  });

  test("in a clone, the npm script reads files from where it is called", () => {
    const folder = folderWith({ "mine.txt": RIGHT });
    expect(run(`npm --prefix "${ROOT}" run -s cli -- check --n 2 mine.txt`, folder)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("optimal"),
    });
  });
});
