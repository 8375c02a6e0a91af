// One turn of a game. Nothing is kept between turns: the caller sends the position back as the next `from`.
import { checkText } from "../grade/check.ts";
import type { Report } from "../grade/report.ts";
import { type Task, type TaskName, taskNamed } from "../grade/task.ts";
import { Game, positionAfter } from "../hanoi/game.ts";
import type { Hop } from "../hanoi/move.ts";
import { digitsOf, type Position } from "../hanoi/position.ts";
import { Solution } from "../hanoi/solution.ts";
import { InputError } from "../input/error.ts";
import { type Dialect, explain, QUERY_DIALECT, sentencesOf } from "../input/explain.ts";
import { isAnyGoal, solutionOf } from "../input/puzzle.ts";
import { type AnswerForm, turnPrompt } from "../write/prompt.ts";
import { answerFormOf } from "./answer-form.ts";

/** The fields of `POST /api/step`, with the distance as a bigint. */
export interface Step {
  /** Where the reply's legal moves lead, and how many they are. */
  readonly position: string;
  readonly played: number;
  readonly illegal: Report["firstIllegal"];
  /** Why the reply could not be read. Nothing of it was played. */
  readonly error: { readonly code: string; readonly detail: string } | null;
  readonly done: boolean;
  /** The distance to the goal, and by how much this turn shortened it. Both are null beyond the search. */
  readonly remaining: bigint | null;
  readonly progress: number | null;
  /** The moves that can be made next. Disks and pegs count from 0, whatever the notation. */
  readonly legal: readonly Hop[];
  readonly prompt: string;
  /** Only with `explain=on`, for a reply that was read. */
  readonly lists?: Report["lists"];
}

/** A turn's parameters, once they have been checked. */
export interface Turn {
  readonly task: Task;
  readonly form: AnswerForm;
}

/** Takes the parameters of a check, with the present position as `from`. Throws for bad ones. */
export function turnNamed(name: TaskName): Turn {
  if (isAnyGoal(name.to)) throw new InputError({ code: "goal-required", parameter: "to" });
  // A game may pass through positions beyond the search. Reading a reply needs no distance, so an empty way stands in.
  const task = taskNamed(name, (puzzle) => Solution.of(puzzle) ?? solutionOf({ ...puzzle, goal: puzzle.start }));
  // One move cannot show how a player counts, so the prompt's numbering holds.
  const bases = { pegBase: task.pegBase ?? 0, diskBase: task.naming.diskBase };
  return { task: { ...task, ...bases, isTurn: true }, form: answerFormOf(task) };
}

/** Plays one reply. Every text gets an answer and a next prompt, so this throws no `InputError`. */
export function playTurn(text: string, { task, form }: Turn, dialect: Dialect = QUERY_DIALECT): Step {
  const { rules, start } = task.puzzle;
  const { report, moves = new Uint8Array(), error = null, cause = null } = readReply(text, task, dialect);
  const position = positionAfter(rules, start, moves);
  const isSearchable = task.solution.puzzle === task.puzzle;
  const before = isSearchable ? task.solution.length : null;
  const remaining = !report
    ? before
    : isSearchable
      ? report.remaining
      : (Solution.of({ ...task.puzzle, start: position })?.length ?? null);

  const [played, illegal, done] = [moves.length, report?.firstIllegal ?? null, remaining === 0n];
  const news = { played, illegal, cause, isCut: report?.read.cut ?? false, done };
  return {
    position: digitsOf(position),
    played,
    illegal,
    error,
    done,
    remaining,
    progress: before === null || remaining === null ? null : finite(Number(before - remaining)),
    legal: legalMoves(task, position),
    prompt: turnPrompt({ ...task.puzzle, start: position }, form, news),
    ...(report?.lists && { lists: report.lists }),
  };
}

interface Reply {
  readonly report?: Report;
  readonly moves?: Uint8Array;
  readonly error?: Step["error"];
  /** The error for the player, who can give no parameters. */
  readonly cause?: string;
}

/** A blank reply is the opening turn. A doubted one is not played, since the game would go on from a guess. */
function readReply(text: string, task: Task, dialect: Dialect): Reply {
  if (!/\S/.test(text)) return {};
  try {
    const { report, moves } = checkText(text, task, dialect);
    const doubt = report.notes.find((note) => "settle" in note);
    if (!doubt) return { report, moves };
    return { error: { code: doubt.code, detail: doubt.detail }, cause: "It is unclear which moves it means." };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A reply of one line is usual here, and no sign of damage.
    const explanation = explain(error.data, { ...dialect, oneLineAdvice: "" });
    const cause = error.code === "no-moves" ? "No moves were found." : "It is not in the form that was asked for.";
    return { error: { code: error.code, detail: sentencesOf(explanation) }, cause };
  }
}

/** Under the cyclic rule, one move of a tall tower can lose more than a double holds. */
const finite = (number: number): number => Math.max(number, -Number.MAX_VALUE);

function legalMoves({ puzzle: { rules } }: Task, position: Position): Hop[] {
  const game = new Game(rules, position);
  const tops = Array.from({ length: rules.pegs }, (_, peg) => game.topOf(peg) ?? Number.POSITIVE_INFINITY);
  return tops.flatMap((disk, from) =>
    tops.flatMap((onto, to) => (disk < onto && rules.allows(from, to) ? { disk, from, to } : [])),
  );
}
