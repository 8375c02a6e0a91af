import type { EdgeErrorData, ErrorData } from "./error-data.ts";
import { explain, sentencesOf } from "./explain.ts";

/**
 * An input that cannot be used. `code` is the one that the API would send. Anything else that is thrown is a bug.
 * @example if (error instanceof InputError && error.code === "no-moves") score = 0;
 */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code: string;
  readonly data: ErrorData | EdgeErrorData;

  constructor(data: ErrorData | EdgeErrorData) {
    super(sentencesOf(explain(data)));
    this.code = data.code;
    this.data = data;
  }
}
