import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { aimedAt, blocksIn, readDoc, scratchFolder, shell } from "../support/docs.ts";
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

/** To check the declarations of the package and of Hono takes seconds, so only one test asks for it. */
async function typeErrorsIn(folder, source, flags = "--skipLibCheck") {
  writeFileSync(join(folder, "typed.mts"), source);
  return shell(`${tsc} --noEmit --strict --module nodenext ${flags} typed.mts`, folder).catch((error) => error.stdout);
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
  const examples = blocksIn(readDoc("docs/package.md"), "ts");
  expect(examples).toHaveLength(2);
  for (const example of examples) {
    const printed = (await outputOf(folder, example)).replace(/\p{Cc}\[\d+m/gu, "");
    expect(printed.split("\n")).toEqual(example.match(/(?<=\/\/ ).*/g));
  }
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

/** Compiles a program strictly against the built package, and gives what it prints. */
async function outputOf(folder, source) {
  expect(await typeErrorsIn(folder, source)).toBe("");
  return (await shell(`${node} --experimental-strip-types typed.mts`, folder)).trim();
}

test.each(["hono", "hono4"])("beside %s, hc gives typed calls and answers", async (hono) => {
  const source = `import app from "hanoi-stream";
    import { toJson, firstMove } from "hanoi-stream/solver";
    import { Hono } from "hono";
    import { hc } from "hono/client";
    const host = new Hono().route("/hanoi", app);
    const { api } = hc<typeof app>("http://localhost/hanoi", { fetch: host.request });
    const first = await (await api["first-move"].$get({ query: { n: 7 } })).json();
    const standing = await (await api.position.$get({ query: { n: 3, after: "3" } })).json();
    const moves = await (await api.moves.$get({ query: { n: 2, format: "json" } })).json();
    const report = await (await api.check.$post({ query: { n: 1, notation: "triples" }, json: [[1, 0, 2]] })).json();
    const turn = await (await api.step.$post({ query: { from: "00" }, json: "A B" })).json();
    const own = await new Hono().get("/", (c) => c.json(toJson(firstMove(2)))).request("/");
    const texts: (string | undefined)[] = [first.parity, standing.remaining, moves[2]?.step, report.shortest, turn.position];
    const refused = await api.position.$get({ query: { n: 1, after: 2 } });
    const code: string = refused.ok ? (await refused.json()).position : (await refused.json()).code;
    const table = await api["first-move-table"].$get({ query: { n: -1 } });
    const detail: string = table.ok ? await table.text() : (await table.json()).code;
    console.log([...texts, code, detail, await own.text()].join(" "));
    // @ts-expect-error A refusal has no position.
    export const position = async (): Promise<string> => (refused.ok ? "" : (await refused.json()).position);
    // @ts-expect-error There is no such format.
    export const unknown = () => api.moves.$get({ query: { n: 2, format: "xml" } });
    // @ts-expect-error n is required.
    export const missing = () => api["first-move"].$get({ query: {} });
    // @ts-expect-error A distance is a string.
    export const distance: number = report.shortest;`;
  expect(await outputOf(project(hono), source)).toBe(
    'odd 4 3 1 01 out-of-range invalid-number {"step":"1","disk":0,"from":0,"to":1}',
  );
});

test("a client that is generated from the OpenAPI document compiles natural calls, and they work", async () => {
  const folder = project();
  symlinkSync(join(ROOT, "node_modules/openapi-fetch"), join(folder, "node_modules/openapi-fetch"), "junction");
  const generator = join(ROOT, "test/support/generate-client.ts");
  writeFileSync(join(folder, "api.d.ts"), await shell(`${node} "${generator}" ${inject("origin")}/api/openapi.json`));
  const source = `import app from "hanoi-stream";
    import createClient from "openapi-fetch";
    import type { paths } from "./api.js";
    const client = createClient<paths>({ baseUrl: "http://localhost", fetch: async (request) => app.fetch(request) });
    const first = await client.GET("/api/first-move", { params: { query: { n: 7, to: 1 } } });
    const standing = await client.GET("/api/position", { params: { query: { n: 3, after: 3 } } });
    const query = { n: 1, notation: "{from} {to}" };
    const report = await client.POST("/api/check", { params: { query }, body: "A C" });
    const turn = await client.POST("/api/step", { params: { query }, body: { role: "assistant", content: "A B" } });
    const refused = await client.GET("/api/position", { params: { query: { n: 1, after: "2" } } });
    console.log([first.data?.move?.to, standing.data?.position, report.data?.solved, turn.data?.position, refused.error?.code].join(" "));`;
  expect(await outputOf(folder, source)).toBe("1 011 true 1 out-of-range");

  const [example] = blocksIn(readDoc("docs/package.md"), "typescript");
  const printed = await outputOf(folder, aimedAt(inject("origin"), example));
  expect(printed.split("\n")).toEqual(example.match(/(?<=; \/\/ ).*/g));
});

test("every link in the manual leads somewhere, inside the tarball too", () => {
  const root = join(inject("installed"), "node_modules/hanoi-stream");
  const anchorsIn = (path) =>
    Array.from(readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const pages = ["README.md", "CHANGELOG.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];
  const broken = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      Array.from(readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).flatMap(
        ([link, file, anchor]) => {
          // The code and its tests are in the repository alone.
          if (/^(?:src|test)\//.test(file)) return existsSync(join(ROOT, file)) ? [] : `${page}: ${link}`;
          const target = file ? join(root, page, "..", file) : join(root, page);
          return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor)) ? [] : `${page}: ${link}`;
        },
      ),
    );
  expect(broken).toEqual([]);
});

test("each thing has one type, and each export's example compiles and gives what it says", async () => {
  const folder = project();
  const declared = readFileSync(join(folder, "node_modules/hanoi-stream/dist/library.d.ts"), "utf8");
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
  expect(await typeErrorsIn(folder, `import "hanoi-stream";\n${source}`, "")).toBe("");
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
