import { checkText } from "../../grade/check.ts";
import type { Checked } from "../../grade/report.ts";
import { taskNamed } from "../../grade/task.ts";
import type { ErrorData } from "../../input/error.ts";
import { InputError } from "../../input/error.ts";
import { CHECK } from "../../service/grading.ts";
import { readQuery } from "../../service/query.ts";
import { readList, type Trouble } from "../lists/files.ts";
import { type Heading, headingOf } from "../lists/heading.ts";

export interface GradeOrder {
  readonly sources: readonly (File | string)[];
  /** The parameters of a check. */
  readonly query: string;
}

/** A puzzle's rules are functions, which cannot be posted. */
export type Marked = Omit<Checked, "puzzle">;

/** One is posted for each source, in order. */
export interface Grade {
  readonly checked?: Marked;
  readonly fault?: ErrorData;
  readonly trouble?: Trouble;
  readonly heading?: Heading | null;
}

function gradeOf(text: string, query: string): Grade {
  const heading = headingOf(text);
  try {
    const { puzzle: _, ...checked } = checkText(
      text,
      taskNamed({ ...readQuery(new URLSearchParams(query), CHECK), explain: "on" }),
    );
    return { checked, heading };
  } catch (error) {
    if (error instanceof InputError && !("detail" in error.data)) return { fault: error.data, heading };
    // One list that breaks the grader must not hold up the rest.
    console.error(error);
    return { trouble: "no-worker" };
  }
}

addEventListener("message", async ({ data }: MessageEvent<GradeOrder>) => {
  for (const source of data.sources) {
    const list = await readList(source);
    postMessage("text" in list ? gradeOf(list.text, data.query) : list);
  }
});
