// The table of `test`: a line for each program, with a mark for each n and the cause of its first failure.
import { BASE_CASES } from "../../grade/bug-sentences.ts";
import { sentencesOf } from "../../input/explain.ts";
import { passes, type Requirement, remarksOn } from "../describe.ts";
import type { Grade } from "../entry.ts";
import { type Cell, left, lineOf, painted, remark, right, widthsOf } from "../table.ts";
import type { Run } from "./together.ts";

const MARKS = {
  optimal: { sign: "✓", colour: "green", meaning: "shortest" },
  longer: { sign: "+", colour: "cyan", meaning: "solved, but longer" },
  likelyRight: { sign: "?", colour: "yellow", meaning: "likely right, not certain" },
  likelyWrong: { sign: "!", colour: "yellow", meaning: "likely wrong, not certain" },
  wrong: { sign: "✗", colour: "red", meaning: "wrong" },
  unreadable: { sign: "-", colour: "magenta", meaning: "unreadable" },
  "fixed-size": { sign: "N", colour: "magenta", meaning: "ignores n" },
  crashed: { sign: "C", colour: "magenta", meaning: "crashed" },
  timeout: { sign: "T", colour: "magenta", meaning: "out of time (see --timeout)" },
  "too-much-output": { sign: "O", colour: "magenta", meaning: "too much output" },
} as const;

type Mark = (typeof MARKS)[keyof typeof MARKS];

function markOf(grade: Grade): Mark {
  if ("error" in grade) return MARKS[grade.error.code as keyof typeof MARKS] ?? MARKS.unreadable;
  const { certain, solved, verdict } = grade.report;
  if (!certain) return verdict === "optimal" || verdict === "longer" ? MARKS.likelyRight : MARKS.likelyWrong;
  return !solved ? MARKS.wrong : verdict === "optimal" ? MARKS.optimal : MARKS.longer;
}

export class ClassTable {
  readonly #header: Cell[];
  readonly #widths: number[];
  readonly #requirement: Requirement | undefined;
  readonly #used = new Set<Mark>();
  readonly #total: number;
  #passed = 0;

  constructor(names: readonly string[], sizes: readonly number[], requirement: Requirement | undefined) {
    this.#header = [left("program"), ...sizes.map((n, at) => right(at === 0 ? `n=${n}` : String(n)))];
    this.#widths = widthsOf([this.#header, ...names.map((name) => [left(name)])]);
    this.#requirement = requirement;
    this.#total = names.length;
  }

  header(): string {
    return lineOf(this.#header, this.#widths);
  }

  line(name: string, runs: readonly Run[]): string {
    const failed = runs.filter(({ grade }) => !passes(grade, this.#requirement));
    if (failed.length === 0) this.#passed++;
    const marks = runs.map(({ grade }) => markOf(grade));
    for (const mark of marks) this.#used.add(mark);
    const cause = causeOf(failed.length > 0 ? failed : runs.filter((_, at) => marks[at] !== MARKS.optimal));
    return lineOf([left(name), ...marks.map(({ sign, colour }) => right(sign, colour)), remark(cause)], this.#widths);
  }

  footer(): string {
    const used = Object.values(MARKS).filter((mark) => this.#used.has(mark));
    const legend = used.map(({ sign, colour, meaning }) => `${painted(sign, colour)} ${meaning}`).join("   ");
    return `\n${legend}\n${this.#passed} of ${this.#total} passed for every n.\n`;
  }
}

/** The first run's. A few moves fit several causes, so one that only a larger n reveals is named in its place. */
function causeOf(runs: readonly Run[]): string {
  const [first] = runs;
  if (!first) return "";
  const { n, grade } = first;
  const notes = runs.flatMap((run) =>
    "report" in run.grade ? run.grade.report.notes.map((note) => ({ ...note, run })) : [],
  );
  const offsets = notes.flatMap((note) => (note.code === "other-size" ? note.n - note.run.n : []));
  const isOffByOne = offsets.length > 1 && offsets.every((offset) => offset === offsets[0] && Math.abs(offset) === 1);
  const goals = notes.filter(({ code }) => code === "other-goal");
  const cause =
    (goals.length === runs.length && goals[0]?.detail) ||
    notes.find(({ code }) => code === "likely-bug")?.detail ||
    (isOffByOne && BASE_CASES[offsets[0] === 1 ? "late" : "silent"]);
  if ("report" in grade) return `n=${n}: ${cause || remarksOn(grade.report)}`;
  const later = grade.error.code === "no-moves" && (cause || notes.find((note) => "settle" in note)?.detail);
  return `n=${n}: ${later ? `No moves were found. ${later}` : sentencesOf(grade.error)}`;
}
