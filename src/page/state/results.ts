// What the state knows of each text's grade.

import { shownIn } from "./checking.ts";
import { type Heading, headingOf } from "./heading.ts";
import { queryWith } from "./puzzle.ts";
import type { State } from "./state.ts";
import { ownOptionsOf, type ShownGrade, type Submission } from "./submission.ts";

export interface Result {
  readonly submission: Submission;
  readonly heading: Heading | null;
  /** The parameters that it is graded with. */
  readonly query: string;
  /** Undefined until it has come. */
  readonly grade: ShownGrade | undefined;
}

const NO_WORKER: ShownGrade = { query: "", error: "no-worker" };

/** A table is drawn again for each grade, so what depends only on a row, its puzzle and its options is remembered. */
const known = new WeakMap<Submission, Result & { readonly setting: string }>();

function resultsOf(state: State, submissions: readonly Submission[], puzzleQuery: string): Result[] {
  const setting = JSON.stringify([puzzleQuery, state.reading]);
  return submissions.map((submission) => {
    if (known.get(submission)?.setting !== setting)
      known.set(submission, { ...ungraded(state, submission, puzzleQuery), setting });
    const result = known.get(submission) as Result;
    const grade = state.grades.get(submission);
    if (result.grade) return result;
    return { ...result, grade: grade?.query === result.query ? grade : state.lacksGrader ? NO_WORKER : undefined };
  });
}

export const classResults = (state: State): Result[] => resultsOf(state, state.submissions, state.classQuery);

export function shownResult(state: State): Result | undefined {
  const shown = shownIn(state);
  if (state.error) return undefined;
  if (shown !== state.typed) return resultsOf(state, [shown], state.classQuery)[0];
  return state.isSubmitted ? resultsOf(state, [shown], state.puzzle.query)[0] : undefined;
}

/** It has a grade only where the text cannot go to the grader. */
function ungraded({ reading }: State, submission: Submission, puzzleQuery: string): Result {
  const heading = headingOf(submission.text);
  // Where any goal will do, so will a game that was played to any of them.
  const comparable = (query: string): string => (puzzleQuery.endsWith("=any") ? query.replace(/&to=\w+/, "") : query);
  const other = heading && comparable(heading.query) !== comparable(puzzleQuery) ? heading.query : null;
  const options = Object.fromEntries(Object.entries({ ...reading, ...ownOptionsOf(submission) }).sort());
  const query = queryWith(other && submission.puzzle === "own" ? other : puzzleQuery, options);
  const error = submission.error ?? (other && !submission.puzzle ? "other-puzzle" : undefined);
  return { submission, heading, query, grade: error ? { query, error } : undefined };
}
