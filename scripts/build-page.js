// Builds src/page into public/: the HTML and the scripts for each language, two workers and a style sheet.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const outdir = join(root, "public");
const published = new Set();

function bundle(entry, options) {
  const entryPoints = [join(root, "src/page", entry)];
  return buildSync({ entryPoints, outdir, bundle: true, write: false, format: "esm", charset: "utf8", ...options });
}

const textOf = (entry, options) => bundle(entry, options).outputFiles[0].text;

/** Leaves an unchanged file alone, because a running `wrangler dev` reloads on any write. */
function publish(path, text) {
  const file = join(outdir, path);
  mkdirSync(dirname(file), { recursive: true });
  if (readFileSync(file, { encoding: "utf8", flag: "a+" }) !== text) writeFileSync(file, text);
  published.add(path);
}

// Bundled first, because the Node that installs this package from git may not run TypeScript.
const { page } = await import(`data:text/javascript,${encodeURIComponent(textOf("document.ts"))}`);

const forBrowsers = { minify: true, target: ["chrome120", "firefox121", "safari17"] };
for (const [language, path] of Object.entries({ en: "index.html", ja: "ja/index.html" })) {
  // A chunk is named by its hash, so that a page that was opened before a deploy never loads one that does not fit.
  const names = { entryNames: `page-${language}`, chunkNames: "chunk-[hash]" };
  const { outputFiles, metafile } = bundle(`main-${language}.ts`, {
    ...forBrowsers,
    ...names,
    splitting: true,
    metafile: true,
  });
  for (const file of outputFiles) publish(basename(file.path), file.text);
  const [, { imports }] = Object.entries(metafile.outputs).find(([name]) => name.endsWith(`page-${language}.js`));
  const atOnce = imports.filter(({ kind }) => kind === "import-statement").map((each) => basename(each.path));
  publish(path, page(language, atOnce));
}
// The types of the script's handles, in src/page/dom.ts.
const members = Array.from(page("en", []).matchAll(/<(\w+)[^<>]* id="([\w-]+)"/g), ([, tag, id]) => {
  const types = tag === "svg" || tag === "g" ? "SVGElementTagNameMap" : "HTMLElementTagNameMap";
  return `  readonly ${id.replace(/-(.)/g, (_, sign) => sign.toUpperCase())}: ${types}["${tag}"];\n`;
});
publish("../.generated/elements.d.ts", `interface PageElements {\n${members.join("")}}\n`);

for (const [name, panel] of Object.entries({ grade: "check", write: "download" })) {
  publish(`${name}-worker.js`, textOf(`${panel}/worker.ts`, { ...forBrowsers, format: "iife" }));
}
publish("page.css", textOf("page.css", forBrowsers));

for (const name of readdirSync(outdir)) {
  if (name.startsWith("chunk-") && !published.has(name)) rmSync(join(outdir, name), { force: true });
}
