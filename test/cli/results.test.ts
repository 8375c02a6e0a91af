import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { expectExamplesToHold, folderWith, jsonLines, parsedLines, run, verdicts } from "../support/command.ts";
import { blocksIn, readDoc } from "../support/docs.ts";
import { printed, solutionOf } from "../support/lists.ts";

const sentences = (moves) => printed(moves, "Move disk %d from %F to %T");
const right = (n) => sentences(solutionOf(n));
const wrong = (n) => sentences(solutionOf(n).slice(0, -1));
const RIGHT = right(2);

/** Four replies for each model and n, of which so many are right. The very last has no moves. */
const SOLVED = [
  ["large", 3, 4],
  ["large", 5, 2],
  ["small", 3, 3],
  ["small", 5, 0],
];
const REPLIES = SOLVED.flatMap(([model, n, solved]) =>
  [0, 1, 2, 3].map((index) => ({ model, n, tokens: 100 * n, reply: index < solved ? right(n) : wrong(n) })),
).with(-1, { model: "small", n: 5, tokens: 500, reply: "I cannot." });
const LARGE = REPLIES.slice(0, 8);

const csv = (rows, separator = ",", end = "\r\n") =>
  rows
    .map((cells) => cells.map((cell) => (/[\n",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)))
    .map((cells) => cells.join(separator) + end)
    .join("");

const batchRow = ({ reply, tokens }, index) => ({
  id: `batch_req_${index}`,
  custom_id: `task-${index}`,
  response:
    index === 0 ? null : { body: { choices: [{ message: { content: reply } }], usage: { completion_tokens: tokens } } },
  error: index === 0 ? { code: "server_error", message: "Try again." } : null,
});
const inspectSample = ({ n, reply, tokens }, id) => {
  const content = [
    { type: "reasoning", reasoning: right(n) },
    { type: "text", text: reply },
  ];
  const output = { choices: [{ message: { role: "assistant", content } }], usage: { output_tokens: tokens } };
  const messages = [{ role: "user", content: "Solve it." }, output.choices[0].message];
  return { id, epoch: 1, input: "Solve it.", target: right(n), messages, output, metadata: { n } };
};
const HARNESS_FILES = {
  "results.json": JSON.stringify(REPLIES, null, 2),
  "sheet.csv": `\ufeff${csv([["Model", "Disks", "Reply", "Tokens"], ...REPLIES.map(({ model, n, reply, tokens }) => [model, n, reply, tokens])], ";")}`,
  "batch.jsonl": jsonLines(LARGE.map(batchRow)),
  "asked.jsonl": jsonLines(LARGE.map(({ n }, index) => ({ id: `task-${index}`, n })).reverse()),
  "samples.jsonl": jsonLines(
    LARGE.map(({ n, reply }, id) => ({ doc_id: id, doc: { num_disks: n }, target: right(n), resps: [[reply]] })),
  ),
  "log.json": JSON.stringify({ version: 2, eval: { model: "large" }, samples: LARGE.map(inspectSample) }, null, 2),
};

/** Иван and Олег, in windows-1251. */
const CYRILLIC = Buffer.from("name,n,text\n\xc8\xe2\xe0\xed,1,A C\n\xce\xeb\xe5\xe3,1,A B\n", "latin1");

const check = (flags, files = {}, input = "") => run(`hanoi-stream check ${flags}`, folderWith(files), input);
const ndjson = async (flags, rows) => (await check(`--rows - --format ndjson ${flags}`, {}, jsonLines(rows))).stdout;

describe.skipIf(process.platform === "win32").concurrent("check --rows", async () => {
  test("each harness's file gives the summary in the docs, and a chart", async () => {
    const folder = folderWith(HARNESS_FILES);
    await expectExamplesToHold("docs/results.md", folder);
    const pointsIn = (name) => readFileSync(join(folder, name), "utf8").match(/(?<=<g><title>)[^<]*/g);
    expect(pointsIn("array.svg")).toEqual([
      "large, n = 3: 100% (51% to 100%)",
      "large, n = 5: 50% (15% to 85%)",
      "small, n = 3: 75% (30.1% to 95.4%)",
      "small, n = 5: 0% (0% to 49%)",
    ]);
    expect(pointsIn("sheet.svg")).toEqual(pointsIn("array.svg"));
    for (const name of ["batch.svg", "samples.svg", "log.svg"])
      expect(pointsIn(name)[1]).toMatch(/n = 5: 50% \(15% to 85%\)$/);
  });

  test.skipIf(spawnSync("python3", ["--version"]).status !== 0)("the docs go from new puzzles to a chart", async () => {
    // It knows only the prompt, and gives up beyond four disks.
    const model = `import re
def ask(prompt):
    boards = [{int(disk): peg for peg, disks in re.findall(r"Peg (.): (.*)", part) for disk in re.findall(r"\\d+", disks)} for part in prompt.split("Goal:")]
    start, goal = [tuple(peg for _, peg in sorted(board.items())) for board in boards]
    if len(start) > 4: return "That is too long."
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
    const folder = folderWith({ "my_model.py": model });
    const { stdout, stderr } = await run(blocksIn(readDoc("docs/results.md"), "sh")[0], folder);
    expect(stdout).toMatch(/mine +3 +20 +20 .*100.0%.*\nmine +4 +20 +20 .*\nmine +5 .* 0.0%/);
    expect([stderr, existsSync(join(folder, "solved.svg"))]).toEqual(["", true]);
  });

  const TWO = [RIGHT, wrong(2)];
  const ONE_LINE = ["A->B, A->C, B->C", "A->C, A->B, C->B"];
  test("plain check passes no file of rows, and picks no path in one", async () => {
    const files = {
      "lines.txt": jsonLines(TWO.toReversed().map((text) => ({ n: 2, answer: RIGHT, text }))),
      "array.txt": JSON.stringify(TWO.map((completion) => ({ n: 2, completion }))),
      "two.csv": csv([["id", "n", "reply"], ...TWO.map((reply) => ["a", 2, reply])]),
      "one line each.csv": csv([["id", "reply"], ...ONE_LINE.toReversed().map((reply) => ["a", reply])]),
      "x-best.json": JSON.stringify({ results: [{ best_full_model_response: RIGHT, completions: TWO }] }),
      "x-samples.jsonl": HARNESS_FILES["samples.jsonl"],
      "x-log.json": HARNESS_FILES["log.json"],
    };
    const { stdout } = await check("--n 2 . --format ndjson", files);
    expect(verdicts(stdout)).toEqual([...Array(4).fill("several-rows"), "no-moves", "no-moves", "several-rows"]);
    expect(stdout).not.toContain("best_full");
  });

  test("plain check still grades one list or one conversation in such a file", async () => {
    const files = {
      "board.csv": 'from,to,output\nA,C,"|\n|"\nC,B,"|\n|"\nB,C,"|\n|"\n',
      "chat.json": JSON.stringify([
        { role: "user", content: "Solve it.\nBe brief." },
        { role: "assistant", content: `<answer>\n${RIGHT}\n</answer>` },
      ]),
      "twice.csv": "step,text\n1,Disk 1 to B: A -> B\n2,Disk 2 to C: A -> C\n3,Disk 1 to C: B -> C\n",
      "steps.jsonl": jsonLines(["A -> B", "B -> C"].map((move) => ({ move }))),
    };
    const grades = verdicts((await check("--n 2 . --format ndjson", files)).stdout);
    expect([grades.includes("several-rows"), grades[1]]).toEqual([false, "optimal"]);
  });

  const ROWS = [
    { id: "é", n: 2, text: RIGHT },
    { id: 2, from: "01", to: 1, text: "B C\nA B\nC B" },
    { id: 3, text: [[1, 0, 2]] },
    { id: 4, n: 2 },
    { id: 5, n: "two", text: RIGHT },
  ];
  const CELLS = [
    ["id", "n", "From", "to", "text"],
    ...ROWS.map(({ id, n = "", from = "", to = "", text = "" }) => [id, n, from, to, text.map ? "[[1,0,2]]" : text]),
  ];
  test.each([
    ["rows.jsonl", jsonLines(ROWS).trimEnd()],
    ["blank rows and a mark.jsonl", `\ufeff\r\n${jsonLines(ROWS, "\r\n \r\n")}`],
    ["lines in UTF-16.json", Buffer.from(`\ufeff${jsonLines(ROWS, "\r\n")}`, "utf16le")],
    ["array.json", JSON.stringify(ROWS)],
    ["title and semicolons.CSV", `Run 4, final\n;;;;\n${csv(CELLS, ";")};;;;\n`],
    ["UTF-16.tsv", Buffer.from(`\ufeff${csv(CELLS, "\t")}`, "utf16le")],
  ])("%s gives the same grades", async (name, content) => {
    const { stdout } = await check(`--rows "${name}" --n 2 --format ndjson`, { [name]: content });
    expect(verdicts(stdout)).toEqual(["optimal", "optimal", "unfinished", "no-moves", "invalid-number"]);
    expect(stdout).toMatch(/^\{"id":"é","n":"?2"?,(?:"from":null,"to":null,)?"report"/);
  });

  test("no broken row stops the rest", async () => {
    const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
    const lines = [
      "{oops",
      `{"n":2,"text":"A C","extra":${deep},"seed":12345678901234567890}`,
      JSON.stringify({ text: RIGHT, metadata: { num_disks: 2, start_peg: { toString: 1 } } }),
      JSON.stringify({ text: RIGHT, metadata: `{"start_peg":${deep}}` }),
      JSON.stringify({ text: RIGHT, n: { valueOf: 1, toString: 1 } }),
      `{"id":12345678901234567890,"n":1,"text":"A C"}`,
    ];
    const { stdout } = await check("--rows - --format ndjson", {}, lines.join("\n"));
    expect(verdicts(stdout).join()).toBe(
      "invalid-row,invalid-row,invalid-row,missing-parameter,invalid-number,optimal",
    );
    expect(stdout).toMatch(/^\{"line":1,"error":.*\n\{"id":12345678901234567890,"n":1,"report"/s);

    const cells = await check("--rows - --input csv --format ndjson", {}, "n,text\n1,A,C\n1,A C");
    expect(verdicts(cells.stdout)).toEqual(["invalid-row", "optimal"]);
  });

  test("a table inside a reply is not taken for the file's header", async () => {
    const { stdout } = await check(
      "--rows - --input csv --n 1 --format ndjson",
      {},
      'text\n"Moves:\nstep,from,to\n1,A,C"',
    );
    expect(verdicts(stdout)).toEqual(["optimal"]);
  });

  test("each * makes rows, which are handed on without the reply or their siblings", async () => {
    const choices = [RIGHT, wrong(2)].map((text, index) => ({ index, text }));
    const stdout = await ndjson("--text 'choices[*].text' --field 'n=sizes.*'", [
      { choices, sizes: [2, 3] },
      { choices: [], sizes: [] },
    ]);
    expect(parsedLines(stdout)).toMatchObject([
      { choices: [{ index: 0 }], n: 2, report: { verdict: "optimal" } },
      { choices: [{ index: 1 }], n: 3, report: { shortest: "7" } },
      { error: { code: "missing-text" } },
    ]);
    expect(stdout).not.toContain('"text":"Move disk 1 from A to B\\n');
  });

  test("metadata counts pegs from 1 only where it numbers a peg, and may be a string", async () => {
    const metadata = { num_disks: 1, num_pegs: 4, start_peg: 2, target_peg: 4 };
    const rows = [
      { metadata, text: "Move disk 1 from Peg 2 to Peg 4" },
      { metadata, text: "Move disk 1 from Peg 1 to Peg 3" },
      { metadata: JSON.stringify(metadata), text: "Move disk 1 from Peg 2 to Peg 4" },
      { metadata: { num_disks: 2 }, text: "[[1,0,1],[2,0,2],[1,1,2]]" },
    ];
    expect(verdicts(await ndjson("", rows))).toEqual(["optimal", "illegal", "optimal", "optimal"]);
  });

  test("a row may declare its notation and ask for a marked answer, and other uses of those names do no harm", async () => {
    const rows = [
      { notation: "triples", from: "001", text: "[[1,0,2]]" },
      { notation: "{from}>{to}", n: 1, text: "A>C" },
      { answer: "marked", n: 2, text: RIGHT },
      { answer: "A C", notation: "letters", list: [], n: 2, text: RIGHT },
    ];
    expect(verdicts(await ndjson("", rows))).toEqual(["illegal", "optimal", "no-moves", "optimal"]);
  });

  test("a row with no match in the joined file is an error, and the replies may be in either file", async () => {
    const files = { "a.csv": "key,n\n1,2\n3,2\n", "b.jsonl": jsonLines([1, 2].map((id) => ({ id, text: RIGHT }))) };
    const one = await check("--rows b.jsonl --join a.csv --on id=key --n 2 --format ndjson", files);
    const other = await check("--rows a.csv --join b.jsonl --on key=id --format ndjson", files);
    expect([verdicts(one.stdout), verdicts(other.stdout)]).toEqual([
      ["optimal", "no-match"],
      ["optimal", "no-match"],
    ]);
  });

  test("the summary leaves errors out of the share, counts doubts, and lines up under long and wide values", async () => {
    const long = "b".repeat(70);
    const texts = {
      a: [RIGHT, "Move disk 1 from B to A", "A C\nC B\nB A\nC A", "?", null, RIGHT],
      [long]: [RIGHT, "A B\nB C\nC B\nA C\nB C"],
      山田: [`${RIGHT}\n\nAgain:\n\n${printed(solutionOf(2).toReversed(), "Move disk %d from %F to %T")}`],
    };
    const rows = Object.entries(texts).flatMap(([model, all]) =>
      all.map((text, at) => ({ model, n: at < 5 ? 2 : null, text })),
    );
    const { stdout } = await check("--rows - --by model", {}, jsonLines(rows));
    const [table, summary] = stdout.split("\n\n").map((part) => part.replaceAll("山田", "wide").trimEnd().split("\n"));
    expect(summary.slice(1).map((line) => line.split(/ +/).join(" "))).toEqual([
      "a 5 1 0 0 2 2 20.0% 2.5 3.6% to 62.4% 0 1",
      `${long} 2 1 1 0 0 0 100.0% - 34.2% to 100.0% 0 0`,
      "wide 1 0 0 0 1 0 0.0% 1 0.0% to 79.3% 1 0",
      "all 8 2 1 0 3 2 37.5% 1 13.7% to 69.4% 1 1",
    ]);
    expect(new Set(summary.map(({ length }) => length)).size).toBe(1);
    expect(new Set(table.map((line) => line.search(/verdict|optimal|longer|illegal|unreadable|error/))).size).toBe(1);
    // The list has a detour at move 1, but the move that makes it illegal is the fourth.
    expect(stdout).toMatch(/illegal +4 +3 +Move 4, line 4: Peg C is empty/);
  });

  test("the chart keeps names as text, and a mean says what it leaves out", async () => {
    const rows = [7, "1,000", 8].map((tokens) => ({ model: '<script>&"\x07', n: 2, text: RIGHT, tokens }));
    const folder = folderWith({});
    const flags = "--by model --mean tokens,report.movesRead --chart c.svg --format summary";
    const { stdout, stderr } = await run(`hanoi-stream check --rows - ${flags}`, folder, jsonLines(rows));
    expect([stdout, stderr]).toEqual([expect.stringMatching(/,7.5,3\n$/), expect.stringContaining('line 2: "1,000"')]);
    expect(readFileSync(join(folder, "c.svg"), "utf8")).toContain('>&#60;script&#62;&#38;"\ufffd</text>');
  });

  test.each([
    ["--rows a.jsonl --by modle --format csv", "--by names modle, which no row has. The first has: model, n."],
    ["--rows a.jsonl --mean model", "where no row has a number"],
    ["--rows a.jsonl --field n=disks", "--field names disks"],
    ["--rows a.jsonl --text reply", "The first has: model, n, text."],
    ["--rows a.jsonl --join a.jsonl --on model", "Two rows of a.jsonl have the model m"],
    ["--rows - --input json <<< '[1,'", "not one JSON document"],
    ["--rows quote.csv", "line 2 of quote.csv has a stray quote"],
    ["--rows open.csv", "line 3 of open.csv has a stray quote"],
    ["--rows zeros.csv", "row 3, from is 11. A spreadsheet seems to have dropped the zeros"],
    ["--rows zeros-and-no-n.csv --to 222", "dropped the zeros"],
    ["--rows names.csv --by name", "--encoding shift_jis"],
    ["--rows a.jsonl --join names.csv --on model=name", "--encoding shift_jis"],
    ["--rows log.eval", "inspect log dump"],
    ["a.jsonl", "give --rows"],
    ["--rows nowhere.jsonl", "Cannot read the rows"],
    ["--rows -", "no rows"],
    ["--rows - --input csv <<< n,text,n", 'two columns named "n"'],
    ["--rows - --input json < <(echo -n '[\"'; head -c 270000000 /dev/zero | tr '\\0' x)", "at most 256 MiB"],
  ])("%s is a wrong call", async (flags, message) => {
    const files = {
      "a.jsonl": jsonLines(TWO.map((text) => ({ model: "m", n: 2, text }))),
      "quote.csv": 'id,n,text\n1,1,"A C\n2,1,A B\n3,1,"A C"\n',
      "open.csv": 'id,n,text\n1,1,A C\n2,1,"A B\n3,1,A C\n',
      "zeros.csv": "n,from,text\n3,1,B C\n3,11,B C\n",
      "zeros-and-no-n.csv": "from,text\n1,B C\n120,B C\n",
      "names.csv": CYRILLIC,
      "log.eval": Buffer.from("504b0304140000000800a1b2c3", "hex"),
    };
    expect(await check(flags, files)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test("--encoding keeps names apart", async () => {
    const { stdout } = await check("--rows a.csv --encoding windows-1251 --by name --format summary", {
      "a.csv": CYRILLIC,
    });
    expect(stdout).toMatch(/\nИван,1,1,1,.*\nОлег,1,0,0,/);
  });

  test("several files, and .gz, are one run with the field file", async () => {
    const files = {
      "a.jsonl.gz": gzipSync(jsonLines([{ n: 2, text: RIGHT }])),
      "b.csv.gz": gzipSync("n,text\n1,A B\n1,A C"),
    };
    for (const rows of ["--rows *.gz", "--rows a.jsonl.gz --rows b.csv.gz"]) {
      const { stdout } = await check(`${rows} --by file --format summary`, files);
      expect(stdout).toMatch(/^file,rows,solved,.*\na.jsonl.gz,1,1,.*\nb.csv.gz,2,1,/);
    }
  });

  test("a row past a limit is refused, and the others are kept", async () => {
    const run = (sign, bytes) => `head -c ${bytes} /dev/zero | tr '\\0' '${sign}'; echo`;
    const rows = `echo n,text; echo 1,A C; ${run(",", 2e6)}; ${run("x", 68e6)}; echo 1,A B`;
    const { stdout } = await check(`--rows - --input csv --format ndjson < <(${rows})`);
    expect(verdicts(stdout)).toEqual(["optimal", "invalid-row", "body-too-large", "unfinished"]);
  });

  test("lm-eval's second filter counts no reply twice, and a failed request says why", async () => {
    const samples = ["strict", "loose"].map((filter) => ({ doc_id: 0, filter, resps: [[RIGHT]] }));
    expect(verdicts(await ndjson("--n 2 --text 'resps.0.*'", samples))).toEqual(["optimal"]);
    const failed = { response: { status_code: 429, body: { error: { message: "Slow down." } } } };
    expect(await ndjson("--n 2 --text response.body.choices.0.message.content", [failed])).toMatch(
      /missing-text.*Slow down/,
    );
  });

  describe("spoiling a wrong row never raises the share or a mean, unless the run says so and fails", () => {
    const row = (message, more) => JSON.stringify({ n: 2, reward: 0, response: { choices: [{ message }] }, ...more });
    const saying = (content) => ({ role: "assistant", content });
    const wrongRow = row(saying(wrong(2)));
    const COUNTED = {
      "a refusal": row({ ...saying(null), refusal: "No." }),
      "no content": row({ role: "assistant" }),
      "an empty reply": row(saying("")),
      "no parts": row(saying([])),
      "only thoughts": row(saying([{ type: "thinking", thinking: RIGHT }])),
      "the user's message": row({ role: "user", content: RIGHT }),
      "no moves": row(saying("I give up")),
      "a NaN in another field": wrongRow.replace("{", '{"loss":NaN,"best":-Infinity,'),
    };
    const ANNOUNCED = {
      "a failed request": row(null, { response: null }),
      "a cut line": wrongRow.slice(0, -9),
      "no puzzle": row(saying(wrong(2)), { n: null }),
      "a NaN in the mean's field": wrongRow.replace('"reward":0', '"reward":NaN'),
    };
    const summaryWith = (spoilt) =>
      check(
        "--rows - --text response.choices.0.message.content --mean report.score,reward --format summary",
        {},
        `${row(saying(RIGHT), { reward: 1 })}\n${spoilt}`,
      );

    test.each(Object.entries(COUNTED))("%s counts against the model", async (_name, spoilt) => {
      expect(await summaryWith(spoilt)).toEqual({
        status: 1,
        stderr: "",
        stdout: expect.stringMatching(/\n2,1,0.5,.*,0,0.5,0.5\n$/),
      });
    });

    test.each(Object.entries(ANNOUNCED))("%s is announced", async (_name, spoilt) => {
      expect(await summaryWith(spoilt)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/(?:left|leaves) out.*line 2/),
      });
    });
  });

  const message = (text) => ({ type: "message", role: "assistant", content: [{ type: "text", text }] });
  const asked = { role: "user", content: "Solve it." };
  const FAILED_REQUESTS = [
    [
      "result.message",
      { result: { type: "succeeded", message: message(RIGHT) } },
      [
        { result: { type: "errored", error: { error: { message: "Overloaded" } } } },
        { result: { type: "expired" } },
        { result: { type: "canceled" } },
      ],
    ],
    [
      "response.body.output",
      { response: { status_code: 200, body: { error: null, output: [message(RIGHT)] } }, error: null },
      [
        { response: { status_code: 429, body: { error: { message: "Slow down" } } } },
        { response: { status_code: 500, body: {} } },
      ],
    ],
    ["messages", { messages: [asked, message(RIGHT)] }, [{ messages: [asked], error: { message: "Timed out" } }]],
    ["response.body", { response: { body: message(RIGHT) } }, [{ response: { body: { error: { message: "No" } } } }]],
  ];

  test.each(FAILED_REQUESTS)("a failed request at %s is an error, and not the model's", async (path, good, failed) => {
    const { stdout, stderr } = await check(
      `--rows - --n 2 --text ${path} --format summary`,
      {},
      jsonLines([good, ...failed]),
    );
    expect(stdout).toMatch(new RegExp(`\\n1,1,1,.*,0,0,0,${failed.length}\\n$`));
    expect(stderr).toMatch(/left out of the share.*line 2.*It says: \w/);
  });

  test("a reply that ran out of tokens is cut, with or without a list", async () => {
    const choices = [wrong(2), "", RIGHT].map((content, at) => ({
      message: { content },
      finish_reason: at < 2 ? "length" : "stop",
    }));
    for (const path of ["choices.*.message.content", "choices.*"]) {
      const { stdout } = await check(`--rows - --n 2 --text '${path}' --format summary`, {}, jsonLines([{ choices }]));
      expect(stdout).toMatch(/uncertain,cut,unreadable,errors\n3,1,.*,0,2,1,0\n$/);
    }
  });

  test("a sheet's total is named, and is no row", async () => {
    const sheet = csv([
      ["pupil", "text"],
      ["a", RIGHT],
      ["b", ""],
      ["Total", ""],
    ]);
    const { stdout, stderr } = await check("--rows s.csv --n 2 --format summary", { "s.csv": sheet });
    expect([stdout, stderr]).toEqual([expect.stringMatching(/\n2,1,0.5,/), expect.stringContaining("Row 4 of s.csv")]);
  });

  test.each([[["2.500", "750,5"]], [["2.500", "750"]]])(
    "a mean of %j between semicolons names the cause",
    async (costs) => {
      const sheet = csv([["text", "cost"], ...costs.map((cost) => [RIGHT, cost])], ";");
      const { status, stdout, stderr } = await check("--rows s.csv --n 2 --mean cost --format summary", {
        "s.csv": sheet,
      });
      expect([status > 0, stdout.includes("2.5"), stderr]).toEqual([
        true,
        false,
        expect.stringContaining("decimals or thousands"),
      ]);
    },
  );

  test("a label is one group however its accents are composed", async () => {
    const rows = ["NFC", "NFD"].map((form) => ({ n: 2, text: RIGHT, model: "modèle".normalize(form) }));
    expect((await check("--rows - --by model --format summary", {}, jsonLines(rows))).stdout).toMatch(
      /\nmodèle,2,2,[^\n]*\n$/,
    );
  });

  test("with several files, a row's own file is kept too", async () => {
    const files = {
      "a.jsonl": jsonLines([{ n: 2, text: RIGHT, file: "x.py" }]),
      "b.jsonl": jsonLines([{ n: 2, text: RIGHT }]),
    };
    const rows = parsedLines((await check("--rows a.jsonl b.jsonl --format ndjson", files)).stdout);
    expect(rows.map(({ file, own_file }) => [file, own_file])).toEqual([
      ["a.jsonl", "x.py"],
      ["b.jsonl", undefined],
    ]);
  });

  test.each([
    ["rows.jsonl", "text", (rows) => rows.join("\n")],
    ["array.json", "text", (rows) => `[${rows}]`],
    ["log.json", "samples.*.text", (rows) => `{"other": {"samples": [1, 2]}, "samples" : [${rows}], "last": "]"}`],
  ])("a row of %s that is past a limit is refused unparsed, in a small heap", async (name, path, fileOf) => {
    const row = (extra) => `{"n":1,"text":"A C","extra":${extra}}`;
    const rows = [row(`[${"{},".repeat(2e6)}{}]`), row(`"${"x".repeat(25 * 2 ** 20)}"`), row('"\\"],"')];
    const script = `NODE_OPTIONS=--max-old-space-size=48 hanoi-stream check --rows ${name} --text '${path}' --format ndjson`;
    const { stdout } = await run(script, folderWith({ [name]: fileOf(rows) }));
    expect(verdicts(stdout)).toEqual(["body-too-large", "body-too-large", "optimal"]);
  });

  test.each([
    ["euc-kr", [0x8c, 0x63], "똠"],
    ["iso-8859-16", [0xba], "ș"],
  ])("%s is read as the standard says", async (encoding, bytes, label) => {
    const sheet = Buffer.concat([Buffer.from("text,name\nA C,"), Buffer.from(bytes)]);
    const { stdout } = await check(`--rows s.csv --n 1 --encoding ${encoding} --format ndjson`, { "s.csv": sheet });
    expect(parsedLines(stdout)[0].name).toBe(label);
  });

  test.each(["jsonl", "csv"])("%s is streamed: 20 MB pass through a heap of 16", async (format) => {
    const padding = "x".repeat(50_000);
    const row = format === "csv" ? `1,A C,${padding}` : JSON.stringify({ n: 1, text: "A C", padding });
    const rows = `${format === "csv" ? "echo n,text,padding;" : ""} yes '${row}' | head -400`;
    const script = `(${rows}) | NODE_OPTIONS=--max-old-space-size=16 hanoi-stream check --rows - --input ${format}`;
    expect((await run(script)).stdout).toMatch(/\nall +400 +400 /);
  });
});
