// A solution in a declared notation, which the same parameters read back.
import { declaredReading } from "../grade/declared.ts";
import { trial } from "../grade/list.ts";
import { type Task, taskNamed } from "../grade/task.ts";
import { digitsOf } from "../hanoi/position.ts";
import type { Solution } from "../hanoi/solution.ts";
import { InputError } from "../input/error.ts";
import { pegLabelsOf } from "../read/naming.ts";
import { scopeOf } from "../read/scope.ts";
import { Unreadable } from "../read/source.ts";
import { replyInText } from "../reply/reply.ts";
import { movesAfter } from "../write/excerpt.ts";
import { mostBytesOfMove, notationBody, notationTexts, type Spelling } from "../write/notation.ts";
import type { Download } from "./answer.ts";
import type { MOVES } from "./move-parameters.ts";
import type { Query } from "./query.ts";

const SAMPLE_MOVES = 12n;

export function inNotation(query: Query<typeof MOVES>, solution: Solution, after: bigint, count: bigint): Download {
  if (query.format) throw new InputError({ code: "conflicting-parameters", parameter: "notation", other: "format" });
  const task = taskNamed(query, () => solution);
  const { notation, naming } = task;
  const invalid = (flaw: "no-placeholders" | "ambiguous"): InputError =>
    new InputError({
      code: "invalid-notation",
      parameter: "notation",
      text: notation?.text ?? "auto",
      flaw,
      placeholder: "",
    });
  if (!notation) throw invalid("no-placeholders");
  const pegs = pegLabelsOf(naming, (query.pegBase ?? notation.pegBase) !== undefined);
  const spelling = { notation, pegs, diskBase: naming.diskBase };
  if (!readsBack(spelling, task)) throw invalid("ambiguous");

  const bytesOfMove = mostBytesOfMove(spelling, naming.disks, after + count);
  const headBytes = { lines: 0, list: "[]\n".length, judge: `${count}\n`.length }[notation.form];
  return {
    cacheKey: [notation.form, notation.text, pegs, naming.diskBase],
    mediaType: "text/plain",
    body: notationBody(solution, spelling, after, count),
    mostBytes: headBytes + Number(count) * bytesOfMove,
    limitWithin: (bytes) => Math.max(0, Math.floor((bytes - headBytes) / bytesOfMove)),
  };
}

/** Some templates run their values together, as {from}0{to} does with numbered pegs. The first moves show that. */
function readsBack(spelling: Spelling, task: Task): boolean {
  const count = movesAfter(task.solution, 0n, SAMPLE_MOVES);
  const text = [...notationTexts(task.solution, spelling, 0n, count)].join("");
  try {
    const list = declaredReading(text, scopeOf(text), task, spelling.notation).answer;
    const { player } = trial((buffer) => list?.read(buffer), task);
    const isWhole = replyInText(text, spelling.notation.move.literals[0]).text === text;
    return (
      isWhole && !player.fault && digitsOf(player.position) === digitsOf(task.solution.momentAfter(count).position)
    );
  } catch (error) {
    if (error instanceof InputError || error instanceof Unreadable) return false;
    throw error;
  }
}
