// The table of `check`: a line for each list.
import { sentencesOf } from "../input/explain.ts";
import { remarksOn, VERDICT_COLOURS } from "./describe.ts";
import type { Grade } from "./entry.ts";
import { markedText } from "./marked-text.ts";
import { type Cell, left, lineOf, remark, right, widthsOf } from "./table.ts";

/** So many lines are held back, to learn how wide the columns must be. */
const PAGE_LINES = 5000;

/** Each method gives the text that is ready to be printed. */
export class GradeTable {
  readonly #header: Cell[];
  #held: Cell[][] = [];
  #widths: number[] = [];
  #lastAdvice = "";

  /** `names` head the columns before the verdict. */
  constructor(names: readonly string[]) {
    this.#header = [...[...names, "verdict    "].map((name) => left(name)), right("  moves"), right("shortest")];
  }

  add(values: readonly string[], grade: Grade): string {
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
    const { error, task } = grade;
    const isRepeated = error.advice === this.#lastAdvice;
    this.#lastAdvice = error.advice || this.#lastAdvice;
    const verdict = left(task ? "unreadable" : "error", "magenta");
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
