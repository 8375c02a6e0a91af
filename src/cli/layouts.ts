// The three ways in which `check` writes its grades.
import { styleText } from "node:util";
import type { Report } from "../grade/report.ts";
import { gradeHeader, gradeLine, printable } from "../write/grade-rows.ts";
import { jsonText } from "../write/json.ts";
import type { Entry, Outcome } from "./entry.ts";

export interface Layout {
  readonly head: string;
  /** `values` are the entry's for the columns. */
  line(entry: Entry, values: readonly string[], outcome: Outcome): string;
}

/** What says which entry a grade is for: `file` or `line`, and then any other fields. */
export interface Columns {
  readonly names: readonly string[];
  readonly widths: readonly number[];
}

const COLOURS = {
  optimal: "green",
  longer: "cyan",
  unfinished: "yellow",
  illegal: "red",
  unreadable: "magenta",
} as const;

/** The mistake that explains the verdict: under `illegal` that is the illegal move, whatever detours came before. */
function mistakeIn({ verdict, firstIllegal, firstDetour, remaining, read }: Report): string {
  if (firstIllegal) return `Move ${firstIllegal.moveNumber}, line ${firstIllegal.line}: ${firstIllegal.detail}`;
  const left = verdict === "unfinished" && remaining !== null && `${remaining} to go.`;
  const detour = firstDetour && `First detour at move ${firstDetour.moveNumber}, line ${firstDetour.line}.`;
  return [read.cut && "The list breaks off.", left, detour].filter(Boolean).join(" ");
}

function table({ names, widths }: Columns): Layout {
  const isColoured = process.stdout.isTTY && process.stdout.hasColors();
  const row = (labels: readonly string[], verdict: string, moves: string, shortest: string, detail: string): string => {
    const padded = labels.map((label, at) => printable(label).padEnd(widths[at] ?? 0));
    return `${[...padded, verdict, moves.padStart(7), shortest.padStart(8), printable(detail)].join("  ").trimEnd()}\n`;
  };
  const painted = (verdict: keyof typeof COLOURS): string =>
    isColoured ? styleText(COLOURS[verdict], verdict.padEnd(10)) : verdict.padEnd(10);
  return {
    head: row(names, "verdict".padEnd(10), "moves", "shortest", ""),
    line(_entry, values, outcome) {
      // The first sentence is the cause. The advice after it would be the same in every row.
      if ("error" in outcome)
        return row(
          values,
          painted("unreadable"),
          "",
          "",
          outcome.error.detail.replace(/ Write one move per.*?to\./, ""),
        );
      const { report } = outcome;
      const detail = [mistakeIn(report), ...report.notes.map((note) => note.detail)].join(" ").trim();
      return row(values, painted(report.verdict), String(report.movesRead), String(report.shortest), detail);
    },
  };
}

function csv({ names }: Columns): Layout {
  return {
    head: gradeHeader(names, ["notes", "detail"]),
    line(_entry, values, outcome) {
      if ("error" in outcome) return gradeLine(values, outcome.error.code, ["", outcome.error.detail]);
      const { report } = outcome;
      return gradeLine(values, report, [report.notes.map(({ code }) => code).join(" "), mistakeIn(report)]);
    },
  };
}

function ndjson(): Layout {
  // JSON leaves these as they are, and a terminal would obey them.
  const escaped = (text: string): string =>
    text.replace(
      /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  return {
    head: "",
    line: ({ fields: { report: _report, error: _error, ...fields } }, _values, outcome) =>
      escaped(jsonText({ ...fields, ...outcome })),
  };
}

export const LAYOUTS = { table, csv, ndjson };
