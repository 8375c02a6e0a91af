import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { blocksIn, readDoc, scratchFolder, shell } from "../support/docs.ts";
import { ROOT } from "../support/servers.ts";

const node = `"${process.execPath}"`;
const tsc = `${node} "${join(ROOT, "node_modules/typescript/bin/tsc")}"`;

/** A project of its own, with the package installed. */
function project() {
  const folder = scratchFolder();
  cpSync(join(inject("installed"), "node_modules"), join(folder, "node_modules"), { recursive: true });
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
  const folder = project();
  rmSync(join(folder, "node_modules/hono"), { recursive: true });
  cpSync(join(ROOT, "node_modules", hono), join(folder, "node_modules/hono"), { recursive: true });
  const examples = blocksIn(readDoc("docs/package.md"), "js");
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

test("the article's puzzle keeps its narrow types, and other puzzles have wider ones", async () => {
  const source = `import app from "hanoi-stream";
    import { check, firstMove, InputError, type Move, type Peg, type Puzzle, type Report, type Solution, solve } from "hanoi-stream/solver";
    export const response: Response = await app.request("/api");
    const puzzle: Puzzle = { n: 3 };
    export const move: Move | null = solve(puzzle).moveAt(1);
    export const pegs: (0 | 1 | 2)[] = [solve({ n: 3 }).moveAt(1)!.to, firstMove(3)!.to, ...[puzzle].map(solve).map((each) => each.moveAt(1)!.to)];
    export const remaining: bigint = check("A C", { n: 1, pegBase: 0 }).remaining;
    export const best: Peg | undefined = check("A C", puzzle).firstDetour?.best?.to;
    export const reason: "no-such-peg" | "same-peg" | "empty-peg" | "wrong-disk" | "larger-on-smaller" | undefined = check("A C", puzzle).firstIllegal?.reason;
    export const made: ReturnType<typeof check> & Report = {
      verdict: "optimal", solved: true, movesRead: 0, legalMoves: 0, shortest: 0n, remaining: 0n, position: "", firstDetour: null, firstIllegal: null,
      read: { notation: "lines", line: 1, lists: 0, pegBase: null, diskBase: null, cut: false },
    };
    export const mock: Solution = { length: 0n, moveAt: () => null, positionAfter: () => "", moves: () => [] };
    export const codeOf = (error: unknown): string => (error instanceof InputError ? error.code : "");
    export const notes: string[] = check("A C", { n: 1, to: "any", pegNames: ["A", "B", "C"] }).notes.map(({ code }) => code);
    // @ts-expect-error A length is a bigint.
    export const length: number = solve({ n: 3 }).length;
    // @ts-expect-error There are more pegs than three.
    export const far: Peg = solve({ n: 3, pegs: 4 }).moveAt(1)!.to;
    // @ts-expect-error The distance may be beyond the search.
    export const left: bigint = check("A C", { n: 1, pegs: 4 }).remaining;`;
  expect(await typeErrorsIn(project(), source)).toBe("");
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
