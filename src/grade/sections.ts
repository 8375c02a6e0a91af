// The lists of a whole reply. Each of its sections is read by itself, and the last that holds a list counts.
import { InputError } from "../input/error.ts";
import { plainSigns, visibleSigns } from "../input/text.ts";
import { type Allowance, newAllowance } from "../read/infer/cut.ts";
import { type Scope, scopeIn, scopeOf } from "../read/scope.ts";
import { lineFinder, unlessRefused } from "../read/source.ts";
import type { Reply, Section } from "../reply/reply.ts";
import { declaredLists } from "./declared.ts";
import { inferredLists } from "./inferred.ts";
import { type FoundLists, type List, type Played, trial } from "./list.ts";
import type { Doubt } from "./report.ts";
import type { Task } from "./task.ts";

interface ReadSection extends Section {
  readonly scope: Scope;
  readonly found: FoundLists;
}

const NO_LISTS: FoundLists = { lists: [], answer: undefined, others: () => [] };

export function listsOfReply(written: Reply, task: Task): FoundLists {
  // Every reader gets plain signs. Offsets stay, so a report can still quote the text as it was written.
  const reply = { ...written, text: plainSigns(written.text) };
  const allowance = newAllowance();
  const sections = reply.sections.map((section) => ({ ...section, scope: scopeIn(reply.text, section) }));
  const counted = withoutLastRemark(reply.text, sections, task);
  if (task.needsMark && !counted.at(-1)?.scope.mark) throw new InputError({ code: "no-moves", lacksMark: true });

  const read = counted.map((section, at) => {
    const readSection = (): FoundLists => listsInScope(reply.text, section.scope, task, allowance);
    // An earlier section is read only to be counted and compared, so it cannot spoil the answer.
    return {
      ...section,
      found: at === counted.length - 1 ? readSection() : (unlessRefused(readSection) ?? NO_LISTS),
    };
  });
  const last = (read.at(-1) as ReadSection).found;
  const reviewed = new Map<List | undefined, List>();
  for (const section of read)
    for (const list of section.found.lists) reviewed.set(list, withDoubtsOfReply(list, section, read, reply, task));
  return {
    lists: [...reviewed.values()],
    answer: reviewed.get(last.answer),
    others: () => read.flatMap(({ found }) => found.others()),
    likeliest: last.likeliest,
  };
}

function listsInScope(text: string, scope: Scope, task: Task, allowance: Allowance): FoundLists {
  // A reader takes the end of its text for the place where a list may have been cut off.
  const own = text.slice(0, Math.max(scope.reply.at(-1)?.end ?? 0, scope.thoughts.at(-1)?.end ?? 0));
  return task.notation ? declaredLists(own, scope, task, task.notation) : inferredLists(own, scope, task, allowance);
}

/** How many moves the last list in a scope has, in any notation. Undefined if the scope cannot be read. */
function movesIn(text: string, scope: Scope, task: Task): number | undefined {
  return unlessRefused(() => {
    const { answer } = listsInScope(text, scope, { ...task, notation: null }, newAllowance());
    return answer ? trial(answer.read, task).player.movesRead : 0;
  });
}

type Scoped = Section & { readonly scope: Scope };

/** Leaves out what ends a transcript and is no answer, such as "Done." or `submit("solved")` after a game. */
function withoutLastRemark(text: string, sections: readonly Scoped[], task: Task): readonly Scoped[] {
  const game = sections.findIndex(({ kind }) => kind === "game");
  // What is said after a game tells of it, unless it has about as many moves.
  const tellsOfGame = ({ scope }: Scoped): boolean => {
    const moves = movesIn(text, scope, task) ?? Number.POSITIVE_INFINITY;
    return moves === 0 || (!scope.mark && 2 * moves < (sections[game]?.calls ?? 0));
  };
  if (game >= 0 && sections.slice(game + 1).every(tellsOfGame)) return sections.slice(0, game + 1);

  const [list, remark] = sections.slice(-2);
  if (!list || remark?.kind !== "text" || remark.scope.mark || movesIn(text, remark.scope, task) !== 0) return sections;
  if (task.notation && task.notation.form !== "list") return sections.slice(0, -1);
  // The remark is read as prose after the list, since it may take that list back.
  const { spans, reply } = list.scope;
  const scope = { ...list.scope, spans: [...spans, ...remark.scope.reply], reply: [...reply, ...remark.scope.reply] };
  return [...sections.slice(0, -2), { ...list, scope }];
}

function withDoubtsOfReply(
  list: List,
  section: ReadSection,
  all: readonly ReadSection[],
  reply: Reply,
  task: Task,
): List {
  const review: List["review"] = (played, lists) => {
    const notes = list.review(played, lists);
    const mayCompare = task.list === undefined && !task.isTurn && !notes.some((note) => "settle" in note);
    const earlier = all.slice(0, all.indexOf(section));
    const compare = played.reachesGoal ? doubtOfPass : doubtOfFailure;
    const doubt =
      doubtOfCalls(section, played, reply) ?? (mayCompare ? compare(section, earlier, reply, task) : undefined);
    return doubt ? [doubt, ...notes] : notes;
  };
  return { ...list, review };
}

const lineAt = (offset: number, { text }: Reply): number => lineFinder(text)(offset).line;

/** A game is certain only if every call was understood, and each call that moves gave one move. */
function doubtOfCalls({ start, calls, unclearCall }: Section, { player }: Played, reply: Reply): Doubt | undefined {
  const at = unclearCall ?? (calls !== undefined && calls !== player.movesRead ? start : undefined);
  return at === undefined
    ? undefined
    : { code: "skipped-line", rule: "unclear-call", line: lineAt(at, reply), settle: null };
}

const solves = (list: List, task: Task): boolean =>
  unlessRefused(() => trial(list.read, task, { stopsAtFault: true }).reachesGoal) ?? false;

/** Lists that disagree are a doubt, unless the last is marked or submitted. A game is what was in fact played. */
function doubtOfPass(
  section: ReadSection,
  earlier: readonly ReadSection[],
  reply: Reply,
  task: Task,
): Doubt | undefined {
  if (section.kind === "game" || section.isSubmitted || section.scope.mark) return undefined;
  const failed = earlier.flatMap(({ found }) => found.answer ?? []).findLast((list) => !solves(list, task));
  const number = [...earlier, section].flatMap(({ found }) => found.lists).indexOf(section.found.answer as List) + 1;
  return (
    failed && {
      code: "other-list",
      rule: "earlier-list-fails",
      line: lineAt(failed.start, reply),
      settle: { list: number },
    }
  );
}

/** The moves that were graded may only go on from earlier ones, or repeat them badly. */
function doubtOfFailure(
  section: ReadSection,
  earlier: readonly ReadSection[],
  reply: Reply,
  task: Task,
): Doubt | undefined {
  const lists = earlier.flatMap(({ found }) => found.lists);
  const solving = lists.findLast((list) => solves(list, task));
  if (solving) {
    const settle = { list: lists.indexOf(solving) + 1 };
    return { code: "other-list", rule: "other-list-solves", line: lineAt(solving.start, reply), settle };
  }
  const said = visibleSigns(reply.earlier.join("\n\n"));
  if (lists.length === 0 && (said === "" || movesIn(said, scopeOf(said), task) === 0)) return undefined;
  return {
    code: "other-list",
    rule: "earlier-message",
    line: lineAt(lists.at(-1)?.start ?? section.start, reply),
    settle: null,
  };
}
