import { globSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");

/** Which folders of src each one may import, besides itself. */
const CORE = ["hanoi", "input", "reply", "read", "grade", "write", "service"];
const LAYERS = {
  hanoi: [],
  input: ["hanoi"],
  read: ["hanoi", "input"],
  reply: ["input"],
  grade: ["hanoi", "input", "reply", "read"],
  write: ["hanoi", "input", "read"],
  service: CORE,
  api: CORE,
  worker: [...CORE, "api"],
  cli: CORE,
  page: CORE,
};

function importsOf(file) {
  const paths = readFileSync(join(ROOT, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]*\.ts)"/g);
  return Array.from(paths, ([, path]) => relative(ROOT, join(ROOT, dirname(file), path)));
}

const folderOf = (file) => file.split(/[\\/]/)[1];

test.each(Object.entries(LAYERS))("src/%s imports only %j", (folder, allowed) => {
  const files = globSync(`src/${folder}/**/*.ts`, { cwd: ROOT });
  expect(files).not.toEqual([]);
  for (const file of files) {
    const others = importsOf(file).filter((other) => ![folder, ...allowed].includes(folderOf(other)));
    expect(others, file).toEqual([]);
  }
});

test("the oracle shares no code with the product", () => expect(importsOf("test/oracle.ts")).toEqual([]));

test("no file imports itself through others, even for a type", () => {
  const done = new Set();
  const visit = (file, path) => {
    expect(path, `${[...path, file].join(" > ")}`).not.toContain(file);
    if (done.has(file)) return;
    for (const other of importsOf(file)) visit(other, [...path, file]);
    done.add(file);
  };
  for (const file of globSync("src/**/*.ts", { cwd: ROOT })) visit(file, []);
});

test("the solver's answers need nothing of the grader", () => {
  const reached = new Set(["src/service/solver-answers.ts", "src/service/puzzles.ts"]);
  for (const file of reached) for (const other of importsOf(file)) reached.add(other);
  expect([...reached].map(folderOf)).toContain("hanoi");
  expect([...reached].map(folderOf)).not.toContain("grade");
});
