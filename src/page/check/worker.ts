import { checkText } from "../../grade/check.ts";
import type { Report } from "../../grade/report.ts";
import { taskNamed } from "../../grade/task.ts";
import { InputError } from "../../input/error.ts";
import { CHECK } from "../../service/check-parameters.ts";
import { readQuery } from "../../service/query.ts";
import type { ShownGrade } from "../state/submission.ts";

export interface GradeRequest {
  readonly text: string;
  /** The parameters of a check. */
  readonly query: string;
  readonly hasHelp: boolean;
  readonly explain: boolean;
}

function gradeOf({ text, query, hasHelp, explain }: GradeRequest): ShownGrade {
  try {
    const task = taskNamed(readQuery(new URLSearchParams(query), CHECK));
    const { puzzle: _, ...checked } = checkText(text, { ...task, explain });
    return { query, checked: hasHelp ? checked : { ...checked, report: withoutHelp(checked.report) } };
  } catch (error) {
    if (error instanceof InputError && !("detail" in error.data)) return { query, error: error.data };
    // One list that breaks the grader must not hold up the rest.
    console.error(error);
    return { query, error: "crashed" };
  }
}

/** On homework, a pupil could find the solution by trying one move after another. */
function withoutHelp(report: Report): Report {
  const notes = report.notes.filter(({ code }) => code !== "likely-bug");
  return { ...report, firstDetour: null, remaining: null, notes };
}

addEventListener("message", ({ data }: MessageEvent<GradeRequest>) => postMessage(gradeOf(data)));
