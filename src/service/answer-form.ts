import { type Base, type Naming, pegLabelsOf } from "../read/naming.ts";
import type { Notation } from "../read/notation.ts";
import type { AnswerForm } from "../write/prompt.ts";

/** How the answer will be read. */
interface Expected {
  readonly notation: Notation | null;
  readonly naming: Naming;
  readonly pegBase?: Base | undefined;
  readonly needsMark?: boolean;
}

/** How a prompt is to ask for the moves. Under `auto`, pegs have letters unless `pegBase` is given. */
export function answerFormOf({ notation, naming, pegBase, needsMark }: Expected): AnswerForm {
  return {
    kind: notation?.name === "triples" ? "triples" : (notation?.form ?? "auto"),
    template: notation?.text ?? "Move disk {disk} from {from} to {to}",
    pegs: pegLabelsOf(naming, (pegBase ?? notation?.pegBase) !== undefined),
    diskBase: naming.diskBase,
    isMarked: needsMark || !notation || notation.form === "list",
  };
}
