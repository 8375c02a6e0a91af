import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { documentRecords } from "../../src/cli/results/json-records.ts";
import { twoPassesOver } from "../../src/cli/results/two-passes.ts";
import { folderWith, jsonLines, run, verdicts } from "../support/command.ts";

/** More than one read gives, so that the first pass over JSON Lines is left before the end. */
const ROWS = Array(300).fill({ n: 1, text: "A C", padding: "x".repeat(1000) });

test.each([
  ["a document", JSON.stringify(ROWS)],
  ["JSON Lines", jsonLines(ROWS)],
])("%s under --input json gives every row, from a file and from a pipe", async (_, text) => {
  const cwd = folderWith({ rows: text });
  for (const source of ["rows", "- < <(cat rows)", "<(cat rows)", "/dev/stdin < rows"]) {
    const { stdout } = await run(`hanoi-stream check --input json --format ndjson --rows ${source}`, cwd);
    expect(verdicts(stdout)).toEqual(Array(300).fill("optimal"));
  }
});

test("a document that is written again between its passes is refused", async () => {
  const name = join(folderWith({ "log.json": JSON.stringify(ROWS) }), "log.json");
  const passes = twoPassesOver({ name, path: Buffer.from(name) }, undefined);
  const second = () => {
    writeFileSync(name, JSON.stringify(ROWS.slice(100)));
    return passes.second();
  };
  await expect(Array.fromAsync(documentRecords({ ...passes, second }, "text"))).rejects.toThrow("The file changed");
});
