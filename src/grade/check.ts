// A text to its report: find the reply and its scope, read the lists by a declared or an inferred notation, play one.
import { digitsOf } from "../hanoi/position.ts";
import { InputError } from "../input/error.ts";
import { QUERY_DIALECT } from "../input/explain.ts";
import { lineFinder, Unreadable } from "../read/source.ts";
import { type Reply, replyInText } from "../reply/reply.ts";
import { Grading } from "./grading.ts";
import { type FoundLists, type List, trial } from "./list.ts";
import { solutionsOf, verdictOf } from "./outcome.ts";
import { noMoves, refuseBinary, refuseOtherPuzzle, unreadableLine } from "./refusals.ts";
import type { Checked, Markup, Report } from "./report.ts";
import { listsOfReply } from "./sections.ts";
import type { Task } from "./task.ts";

export function checkText(body: string, task: Task, dialect = QUERY_DIALECT): Checked {
  refuseBinary(body);
  return checkReply(replyInText(body, templateOpeningOf(task)), task, dialect);
}

export const templateOpeningOf = ({ notation }: Task): string | undefined => notation?.move.literals[0];

export function checkReply(reply: Reply, task: Task, dialect = QUERY_DIALECT): Checked {
  const { text } = reply;
  for (const holder of reply.holders) refuseOtherPuzzle(holder, task);
  try {
    const found = listsOfReply(reply, task);
    const list = chosenIn(found, task);
    if (!list && (task.solution.length > 0n || task.isTurn)) throw noMoves(text, found, task);

    const grading = new Grading(task, list?.naming ?? task.naming, text);
    list?.read(grading.player);
    const outcome = grading.outcome();
    const notes = list?.review({ player: grading.player, reachesGoal: outcome.reachesGoal }, found.lists) ?? [];
    const { notation = "lines", template = null, isCut = false } = list ?? {};
    const report = grading.report(
      outcome,
      {
        notation,
        template,
        cut: isCut,
        lists: found.lists.length,
        ...(!task.notation && { line: lineFinder(text)(list?.start ?? 0).line }),
      },
      notes,
      dialect,
    );

    const markup = task.explain ? markupOf(text, found, list, report, grading.spans, task) : null;
    const { labels, illegal, solution } = outcome;
    const lists = markup?.lists.map(({ list: _, ...entry }) => entry);
    const explained = { ...report, read: { ...report.read, cut: isCut || reply.isCut }, ...(lists && { lists }) };
    return { report: explained, puzzle: solution.puzzle, moves: grading.moves, labels, illegal, markup };
  } catch (error) {
    throw error instanceof Unreadable ? unreadableLine({ text, line: 1, column: 1 }, error.offset, task) : error;
  }
}

function chosenIn({ lists, answer }: FoundLists, { list }: Task): List | undefined {
  if (list === undefined || lists.length === 0) return answer;
  if (list > lists.length)
    throw new InputError({ code: "out-of-range", parameter: "list", min: 1, max: BigInt(lists.length) });
  return lists[list - 1];
}

function markupOf(
  text: string,
  found: FoundLists,
  answer: List | undefined,
  report: Report,
  moveSpans: Uint32Array,
  task: Task,
): Markup {
  const solutions = solutionsOf(task);
  const findLine = lineFinder(text);
  const counted = found.lists.map((list, index) => ({ list, use: "draft" as const, number: index + 1 }));
  const others = found.others().map((other) => ({ ...other, number: null }));
  const lists = [...counted, ...others]
    .sort((one, other) => one.list.start - other.list.start)
    .map(({ list, use, number }): Markup["lists"][number] => {
      if (list === answer) {
        const [line, endLine] = [
          findLine(moveSpans[0] ?? 0).line,
          findLine(Math.max(0, (moveSpans.at(-1) ?? 0) - 1)).line,
        ];
        return { line, endLine, movesRead: report.movesRead, use: "answer", verdict: report.verdict, list: number };
      }
      const { movesRead, legalMoves, position, fault } = trial(list.read, task).player;
      const verdict = use === "mention" ? null : verdictOf(solutions, position, movesRead, fault !== null);
      const isAlike = movesRead === report.movesRead && digitsOf(position) === report.position;
      const isCopy =
        use === "draft" &&
        isAlike &&
        verdict === report.verdict &&
        legalMoves === report.legalMoves &&
        (!fault || legalMoves > 0);
      const [line, endLine] = [findLine(list.start).line, findLine(list.end - 1).line];
      return { line, endLine, movesRead, use: isCopy ? "copy" : use, verdict, list: number };
    });
  return { text, lists, moveSpans };
}
