// Usage: npm run bench [-- PART ...]
import { cpus } from "node:os";
import { cold } from "./cold.ts";
import { cli } from "./command.ts";
import { judge, step, template } from "./declared.ts";
import { grading, hard } from "./grading.ts";
import { memory } from "./memory.ts";
import { rows } from "./rows.ts";
import { rules } from "./rules.ts";
import { bare, speed } from "./speed.ts";

const PARTS = { cold, speed, bare, rules, grading, hard, memory, cli, rows, judge, template, step };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}. Medians, with the lowest and highest.`,
);
for (const name of wanted) await PARTS[name]();
