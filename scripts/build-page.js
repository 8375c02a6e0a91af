// Builds src/page into public/: the HTML and a script for each language, two workers and a style sheet.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const root = dirname(dirname(fileURLToPath(import.meta.url)));

function bundle(entry, options) {
  const entryPoints = [join(root, "src/page", entry)];
  return buildSync({ entryPoints, bundle: true, write: false, format: "esm", charset: "utf8", ...options })
    .outputFiles[0].text;
}

/** Leaves an unchanged file alone, because a running `wrangler dev` reloads on any write. */
function publish(path, text) {
  const file = join(root, "public", path);
  mkdirSync(dirname(file), { recursive: true });
  if (readFileSync(file, { encoding: "utf8", flag: "a+" }) !== text) writeFileSync(file, text);
}

const forBrowsers = { minify: true, target: ["chrome120", "firefox121", "safari17"] };
for (const language of ["en", "ja"]) publish(`page-${language}.js`, bundle(`main-${language}.ts`, forBrowsers));
for (const name of ["grade", "write"]) {
  publish(`${name}-worker.js`, bundle(`workers/${name}.ts`, { ...forBrowsers, format: "iife" }));
}
publish("page.css", bundle("styles/page.css", forBrowsers));

// Bundled first, because the Node that installs this package from git may not run TypeScript.
const { PAGES } = await import(`data:text/javascript,${encodeURIComponent(bundle("markup/document.ts"))}`);
for (const [path, html] of Object.entries(PAGES)) publish(path, html);
