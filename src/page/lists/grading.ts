import type { Checked } from "../../grade/report.ts";
import type { ErrorData } from "../../input/error.ts";
import { queryWith } from "../state/address.ts";
import type { State } from "../state/state.ts";
import type { Words } from "../words/words.ts";
import type { GradeOrder } from "../workers/grade.ts";
import { Job } from "../workers/job.ts";
import { type Heading, headingOf } from "./heading.ts";
import type { PageErrorCode, Submission } from "./submissions.ts";

/** A puzzle's rules are functions, which a worker cannot post. */
export type CheckedList = Omit<Checked, "puzzle">;

export interface Grade {
  readonly checked?: CheckedList;
  readonly error?: ErrorData | PageErrorCode | undefined;
}

/** A submission, with its grade once that has come. */
export interface Result extends Grade {
  readonly submission: Submission;
  readonly heading: Heading | null;
  /** The parameters that it is graded with. */
  readonly query: string;
}

export const isPending = ({ checked, error }: Grade): boolean => !checked && !error;

export function errorText({ error }: Grade, words: Words): string {
  return typeof error === "string" ? words.pageErrors[error] : error ? words.error(error) : "";
}

/** Grades submissions one by one in a worker, and again only when their parameters change. */
export class Grading {
  readonly #job = new Job<GradeOrder, Grade>("grade");
  readonly #onProgress: () => void;
  #results = new Map<Submission, Result>();
  #current: Result | undefined;
  #hasHelp = true;

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** What is known so far. A result that has not changed is the same object as last time. */
  resultsOf(submissions: readonly Submission[], state: State, parameters: Record<string, string>): Result[] {
    const results = submissions.map((submission) => {
      const known = this.#results.get(submission);
      const fresh = unchecked(submission, known ? known.heading : headingOf(submission.text), state, parameters);
      return known?.query === fresh.query ? known : fresh;
    });
    this.#hasHelp = state.hasHelp;
    this.#results = new Map(results.map((result) => [result.submission, result]));
    if (this.#current && !results.includes(this.#current)) {
      this.#job.stop();
      this.#current = undefined;
    }
    this.#gradeNext();
    return results;
  }

  /** Forgets what failed because the grader could not be loaded. */
  retry(): void {
    for (const { submission, error } of this.#results.values()) {
      if (error === "no-worker") this.#results.delete(submission);
    }
  }

  #gradeNext(): void {
    if (this.#current) return;
    const next = [...this.#results.values()].find(isPending);
    this.#current = next;
    if (!next) return;
    this.#job.start({ text: next.submission.text, query: next.query, hasHelp: this.#hasHelp }, (grade) => {
      for (const result of grade ? [next] : [...this.#results.values()].filter(isPending)) {
        this.#results.set(result.submission, { ...result, ...(grade ?? { error: "no-worker" }) });
      }
      this.#current = undefined;
      this.#gradeNext();
      this.#onProgress();
    });
  }
}

function unchecked(
  submission: Submission,
  heading: Heading | null,
  { posed, reading }: State,
  parameters: Record<string, string>,
): Result {
  // Where any goal will do, so will a game that was played to any of them.
  const comparable = (query: string): string => (posed.query.endsWith("=any") ? query.replace(/&to=\w+/, "") : query);
  const other = heading && comparable(heading.query) !== comparable(posed.query) ? heading.query : null;
  const puzzle = other && submission.puzzle === "own" ? other : posed.query;
  return {
    submission,
    heading,
    query: queryWith(puzzle, { ...reading, ...parameters, ...submission.reading }),
    error: submission.error ?? (other && !submission.puzzle ? "other-puzzle" : undefined),
  };
}
