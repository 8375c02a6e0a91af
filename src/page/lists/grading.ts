import type { Words } from "../words/words.ts";
import type { Grade, GradeOrder } from "../workers/grade.ts";
import { Job } from "../workers/job.ts";

/** Why a list has no report, or nothing. */
export function problemWith({ fault, trouble }: Grade, words: Words): string {
  return fault ? words.fault(fault) : trouble ? words.troubles[trouble] : "";
}

/** The grades of some lists, which arrive one by one from a worker. */
export class Grading {
  readonly #job = new Job<GradeOrder, Grade>("grade");
  readonly #onProgress: () => void;
  #order: GradeOrder = { sources: [], query: "" };
  #grades: Grade[] = [];

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** Those that are ready. An order unlike the last starts afresh. */
  gradesOf(order: GradeOrder): Grade[] {
    const { sources, query } = this.#order;
    const isKnown = order.query === query && order.sources.length === sources.length;
    if (isKnown && order.sources.every((source, index) => source === sources[index])) return this.#grades;

    this.#order = order;
    this.#grades = [];
    if (order.sources.length === 0) this.#job.stop();
    else this.#job.start(order, (grade) => this.#hear(grade));
    return this.#grades;
  }

  /** Makes the next order start afresh even if it is the same, as after a lost connection. */
  forget(): void {
    this.gradesOf({ sources: [], query: "" });
  }

  #hear(grade: Grade | null): void {
    const { length } = this.#order.sources;
    if (grade) this.#grades.push(grade);
    else while (this.#grades.length < length) this.#grades.push({ trouble: "no-worker" });
    if (this.#grades.length === length) this.#job.stop();
    this.#onProgress();
  }
}
