import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { blocksIn, readDoc, scratchFolder, shell } from "../support/docs.ts";
import { ROOT, startWrangler } from "../support/servers.ts";

const node = `"${process.execPath}"`;
const tsc = `${node} "${join(ROOT, "node_modules/typescript/bin/tsc")}"`;

/** A project of its own, with the package installed beside a version of Hono. Dependencies are linked, for speed. */
function project(hono = "hono") {
  const folder = scratchFolder();
  const installed = join(inject("installed"), "node_modules");
  cpSync(join(installed, "hanoi-stream"), join(folder, "node_modules/hanoi-stream"), { recursive: true });
  for (const name of readdirSync(installed).filter((name) => name !== "hanoi-stream" && !name.startsWith("."))) {
    const source = name === "hono" ? join(ROOT, "node_modules", hono) : join(installed, name);
    symlinkSync(source, join(folder, "node_modules", name), "junction");
  }
  return folder;
}

async function typeErrorsIn(folder, source) {
  writeFileSync(join(folder, "typed.mts"), source);
  return shell(`${tsc} --noEmit --strict --module nodenext typed.mts`, folder).catch((error) => error.stdout);
}

test("the package has its page", () => {
  const page = [
    "index.html",
    "ja/index.html",
    "page-en.js",
    "page-ja.js",
    "grade-worker.js",
    "write-worker.js",
    "page.css",
    "_headers",
  ];
  expect(
    page.filter((file) => existsSync(join(inject("installed"), "node_modules/hanoi-stream/public", file))),
  ).toEqual(page);
});

test.each(["hono", "hono4"])("beside %s, the examples print what they say, and type-check", async (hono) => {
  const folder = project(hono);
  const examples = blocksIn(readDoc("docs/package.md"), "js").filter((code) => code.startsWith("import"));
  expect(examples).toHaveLength(2);
  for (const example of examples) {
    writeFileSync(join(folder, "example.mjs"), example);
    const printed = await shell(`${node} example.mjs`, folder);
    expect(
      printed
        .replace(/\p{Cc}\[\d+m/gu, "")
        .trim()
        .split("\n"),
    ).toEqual(example.match(/(?<=\/\/ ).*/g));
  }
  expect(await typeErrorsIn(folder, examples[0])).toBe("");
});

test("mounted as the manual says, the page keeps its security headers, and the host gets none", async () => {
  const folder = project();
  const files = ["js", "toml"].flatMap((language) => blocksIn(readDoc("docs/package.md"), language));
  for (const code of files) {
    const name = /^(?:\/\/|#) (\S+)\n/.exec(code)?.[1];
    if (name) writeFileSync(join(folder, name), code);
  }
  writeFileSync(join(folder, "package.json"), "{}");
  const server = await startWrangler("--cwd", folder);
  onTestFinished(() => server.stop());

  const rules = readFileSync(join(ROOT, "public/_headers"), "utf8")
    .split("\n\n")[0]
    .matchAll(/^ +([\w-]+): (.*)$/gm);
  const headers = Object.fromEntries(Array.from(rules, ([, name, value]) => [name.toLowerCase(), value]));
  expect(headers).toHaveProperty("content-security-policy");
  for (const page of ["/hanoi", "/hanoi/ja/"]) {
    const response = await fetch(server.url + page);
    const script = new URL(/<script[^>]* src="(.*?)"/.exec(await response.text())[1], response.url);
    for (const each of [response, await fetch(script)]) {
      expect([each.status, Object.fromEntries(each.headers)]).toMatchObject([200, headers]);
    }
  }
  expect(await (await fetch(`${server.url}/hanoi/api/moves?n=1&format=judge`)).text()).toBe("1\n1 3\n");
  const own = await fetch(server.url);
  expect([await own.text(), own.headers.has("Content-Security-Policy")]).toEqual(["My site", false]);
});

test("each thing has one type, and each export's example compiles and gives what it says", async () => {
  const folder = project();
  const declared = readFileSync(join(folder, "node_modules/hanoi-stream/dist/solver.d.ts"), "utf8");
  const examples = declared.match(/(?<=@example ).*/g);
  expect(examples).toHaveLength(declared.match(/^export (?:declare function|interface)/gm).length);
  const functions = "check, firstMove, puzzles, solve, step, toJson";
  const source = `import { ${functions}, InputError, type Move, type Puzzle, type PuzzleOrder, type Reading, type Report } from "hanoi-stream/solver";
    ${examples.map((example) => `{ ${example}\n}`).join("\n")}
    export const move: Move | null = solve({ n: 3, pegs: 4 }).moveAt(1);
    export const report: Report = check("A C", { n: 1 });
    export const shortest: string = toJson(report).shortest;
    export const codeOf = (error: unknown): string => (error instanceof InputError ? error.code : "");
    // @ts-expect-error A length is a bigint.
    export const length: number = solve({ n: 3 }).length;`;
  expect(await typeErrorsIn(folder, source)).toBe("");
  const claims = examples.flatMap(
    (example) =>
      example
        .match(/^(.*); \/\/ (.*)$/)
        ?.slice(1)
        .join(", ") ?? [],
  );
  const script = `import { equal } from "node:assert/strict"; import { ${functions} } from "hanoi-stream/solver";
    ${claims.map((claim) => `equal(${claim});`).join("\n")} console.log(${claims.length});`;
  writeFileSync(join(folder, "examples.mjs"), script);
  expect(await shell(`${node} examples.mjs`, folder)).toMatch(/6/);
});

test.each([
  [".", "FixedLengthStream"],
  ["src/page", "document"],
  ["src/cli", "Buffer"],
])("the project in %s sees only its own runtime's globals", async (path, own) => {
  const folder = scratchFolder();
  const globals = ["FixedLengthStream", "document", "__dirname"].map((name) =>
    name === "__dirname" && own === "Buffer" ? own : name,
  );
  writeFileSync(
    join(folder, "globals.mts"),
    `import "${join(ROOT, "src/grade/check.ts")}";\nimport "${join(ROOT, "src/input/decode.ts")}";\nexport const all = [${globals}];`,
  );
  const compilerOptions = { typeRoots: [join(ROOT, "node_modules/@types"), join(ROOT, "node_modules")] };
  const config = { extends: join(ROOT, path, "tsconfig.json"), compilerOptions, include: ["globals.mts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const errors = await shell(`${tsc} --project .`, folder).catch((error) => error.stdout);
  expect([...errors.matchAll(/Cannot find name '(\w+)'/g)].map(([, name]) => name)).toEqual(
    globals.filter((name) => name !== own),
  );
});
