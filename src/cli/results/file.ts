// A results file as records: the lines of JSON Lines, the rows of a CSV, or what one JSON document holds.

import { type File, rowTextsOf } from "../files.ts";
import { documentRecords, lineRecords } from "./json-records.ts";
import type { FileFormat, FileRecord } from "./record.ts";
import { twoPassesOver } from "./two-passes.ts";

/** How to read a file. */
export interface Layout {
  /** By default, as its extension says. */
  readonly format?: FileFormat | undefined;
  readonly encoding: string | undefined;
  /** What is wanted of each record. In a JSON document, its first `*` takes the records. */
  readonly path: string;
  /** The names that a CSV's header may have. */
  readonly columns: readonly string[];
}

export async function* recordsIn(file: File, layout: Layout): AsyncGenerator<FileRecord> {
  const extension = /\.(json|csv|tsv)(?:\.gz)?$/i.exec(file.name)?.[1]?.toLowerCase();
  const format = layout.format ?? (extension === "json" ? "json" : extension ? "csv" : "jsonl");
  if (format === "json") return yield* documentRecords(twoPassesOver(file, layout.encoding), layout.path);
  const texts = rowTextsOf(file, layout.encoding);
  if (format === "csv") yield* (await import("./csv.ts")).csvRecords(texts, layout.columns, file.name);
  else yield* lineRecords(texts);
}
