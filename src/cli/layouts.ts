// The ways in which `check` writes its grades.
import { sentencesOf } from "../input/explain.ts";
import { csvGrade, csvHeader, jsonGrade, remarksOn, VERDICT_COLOURS } from "./describe.ts";
import type { Entry, Grade } from "./entry.ts";
import { markedText } from "./marked-text.ts";
import { type Cell, left, lineOf, remark, right, widthsOf } from "./table.ts";

/** Each method gives the text that is ready to be printed. */
export interface Layout {
  /** `values` are the entry's for the columns that the layout was made with. */
  add(entry: Entry, values: readonly string[], grade: Grade): string;
  flush(): string;
}

/** A table holds back this many lines, to learn how wide its columns must be. */
const PAGE_LINES = 5000;

class Table implements Layout {
  readonly #header: Cell[];
  #held: Cell[][] = [];
  #widths: number[] = [];
  #lastAdvice = "";

  constructor(names: readonly string[]) {
    this.#header = [
      ...names.map((name) => left(name)),
      left("verdict".padEnd(11)),
      right("  moves"),
      right("shortest"),
    ];
  }

  add(_entry: Entry, values: readonly string[], grade: Grade): string {
    this.#held.push([...values.map((value) => left(value)), ...this.#cellsOf(grade)]);
    if (!("report" in grade && grade.markup)) return this.#held.length < PAGE_LINES ? "" : this.flush();
    return `${this.flush()}\n${markedText(grade.markup, grade.report)}\n`;
  }

  #cellsOf(grade: Grade): Cell[] {
    if ("report" in grade) {
      const { verdict, certain, movesRead, shortest } = grade.report;
      const shown = certain ? left(verdict, VERDICT_COLOURS[verdict]) : left(`${verdict}?`, "yellow");
      const remarks = `${certain ? "" : "Not certain. "}${remarksOn(grade.report)}`;
      return [shown, right(String(movesRead)), right(String(shortest)), remark(remarks)];
    }
    const { error, isUngraded } = grade;
    const isRepeated = error.advice === this.#lastAdvice;
    this.#lastAdvice = error.advice || this.#lastAdvice;
    const verdict = left(isUngraded ? "error" : "unreadable", "magenta");
    return [verdict, right(""), right(""), remark(isRepeated ? error.cause : sentencesOf(error))];
  }

  /** Where later lines need wider columns, they get a header of their own. */
  flush(): string {
    const lines = this.#held.splice(0);
    if (lines.length === 0) return "";
    const before = this.#widths;
    this.#widths = widthsOf([this.#header, ...lines.map((cells) => cells.slice(0, -1))], before);
    const header =
      String(before) === String(this.#widths) ? [] : before.length > 0 ? [[], this.#header] : [this.#header];
    return [...header, ...lines].map((cells) => lineOf(cells, this.#widths)).join("");
  }
}

function csv(names: readonly string[], opening: string): Layout {
  let header = opening + csvHeader(names);
  return {
    add(_entry, values, grade) {
      const text = header + csvGrade(values, grade);
      header = "";
      return text;
    },
    flush: () => "",
  };
}

export const LAYOUTS = {
  table: (names) => new Table(names),
  csv,
  ndjson: () => ({ add: (entry, _values, grade) => jsonGrade(entry.fields(), grade), flush: () => "" }),
  summary: () => ({ add: () => "", flush: () => "" }),
} satisfies Record<string, (names: readonly string[], opening: string) => Layout>;
