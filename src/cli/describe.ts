// A grade in a few words, and as a line of CSV or JSON.
import type { Report } from "../grade/report.ts";
import { sentencesOf } from "../input/explain.ts";
import type { Fields } from "../input/json.ts";
import { type CsvValue, gradeHeader, gradeLine } from "../write/grade-rows.ts";
import { jsonText } from "../write/json.ts";
import type { Grade } from "./entry.ts";
import type { Explained } from "./errors.ts";

export const VERDICT_COLOURS = { optimal: "green", longer: "cyan", unfinished: "yellow", illegal: "red" } as const;

/** What `--require` asks for. */
export type Requirement = "solved" | "optimal";

export function passes(grade: Grade, requirement: Requirement = "solved"): boolean {
  return "report" in grade && grade.report.solved && (requirement === "solved" || grade.report.verdict === "optimal");
}

/** The mistake that explains the verdict: under `illegal` that is the illegal move, whatever detours came before. */
function mistakeIn({ verdict, solved, firstIllegal, firstDetour, remaining, read }: Report): string {
  if (firstIllegal) return `Move ${firstIllegal.moveNumber}, line ${firstIllegal.line}: ${firstIllegal.detail}`;
  const left = verdict === "unfinished" && remaining !== null && `${remaining} to go.`;
  const detour = firstDetour && `First detour at move ${firstDetour.moveNumber}, line ${firstDetour.line}.`;
  return [read.cut && !solved && "The list breaks off.", left, detour].filter(Boolean).join(" ");
}

export const remarksOn = (report: Report): string =>
  [mistakeIn(report), ...report.notes.map(({ detail }) => detail)].join(" ").trim();

export const csvHeader = (names: readonly string[]): string => gradeHeader(names, ["notes", "detail"]);

export function csvGrade(values: readonly CsvValue[], grade: Grade): string {
  if ("error" in grade) return gradeLine(values, grade.error.code, ["", sentencesOf(grade.error)]);
  const { notes } = grade.report;
  const causes = notes
    .filter((note) => "settle" in note || /^(?:likely-bug|other-)/.test(note.code))
    .map(({ detail }) => detail);
  const detail = [mistakeIn(grade.report), ...causes].join(" ").trim();
  return gradeLine(values, grade.report, [notes.map(({ code }) => code).join(" "), detail]);
}

export const errorFields = (error: Explained): Fields => ({ error: { code: error.code, detail: sentencesOf(error) } });

export function jsonGrade({ report: _report, error: _error, ...fields }: Fields, grade: Grade): string {
  return jsonLine({ ...fields, ...("error" in grade ? errorFields(grade.error) : { report: grade.report }) });
}

export function jsonLine(fields: object): string {
  // JSON leaves these as they are, and a terminal would obey them.
  return jsonText(fields).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
