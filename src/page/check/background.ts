// Grades, one by one in a worker, whatever the state shows without a grade. The text that is open comes first.
import { Job } from "../job.ts";
import { classResults, type Result, shownResult } from "../state/results.ts";
import type { Store } from "../state/state.ts";
import type { ShownGrade } from "../state/submission.ts";
import type { GradeRequest } from "./worker.ts";

export function gradeInBackground(store: Store): void {
  const job = new Job<GradeRequest, ShownGrade>("grade");
  let current: Result | undefined;

  store.onChange(() => {
    const { state } = store;
    const shown = shownResult(state);
    // Only the open text needs its markup.
    const needsMarkup = shown && (!shown.grade || shown.grade.checked?.markup === null) && !state.lacksGrader;
    const wanted = [...(needsMarkup ? [shown] : []), ...classResults(state).filter(({ grade }) => !grade)];
    if (wanted.some(({ submission, query }) => submission === current?.submission && query === current.query)) return;
    if (current) job.stop();
    current = state.tab === "check" && !state.error ? wanted[0] : undefined;
    if (!current) return;
    const { submission, query } = current;
    job.start({ text: submission.text, query, hasHelp: state.hasHelp, explain: current === shown }, (grade) => {
      current = undefined;
      const { grades, submissions, typed } = store.state;
      const present = new Set([typed, ...submissions]);
      const kept = [...grades].filter(([each]) => present.has(each));
      store.receive(grade ? { grades: new Map([...kept, [submission, grade]]) } : { lacksGrader: true });
    });
  });
}
