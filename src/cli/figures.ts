// The figures of `check`: the summary, the means in it, the chart, and what they leave out.
import { writeFileSync } from "node:fs";
import { sentencesOf } from "../input/explain.ts";
import { shorten } from "../input/text.ts";
import { chartOf } from "./chart.ts";
import { cellsAt, cellText, type Entry, type Grade, isError } from "./entry.ts";
import { wrongCall } from "./errors.ts";
import { pathSteps, valueAt } from "./results/path.ts";
import { Summary } from "./summary.ts";

const PLAIN_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const REGIONAL_ADVICE =
  " A comma, or in a sheet that is not split by commas a point before three digits, may mark decimals or thousands. Save the numbers with a decimal point and no other mark, in a sheet split by commas.";

/** Sheets are split by semicolons where 2.500 is two and a half thousand. */
function hasRegionalSigns(text: string, separator = ","): boolean {
  return /^[+-]?\d[\d.]*,[\d,.]+$/.test(text) || (separator !== "," && /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/.test(text));
}

/** A mean of the grader's own figure, such as `report.score`, and not of a field in the file. */
export const isOfReport = (name: string): boolean => pathSteps(name)[0]?.key === "report";

export class Figures {
  readonly summary: Summary;
  /** What the figures leave out, with the first place of each. */
  readonly omissions = new Map<string, string>();
  readonly #by: readonly string[];
  readonly #means: readonly string[];

  constructor(by: readonly string[], means: readonly string[]) {
    this.summary = new Summary(by, means);
    this.#by = by;
    this.#means = means;
  }

  add(entry: Entry): void {
    const { grade } = entry;
    if ("error" in grade && isError(grade))
      this.#omit(entry, "Errors are left out of the share.", sentencesOf(grade.error));
    const numbers = this.#means.map((name) => this.#numberAt(entry, name));
    this.summary.add(cellsAt(entry, this.#by), grade, numbers);
  }

  refuseEmptyMean(): void {
    const { all } = this.summary;
    const empty = this.#means.find((_, at) => all.mean(at, 1) === undefined);
    if (!empty || all.count("rows") === 0) return;
    const isRegional = [...this.omissions.values()].some((why) => why.endsWith(REGIONAL_ADVICE));
    throw wrongCall(`--mean names ${empty}, where no row has a number.${isRegional ? REGIONAL_ADVICE : ""}`);
  }

  #numberAt(entry: Entry, name: string): number | undefined {
    const value = isOfReport(name) ? valueAt({ report: reportForMean(entry.grade) }, name) : entry.valueAt(name);
    const text = cellText(value).trim();
    const isRegional = hasRegionalSigns(text, entry.separator);
    if (!isRegional && PLAIN_NUMBER.test(text)) return Number(text);
    if (text === "true" || text === "false") return Number(text === "true");
    // A report may rightly lack a figure, such as the first illegal move.
    const isExpected = isError(entry.grade) || (text === "" && isOfReport(name));
    const why = `"${shorten(text)}".${isRegional ? REGIONAL_ADVICE : ""}`;
    if (!isExpected) this.#omit(entry, `The mean of ${name} leaves out rows with no plain number there.`, why);
    return undefined;
  }

  #omit(entry: Entry, what: string, why: string): void {
    if (!this.omissions.has(what)) this.omissions.set(what, `The first is at ${placeOf(entry)}: ${why}`);
  }
}

/** A line for each combination of the `--by` fields, against the number of disks. */
export class ChartFile {
  readonly #path: string;
  readonly #lineNames: readonly string[];
  readonly #summary: Summary;

  constructor(path: string, by: readonly string[]) {
    this.#path = path;
    this.#lineNames = by.filter((name) => name !== "n");
    this.#summary = new Summary([...this.#lineNames, "n"], []);
  }

  add(entry: Entry): void {
    this.#summary.add(cellsAt(entry, [...this.#lineNames, "n"]), entry.grade, []);
  }

  save(): void {
    const series = this.#summary.toSeries();
    if (series.length === 0) throw wrongCall("No row could be graded, so there is no chart.");
    try {
      writeFileSync(this.#path, chartOf(series, this.#lineNames.join(", ")));
    } catch (error) {
      throw wrongCall(`Cannot write the chart: ${(error as Error).message}`);
    }
  }
}

function placeOf({ labelName, label, valueAt: fieldAt }: Entry): string {
  const file = labelName === "file" ? undefined : fieldAt("file");
  return `${labelName} ${label}${file ? ` of ${file}` : ""}`;
}

/** For a mean, an unreadable reply has played no move. */
function reportForMean(grade: Grade): object | undefined {
  if ("report" in grade) return grade.report;
  const shortest = grade.task?.solution.length;
  return (
    grade.task && {
      score: 0,
      solved: false,
      certain: false,
      movesRead: 0,
      legalMoves: 0,
      shortest,
      remaining: shortest,
    }
  );
}
