// The command's wording of errors.
import { InputError } from "../input/error.ts";
import { type Dialect, type Explanation, explain, sentencesOf } from "../input/explain.ts";
import { WRONG_CALL, warn } from "./output.ts";

export const FLAG_DIALECT: Dialect = {
  name: (parameter) => `--${parameter}`,
  setting: (parameter, value) => `--${parameter} ${quoted(String(value))}`,
  oneLineAdvice: "",
  bestMoveAdvice: 'For the best move from a position, read "next" from hanoi-stream position.',
};

export interface Explained extends Explanation {
  readonly code: string;
}

/** Anything but an InputError is a bug, and is thrown on. */
export function explained(error: unknown): Explained {
  if (!(error instanceof InputError)) throw error;
  return { code: error.code, ...explain(error.data, FLAG_DIALECT) };
}

/** For an error that ends the command. */
export function fail(error: unknown): void {
  warn(sentencesOf(explained(error)));
  process.exitCode = WRONG_CALL;
}

export const wrongCall = (detail: string): InputError => new InputError({ code: "wrong-call", detail });

/** A word of a suggested command, which the user's shell will take as it is. */
export function quoted(word: string): string {
  if (/^[\w./=,:@+-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
