import type { InputError } from "../input/error.ts";
import { type Dialect, type Explanation, explain as explainIn } from "../input/explain.ts";

export const FLAG_DIALECT: Dialect = {
  name: (parameter) => `--${parameter}`,
  setting: (parameter, value) => `--${parameter} ${value}`,
  oneLineAdvice: "",
  bestMoveAdvice: 'For the best move from a position, read "next" from hanoi-stream position.',
};

export const explain = ({ data }: InputError): Explanation => explainIn(data, FLAG_DIALECT);
