import { checkText } from "../../grade/check.ts";
import type { Report } from "../../grade/report.ts";
import { taskNamed } from "../../grade/task.ts";
import { InputError } from "../../input/error.ts";
import { CHECK } from "../../service/parameters.ts";
import { readQuery } from "../../service/query.ts";
import type { Grade } from "../lists/grading.ts";

export interface GradeOrder {
  readonly text: string;
  /** The parameters of a check. */
  readonly query: string;
  readonly hasHelp: boolean;
}

function gradeOf({ text, query, hasHelp }: GradeOrder): Grade {
  try {
    const { puzzle: _, ...checked } = checkText(text, taskNamed(readQuery(new URLSearchParams(query), CHECK)));
    return { checked: hasHelp ? checked : { ...checked, report: withoutHelp(checked.report) } };
  } catch (error) {
    if (error instanceof InputError && !("detail" in error.data)) return { error: error.data };
    // One list that breaks the grader must not hold up the rest.
    console.error(error);
    return { error: "crashed" };
  }
}

/** On homework, a pupil could find the solution by trying one move after another. */
function withoutHelp(report: Report): Report {
  const notes = report.notes.filter(({ code }) => code !== "likely-bug");
  return { ...report, firstDetour: null, remaining: null, notes };
}

addEventListener("message", ({ data }: MessageEvent<GradeOrder>) => postMessage(gradeOf(data)));
