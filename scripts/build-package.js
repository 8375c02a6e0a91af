// Builds dist/: the app and the solver with their types, and the command.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const tsc = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));

rmSync(join(root, "dist"), { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "--project", join(root, "scripts/tsconfig.package.json")], { stdio: "inherit" });

// One CommonJS file, because Node's module loader takes longer than most calls do. The browser's build of the
// decoding library is the small one that uses the runtime's own decoders.
buildSync({
  entryPoints: [join(root, "src/cli/main.ts")],
  outfile: join(root, "dist/hanoi-stream.cjs"),
  bundle: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: "cjs",
  platform: "browser",
  external: ["node:*", "csv-parse"],
  supported: { "dynamic-import": false },
  target: "node20",
});
