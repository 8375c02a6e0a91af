// Usage: npm run lint:patterns
// Asks recheck whether each regular expression in src takes linear time. One that does not must have a comment
// "Bounded: …" on its statement, which says what limits the text that it meets.
import { globSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "@typescript/typescript6";
import { check } from "recheck";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const EXCEPTION = "Bounded: ";
/** A pattern that takes longer is too hard to check, and fails. Most take milliseconds. */
const TIME_LIMIT_MS = 60_000;

/** Each literal, and each place where a pattern is built, whose `patterns` are found by running it. */
function sitesIn(file) {
  const text = readFileSync(join(root, file), "utf8");
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const sites = [];
  const visit = (node) => {
    const isLiteral = ts.isRegularExpressionLiteral(node);
    if (isLiteral || (ts.isNewExpression(node) && node.expression.getText() === "RegExp")) {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const patterns = new Set(isLiteral ? [node.text] : []);
      sites.push({ place: `${file}:${line}`, isLiteral, patterns, isExcused: hasException(node, text) });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return sites;
}

/** The comment stands above the pattern itself, or above the statement that holds it. */
function hasException(node, text) {
  for (let holder = node; holder; holder = holder.parent) {
    const comments = ts.getLeadingCommentRanges(text, holder.getFullStart()) ?? [];
    if (comments.some(({ pos, end }) => text.slice(pos, end).includes(EXCEPTION))) return true;
    if (ts.isStatement(holder) && !ts.isBlock(holder)) break;
  }
  return false;
}

/** Runs `work`, and notes each pattern that it builds at the site that builds it. */
async function noteBuiltPatterns(sites, work) {
  const byPlace = new Map(sites.filter(({ isLiteral }) => !isLiteral).map((site) => [site.place, site]));
  const Original = RegExp;
  globalThis.RegExp = new Proxy(Original, {
    construct(_target, parts) {
      const pattern = new Original(...parts);
      const [, url, line] = /(file:\S+):(\d+):\d+/.exec(new Error().stack.split("\n")[2]) ?? [];
      const file = url && relative(root, fileURLToPath(url)).replaceAll("\\", "/");
      byPlace.get(`${file}:${line}`)?.patterns.add(String(pattern));
      return pattern;
    },
  });
  await work();
  globalThis.RegExp = Original;
}

/** Reads a list in each way that builds a pattern from a template, from names or from the list's own rows. */
async function readSamples() {
  const { check: grade } = await import("../src/library.ts");
  const times = (text) => text.repeat(40);
  grade(times("Move disk 1 from A to B\nMove disk 1 from B to A\n"), { n: 2 });
  grade(times("12. small: oak -> ash [[1],[0],[]]\n13. small: ash -> oak [[0,1],[],[]]\n"), {
    n: 2,
    pegNames: "oak,ash,elm",
  });
  grade(`[${times("(0, 1), (1, 0), ")}(0, 2)]`, { n: 2 });
  grade(times("1. A B\n2. B A\n"), { n: 2, notation: "{step}. {from} {to}" });
  grade(`[[2,1],[],[]] and [${times("[1,0,1], [1,1,0], ")}[1,0,2]] so`, { n: 2, notation: "triples" });
}

/** Null for a pattern that takes linear time. */
async function growthOf(pattern) {
  const end = pattern.lastIndexOf("/");
  const options = {
    timeout: TIME_LIMIT_MS,
    randomSeed: 1,
    attackTimeout: null,
    incubationTimeout: null,
    seedingTimeout: null,
  };
  const { status, complexity } = await check(pattern.slice(1, end), pattern.slice(end + 1), options);
  return status === "safe" ? null : (complexity?.summary ?? "too hard to check");
}

const sites = globSync("src/**/*.ts", { cwd: root }).flatMap((file) => sitesIn(file.replaceAll("\\", "/")));
await noteBuiltPatterns(sites, readSamples);

const faults = [];
const growths = new Map();
for (const { place, patterns } of sites.filter(({ isExcused }) => !isExcused)) {
  if (patterns.size === 0) faults.push(`${place}: no sample in this script builds this pattern.`);
  for (const pattern of patterns) {
    if (!growths.has(pattern)) growths.set(pattern, await growthOf(pattern));
    if (growths.get(pattern)) faults.push(`${place}: ${growths.get(pattern)}: ${pattern.slice(0, 200)}`);
  }
}

const excused = sites.filter(({ isExcused }) => isExcused).length;
console.log([...faults, `Checked ${growths.size} patterns, and passed over ${excused} that are bounded.`].join("\n"));
process.exit(faults.length > 0 ? 1 : 0);
