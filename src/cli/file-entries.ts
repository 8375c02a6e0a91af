// Files that each hold one list.
import { dirname } from "node:path";
import { taskNamed } from "../grade/task.ts";
import type { Query } from "../service/query.ts";
import type { CHECK_FLAGS } from "./commands.ts";
import { type Entry, mentionsIn, type Wanted } from "./entry.ts";
import { wrongCall } from "./errors.ts";
import { chunksOf, type File } from "./files.ts";
import { gradeChunks } from "./grader.ts";

export async function* fileEntries(
  files: File[],
  flags: Query<typeof CHECK_FLAGS>,
  wanted: Wanted,
): AsyncGenerator<Entry> {
  if ((flags.n ?? flags.from ?? flags.to) === undefined)
    throw wrongCall("--n is required: give the number of disks, such as --n 3. For a file of results, give --rows.");
  const task = taskNamed(flags);
  const { rules, start } = task.puzzle;
  for (const file of files) {
    const label = file.name;
    const all = new Map(
      Object.entries({ file: label, folder: dirname(label), n: start.length, pegs: rules.pegs, rule: rules.name }),
    );
    const missing = mentionsIn(wanted).find(({ name }) => !all.has(name));
    if (missing)
      throw wrongCall(`${missing.flag} names ${missing.name}, but files have only file, folder, n, pegs and rule.`);
    const { grade } = await gradeChunks(chunksOf(file), task, flags.encoding);
    yield { label, labelName: "file", fields: () => ({ file: label }), valueAt: (name) => all.get(name), grade };
  }
}
