import { InputError } from "../input/error.ts";
import { Effort } from "./effort.ts";
import type { Pegs } from "./notations/mentions.ts";
import { Names, type Notation, Run, type Setting } from "./run.ts";
import type { Span } from "./source.ts";

const MAX_RUNS = 2000;

/** What the notations have found in one text, and where in its blocks they stand. */
export class Findings {
  readonly text: string;
  readonly pegs: Pegs;
  readonly effort = new Effort();
  readonly names = new Names();
  readonly runs: Run[] = [];
  /** The line most like a move, to be quoted if there is none. `isOpening` if the text begins with it, spoilt. */
  likeliest: (Span & { readonly isOpening: boolean }) | undefined;
  hasMoves = false;
  isFenced = false;
  /** Inside answer tags. */
  isAnswer = false;
  /** The number of the latest mark of an answer, while it holds. Otherwise 0. */
  answer = 0;

  constructor(text: string, pegs: Pegs) {
    this.text = text;
    this.pegs = pegs;
  }

  /** In a fence or in answer tags, where all lines are one list. */
  get isEnclosed(): boolean {
    return this.isFenced || this.isAnswer;
  }

  /** Once there are moves, boards only illustrate them. */
  get readsBoards(): boolean {
    return !this.hasMoves || this.isAnswer;
  }

  open(notation: Notation, start: number, setting: Partial<Setting>): Run {
    if (this.runs.length === MAX_RUNS) throw new InputError({ code: "too-irregular", things: "lists", max: MAX_RUNS });
    const isBlock = notation !== "lines" || this.isEnclosed;
    const isTagged = this.isAnswer;
    const usual = {
      answer: this.answer,
      isBlock,
      isTagged,
      isInline: false,
      isAnnounced: false,
      isParagraph: false,
      aside: null,
    };
    const run = new Run(notation, this.names, start, { ...usual, ...setting });
    this.runs.push(run);
    // Words mark only the next list, where tags mark all that is in them.
    if (!isTagged && !setting.aside) this.answer = 0;
    return run;
  }

  suspect({ start, end }: Span, isOpening: boolean): void {
    this.likeliest ??= { start, end, isOpening };
  }
}
