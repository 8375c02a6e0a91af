// Builds dist/: the app and the solver with their types, and the command.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const tsc = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));

rmSync(join(root, "dist"), { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "--project", join(root, "scripts/tsconfig.package.json")], { stdio: "inherit" });

// CommonJS files, because Node's module loader takes longer than most calls do. There are two, so that only the
// commands that grade parse the reader. Only they get the decoding library's tables, since Node's own decoders misread
// some encodings.
const gradingApart = {
  name: "grading-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir, kind }) => {
      const file = join(resolveDir, path);
      const isApart = kind === "dynamic-import" && file === join(root, "src/cli/grading-commands.ts");
      // Without side effects, a module from which nothing is used is left out, with the tables that it builds.
      return isApart ? { path: "./hanoi-stream-grading.cjs", external: true } : { path: file, sideEffects: false };
    });
  },
};
const options = {
  absWorkingDir: root,
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: "cjs",
  external: ["node:*", "csv-parse/sync"],
  supported: { "dynamic-import": false },
  target: "node20",
  plugins: [gradingApart],
};
await build({ ...options, platform: "browser", entryPoints: { "hanoi-stream": "src/cli/main.ts" } });
await build({ ...options, platform: "node", entryPoints: { "hanoi-stream-grading": "src/cli/grading-commands.ts" } });
